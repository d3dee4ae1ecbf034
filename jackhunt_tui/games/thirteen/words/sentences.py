"""A view of Thirteen as sentences, for the log, plain lines and screen readers."""

from jackhunt_tui.games.shedding.words import sentences as shared
from jackhunt_tui.games.shedding.words.sentences import Names
from jackhunt_tui.games.thirteen.rules.view import ThirteenView
from jackhunt_tui.text.phrases import Joined, phrase, score_list


def narrate(view: ThirteenView, names: Names) -> list[str]:
    if not view.turns:
        if view.to_move is None:
            return []
        return [shared.round_dealt(view), shared.who_opens(view, names, with_lowest_card=not view.round_winners)]
    lines = [shared.turn_sentence(view.turns, len(view.turns) - 1, view.rules, names)]
    if view.to_move is None:
        return lines + _round_result(view, names)
    if view.turns[-1].effect == "call":
        if view.rules.bombs == "southern":
            lines.append(phrase("Only suited runs may follow."))
        else:
            lines.append(phrase("Only suited runs and bombs may follow."))
    return lines + shared.after_turn(view, names)


def describe(view: ThirteenView, names: Names) -> list[str]:
    if view.to_move is None:
        return [_score(view, names)]
    return [
        phrase("{round}. {score}", round=shared.round_title(view), score=_score(view, names)),
        Joined(shared.cards_held(view, seat, names) for seat in range(len(view.counts)) if seat != view.seat),
        *shared.pile_and_hand(view, names),
    ]


def log(view: ThirteenView, names: Names) -> list[str]:
    rounds = [shared.round_went_to(number, names[seat]) for number, seat in enumerate(view.round_winners, 1)]
    turns = [shared.turn_sentence(view.turns, index, view.rules, names) for index in range(len(view.turns))]
    ending = [_round_won(view, names), *shared.game_verdict(view, names)] if 0 in view.counts and turns else []
    return [_score(view, names), *rounds, *shared.round_log(view, turns), *ending]


def _score(view: ThirteenView, names: Names) -> str:
    return phrase("Rounds won: {scores}.", scores=score_list(view.scores, names))


def _round_won(view: ThirteenView, names: Names) -> str:
    name = names[view.round_winners[-1]]
    return phrase("{name} is out of cards, and wins round {number}.", name=name, number=view.deals)


def _round_result(view: ThirteenView, names: Names) -> list[str]:
    return [
        _round_won(view, names),
        *shared.cards_left(view.shown, names),
        _score(view, names),
        *shared.game_verdict(view, names),
    ]
