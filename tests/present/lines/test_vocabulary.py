"""What a line that is typed in Vietnamese means."""

import re
import unicodedata

import pytest

from jackhunt_tui.errors import NotAMove
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.present.lines.vocabulary import Vocabulary
from jackhunt_tui.text.glyphs import to_ascii
from jackhunt_tui.text.languages import LOCALES, load
from jackhunt_tui.text.phrases import ENGLISH
from tests import catalogs

VOCABULARY = Vocabulary(load("vi"))
JACK_HUNT, TIEN_LEN = game_named("jack-hunt"), game_named("tien-len")


def spellings(line):
    return line, to_ascii(line), line.upper(), unicodedata.normalize("NFD", line)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("gợi ý", "hint"),
        ("xem bài", "look"),
        ("nước  đi", "moves"),
        ("đứng dậy", "stand"),
        ("chưa sẵn sàng", "unready"),
        ("thêm máy khó", "bot hard"),
        ("trò chơi săn bồi", "game jack-hunt"),
        ("nhường ghế bét ra", "rotation last"),
        ("điện thoại tắt", "phones off"),
    ],
)
def test_a_command_is_taken_however_its_accents_are_typed(typed, meant):
    assert {VOCABULARY.in_english(each, TIEN_LEN) for each in spellings(typed)} == {meant}


@pytest.mark.parametrize(
    ("game_id", "typed", "move"),
    [
        ("jack-hunt", "3 săn", "3 reversed"),
        ("jack-hunt", "đặt xuôi ở góc 2", "2 straight"),
        ("jack-hunt", "săn góc 4", "4 reversed"),
        ("jack-hunt", "3 hunt", "3 reversed"),
        ("jack-hunt", "săn góc một", "1 reversed"),
        ("thirteen", "tám rô", "8D"),
        ("thirteen", "đôi mười rô cơ", "10D 10H"),
        ("thirteen", "ba cơ bốn bích năm chuồn", "3H 4S 5C"),
        ("tien-len", "chặt 9S 9C 9D 9H", "9S 9C 9D 9H"),
        ("thirteen", "bỏ lượt", "pass"),
        ("thirteen", "sảnh 4 cơ, 5 cơ, 6cơ hô", "4H 5H 6H call"),
        ("tien-len", "đánh đôi đầm bích đầm rô", "QS QD"),
        ("tien-len", "heo cơ", "2H"),
        ("tien-len", "bỏ qua", "pass"),
        ("tien-len", "ra rác 4 rô", "4D"),
        ("tien-len", "ba đôi thông 3S 3C 4S 4C 5S 5 cơ", "3S 3C 4S 4C 5S 5H"),
        ("tien-len", "10 chuồn JS già rô đầm cơ", "10C JS QH KD"),
    ],
)
def test_so_is_a_move(game_id, typed, move):
    game = game_named(game_id)
    assert {game.read_move(VOCABULARY.in_english(each, game)) for each in spellings(typed)} == {move}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("nói Bỏ lượt đi, Tuấn", "say Bỏ lượt đi, Tuấn"), ("say heo cơ", "say heo cơ"), ("cho ngoi Bích", "admit Bích")],
)
def test_chat_and_names_stay_as_they_were_typed(typed, meant):
    assert VOCABULARY.in_english(typed, TIEN_LEN) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("đôi 8", "8 8"),
        ("đôi tám cơ", "8 H 8"),
        ("ba con già", "K K K"),
        ("sảnh ba bốn năm", "3 4 5"),
        ("chặt bằng tứ quý chín", "9 9 9 9"),
        ("chặt 3 đôi thông 4 5 6", "4 5 6 4 5 6"),
        ("chặt heo cơ", "chop"),
        ("chặt đôi heo", "chop"),
    ],
)
def test_cards_may_be_spoken_without_their_suits(typed, meant):
    assert {VOCABULARY.in_english(each, TIEN_LEN) for each in spellings(typed)} == {meant}


def test_an_english_reader_has_no_other_words():
    assert Vocabulary(ENGLISH).in_english("play 3 san", JACK_HUNT) == "play 3 san"


def test_a_refusal_quotes_what_was_typed():
    with pytest.raises(NotAMove) as refused:
        JACK_HUNT.read_move(VOCABULARY.in_english("5 săn", JACK_HUNT))
    assert (
        load("vi").say(VOCABULARY.quoting("5 săn", refused.value.sentence, JACK_HUNT)).startswith('"5 săn" không phải')
    )


def test_every_word_that_a_sentence_says_to_type_is_taken():
    sentences = [each.string for each in catalogs.read(LOCALES / "vi.po") if each.id and not each.pluralizable]
    named = {found for each in sentences for found in re.findall('[Gg]õ "([^"]+)"', each)}
    taken = {line for line in named for game in (JACK_HUNT, TIEN_LEN) if VOCABULARY.in_english(line, game) != line}
    assert len(named) > 10 and named == taken
