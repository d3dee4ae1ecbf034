import base64
import re
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jackhunt_net.addresses import Address
from jackhunt_net.errors import NetError
from jackhunt_net.invitations import MAX_HOST_NAME, MAX_LETTERS, Invitation, read_invitation, read_outside

FINGERPRINT = "00112233445566778899aabbccddeeff"
HOME = Address("192.168.1.20", 13013)
INVITATION = Invitation((Address("example.org", 2222), HOME), FINGERPRINT, "maple-tiger-boat")
WORD = "jhinv1qiabcirtirkwm54itgvlxtg5537yt3ivrnsxqylnobwgkltpojtqrluaycuacfbs2xow4u7z"


def with_checksum(body):
    return "jhinv1" + base64.b32encode(body + zlib.crc32(body).to_bytes(4)).decode().rstrip("=").lower()


def test_a_word_keeps_its_spelling_and_holds_half_the_fingerprint():
    assert INVITATION._replace(fingerprint=FINGERPRINT * 2).word == WORD
    assert read_invitation(WORD) == INVITATION


def test_the_longest_fits_the_limit_and_has_only_letters_and_digits():
    addresses = (Address("a" * MAX_HOST_NAME, 1), *(Address(f"10.0.0.{n}", 65535) for n in range(9)))
    word = Invitation(addresses, FINGERPRINT, "zebra-zebra-zebra").word
    assert re.fullmatch(f"[a-z0-9]{{,{MAX_LETTERS}}}", word) and read_invitation(word).addresses == addresses[:6]


@pytest.mark.parametrize(
    "pasted",
    [WORD.upper(), f" “{WORD}”.\r\n", f"invite: {WORD}", f"$ jackhunt join {WORD}", f"│ {WORD[:30]} │\n│ {WORD[30:]}"],
)
def test_what_a_chat_or_a_screen_adds_is_forgiven(pasted):
    assert read_invitation(pasted) == INVITATION


def test_every_slip_of_one_letter_and_every_cut_gets_a_sentence():
    places = range(len(WORD))
    slips = {WORD[:at] + letter + WORD[at + 1 :] for at in places for letter in ("", "a", "b", "7", "0", "é")}
    slips |= {WORD[:at] + WORD[at + 1] + WORD[at] + WORD[at + 2 :] for at in places[:-1]}
    cuts = {WORD[:at] for at in places[5:]} | {WORD[at:] for at in places[:20]}
    for typed in (slips | cuts | {WORD * 2, WORD + "a"}) - {WORD}:
        with pytest.raises(NetError, match="mistyped"):
            read_invitation(typed)


def test_a_later_version_asks_for_an_upgrade():
    with pytest.raises(NetError, match="newer jackhunt"):
        read_invitation(WORD.replace("1", "2", 1))


@pytest.mark.parametrize("typed", ["Kitchen", "jh2024", "192.168.1.20:13013", "", "a" * 60, "North's table"])
def test_a_name_or_an_address_is_no_invitation(typed):
    assert read_invitation(typed) is None


@pytest.mark.parametrize("rest", [b"", b"\x04\x1b[2J", b"\x02\xff\xfe", b"\x80\x7f\0\0\1\0\0", b"\0\x7f\0\0\1more"])
def test_a_sound_checksum_does_not_excuse_an_unsound_address(rest):
    with pytest.raises(NetError):
        read_invitation(with_checksum(b"\1" + bytes(16) + rest))


@given(st.binary(max_size=40))
def test_no_bytes_raise_anything_else(body):
    try:
        assert read_invitation(with_checksum(body)).addresses
    except NetError as error:
        assert "cut off" in str(error)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 203.0.113.7 ", "203.0.113.7:5"),
        ("Example.ORG.:22", "example.org:22"),
        ("nhà.example", "xn--nh-kia.example:5"),
    ],
)
def test_an_outside_address_has_the_tables_port_unless_it_names_one(typed, address):
    assert str(read_outside(typed, 5)) == address


@pytest.mark.parametrize("typed", ["", "a b", "::1", "1.2.3", "1.2.3.256", "http://a", "a:0", "a:", "a..b", "a." * 40])
def test_a_bad_outside_address_is_refused(typed):
    with pytest.raises(NetError):
        read_outside(typed, 5)
