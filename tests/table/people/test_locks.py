"""Who gets in once the host has locked the table, or has removed someone."""

import pytest

from jackhunt_tui.table.journal import reopening, soundness
from jackhunt_tui.table.protocol.messages import Answer, Leave, Lock, Remove, Reopen, Start
from tests.support.party import Party


def locked():
    party = Party(seats=4)
    south, west = party.come("South", folder="south's"), party.come("West", watch=True)
    party.host.send(Lock())
    return party, south, west


@pytest.mark.parametrize("wishes", [{}, {"watch": True}, {"features": ()}, {"invited": False}, {"folder": "south's"}])
def test_a_lock_refuses_a_newcomer_and_an_unlock_lets_them_in(wishes):
    party, south, _ = locked()
    assert (south.client.room.locked, south.notice) == (True, "The host locked the table.")
    refused = party.join("East", **wishes).goodbye
    assert refused.cause == "locked" and "Ask the host to unlock it" in refused.reason
    party.host.send(Lock(False))
    assert party.join("East", **wishes | {"invited": True}).client.room.locked is False


@pytest.mark.parametrize("is_namesake", [True, False, None])
@pytest.mark.parametrize("starts", [False, True])
def test_a_name_alone_does_not_pass_it(is_namesake, starts):
    party, south, _ = locked()
    if starts:
        party.host.send(Start())
    south.drop()
    assert party.come("South", folder="another", is_namesake=is_namesake).goodbye.cause == "locked"
    assert party.room.claiming == ()


def test_whoever_was_here_comes_back_by_token_or_data_folder_also_after_a_resume():
    party, south, west = locked()
    south.send(Leave())
    west.drop()
    party.resume()
    party.rejoin_host()
    assert party.come("South", folder="south's", invited=False).client.seats == [1]
    assert party.come("West", west.token, watch=True, invited=False).client.room.locked
    assert party.come("East").goodbye.cause == "locked"


def test_only_the_host_locks_and_is_told_if_nothing_changes():
    party, south, _ = locked()
    south.send(Lock(False))
    party.host.send(Lock())
    assert (south.notice, party.host.notice) == ("Only the host can do that.", "The table is locked already.")


@pytest.mark.parametrize("loss", [lambda it, _: it, reopening.without_tokens, lambda it, _: soundness.scores_alone(it)])
@pytest.mark.parametrize(("is_locked", "cause"), [(True, "locked"), (False, "code")])
def test_someone_removed_stays_out_also_under_the_name_that_they_had_before(loss, is_locked, cause):
    party = Party(seats=4)
    party.come("Mai", folder="mai's").send(Leave())
    pest = party.come("Pest", folder="mai's")
    party.host.send(Remove("Pest"))
    if is_locked:
        party.host.send(Lock())
    party.resume(loss)
    for name in ("Pest", "Mai"):
        assert party.come(name, pest.token, folder="mai's", invited=False).goodbye.cause == cause


def test_someone_who_shares_a_computer_with_them_and_is_here_still_comes_back():
    party = Party(seats=4)
    mai, _ = (party.come(name, folder="shared") for name in ("Mai", "Pest"))
    party.host.send(Remove("Pest"))
    mai.send(Leave())
    assert party.come("Mai", folder="shared", invited=False).client.seats == [1]


@pytest.mark.parametrize("is_locked", [True, False])
def test_a_namesake_on_their_computer_is_not_taken_for_them_and_their_score(is_locked):
    party = Party(seats=4)
    party.come("Mai", folder="shared")
    party.host.send(Start())
    party.play_out()
    second = party.come("Mai", folder="shared", rename=True, watch=True)
    party.host.send(Reopen())
    party.host.send(Remove("Mai"))
    if is_locked:
        party.host.send(Lock())
    second.send(Leave())
    back = party.come("Mai", second.token, folder="shared", rename=True, watch=True, invited=False)
    assert back.client.names == ("Mai 2",)


def test_someone_refused_a_numbered_namesakes_seat_comes_back_under_the_name_that_they_gave():
    party = Party(seats=4)
    party.come("Mai", folder="laptop")
    second = party.come("Mai", folder="shared", rename=True)
    party.host.send(Start())
    second.drop()
    third = party.come("Mai", folder="shared", rename=True)
    party.host.send(Answer("Mai 2", agreed=False))
    party.host.send(Remove("Mai 2"))
    party.host.send(Lock())
    third.send(Leave())
    assert party.come("Mai", third.token, folder="shared", rename=True).client.names == ("Mai 3",)
