"""A stored same-cards match: its games so far, the rival's beside them, and its outcome."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from jackhunt_tui.analysis.challenges.fixed_games import PLAYER, record_id, store_new, stored
from jackhunt_tui.analysis.challenges.same_cards import marks_of, match_header, rivals_game
from jackhunt_tui.errors import JackhuntError, RecordError
from jackhunt_tui.game_interface.bots import RIVALS
from jackhunt_tui.game_interface.registry import challenges_of, game_named
from jackhunt_tui.store import files
from jackhunt_tui.store.records import load_record, save_record
from jackhunt_tui.store.rivals import CLIMB, Attempt, MatchOutcome
from jackhunt_tui.table.play.setup import Seat
from jackhunt_tui.table.records.match import Challenge, Match
from jackhunt_tui.text.phrases import phrase


class RivalMatch:
    """One match, as its files have it. While it is unfinished its next game has a record, so Resume finds it."""

    def __init__(self, game_id: str, rival: str, seed: str) -> None:
        self.game, self.terms, self.rival = game_named(game_id), challenges_of(game_id), rival
        self.attempt = Attempt(game_id, rival, seed)
        self.yours: list[Match] = []
        """The player's finished games."""
        self.theirs: list[Match] = []
        self.next_record: Path | None = None
        self.problems: list[str] = []
        """What could not be saved, for a front end to say and clear."""

    @property
    def job(self) -> Callable[[], Match] | None:
        """The next game that the rival has yet to play. Hand what it returns to `take`."""
        waiting = self.yours[len(self.theirs) :]
        return partial(rivals_game, waiting[0], self.rival) if waiting else None

    def begin(self, name: str) -> None:
        self._store_game(1, name)
        self.refresh()

    def refresh(self) -> None:
        """Reads the records, and gives the next game one. A game that was abandoned or has gone gives the match up."""
        self.attempt = CLIMB.load().with_seed(self.attempt.seed) or self.attempt
        self.yours, self.next_record = [], None
        for number in range(1, self.terms.match_games + 1):
            found = stored(self.game.id, self._id(number))
            if not found and number > self.attempt.begun and self.attempt.outcome == "unfinished":
                found = self._store_game(number, self.yours[0].names[PLAYER])
            if not found or found[1].is_abandoned:
                self._note(number, "given up")
                break
            if not found[1].is_over:
                self._note(number)
                self.next_record = found[0]
                break
            self.yours.append(found[1])
        self.theirs = []
        while self.job and (kept := self._kept_game()):
            self.theirs.append(kept)
        self._decide()

    def take(self, game: Match) -> None:
        with suppress(RecordError):  # it can be played again
            files.remove(self._kept_path())
            save_record(self._kept_path(), game, durable=False)
        self.theirs.append(game)
        self._decide()

    def _decide(self) -> None:
        if len(self.theirs) == self.terms.match_games:
            yours, theirs = marks_of(self.yours), marks_of(self.theirs)
            self._note(len(self.yours), "won" if yours > theirs else "lost" if yours < theirs else "drawn")

    def _note(self, begun: int, outcome: MatchOutcome = "unfinished") -> None:
        if self.attempt.outcome != "unfinished":
            return
        self.attempt = attempt = replace(self.attempt, begun=max(begun, self.attempt.begun), outcome=outcome)
        try:
            if CLIMB.load().with_seed(attempt.seed) != attempt:
                CLIMB.change(lambda climb: climb.after(attempt))
        except JackhuntError as error:
            self.problems.append(error.sentence)

    def _id(self, number: int) -> str:
        return record_id(self.attempt.seed, number)

    def _store_game(self, number: int, name: str) -> tuple[Path, Match]:
        header = match_header(self.game.id, Challenge(self.rival, self.attempt.seed, number), Seat(name))
        return store_new(header, self._id(number), "solo"), Match(header)

    def _kept_path(self) -> Path:
        return files.data_folder() / "cache" / "rivals" / f"{self._id(len(self.theirs) + 1)}.jsonl"

    def _kept_game(self) -> Match | None:
        try:
            game = load_record(self._kept_path()).match
        except RecordError:
            return None
        return game if game.winner is not None else None


def match_to_play(game_id: str, rival: str, name: str) -> RivalMatch:
    """The unfinished match with a rival, or else a new one. Raises `JackhuntError` if the rival is not open yet."""
    climb = CLIMB.load()
    if unfinished := climb.unfinished(game_id, rival):
        return stored_match(game_id, rival, unfinished.seed)
    if rival not in (open_rivals := climb.open_rivals(game_id)):
        raise JackhuntError(
            phrase(
                "{name} is not open yet. Beat {other} first.",
                name=RIVALS[rival].name,
                other=RIVALS[open_rivals[-1]].name,
            )
        )
    match = RivalMatch(game_id, rival, secrets.token_hex(8))
    match.begin(name)
    return match


def stored_match(game_id: str, rival: str, seed: str) -> RivalMatch:
    match = RivalMatch(game_id, rival, seed)
    match.refresh()
    return match
