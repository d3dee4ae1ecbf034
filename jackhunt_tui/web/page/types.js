/**
 * What the host sends, and what the page sends back. Only the type checker reads this file.
 *
 * @typedef {[text: string, tone: string]} Line
 * @typedef {{ id: string | null, key: string, label: string, look: string, help: string, figure?: string }} Button
 * @typedef {{ seat: number, name: string, letter: string }} Player
 * @typedef {Player & { you: boolean, notes: Line[] }} Seat
 * @typedef {{ heading: string } | { line: Line } | { head: string[], rows: Line[][] }} Block
 * @typedef {{ name: string, title: string, blocks: Block[], buttons: Button[], longest?: number, fromEnd?: boolean }} Sheet
 * @typedef {{ left: number, of: number, presses: boolean }} Timer
 * @typedef {{ text: string, next: "retry" | "yield" | "ask" | "follow", button: string, url: string }} Parting
 * @typedef {[number: number, text: string, kind: "move" | "notice" | "chat"]} News
 */

/**
 * @typedef {object} Door
 * @property {string} table
 * @property {string} name
 * @property {string} game
 * @property {string} seats
 * @property {boolean} private
 * @property {number} longest
 * @property {string} refusal
 * @property {string} cause
 * @property {string} question Whether they are the absent person of the name that they gave.
 */

/**
 * @typedef {{ tagline: string, taken: string, seats: Seat[], free: string[], queue: Line[], terms: Line[] }} Lobby
 * @typedef {Player & { score: string, won: boolean, you: boolean, notes: Line[] }} Placing
 * @typedef {{ gain: Line, why: string }} Outcome
 *
 * @typedef {object} Result
 * @property {string} headline
 * @property {string} verdict
 * @property {boolean} isOurs
 * @property {string} unit
 * @property {Placing[]} placings
 * @property {{ heading: string, rows: (Outcome & { name: string })[] } | null} lastDeal
 */

/**
 * @typedef {{ rank: string, name: string, isPrize: boolean }} NamedCard
 * @typedef {Player & { hunts: boolean, label: string, gain: Line | null }} Pawn
 * @typedef {{ number: string, label: string, face: NamedCard | null, pawns: Pawn[] }} Corner
 * @typedef {Seat & { toMove: boolean, total: number, gain: Line | null }} Racer
 *
 * @typedef {object} PawnBoard
 * @property {"pawns"} kind
 * @property {number} deal
 * @property {number} target
 * @property {Racer[]} players
 * @property {(NamedCard & { label: string }) | null} center
 * @property {Corner[]} corners
 * @property {(Player & { forced: boolean }) | null} pawn The viewer's own, while it is still to be placed.
 * @property {Line | null} banner
 * @property {Outcome | null} lastHand The viewer's own, during the hand after it.
 * @property {boolean} isDoubled
 * @property {{ ranks: string[], chances: string[], straight: Line[], hunt: Line[] } | null} pays
 * @property {Record<"flip" | "pays" | "down" | "last" | "straight" | "hunt", string>} words
 */

/**
 * @typedef {Seat & { toMove: boolean, count: number, score: Line }} Holder
 * @typedef {{ seat: number, cards: string[] }} Play
 * @typedef {{ plays: Play[], caption: Line, note: string, isCleared: boolean, blast: string }} Pile
 * @typedef {Player & { place: string, left: string[], gain: Line, total: Line }} RoundRow
 *
 * @typedef {object} Round
 * @property {string} heading
 * @property {RoundRow[]} rows
 * @property {string} totalLabel
 * @property {string[]} lines
 * @property {string[]} laidOut
 * @property {string} laidOutName
 *
 * @typedef {object} HandBoard
 * @property {"hand"} kind
 * @property {number} deal
 * @property {Holder[]} others From left to right.
 * @property {Holder | null} own
 * @property {Pile} pile
 * @property {{ card: string, isLit: boolean }[]} hand
 * @property {{ cards: string[], label: string }[]} suggestions
 * @property {Round | null} result
 */

/**
 * The host sends only the parts that changed, and null for one that is gone.
 *
 * @typedef {object} Picture
 * @property {boolean | null} [reload]
 * @property {Door | null} [door]
 * @property {Parting | null} [parting]
 * @property {{ game: string, detail: string } | null} [title]
 * @property {Lobby | null} [lobby]
 * @property {PawnBoard | HandBoard | null} [board]
 * @property {Result | null} [result]
 * @property {string[] | null} [selection]
 * @property {number | null} [echo] The number of the last selection that the host has had.
 * @property {{ isMine: boolean, game: string } | null} [turn]
 * @property {Timer | null} [timer]
 * @property {Line | null} [status]
 * @property {Button[] | null} [buttons]
 * @property {{ heading: string, steps: string[] } | null} [guide]
 * @property {News[] | null} [news]
 * @property {number | null} [lastChat]
 * @property {Sheet | null} [sheet]
 */

/**
 * @typedef {{ type: "beat" }
 *   | { type: "select", number: number, selection: string[] }
 *   | { type: "tap", button: string, selection: string[] | null }
 *   | { type: "show", sheet: string }
 *   | { type: "chat", text: string }
 *   | { type: "translate", language: string }} Gesture
 */

/**
 * What a view reads, and what it may do.
 *
 * @typedef {object} Page
 * @property {Picture} picture
 * @property {string[]} selection As the player last left it, whether or not the host has heard.
 * @property {(selection: string[], isFinal?: boolean) => void} select
 * @property {(button: string) => void} tap
 * @property {(sheet: string) => void} show
 * @property {(text: string) => boolean} chat
 * @property {(language: string) => void} translate
 */

export {};
