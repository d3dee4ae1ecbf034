"""All that a player reads about Jack Hunt: its labels, odds and statistics, and the way to its sentences."""

from collections.abc import Sequence

from jackhunt_tui.game_interface import GameWords, Lesson, Tally
from jackhunt_tui.game_interface.house_rules import Rules
from jackhunt_tui.games.jack_hunt.rules import notation
from jackhunt_tui.games.jack_hunt.rules.moves import CARD_NAMES, Placement, State, points, scored
from jackhunt_tui.games.jack_hunt.rules.odds import UNSEEN, copies_left, expected_points
from jackhunt_tui.games.jack_hunt.rules.view import JackHuntView
from jackhunt_tui.games.jack_hunt.words import sentences
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.phrases import Figure, phrase, phrase_in

_TALLY_LABELS = {
    (False, False): phrase("Straight plays"),
    (True, False): phrase("Chosen hunts"),
    (True, True): phrase("Forced hunts"),
}
"""By whether the pawn was reversed, and whether it had to be."""
_TYPED_WORDS = {
    "straight": phrase_in("typed word", "straight"),
    "reversed": phrase_in("typed word", "hunt"),
    "1": phrase_in("typed word", "one"),
    "2": phrase_in("typed word", "two"),
    "3": phrase_in("typed word", "three"),
    "4": phrase_in("typed word", "four"),
    "": phrase_in("typed word", "play"),
}


def move_label(move: Placement) -> str:
    if move.reversed:
        return phrase("Corner {corner}, hunt", corner=move.corner)
    return phrase("Corner {corner}, straight", corner=move.corner)


def odds(view: JackHuntView) -> list[str]:
    center = view.center
    if center is None:
        return [phrase("The odds depend on the next center card.")]
    lines = [phrase("With {card} in the center, any corner holds:", card=sentences.a_card(center))]
    for card, copies in copies_left(center).items():
        straight, hunt = (signed(points(card, face, center)) for face in (False, True))
        lines.append(
            phrase(
                "{card}: {copies} in {unseen} ({chance:.0%}), straight {straight}, hunt {hunt}",
                card=CARD_NAMES[card],
                copies=copies,
                unseen=UNSEEN,
                chance=copies / UNSEEN,
                straight=straight,
                hunt=hunt,
            )
        )
    straight, hunt = (Figure(f"{float(expected_points(center, face)):+.2f}") for face in (False, True))
    return [*lines, phrase("Expected points: straight {straight}, hunt {hunt}", straight=straight, hunt=hunt)]


def tally(state: State, seat: int) -> list[Tally]:
    """Where a player's points came from."""
    gains: dict[tuple[bool, bool], list[int]] = {kind: [] for kind in _TALLY_LABELS}
    for hand in state.history:
        for pawn in hand.pawns:
            if pawn.seat == seat:
                gains[pawn.reversed, pawn.forced].append(scored(hand, pawn))
    return [Tally(_TALLY_LABELS[kind].key, len(each), sum(each), "points") for kind, each in gains.items()]


class JackHuntWords(GameWords[State, JackHuntView]):
    """Jack Hunt in sentences and labels."""

    tagline = phrase("Eight cards, four corners, first to 13")
    move_help = notation.MOVE_HELP
    typed_words = _TYPED_WORDS
    tally_labels = tuple(_TALLY_LABELS.values())
    narrate = staticmethod(sentences.narrate)
    describe = staticmethod(sentences.describe)
    log = staticmethod(sentences.log)
    odds = staticmethod(odds)
    tally = staticmethod(tally)

    def manual(self, rules: Rules) -> Sequence[tuple[str, str]]:
        from jackhunt_tui.games.jack_hunt.words.manual import MANUAL  # not needed to play

        return MANUAL

    def lesson(self) -> Lesson:
        from jackhunt_tui.games.jack_hunt.words.lesson import LESSON  # not needed to play

        return LESSON

    def move_label(self, move: str) -> str:
        return move_label(notation.read_move(move))

    def last_move(self, view: JackHuntView, seat: int) -> str:
        pawn = next((pawn for pawn in view.pawns if pawn.seat == seat), None)
        return move_label(Placement(pawn.corner, pawn.reversed)) if pawn else ""

    def typed_move(self, words: list[str]) -> str:
        return " ".join(sorted(words, key=("straight", "reversed").__contains__))  # "hunt corner 3" is 3 reversed

    def deal_label(self, number: int) -> str:
        return phrase("Hand {number}", number=number)

    def deal_not_over(self, seat: int) -> str:
        return phrase("The hand is not over: seat {seat} is to move.", seat=seat)

    def mean_deals(self, mean: float) -> str:
        return phrase("Hands a game: {mean:.2f} on average", mean=mean)

    def advice_heading(self, exact: bool) -> str:
        return phrase("Chance to win the game (exact)") if exact else phrase("Chance to win the game (estimated)")

    def review_heading(self, exact: bool) -> str:
        if exact:
            return phrase("CHANCE TO WIN THE GAME AT EACH DECISION (EXACT)")
        return phrase("CHANCE TO WIN THE GAME AT EACH DECISION (ESTIMATED)")

    def deals_heading(self) -> str:
        return phrase("Hand")
