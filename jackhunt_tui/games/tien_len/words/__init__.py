"""All that a player reads about Tiến Lên: its labels and statistics, and the way to its sentences."""

from collections.abc import Sequence

from jackhunt_tui.game_interface import WAIT, Lesson, OutOfTurnWords, RatedMove, Tally
from jackhunt_tui.game_interface.house_rules import Rules
from jackhunt_tui.games.shedding.words import SheddingWords
from jackhunt_tui.games.shedding.words.typed import CHOP
from jackhunt_tui.games.tien_len.rules.moves import MOVE_HELP
from jackhunt_tui.games.tien_len.rules.presets import PRESET_LABELS, PRESET_NOTES
from jackhunt_tui.games.tien_len.rules.stakes import read_values
from jackhunt_tui.games.tien_len.rules.state import State
from jackhunt_tui.games.tien_len.rules.view import TienLenView, net_points
from jackhunt_tui.games.tien_len.words import sentences
from jackhunt_tui.text.phrases import Figure, phrase

_ROUNDS = phrase("Rounds")
_PAYMENT_ROWS = {
    ("last", "third", "cards", "lost", "instant", "last two", "spade three"): phrase("Wins and losses"),
    ("chop",): phrase("Chops, for and against"),
    ("leftovers", "frozen"): phrase("Leftovers and freezing"),
}


def tally(state: State, seat: int) -> list[Tally]:
    """The rounds that a player won, and where their points came from."""
    rows = [Tally(_ROUNDS.key, len(state.ledgers), sum(ledger.winner == seat for ledger in state.ledgers), "won")]
    own = [each for ledger in state.ledgers for each in ledger.payments if seat in (each.payer, each.payee)]
    for reasons, label in _PAYMENT_ROWS.items():
        payments = tuple(payment for payment in own if payment.reason in reasons)
        rows.append(Tally(label.key, len(payments), net_points(payments, seat), "points"))
    return rows


class TienLenWords(SheddingWords[State, TienLenView]):
    """Tiến Lên in sentences and labels."""

    tagline = phrase("As families play it in southern Vietnam, with chops and for points")
    known_as = phrase("Miền Nam, points")
    move_help = MOVE_HELP
    out_of_turn = OutOfTurnWords(
        CHOP,
        lambda cards: phrase("You may chop out of turn with {cards}: type chop.", cards=cards),
        phrase("You have no chop out of turn now. In your turn, type the cards."),
    )
    tally_labels = (_ROUNDS, *_PAYMENT_ROWS.values())
    preset_labels = PRESET_LABELS
    preset_notes = PRESET_NOTES
    narrate = staticmethod(sentences.narrate)
    describe = staticmethod(sentences.describe)
    log = staticmethod(sentences.log)
    tally = staticmethod(tally)

    def manual(self, rules: Rules) -> Sequence[tuple[str, str]]:
        from jackhunt_tui.games.tien_len.words.manual import manual  # not needed to play

        return manual(*read_values(rules))

    def lesson(self) -> Lesson:
        from jackhunt_tui.games.tien_len.words.lesson import LESSON  # not needed to play

        return LESSON

    def move_label(self, move: str) -> str:
        return phrase("no chop") if move == WAIT else super().move_label(move)

    def advice_heading(self, exact: bool) -> str:
        return phrase("Points expected from this round (estimated)")

    def review_heading(self, exact: bool) -> str:
        return phrase("POINTS EXPECTED FROM THE ROUND AT EACH DECISION (ESTIMATED)")

    def rating_label(self, rated: RatedMove) -> str:
        return Figure(f"{rated.value:+z.2f}")

    def cost_label(self, cost: float) -> str:
        return Figure(f"{cost:.2f}")
