"""Every catalog is complete and up to date, and one with a mistake in it is refused."""

import unicodedata
from collections import Counter

import pytest
from babel.messages.catalog import Catalog

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.present.lines.vocabulary import ALONE, WITH_MORE, Vocabulary
from jackhunt_tui.text import languages
from jackhunt_tui.text.catalog_file import translations
from jackhunt_tui.text.cleaning import folded
from jackhunt_tui.text.glyphs import to_ascii
from tests import catalogs
from tests.support.matches import each_game

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\nPlural-Forms: nplurals=1; plural=0;\\n"\n\n'
BACK = 'msgid "{name} is back."\nmsgstr "{name} đã quay lại."\n'
SEATS = 'msgid "{count} seat"\nmsgid_plural "{count} seats"\nmsgstr[0] "{count} ghế"\n'
each_language = pytest.mark.parametrize("code", languages.codes()[1:])


def catalog_file(tmp_path, entries):
    path = tmp_path / "vi.po"
    path.write_text(HEADER + entries, "utf-8")
    return path


def small_template():
    template = Catalog()
    template.add("{name} is back.")
    template.add(("{count} seat", "{count} seats"))
    return template


def test_every_catalog_has_just_the_sources_messages_and_translates_each():
    template = catalogs.extracted()
    found = {path.name: catalogs.faults(path, template) for path in languages.LOCALES.glob("*.po")}
    assert "vi.po" in found
    assert not any(found.values()), f"Run `uv run python -m tests.catalogs`, and translate what is left: {found}"


@pytest.mark.parametrize(
    ("entries", "kinds"),
    [
        (f"{BACK}\n{SEATS}", []),
        (SEATS, ["missing"]),
        (f"#, fuzzy\n{BACK}\n{SEATS}", ["empty or fuzzy"]),
        (f"{BACK}\n{SEATS.replace('{count} ghế', '')}", ["empty or fuzzy"]),
        (f"{BACK.replace('is back', 'came back')}\n{SEATS}", ["missing", "no longer in the source"]),
        (f"{BACK}\n{SEATS.replace('seats', 'chairs')}", ["missing", "no longer in the source"]),
    ],
)
def test_each_kind_of_gap_is_seen(tmp_path, entries, kinds):
    faults = catalogs.faults(catalog_file(tmp_path, entries), small_template())
    assert [fault.partition(":")[0] for fault in faults] == kinds


def test_an_update_keeps_a_reworded_messages_translation_as_fuzzy(tmp_path):
    path = catalog_file(tmp_path, f'{BACK.replace("is back", "is back now")}\nmsgid "Gone"\nmsgstr "Hết"\n')
    back = catalogs.update(path, small_template())["{name} is back."]
    assert (back.string, back.fuzzy) == ("{name} đã quay lại.", True)
    assert [fault.partition(":")[0] for fault in catalogs.faults(path, small_template())] == ["empty or fuzzy"] * 2
    assert translations(path).gettext("{name} is back.") == "{name} is back."


@pytest.mark.parametrize(
    ("entries", "error"),
    [
        (BACK.replace("{name} đã", "{tên} đã"), r"line 4: the translation has \{tên\}, and the English does not"),
        (BACK.replace("{name} đã", "đã"), r"line 4: the translation lacks \{name\}"),
        (BACK.replace("{name} đã", "{name.title} đã"), r"line 4: the translation has \{name.title\}"),
        (BACK.replace("{name} đã", "{name:.1%} đã"), r"line 4: the translation has \{name:.1%\}"),
        (BACK.replace("{name} đã", "{name đã"), "line 4: there is a { or a } that belongs to no field"),
        (SEATS.replace("{count} ghế", "{seats} ghế"), r"line 4: the translation has \{seats\}"),
        (BACK.replace("msgstr", "mgsstr"), r"Syntax error.*line 5"),
    ],
)
def test_a_mistake_is_refused_with_its_line(tmp_path, entries, error):
    with pytest.raises(JackhuntError, match=f"vi.po.*{error}"):
        translations(catalog_file(tmp_path, entries))


def test_a_file_is_read_as_windows_saves_utf_8_and_is_refused_in_another_encoding(tmp_path):
    path = tmp_path / "vi.po"
    path.write_text(HEADER + BACK, "utf-8-sig", newline="\r\n")
    assert translations(path).gettext("{name} is back.") == "{name} đã quay lại."
    path.write_text(HEADER + BACK, "utf-16")
    with pytest.raises(JackhuntError, match="Save it as UTF-8"):
        translations(path)


@each_language
@each_game
def test_no_two_typed_words_are_the_same_without_their_accents(code, game_id):
    vocabulary = Vocabulary(languages.load(code))
    words = (*ALONE, *WITH_MORE, *game_named(game_id).typed_words.values())
    forms = Counter(form for word in words for form in set(map(folded, vocabulary.forms(word))))
    assert [form for form, count in forms.items() if count > 1] == []


def test_the_vietnamese_is_composed_and_has_an_ascii_form():
    text = (languages.LOCALES / "vi.po").read_text("utf-8")
    assert unicodedata.is_normalized("NFC", text)
    assert {char for char in text if to_ascii(char) == "?"} == {"?"}
