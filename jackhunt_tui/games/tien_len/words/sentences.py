"""A view of Tiến Lên as sentences, for the log, plain lines and screen readers."""

from jackhunt_tui.games.shedding.rules.cards import label
from jackhunt_tui.games.shedding.words import sentences as shared
from jackhunt_tui.games.shedding.words.sentences import Names
from jackhunt_tui.games.tien_len.rules.chops import is_bomb
from jackhunt_tui.games.tien_len.rules.moves import lowest_card_opens
from jackhunt_tui.games.tien_len.rules.view import Payment, TienLenTurn, TienLenView
from jackhunt_tui.games.tien_len.rules.worth import ending_worth
from jackhunt_tui.games.tien_len.words.ledger import ledger_lines, round_summary, standing, totals_line, valued_names
from jackhunt_tui.games.tien_len.words.names import play_name
from jackhunt_tui.text.phrases import Joined, phrase


def narrate(view: TienLenView, names: Names) -> list[str]:
    if not view.deals:
        return []
    lines = [turn_sentence(view, len(view.turns) - 1, names) if view.turns else shared.round_dealt(view)]
    if view.to_move is None:
        return [*lines, *_round_result(view, names)]
    if not view.turns:
        return [*lines, shared.who_opens(view, names, lowest_card_opens(view.ledgers))]
    turn = view.turns[-1]
    if turn.cards:
        lines += _stake(view, names)
    if not view.counts[turn.seat]:
        lines += [_goes_out(view, turn.seat, names), *_ending(view, turn, names)]
    if view.places[turn.seat] == 1:
        frozen = [name for name, is_frozen in zip(names, view.frozen, strict=False) if is_frozen]
        lines += [phrase("{name} has played no card, and is frozen (cóng).", name=name) for name in frozen]
    return [*lines, *shared.after_turn(view, names)]


def describe(view: TienLenView, names: Names) -> list[str]:
    if view.to_move is None:
        return _round_result(view, names) if view.deals else [totals_line(view.scores, names)]
    return [
        phrase("{round}. {score}", round=shared.round_title(view), score=totals_line(view.scores, names)),
        Joined(
            _seat_sentence(view, seat, names)
            for seat in range(len(view.counts))
            if seat != view.seat or not view.is_playing(seat)
        ),
        *(_stake(view, names) if view.pile else []),
        *shared.pile_and_hand(view, names),
    ]


def log(view: TienLenView, names: Names) -> list[str]:
    rounds = [line for ledger in view.ledgers for line in round_summary(ledger, names)]
    verdict = shared.game_verdict(view, names) if view.to_move is None else []
    if view.instant_win:
        return [totals_line(view.scores, names), *rounds, *verdict]
    turns = [turn_sentence(view, index, names) for index in range(len(view.turns))]
    for seat, last in {turn.seat: index for index, turn in enumerate(view.turns) if not view.counts[turn.seat]}.items():
        turns[last] = Joined([turns[last], _goes_out(view, seat, names)])
    return [totals_line(view.scores, names), *rounds, *shared.round_log(view, turns), *verdict]


def turn_sentence(view: TienLenView, index: int, names: Names) -> str:
    turn = view.turns[index]
    if not is_bomb(turn.cards):
        return shared.turn_sentence(view.turns, index, view.rules, names)
    name, bomb, cards = names[turn.seat], play_name(turn.cards) or "", label(turn.cards)
    if turn.out_of_turn:
        return phrase("{name} chops (chặt) out of turn with {bomb}: {cards}.", name=name, bomb=bomb, cards=cards)
    if turn.effect == "chop":
        return phrase("{name} chops (chặt) with {bomb}: {cards}.", name=name, bomb=bomb, cards=cards)
    return phrase("{name} leads {bomb}: {cards}.", name=name, bomb=bomb, cards=cards)


def stake_line(stake: Payment, names: Names) -> str:
    """A stake in words: `At stake: West owes South 5, for 2♥ and three pairs.`"""
    return phrase(
        "At stake: {payer} owes {payee} {points}, for {cards}.",
        payer=names[stake.payer],
        payee=names[stake.payee],
        points=stake.points,
        cards=valued_names(stake),
    )


def _stake(view: TienLenView, names: Names) -> list[str]:
    stake, stakes = view.stake, view.stakes
    if stake and stake.points:
        return [stake_line(stake, names)]
    if stake and stakes.chops_pay and not (stakes.out_pays or view.counts[stake.payer]):
        return [phrase("{name} went out with that play, so nobody pays.", name=names[stake.payer])]
    return []


def _goes_out(view: TienLenView, seat: int, names: Names) -> str:
    return phrase("{name} goes out, and is {place}.", name=names[seat], place=standing(view.places, view.frozen, seat))


def _ending(view: TienLenView, turn: TienLenTurn, names: Names) -> list[str]:
    """What the play that took a seat out has cost or won."""
    name, points = names[turn.seat], ending_worth(turn.cards, view.places[turn.seat] == 1, view.stakes)
    if points < 0:
        return [phrase("For going out with twos, {name} pays each other seat {points}.", name=name, points=-points)]
    if points:
        return [phrase("For winning with 3♠, each other seat pays {name} {points}.", name=name, points=points)]
    return []


def _seat_sentence(view: TienLenView, seat: int, names: Names) -> str:
    if view.is_playing(seat):
        return shared.cards_held(view, seat, names)
    return phrase("{name} is {place}.", name=names[seat], place=standing(view.places, view.frozen, seat))


def _round_result(view: TienLenView, names: Names) -> list[str]:
    heading = phrase("Round {number} is over.", number=view.deals)
    return [heading, *ledger_lines(view.ledgers[-1], names), *shared.game_verdict(view, names)]
