import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jackhunt_tui.text import clean, counted, listed, quoted, same_name
from tests.support.garbage import is_safe

TRICKY = "\x1b[]\x07\\\x9b\x9d0;m \n\u202e\u200d\u0301\u0323\u0302\ufe0f\u1100\u1161e\ud800\u2028\xa0"
any_text = st.text(st.characters() | st.sampled_from(TRICKY), max_size=20)


@pytest.mark.parametrize(
    "text", ["Nguyễn", "李雷", "🎴 🦦", "[/]", "[@click=app.quit]x[/]", "Z[BOLD]a", "مرحبا", "नमस्ते"]
)
def test_ordinary_text_stays_as_it_is(text):
    assert clean(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "a\x1b[31mb",
        "a\x9b2Jb",
        "a\x1b]0;title\x07b",
        "a\x1b]8;;link\x1b\\b",
        "a\x9d52;c;data\x9cb",
        "a\x1bPdata\x1b\\b",
        "a\x00\x08\x7f\x85b",
        "a\u202e\u2066\u200fb",
        "a\ufe0f\u200d\ud800b",
        " \u0301ab\n",
    ],
)
def test_whatever_steers_a_terminal_is_removed(text):
    assert clean(text) == "ab"


def test_accents_are_composed_and_a_tower_of_them_is_cut():
    assert clean("Nguye\u0302\u0303n") == "Nguyễn"
    assert len(clean("x" + "\u0301" * 50)) == 4


@settings(max_examples=400)
@given(any_text, st.integers(1, 25))
def test_clean_text_is_safe_short_and_stays_the_same_when_cleaned_again(text, limit):
    cleaned = clean(text, limit)
    assert is_safe(cleaned) and len(cleaned) <= limit
    assert clean(cleaned, limit) == cleaned


def test_names_are_compared_as_people_read_them():
    assert same_name("NGUYỄN", "nguyễn")
    assert not same_name("Nguyen", "Nguyễn")


def test_small_words():
    assert (counted(1, "seat"), counted(0, "seat"), counted(-1, "point")) == ("1 seat", "0 seats", "-1 point")
    assert (listed([]), listed(["a"]), listed(["a", "b", "c"], "or")) == ("", "a", "a, b or c")
    assert (quoted("x" * 99, 5), quoted("Nguyễn\xa0\x1b")) == ('"xxxxx..."', r'"Nguyễn\xa0\x1b"')
