import pytest

from jackhunt_net.codes import Proof, new_code, read_code
from jackhunt_net.errors import BadFrame, NetError
from jackhunt_net.words import WORDS

CODE = "maple-tiger-boat"


def test_a_code_is_three_of_256_words():
    assert len(set(WORDS)) == 256
    codes = {new_code() for _ in range(20)}
    assert len(codes) > 1 and {read_code(code) for code in codes} == codes


@pytest.mark.parametrize("typed", ["Maple Tiger Boat", " MAPLE_tiger, boat.\n", "maple–tiger–boat"])
def test_reading_a_code_forgives_case_and_separators(typed):
    assert read_code(typed) == CODE


@pytest.mark.parametrize(
    ("typed", "reason"), [("", "three words"), ("1234", "three words"), ("maple tigre boat", "Word 2")]
)
def test_a_malformed_code_is_refused_without_being_repeated(typed, reason):
    with pytest.raises(NetError, match=reason) as refusal:
        read_code(typed)
    assert "tigre" not in str(refusal.value)


@pytest.mark.parametrize(
    ("code", "certificate", "agree"), [(CODE, "aa", True), ("maple-tiger-book", "aa", False), (CODE, "bb", False)]
)
def test_both_sides_need_the_same_code_and_the_same_certificate(code, certificate, agree):
    host, guest = Proof("host", CODE, "aa"), Proof("guest", code, certificate)
    from_host, from_guest = host.answer(guest.share), guest.answer(host.share)
    assert (host.accepts(from_guest), guest.accepts(from_host)) == (agree, agree)
    assert not guest.accepts(from_guest)


@pytest.mark.parametrize("share", [b"", b"A", b"A" + bytes(32), b"A\x01" + bytes(31), b"A" + b"\xff" * 3000, b"B" * 33])
def test_a_malformed_share_is_a_bad_frame(share):
    host = Proof("host", CODE, "aa")
    with pytest.raises(BadFrame):
        host.answer(share)
    assert not host.accepts(b"")
