"""The ladder of rivals in one game: who is beaten, who is next, and what is said of each."""

from collections import Counter
from typing import Literal

from jackhunt_tui.analysis.challenges.rival_match import RivalMatch, match_to_play, stored_match
from jackhunt_tui.game_interface.bots import RIVALS
from jackhunt_tui.game_interface.registry import challenge_games, challenges_of, title_of
from jackhunt_tui.present.forms import stepped
from jackhunt_tui.store.rivals import CLIMB, Attempt
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in

Reach = Literal["beaten", "open", "closed"]
HOW_IT_WORKS = phrase("You play some deals. The rival plays the same cards in your seat, against the same table.")
_REACH_LABELS = {
    "beaten": phrase_in("rival", "beaten"),
    "open": phrase_in("rival", "open"),
    "closed": phrase_in("rival", "not open yet"),
}


class LadderPresenter:
    """One game's ladder, with one rival pointed at. By default they are the last game played, and its next rival."""

    def __init__(self, game_id: str | None = None) -> None:
        self._climb, games = CLIMB.load(), challenge_games()
        played = [each.game for each in self._climb.matches if each.game in games]
        self.show_game(game_id or (played[-1] if played else games[0]))

    def show_game(self, game_id: str) -> None:
        self.game_id, self.terms = game_id, challenges_of(game_id)
        begun = [rival for rival in RIVALS if self._climb.unfinished(game_id, rival)]
        self.rival = (begun or self._climb.open_rivals(game_id))[-1]

    def step_game(self, by: int) -> None:
        self.show_game(stepped(challenge_games(), self.game_id, by))

    def step(self, by: int) -> None:
        rivals = list(RIVALS)
        self.rival = rivals[max(0, min(len(rivals) - 1, rivals.index(self.rival) + by))]

    def refresh(self) -> None:
        """Reads the progress again. A rival who has just been opened is pointed at."""
        before, self._climb = self._climb.open_rivals(self.game_id), CLIMB.load()
        if (now := self._climb.open_rivals(self.game_id)) != before:
            self.rival = now[-1]

    def reach(self, rival: str) -> Reach:
        if self._climb.has_beaten(self.game_id, rival):
            return "beaten"
        return "open" if rival in self._climb.open_rivals(self.game_id) else "closed"

    @property
    def progress(self) -> str:
        beaten = sum(self.reach(rival) == "beaten" for rival in RIVALS)
        return phrase("{beaten} of {count} beaten", beaten=beaten, count=len(RIVALS))

    def record(self, rival: str) -> str:
        """The player's matches with a rival. Empty before the first is decided."""
        outcomes = Counter(each.outcome for each in self._decided(rival))
        if not outcomes:
            return ""
        won, drawn, lost = outcomes["won"], outcomes["drawn"], outcomes["lost"] + outcomes["given up"]
        return phrase("You have won {won}, drawn {drawn} and lost {lost}.", won=won, drawn=drawn, lost=lost)

    @property
    def prompt(self) -> str:
        """What enter does, or why it does nothing."""
        name = RIVALS[self.rival].name
        if unfinished := self._climb.unfinished(self.game_id, self.rival):
            return phrase(
                "Enter goes on with game {number} of {count}.", number=unfinished.begun, count=self.terms.match_games
            )
        if self.reach(self.rival) == "closed":
            return phrase("Beat {name} to get here.", name=RIVALS[stepped(list(RIVALS), self.rival, -1)].name)
        return phrase("Enter starts a match with {name}.", name=name)

    @property
    def introduction(self) -> str:
        who = phrase("{name}: {text}", name=RIVALS[self.rival].name, text=self.terms.styles[self.rival])
        return Joined([HOW_IT_WORKS, self.terms.match_terms, who])

    @property
    def may_play(self) -> bool:
        return self.reach(self.rival) != "closed" or bool(self._climb.unfinished(self.game_id, self.rival))

    @property
    def has_last_match(self) -> bool:
        return bool(self._decided(self.rival))

    def match_to_play(self, name: str) -> RivalMatch:
        return match_to_play(self.game_id, self.rival, name)

    def last_match(self) -> RivalMatch:
        return stored_match(self.game_id, self.rival, self._decided(self.rival)[-1].seed)

    def lines(self) -> list[str]:
        heading = phrase("The rivals at {game}: {progress}.", game=title_of(self.game_id), progress=self.progress)
        return [Joined([heading, HOW_IT_WORKS, self.terms.match_terms]), *map(self._line, RIVALS)]

    def _line(self, rival: str) -> str:
        who = phrase(
            "{name} ({id}), {reach}.", name=RIVALS[rival].name, id=rival, reach=_REACH_LABELS[self.reach(rival)]
        )
        return Joined([who, self.terms.styles[rival], self.record(rival)])

    def _decided(self, rival: str) -> list[Attempt]:
        return [each for each in self._climb.against(self.game_id, rival) if each.outcome != "unfinished"]


def ladder_problem() -> str | None:
    if CLIMB.is_damaged:
        return phrase(
            "Your progress in rivals.json cannot be read, so the ladder starts afresh. It is kept as rivals.damaged."
        )
    return None
