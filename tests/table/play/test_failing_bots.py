import pytest

from jackhunt_tui.table.effects import TellHost, Think
from jackhunt_tui.table.protocol.messages import Notice, Start
from tests.support.matches import each_game
from tests.support.party import Party

FAILURES = {
    "raises": lambda party, job: party.evening.bot_failed(job.match, job.turn, "KeyError: 3", party.now),
    "no move": lambda party, job: party.evening.bot_chose(job.match, job.turn, "oops", party.now),
    "not legal": lambda party, job: party.evening.bot_chose(
        job.match, job.turn, "3S 4S 9H" if job.game == "thirteen" else "5 straight", party.now
    ),
}


@each_game
@pytest.mark.parametrize("failure", FAILURES)
def test_the_host_is_told_once_and_play_goes_on_although_every_bot_fails(game_id, failure):
    party = Party(game_id, bots=1)
    party.choose = lambda job: FAILURES[failure](party, job)
    party.host.send(Start())
    party.play_out()
    [warning] = [effect.text for effect in party.effects if isinstance(effect, TellHost)]
    assert warning.startswith("The easy bot failed (") and not party.host.heard(Notice)


def test_a_simpler_bot_is_asked_next():
    party, south = Party.playing(timer=5)
    party.play_to_turn_of(south)
    choose = party.choose
    party.choose = lambda job: choose(job) if job.bot == "easy" else FAILURES["raises"](party, job)
    turn = party.match.turn
    party.wait(5)
    assert [job.bot for job in party.effects if isinstance(job, Think)] == ["normal", "easy"]
    assert party.match.turn > turn
