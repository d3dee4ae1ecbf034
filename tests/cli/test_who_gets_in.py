"""Invitations, a removal and a lock, between real processes, with the program of 0.2.0 among the guests."""

import pytest

from jackhunt_net.invitations import read_invitation
from tests.released.stage import code_of, staged
from tests.released.test_released_guest import released  # noqa: F401


def invitation_of(host):
    return host.expect(r"^invite: (\S+)\n")[1]


def test_a_released_guest_comes_back_with_the_old_code_and_a_new_one_is_told_of_the_lock(tmp_path, released):  # noqa: F811
    with staged(tmp_path) as stage:
        host = stage.type_at("host", "host --private --name North --port 0 --outside localhost")
        address, old, word = host.address(), code_of(host), invitation_of(host)
        assert host.out.splitlines()[:3] == [f"listening on {address}", f"code: {old}", f"invite: {word}"]
        assert [each.host for each in read_invitation(word).addresses] == ["localhost", "127.0.0.1"]
        south = stage.start("south", f"join {address} --code {old} --name South", **released)
        pest = stage.start("pest", f"join {word} --name Pest")
        for guest in (south, pest):
            guest.expect("^At the table")

        host.type("remove Pest")
        new, word = code_of(host), invitation_of(host)
        assert old != new == read_invitation(word).code and pest.finish() == 1
        host.type("lock")
        host.expect("The table is locked")
        host.type("invite off")
        assert len(read_invitation(invitation_of(host)).addresses) == 1
        south.kill()
        stage.start("south", f"join {address} --code {old} --name South", **released).expect("^At the table: .*South")
        east = stage.start("east", f"join {address} --code {new} --name East", **released)
        assert east.finish() == 1 and "This table is locked" in east.err


@pytest.mark.parametrize(
    ("words", "status", "sentence"),
    [(("join", "jhinv1qe52gia"), 1, "cut off"), (("host", "--headless", "--outside", "a b"), 2, "An outside address")],
)
def test_a_bad_invitation_or_outside_address_gets_a_sentence_and_opens_nothing(run, home, words, status, sentence):
    ran = run(*words)
    assert (ran.status, ran.out) == (status, "") and sentence in ran.err and not list(home.glob("evenings/*"))
