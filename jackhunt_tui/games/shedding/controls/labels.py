"""What is written on the table: under the pile, beside each seat, on its edge, and in a round's result."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from msgspec import Struct

from jackhunt_tui.games.shedding.rules.cards import label
from jackhunt_tui.games.shedding.rules.names import name_of
from jackhunt_tui.games.shedding.rules.view import SheddingView, Turn, V
from jackhunt_tui.present.scene import Line, Scene
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in, plural

BLAST_FRAMES = 2
ENDING_FRAMES = 3
"""For which a round's last play stays in sight, before its result."""
# Translators: over the column of what each player gained in one round
GAIN_LABEL = phrase_in("column", "round")


class ResultRow(Struct, frozen=True):
    """One seat's line in a round's result."""

    seat: int
    place: str
    left: int
    """The cards that it still held."""
    gain: Line
    total: Line


class RoundResult(NamedTuple):
    """How a round ended, and where that left everyone."""

    heading: str
    rows: Sequence[ResultRow]
    total_label: str
    lines: Sequence[str] = ()
    """Each payment, with its reason."""
    laid_out: int = 0
    """A hand that won as it was dealt."""
    laid_out_name: str = ""


def is_blast(view: SheddingView) -> bool:
    """Whether the last play was a bomb or a chop."""
    return bool(view.turns) and view.turns[-1].effect in ("bomb", "chop")


def blast_word(play: Turn) -> str:
    return phrase("BOMB") if play.effect == "bomb" else phrase("CHOP")


def is_cleared(view: SheddingView) -> bool:
    return not view.pile and view.to_move is not None


class Labels(ABC, Generic[V]):
    """The words for one scene. Methods that take `names` let a front end shorten them to fit."""

    def __init__(self, scene: Scene[V]) -> None:
        self.scene, self.view = scene, scene.view

    @abstractmethod
    def score(self, seat: int) -> Line:
        """A seat's score, to stand beside its name."""

    @abstractmethod
    def house_rules(self) -> list[str]: ...

    def play_name(self, cards: int) -> str | None:
        """A play's name. None if the cards are no combination."""
        return name_of(cards, self.view.rules)

    def marked_name(self, cards: int) -> str | None:
        """A play's name where its top card matters."""
        return self.play_name(cards)

    def empty_hand_note(self) -> str:
        """What stands in place of the near seat's cards, once it has none."""
        return ""

    def piles(self) -> list[list[Turn]]:
        """This round's plays, pile by pile. The last stays in sight once it is cleared, to show what took it."""
        piles: list[list[Turn]] = []
        was_cleared = False
        for turn in self.view.turns:
            if turn.cards:
                if not piles or (was_cleared and not self._reopens_pile(turn)):
                    piles.append([])
                piles[-1].append(turn)
            was_cleared = turn.cleared
        return piles

    def pile_plays(self) -> list[Turn]:
        """The plays on the last pile, from its lead up."""
        return next(reversed(self.piles()), [])

    def _reopens_pile(self, play: Turn) -> bool:
        return False

    def pile_caption(self, play: Turn, names: Sequence[str]) -> Line:
        view, name = self.view, names[play.seat]
        if view.to_move is None:
            return Line(phrase("{name} goes out", name=name), "mark")
        if play.effect == "bomb":
            return Line(phrase("BOMB! {name} clears the pile", name=name), "alarm")
        if is_cleared(view):
            return Line(phrase("Pile cleared: {name} leads", name=names[view.to_move]), "mark")
        return self._open_pile_caption(play, names)

    def _open_pile_caption(self, play: Turn, names: Sequence[str]) -> Line:
        name = names[play.seat]
        if play.effect == "chop":
            return Line(phrase("CHOP! by {name}", name=name), "alarm")
        return Line(phrase("{name}: {play}", name=name, play=self.play_name(play.cards) or label(play.cards)))

    def pile_note(self) -> str:
        """A second line under the pile, where there is room."""
        return ""

    def seat_notes(self, seat: int) -> list[Line]:
        """How many cards a seat holds, and whether it is away or has passed."""
        view, count = self.view, self.view.counts[seat]
        if view.to_move is None:
            return []
        held = Line(plural("{count} card", "{count} cards", count))
        notes = [Line(phrase("LAST CARD"), "alarm") if count == 1 else held]
        if view.passed[seat]:
            notes.append(Line(phrase("passed"), "accent"))
        if absence := self.scene.absence(seat):
            notes.append(Line(phrase("({absence})", absence=absence), "bad"))
        return notes

    def terms(self) -> str:
        """The round, and the house rules."""
        deals, rounds = self.view.deals, self.view.rules.rounds
        if not rounds:
            return Joined([phrase("round {round}", round=deals), *self.house_rules()], " · ")
        progress = phrase("round {round} of {rounds}", round=deals, rounds=rounds)
        return Joined([phrase("tie-break") if deals > rounds else progress, *self.house_rules()], " · ")
