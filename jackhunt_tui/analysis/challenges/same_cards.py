"""A game of a same-cards match: the rival's play in the player's seat, and where the two parted."""

from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

from jackhunt_tui.analysis.challenges.fixed_games import PLAYER, new_header, play_by_bots
from jackhunt_tui.game_interface import View
from jackhunt_tui.game_interface.bots import RIVALS
from jackhunt_tui.game_interface.challenges import Marks, SeenMove
from jackhunt_tui.game_interface.registry import challenges_of
from jackhunt_tui.table.play.setup import Seat
from jackhunt_tui.table.records.match import Challenge, Dealt, Header, Match, Moved


class OwnMove(NamedTuple):
    """A move of the player's seat, and how its deal ended."""

    made: SeenMove[Any]
    end_of_deal: View


def match_header(game_id: str, challenge: Challenge, player: Seat) -> Header:
    terms = challenges_of(game_id)
    return new_header(game_id, terms.match_rules, challenge, player, terms.match_table)


def rivals_game(players: Match, rival: str) -> Match:
    """The rival plays a finished game again, in the player's seat. It chooses from its own view alone."""
    game, challenge = players.game, players.header.about.challenge
    assert challenge
    by_deal = {own.made.view.deals: own.made for own in own_moves(players)}

    def take_turn(match: Match, rng: Random) -> Match:
        view = match.view(PLAYER)
        move = game.choose(rival, view, rng)
        if view.deals in by_deal:
            place, dealt = [(at, each) for at, each in enumerate(match.entries) if isinstance(each, Dealt)][-1]
            deal, move = challenges_of(game.id).with_same_luck(dealt.deal, SeenMove(view, move), by_deal[view.deals])
            if deal != dealt.deal:
                match = Match(match.header, [*match.entries[:place], Dealt(deal), *match.entries[place + 1 :]])
        match.add(Moved(PLAYER, move))
        return match

    return play_by_bots(match_header(game.id, challenge, Seat(str(RIVALS[rival].name), rival)), take_turn)


def marks_of(games: Iterable[Match]) -> Marks:
    each = [challenges_of(match.game.id).marks(match.view(PLAYER)) for match in games]
    return Marks(sum(marks.total for marks in each), sum(marks.tiebreak for marks in each))


def own_moves(match: Match) -> list[OwnMove]:
    """Those of the deals that are over."""
    moves: list[OwnMove] = []
    in_this_deal: list[SeenMove[Any]] = []
    before = match.game.view(Match(match.header).state, PLAYER)
    for step, state in match.steps():
        after = match.game.view(state, PLAYER)
        if isinstance(step, Moved) and step.seat == PLAYER:
            in_this_deal.append(SeenMove(before, step.move))
        if after.to_move is None:
            moves += (OwnMove(made, after) for made in in_this_deal)
            in_this_deal.clear()
        before = after
    return moves


def from_the_parting(players: Match, rivals: Match) -> tuple[int, list[OwnMove], list[OwnMove]]:
    """How many moves the two made alike, and the moves of each from the first that differs."""
    yours, theirs = own_moves(players), own_moves(rivals)
    differing = (at for at, (one, other) in enumerate(zip(yours, theirs, strict=False)) if one.made != other.made)
    alike = next(differing, min(len(yours), len(theirs)))
    return alike, yours[alike:], theirs[alike:]
