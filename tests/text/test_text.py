import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from jackhunt_tui.text.cleaning import clean, quoted, same_name, without_emoji_parts
from jackhunt_tui.text.glyphs import steady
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


def test_a_quotation_is_short_and_shows_what_is_invisible():
    assert (quoted("x" * 99, 5), quoted("Nguyễn\xa0\x1b")) == ('"xxxxx..."', r'"Nguyễn\xa0\x1b"')


@pytest.mark.parametrize("emoji", ["❤️", "👍🏽", "👨‍👩‍👧", "1️⃣", "🏳️‍🌈", "🧑🏽‍🚀"])
def test_an_emoji_stays_whole_and_is_simplified_only_as_a_terminal_draws_it(emoji):
    name = f"Mai {emoji}"
    assert clean(name) == name and same_name(name, without_emoji_parts(name))
    assert without_emoji_parts(steady(name)) == steady(name) and cell_len(steady(name)) == cell_len(name)
    assert all(clean(cut := clean(name, limit)) == cut for limit in range(len(name)))


def test_the_parts_of_an_emoji_are_dropped_anywhere_else():
    assert clean("a\u200db\ufe0f \U0001f3fd \u200d👍\u200d") == "ab 👍"
