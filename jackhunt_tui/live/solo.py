"""Tables with no network: against bots, at one keyboard, resumed, from a past position, a lesson or a challenge."""

import secrets
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from jackhunt_tui.analysis.custom_bots import playable
from jackhunt_tui.errors import RecordError
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.live.runner import Runner, new_about
from jackhunt_tui.live.session import LocalSession
from jackhunt_tui.store.appending import AppendedFile
from jackhunt_tui.store.evening_files import EveningFiles
from jackhunt_tui.store.records import record_path, resume_record
from jackhunt_tui.table.effects import AddToRecord
from jackhunt_tui.table.evening import Evening
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.table.people.names import distinct
from jackhunt_tui.table.people.person import digest
from jackhunt_tui.table.people.saved import Outline, new_evening
from jackhunt_tui.table.play.dealer import Dealer, FixedDealer, LessonDealer
from jackhunt_tui.table.play.pace import Pace
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.table.protocol.messages import Abandon, Hello, Hold, Message, Order, PlayUnsaved
from jackhunt_tui.table.records.lines import record_text
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.phrases import Joined, phrase

NOT_ALONE = phrase("Other people sit in that game, and it is not over, so it cannot be played on alone.")
USUAL_PLAYERS = 4


class ChallengeSession(LocalSession):
    """The session of a challenge. It has one game, whose terms cannot be changed."""

    def send(self, message: Message) -> None:
        if isinstance(message, Order) and not isinstance(message, Hold | PlayUnsaved | Abandon):
            self.warn(phrase("A challenge is played to its end as it was set."))
        else:
            super().send(message)


def open_solo(setup: Setup, seats: Sequence[Seat], pace: Pace, waits_for_disk: bool = True) -> LocalSession:
    """Opens a table on this machine alone. Every seat that is not a bot's is played from this keyboard."""
    return _open(setup, seats, pace, EveningFiles(), waits_for_disk=waits_for_disk)


def open_lesson(game_id: str, name: str, pace: Pace) -> LocalSession:
    lesson = game_named(game_id).lesson()
    seats = [Seat(name), *(Seat(opponent, "easy") for opponent in lesson.players)]
    setup = Setup(game=game_id, capacity=len(seats), rules=dict(lesson.rules), take_backs=False)
    return _open(setup, seats, pace, files=None, dealer=LessonDealer())


def resume_solo(
    path: Path | None, pace: Pace, level: str = "normal", seed: int | None = None, waits_for_disk: bool = True
) -> LocalSession:
    """Goes on with a stored game. `level` is for seats that the record does not give to this user or to a bot."""
    from jackhunt_tui.analysis.resumable import latest_unfinished  # a new game starts sooner without it

    notices: list[str] = []
    if path is None:
        path, _, notices = latest_unfinished(lambda summary: summary.mode != "host")
        if path is None:
            raise RecordError(Joined([phrase("There is no unfinished solo game to resume."), *notices]))
    file, loaded = resume_record(path)
    try:
        loaded.match.check_can_go_on(str(path))
        if loaded.match.header.about.challenge:
            from jackhunt_tui.analysis.challenges.fixed_games import check_can_be_played

            check_can_be_played(path, loaded.match)
        elif loaded.match.is_confidential:
            how = (
                "" if loaded.match.header.about.handed_to else phrase("To go on with them, run: jackhunt host --resume")
            )
            raise RecordError(Joined([NOT_ALONE, how]))
    except RecordError:
        file.close()
        raise
    session = _go_on(loaded.match, pace, EveningFiles(records={1: file}), level, seed, waits_for_disk)
    for notice in filter(None, (*notices, loaded.notice)):
        session.warn(notice)
    return session


def play_from(match: Match, turn: int, seat: int, pace: Pace) -> LocalSession:
    """A new solo game from a position of an old one. It stays out of the statistics: its cards have been seen."""
    match.check_is_no_open_challenge()
    if match.is_confidential:
        raise RecordError(NOT_ALONE)
    bots = tuple(None if number == seat else playable(bot) or "normal" for number, bot in enumerate(match.bots))
    header = replace(
        match.header, players=tuple(match.names), about=replace(new_about("practice"), you=(seat,), bots=bots)
    )
    opening = Match(header, match.plays[:turn])
    files = EveningFiles(records={1: AppendedFile(record_path(header))})
    files.store([AddToRecord(1, record_text(opening))])
    return _go_on(opening, pace, files, "normal", None)


def _go_on(
    match: Match, pace: Pace, files: EveningFiles, level: str, seed: int | None, waits_for_disk: bool = True
) -> LocalSession:
    mine = match.header.about.you or (0,)
    seats = [
        Seat(name, None if seat in mine else playable(match.bots[seat]) or level)
        for seat, name in enumerate(match.names)
    ]
    setup = Setup(game=match.game.id, capacity=len(seats), rules=match.header.rules, seed=seed)
    return _open(setup, seats, pace, files, match, waits_for_disk=waits_for_disk)


def _open(
    setup: Setup,
    seats: Sequence[Seat],
    pace: Pace,
    files: EveningFiles | None,
    match: Match | None = None,
    dealer: Dealer | None = None,
    waits_for_disk: bool = True,
) -> LocalSession:
    game_named(setup.game).check_players(len(seats))
    token = secrets.token_hex(16)
    challenge = match.header.about.challenge if match else None
    setup = replace(setup, capacity=len(seats), hints=not challenge, take_backs=setup.take_backs and not challenge)
    saved = new_evening(Outline(), setup, distinct(seats), digest(token))
    if match:
        saved = replace(saved, tables=(replace(saved.tables[0], game=1, is_in_lobby=False),))
    about = partial(new_about, "solo")
    evening = Evening(
        saved, pace, about, FixedDealer() if challenge else dealer, kind="alone", waits_for_disk=waits_for_disk
    )
    runner = Runner(evening, files)
    runner.open({1: match} if match else {})
    session = (ChallengeSession if challenge else LocalSession)(runner, Hello("", token), Caller(is_owner=True))
    session.challenge = challenge
    return session
