"""Marking cards in a hand, and playing them."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from jackhunt_tui.game_interface import WAIT, AnyGame
from jackhunt_tui.games.shedding.controls.labels import BLAST_FRAMES, ENDING_FRAMES, Labels, RoundResult, is_blast
from jackhunt_tui.games.shedding.controls.order import ORDER_NAMES, OWN
from jackhunt_tui.games.shedding.controls.selection import Selection
from jackhunt_tui.games.shedding.rules.cards import RANKS, label
from jackhunt_tui.games.shedding.rules.moves import PASS, move_cards, move_text
from jackhunt_tui.games.shedding.rules.names import name_of
from jackhunt_tui.games.shedding.rules.refusals import fault_of, refusal
from jackhunt_tui.games.shedding.rules.view import V
from jackhunt_tui.present.play.controls import ChangeSetting, Controls, Outcome, PlayMove
from jackhunt_tui.present.play.meanings import GO_ON, Meaning
from jackhunt_tui.present.scene import Line, Scene
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in

RANK_KEYS = {**{key: rank for rank, key in enumerate("34567890jdka2")}, "1": RANKS.index("10")}
"""The rank that each character types. The queen is `d`, for dame or đầm, since `q` leaves."""
PLAY_LABEL, PASS_LABEL = phrase_in("button", "Play"), phrase_in("button", "Pass")


class HandButton(NamedTuple):
    """A button beside the hand. Its action is `play`, which is enter, or else a gesture."""

    label: Line
    action: str


class SheddingControls(Controls[V]):
    """A player's side of a shedding game.

    Gestures that take a step: `cursor`, `move_card`, `next_play`. A place in the hand: `cursor_to`, `mark`,
    `drag_from`, `drag_to`. A character's code: `type`. Nothing: `take_back`, `unmark`, `other_suits`, `pass`,
    `auto_pass`, `sort`.
    """

    odds_label, odds_heading = phrase("unseen"), phrase("Unseen")
    result_waits = True
    first_steps = (
        phrase("Be first out of cards. 3 is lowest, 2 highest."),
        phrase("Tap a single, a pair, a triple or a run, or a play above your cards. Then tap Play."),
        phrase("Beat the pile with a higher play of its kind, or pass. To move a card, hold it and drag."),
    )
    labels_type: type[Labels[V]]

    def __init__(self, game: AnyGame, scene: Scene[V], settings: Settings) -> None:
        super().__init__(game, scene, settings)
        self.selection = Selection(scene.view, settings.sort)
        self.near_seat = scene.view.seat or scene.you or 0
        """The seat whose cards lie nearest the viewer."""
        self.will_pass = False
        """The player has passed before their turn."""
        self.order_note = ""
        """Names the hand's order, just after the player has changed it."""
        self.hinted = ""
        """A move that was set up whole, for enter to play, until the marks or the position change."""
        self._last_typed = ""

    def _follow(self, before: V) -> None:
        view = self.scene.view
        self.selection.follow(view)
        self.hinted = ""
        if view.seat is not None:
            self.near_seat = view.seat
        is_same_round = view.to_move is not None and (view.deals, view.seat) == (before.deals, before.seat)
        went_back = len(view.turns) < len(before.turns)
        if (
            not is_same_round
            or went_back
            or any(turn.cleared or turn.seat == view.seat for turn in view.turns[len(before.turns) :])
        ):
            self.will_pass = False
        if not is_same_round:
            self.order_note = ""

    # What is shown

    @property
    def labels(self) -> Labels[V]:
        return self.labels_type(self.scene)

    @abstractmethod
    def result(self, number: int, names: Sequence[str]) -> RoundResult:
        """The result of one of the `finished_deals`."""

    @property
    def result_on_show(self) -> int | None:
        """The round whose result takes the table's place, once its last play has been seen."""
        view = self.scene.view
        is_due = view.to_move is None and (self.scene.frame is None or not view.turns)
        return self.finished_deals[-1] if is_due and self.finished_deals else None

    @property
    def is_set_to_pass(self) -> bool:
        """Whether a pass is the move to make: for want of a play, or because a hint's was chosen."""
        return self.scene.may_move and (self.hinted == PASS or not self.selection.plays)

    @property
    def lit_cards(self) -> int:
        """The cards of the hand that are not dimmed."""
        return self.selection.playable if self.scene.may_move else self.scene.view.hand

    @staticmethod
    def frames(view: V) -> int:
        return ENDING_FRAMES if view.to_move is None else BLAST_FRAMES if is_blast(view) else 0

    @staticmethod
    def stands_out(view: V) -> bool:
        return is_blast(view)

    @staticmethod
    def spelled_out(typed: str, view: V, legal: Sequence[str]) -> str:
        from jackhunt_tui.games.shedding.controls.typed_ranks import with_suits  # only plain lines need it

        return with_suits(typed, view, legal)

    def prompt(self) -> str:
        view, marked = self.scene.view, self.selection.marked
        if view.to_move is None:
            return self._what_follows()
        if self.hinted == PASS and self.selection.plays:
            return self.worded(phrase("pass. Press enter."), phrase("pass."))
        if marked and (name := self.labels.marked_name(marked)):
            return Joined([phrase("{play}.", play=name), refusal(view, marked, False) or ""])
        if marked and self.selection.plays:
            return phrase("{cards} is no combination yet.", cards=label(marked))
        if view.must_play:
            return phrase("open with a play that holds {card}.", card=label(view.must_play))
        if not view.pile:
            return phrase("lead anything.")
        if self.selection.plays:
            return phrase("beat the {play}, or pass.", play=name_of(view.pile, view.rules) or label(view.pile))
        if self.settings.auto_pass:
            return phrase("nothing of yours beats it. Auto-pass is on; z turns it off.")
        with_keys = phrase("nothing of yours beats it. Press p; z turns auto-pass on.")
        return self.worded(with_keys, phrase("nothing of yours beats it, so pass."))

    def _what_follows(self) -> str:
        view = self.scene.view
        if self.scene.frame is not None:
            return phrase("That ends the round.")
        if view.winner is not None:
            return self.worded(phrase("That was the last round. Press enter."), phrase("That was the last round."))
        if 0 < view.rules.rounds <= view.deals:
            return self.worded(
                phrase("The top is tied, so everyone plays another round. Press enter."),
                phrase("The top is tied, so everyone plays another round."),
            )
        return self.worded(phrase("Press enter for the next round."), phrase("The next round is coming."))

    def aside(self) -> Line | None:
        if self.will_pass:
            return Line(
                self.worded(
                    phrase("You will pass when your turn comes. Press p to take that back."),
                    phrase("You will pass when your turn comes."),
                ),
                "accent",
            )
        return None

    def chosen(self) -> str:
        marked = self.selection.marked
        return phrase("[Marked: {play}]", play=self.labels.marked_name(marked) or label(marked)) if marked else ""

    def actions(self) -> list[str]:
        view = self.scene.view
        if view.seat is None or not view.is_playing(view.seat):
            return []
        if view.seat != view.to_move:
            return ["mark", *([] if view.passed[view.seat] else ["undo_pass" if self.will_pass else "pass_early"])]
        if not self.selection.plays:
            return ["pass", "auto_pass"]
        return ["mark", "next_play", "play", *(["pass"] if view.pile else [])]

    def buttons(self) -> list[HandButton]:
        """The buttons from left to right. The lit one is what enter does; none is lit while it would be refused."""
        if self.will_pass:
            return [HandButton(Line(phrase("Will pass: undo"), "mark"), "pass")]
        if not self.scene.may_move:
            return []
        if self.is_set_to_pass:
            return [HandButton(Line(PASS_LABEL, "mark"), "pass")]
        play = Line(PLAY_LABEL, "mark") if self.selection.marked in self.selection.plays else Line(PLAY_LABEL)
        return [*([HandButton(Line(PASS_LABEL), "pass")] if self.scene.view.pile else []), HandButton(play, "play")]

    def out_of_turn_buttons(self) -> dict[str, str]:
        """By gesture, the labels of the buttons that a touch screen keeps a place for at this table."""
        return {}

    def meanings(self) -> dict[str, Meaning]:
        """A pass is one action from the start of a pile until the player's turn on it, whether it is early or not."""
        view, marked = self.scene.view, self.selection.marked
        if view.to_move is None:
            return {"pass": GO_ON}  # a click anywhere on the result
        if view.seat is None or view.passed[view.seat] or not view.is_playing(view.seat):
            return {}
        on_this_pile = view.deals, sum(turn.cleared or turn.seat == view.seat for turn in view.turns)
        meanings = {"pass": Meaning("undo_pass" if self.will_pass else "pass", on_this_pile)}
        if self.scene.may_move:
            meanings["enter"] = self._playing(marked, bool(view.pile))
        return meanings

    def _playing(self, cards: int, is_an_answer: bool) -> Meaning:
        view = self.scene.view
        return Meaning("play", (view.deals, sum(turn.cards != 0 for turn in view.turns), is_an_answer), cards)

    # Gestures

    def gesture(self, name: str, value: int | None = None) -> Outcome:
        selection, number = self.selection, value or 0
        last_typed, self._last_typed, self.order_note = self._last_typed, "", ""
        match name:
            case "cursor":
                selection.move_cursor(number)
            case "cursor_to":
                selection.put_cursor(number)
            case "move_card":
                selection.move_card(number)
            case "sort":
                selection.step_order()
                order = selection.order.name(self.scene.view)
                self.order_note = ORDER_NAMES[order]
                return None if order == OWN else ChangeSetting("sort", order)
            case "auto_pass":
                self.refusal, self.settings.auto_pass = "", not self.settings.auto_pass
                return ChangeSetting("auto_pass", self.settings.auto_pass)
            case "pass":
                return self._attempt(0) if self.scene.may_move else self._pass_early()
            case _:
                self.hinted = ""
                self.refusal = self._change_marks(name, value, last_typed)
        return None

    def _change_marks(self, name: str, value: int | None, last_typed: str) -> str:
        """Applies a gesture to the marks. Returns why nothing changed, if the player needs telling."""
        selection = self.selection
        match name:
            case "mark":
                selection.toggle(selection.cursor if value is None else value)
            case "drag_from":
                selection.begin_drag(value or 0)
            case "drag_to":
                selection.drag_to(value or 0)
            case "unmark":
                selection.mark(0)
            case "take_back":
                selection.take_back()
            case "type":
                return self._type(next((key for key in RANK_KEYS if ord(key) == value), ""), last_typed)
            case "next_play" if selection.plays and not selection.step_through_plays(value or 1):
                return phrase("No legal play holds {cards}. Press ↓ to unmark.", cards=label(selection.marked))
            case "other_suits" if selection.plays and not selection.step_through_suits():
                return phrase("The marked cards can be played in no other suits.")
        return ""

    def _type(self, key: str, last_typed: str) -> str:
        self._last_typed, hand = key, self.scene.view.hand
        if not key or not hand or last_typed + key == "10":
            return ""
        if not hand >> 4 * RANK_KEYS[key] & 15:
            return phrase("You hold no {rank}.", rank=RANKS[RANK_KEYS[key]])
        self.selection.type_rank(RANK_KEYS[key])
        return ""

    def _pass_early(self) -> Outcome:
        view, self.refusal = self.scene.view, ""
        if view.seat is None or view.to_move is None or view.passed[view.seat] or not view.is_playing(view.seat):
            return None
        if view.seat == view.to_move:  # the screen is still catching up, or a move is on its way
            self.refusal = fault_of(view, view.hand, 0) or ""
        self.will_pass = not (self.will_pass or self.refusal)
        return None

    def unselect(self) -> None:
        self.selection.mark(0)
        self.hinted = ""

    def select(self, move: str) -> None:
        self.selection.mark(0 if move == WAIT else move_cards(move))
        self.hinted, self.refusal = move if self.scene.may_move else "", ""

    def confirm(self) -> Outcome:
        if self.hinted and not (self.by_touch and self.hinted == PASS):  # a phone's Play never passes
            return PlayMove(self.hinted)
        if self.selection.plays and not self.selection.marked:
            self.refusal = self.worded(
                phrase("Mark cards first: type their ranks, or press tab or space."),
                phrase("Tap your cards first, or one of the plays above them."),
            )
            return None
        return self._attempt(self.selection.marked)

    def take_planned_move(self) -> str | None:
        will_pass, self.will_pass = self.will_pass, False
        return PASS if will_pass and self.scene.view.pile else None

    def automatic_move(self) -> str | None:
        return PASS if self.settings.auto_pass and not self.selection.plays else None

    def _attempt(self, cards: int) -> Outcome:
        self.refusal = refusal(self.scene.view, cards, False) or ""
        return None if self.refusal else PlayMove(move_text(cards))
