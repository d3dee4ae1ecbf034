"""The sentences that both games use for a turn, a position and a game's end."""

from collections.abc import Sequence

from jackhunt_tui.games.shedding.rules.cards import label
from jackhunt_tui.games.shedding.rules.combos import shape_of
from jackhunt_tui.games.shedding.rules.names import name_with_cards
from jackhunt_tui.games.shedding.rules.view import MAX_PLAYERS, PlayRules, SheddingView, Turn
from jackhunt_tui.text.phrases import Joined, all_of, phrase, plural

Names = Sequence[str]

CARDS_SECTION = (
    phrase("The cards"),
    phrase(
        "Twos are high. Rank comes first, then suit, so 3♠ is the lowest card and 2♥ the highest.\n"
        "  Ranks, low to high   3 4 5 6 7 8 9 10 J Q K A 2\n"
        "  Suits, low to high   ♠ ♣ ♦ ♥"
    ),
)
"""The heading and text that both manuals give on the order of the cards."""


def round_title(view: SheddingView) -> str:
    if not view.rules.rounds:
        return phrase("Round {number}", number=view.deals)
    if view.deals > view.rules.rounds:
        return phrase("Tie-break round {number}", number=view.deals)
    return phrase("Round {number} of {rounds}", number=view.deals, rounds=view.rules.rounds)


def round_dealt(view: SheddingView) -> str:
    return phrase("{round} is dealt.", round=round_title(view))


def who_opens(view: SheddingView, names: Names, with_lowest_card: bool) -> str:
    name = names[view.to_move or 0]
    if not with_lowest_card:
        return phrase("{name} won the last round, and leads.", name=name)
    if len(view.counts) == MAX_PLAYERS:
        return phrase("{name} holds 3♠, and must open with it.", name=name)
    return phrase("{name} holds the lowest card, and must open with it.", name=name)


def turn_sentence(turns: Sequence[Turn], index: int, rules: PlayRules, names: Names) -> str:
    turn = turns[index]
    name, play = names[turn.seat], name_with_cards(turn.cards, rules)
    if not turn.cards:
        return phrase("{name} passes.", name=name)
    if index == 0 or turns[index - 1].cleared:
        if turn.effect == "bomb":
            return phrase("{name} leads a bomb: {play}.", name=name, play=play)
        return phrase("{name} leads {play}.", name=name, play=play)
    if turn.effect == "chop":
        if rules.bombs == "chops" and (shape := shape_of(turn.cards)) and shape.is_double_run:
            play = phrase("{length} pairs, {cards}", length=shape.length, cards=label(turn.cards))
        return phrase("{name} chops with {play}.", name=name, play=play)
    if turn.effect == "bomb":
        return phrase("{name} bombs with {play}.", name=name, play=play)
    if turn.effect == "call":
        return phrase("{name} calls with {play}.", name=name, play=play)
    return phrase("{name} plays {play}.", name=name, play=play)


def after_turn(view: SheddingView, names: Names) -> list[str]:
    """What follows from the last turn, in a round that goes on."""
    turn, lines = view.turns[-1], list[str]()
    if turn.cards and view.counts[turn.seat] == 1:
        lines.append(phrase("{name} has one card left.", name=names[turn.seat]))
    if turn.cleared:
        lines.append(phrase("The pile is cleared, and {name} leads.", name=names[view.to_move or 0]))
    return lines


def cards_held(view: SheddingView, seat: int, names: Names) -> str:
    count, name = view.counts[seat], names[seat]
    if view.passed[seat]:
        return plural(
            "{name} has {count} card and has passed.", "{name} has {count} cards and has passed.", count, name=name
        )
    return plural("{name} has {count} card.", "{name} has {count} cards.", count, name=name)


def pile_and_hand(view: SheddingView, names: Names) -> list[str]:
    """What there is to beat, and what the viewer has to beat it with."""
    lines: list[str] = []
    if view.pile_seat is None:
        lines.append(phrase("The pile is empty, and {name} leads.", name=names[view.to_move or 0]))
    else:
        play = name_with_cards(view.pile, view.rules)
        called = phrase("It is called: a run must be suited to follow.") if view.called else ""
        lines.append(Joined([phrase("To beat, from {name}: {play}.", name=names[view.pile_seat], play=play), called]))
    if view.must_play:
        lines.append(phrase("The first play must hold {card}.", card=label(view.must_play)))
    if view.hand:
        lines.append(phrase("Your hand: {cards}.", cards=label(view.hand)))
    return lines


def round_log(view: SheddingView, sentences: Sequence[str]) -> list[str]:
    """The round's part of the log, from a sentence for each of its turns."""
    if not view.deals:
        return []
    if not view.turns:
        return ["", phrase("{round}: nothing is played yet.", round=round_title(view))]
    cleared = phrase("The pile is cleared.")
    lines = [
        Joined([said, cleared]) if turn.cleared else said for turn, said in zip(view.turns, sentences, strict=True)
    ]
    return ["", phrase("{round}:", round=round_title(view)), *lines]


def cards_left(hands: Sequence[int], names: Names) -> list[str]:
    return [
        phrase("{name} is left with {cards}.", name=names[seat], cards=label(hand))
        for seat, hand in enumerate(hands)
        if hand
    ]


def round_went_to(number: int, name: str) -> str:
    return phrase("Round {number} went to {name}.", number=number, name=name)


def game_verdict(view: SheddingView, names: Names) -> list[str]:
    """Says after a round who has won the game, or that a tie sends it on."""
    if view.winner is not None:
        return [phrase("{name} wins the game.", name=names[view.winner])]
    if not 0 < view.rules.rounds <= view.deals:
        return []
    tied = all_of(names[seat] for seat, score in enumerate(view.scores) if score == max(view.scores))
    return [phrase("{names} are tied, so everyone plays another round.", names=tied)]
