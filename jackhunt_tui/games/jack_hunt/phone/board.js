/** Jack Hunt's board. Its selection is a corner's number, then `straight` or `hunt`. */

/** @import { CornerPicture, JackHuntPicture, NamedCardPicture, PawnPicture, PaysPicture, RacerPicture } from "picture" */
/** @import { Page } from "page/main.js" */
import { addBoard } from "page/boards.js";
import { piece } from "page/cards.js";
import { arriving, classes, h, reused } from "page/dom.js";
import { guideView } from "page/guide.js";
import { words } from "page/language.js";
import { art, buttonBar, said, statusLine, token, unseen } from "page/parts.js";

const SIDES = /** @type {const} */ (["straight", "hunt"]);

addBoard("JackHuntPicture", boardView);

/**
 * @param {JackHuntPicture} board
 * @param {Page} page
 */
function boardView(board, page) {
  const { center, deal, pays, lastHand } = board;
  const middle =
    center &&
    h(
      "div",
      {
        key: deal,
        class: "center",
        role: "img",
        "aria-label": board.centerLabel,
        entered: arriving({ rotate: "y 90deg" }, 450, 350),
      },
      namedCard(center),
    );
  const racers = board.players.map((each) =>
    reused(["racer", each, board.target, board.words], () => racer(each, board)),
  );
  const corners = board.corners.map((corner, index) =>
    reused(["corner", corner, deal, board.pawn, board.words, page.selection], () =>
      cornerView(corner, index, board, page),
    ),
  );
  const isSeated = page.picture.buttons?.some(({ key }) => key === "play");
  return h(
    "div",
    { key: "pawns", class: "board pawns" },
    guideView(page, board.players) ??
      h("ul", { key: "race", class: `race of${racers.length}`, "aria-label": words.players }, racers),
    h(
      "div",
      { key: "notes", class: "hand-notes" },
      h("div", { role: "status" }, board.banner && said(board.banner, "p", "banner")),
      lastHand &&
        h(
          "p",
          { class: "last-hand" },
          h("span", { class: "muted" }, board.words.last),
          " ",
          said(lastHand.gain, "b"),
          " ",
          lastHand.why,
        ),
    ),
    h(
      "div",
      { key: "felt", class: classes("felt", board.isDoubled && "doubled") },
      h("div", { class: "layout" }, middle, corners),
    ),
    pays && reused(["pays", pays, board.words, page.selection[1]], () => paysView(pays, board, page)),
    statusLine(page),
    buttonBar(page, isSeated ? SIDES.map((side) => sideButton(side, board, page)) : []),
  );
}

/**
 * @param {RacerPicture} player
 * @param {JackHuntPicture} board
 */
function racer(player, { target, words: { last: lastHand } }) {
  const { total, gain, toMove } = player;
  return h(
    "li",
    { key: player.seat, class: classes(`seat${player.seat}`, toMove && "to-move", player.you && "you") },
    token(player),
    h("b", { class: "name" }, player.name),
    h(
      "span",
      { class: "notes" },
      player.notes.map((note) => said(note)),
    ),
    h("b", { class: classes("total", total < 0 && "bad") }, `${total}`),
    gain && h("b", { class: `last ${gain[1]}` }, unseen(`${lastHand} `), gain[0]),
    h("i", { class: "track", vars: { share: Math.max(0, Math.min(1, total / target)), steps: target } }),
  );
}

/**
 * @param {CornerPicture} corner
 * @param {number} index
 * @param {JackHuntPicture} board
 * @param {Page} page
 */
function cornerView({ number, label, face, pawns }, index, board, page) {
  const [picked, side] = page.selection;
  const held = board.pawn && picked === number ? board.pawn : null;
  const standing = pawns.map(placed);
  if (held) {
    const entered = arriving({ translate: "0 -60%", opacity: 0 }, 220);
    standing.push(h("span", { key: "held", class: "standing held", entered }, piece(held, side === "hunt" && "hunts")));
  }
  const click = () => board.pawn && page.select([number, board.pawn.forced ? "hunt" : (side ?? "straight")]);
  const described = [label, face?.name ?? board.words.down, ...pawns.map((each) => each.label)];
  const fromTheCenter = `${index % 2 ? -100 : 100}% ${index < 2 ? 50 : -50}%`;
  return h(
    "button",
    {
      key: `${board.deal} ${number}`,
      type: "button",
      class: classes("corner", `corner${number}`, face && "turned", face?.isPrize && "found"),
      "aria-pressed": String(Boolean(held)),
      "aria-disabled": !board.pawn && "true",
      on: { click },
      entered: arriving({ translate: fromTheCenter, opacity: 0, scale: 0.7 }, 400, index * 70),
    },
    unseen(described.join(", ")),
    h(
      "span",
      { class: "sides", "aria-hidden": "true" },
      h("span", { class: "card back" }, h("b", {}, number)),
      face && namedCard(face),
    ),
    h("span", { class: classes("crowd", standing.length > 2 && "many"), "aria-hidden": "true" }, standing),
  );
}

/** @param {PawnPicture} each */
function placed(each) {
  const gain =
    each.gain &&
    h(
      "b",
      { class: `gain ${each.gain[1]}`, entered: arriving({ scale: 0, translate: "0 100%" }, 350, 250) },
      each.gain[0],
    );
  const tag = h("span", { class: `name seat${each.seat}` }, each.name);
  const entered = arriving({ translate: "0 -120%", scale: 1.6, opacity: 0 }, 350);
  return h("span", { key: each.seat, class: "standing", entered }, piece(each, each.hunts && "hunts"), gain, tag);
}

/**
 * Each side has a button of its own, so that a tap too many changes nothing.
 * @param {"straight" | "hunt"} side
 * @param {JackHuntPicture} board
 * @param {Page} page
 */
function sideButton(side, { pawn, players, corners, words: own }, page) {
  const player = players.find(({ you }) => you);
  const isOpen = pawn && (side === "hunt" || !pawn.forced);
  const click = () => isOpen && page.select([page.selection[0] ?? corners[0].number, side]);
  const props = { key: side, type: "button", class: "button side", "data-key": side, on: { click } };
  return h(
    "button",
    { ...props, "aria-pressed": String(page.selection[1] === side), "aria-disabled": !isOpen && "true" },
    player && piece({ ...player, letters: "" }, side === "hunt" && "hunts"),
    own[`${side}Button`],
  );
}

/**
 * @param {PaysPicture} pays
 * @param {JackHuntPicture} board
 * @param {Page} page
 */
function paysView(pays, { words: own }, page) {
  const heads = pays.ranks.map((rank, index) =>
    h("th", { scope: "col" }, rank, " ", h("small", {}, pays.chances[index])),
  );
  const rows = SIDES.map((side) =>
    h(
      "tr",
      { class: classes(page.selection[1] === side && "chosen") },
      h("th", { scope: "row" }, own[side]),
      pays[side].map((pay) => said(pay, "td")),
    ),
  );
  return h(
    "table",
    { class: "pays" },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, own.pays), heads)),
    h("tbody", {}, rows),
  );
}

/** @param {NamedCardPicture} card */
function namedCard({ rank, isPrize }) {
  return h(
    "span",
    { class: classes("card named", isPrize && "prize"), "aria-hidden": "true" },
    h("span", { class: "index" }, h("b", {}, rank)),
    art(rank, "portrait"),
  );
}
