"""What both challenges share: a game on fixed cards, played by bots or kept as a record for the player."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from random import Random

from msgspec.structs import replace

from jackhunt_tui.errors import RecordError
from jackhunt_tui.game_interface.bots import RIVALS
from jackhunt_tui.game_interface.house_rules import RuleValue
from jackhunt_tui.game_interface.registry import challenge_games
from jackhunt_tui.store.records import load_record, record_path, records_with_id, save_record
from jackhunt_tui.table.people.names import with_bots
from jackhunt_tui.table.people.person import digest
from jackhunt_tui.table.play.dealer import FixedDealer
from jackhunt_tui.table.play.setup import Seat
from jackhunt_tui.table.records.match import About, Challenge, Dealt, Header, Match, Mode, Moved
from jackhunt_tui.text.phrases import phrase

PLAYER = 0
"""The seat of the player, and of any bot that plays in their place."""
_OPPONENTS = 3


def new_header(game_id: str, rules: dict[str, RuleValue], challenge: Challenge, player: Seat, bot: str) -> Header:
    """The header of a game against a table of one bot."""
    seats = with_bots([player], [bot] * _OPPONENTS)
    about = About(bots=tuple(seat.bot for seat in seats), you=() if player.bot else (PLAYER,), challenge=challenge)
    return Header(game_id, tuple(seat.name for seat in seats), rules, about)


def play_by_bots(header: Header, take_turn: Callable[[Match, Random], Match]) -> Match:
    """Plays a game just as a table would. `take_turn` gives the match after a move of the player's seat."""
    match, dealer = Match(header), FixedDealer()
    while not match.is_over:
        seat, rng = match.to_move, Random(dealer.bot_seed(match, 0))
        if seat is None:
            match.add(Dealt(dealer.deal(match, 0)))
        elif seat == PLAYER:
            match = take_turn(match, rng)
        else:
            match.add(Moved(seat, match.game.choose(match.bots[seat] or "", match.view(seat), rng)))
    return match


def record_id(*parts: object) -> str:
    """An id that follows from what a game is, so that its record is found again, and is never made twice."""
    return digest(" ".join(map(str, parts)))[:16]


def store_new(header: Header, id: str, mode: Mode, plays: Sequence[Dealt | Moved] = ()) -> Path:
    """Stores a game among the player's records. One with no plays is then played by resuming it."""
    header = replace(header, about=replace(header.about, id=id, started=int(time.time()), mode=mode))
    save_record(path := record_path(header), Match(header, plays))
    return path


def stored(game_id: str, id: str) -> tuple[Path, Match] | None:
    """The challenge's record with that id. None if it is missing, cannot be read, or has become something else."""
    for path in records_with_id(id)[:1]:
        with suppress(RecordError):
            match = load_record(path).match
            if match.game.id == game_id and _is_sound(match):
                return path, match
    return None


def check_can_be_played(path: Path, match: Match) -> None:
    """Raises `RecordError` for a copy of a challenge, in which moves could be tried out, and for an unknown one."""
    if not _is_sound(match):
        raise RecordError(phrase("{path} is a challenge that this jackhunt does not know.", path=str(path)))
    if [path.resolve()] != [each.resolve() for each in records_with_id(match.header.about.id)[:1]]:
        raise RecordError(
            phrase("{path} is a copy of a challenge, which goes on only in its own record.", path=str(path))
        )


def _is_sound(match: Match) -> bool:
    challenge = match.header.about.challenge
    if not (challenge and match.game.id in challenge_games() and len(match.names) == 1 + _OPPONENTS):
        return False
    try:
        return bool(date.fromisoformat(challenge.day)) if challenge.day else challenge.rival in RIVALS
    except ValueError:
        return False
