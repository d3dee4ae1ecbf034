"""A host's sentences reach each reader in their own language, and a host decides nothing but their fields."""

from gettext import NullTranslations

import pytest
from hypothesis import given, settings

from jackhunt_net.frames import PREFIX_BYTES, pack, unpack
from jackhunt_tui.table.people.admission import STILL_LOOK_ON
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import FEATURES, Goodbye, Notice, Rejected, from_wire, to_wire
from jackhunt_tui.table.protocol.wording import MAX_TERMS, read_sentence, reworded, wording_of
from jackhunt_tui.text.cleaning import MAX_CHAT, clean
from jackhunt_tui.text.phrases import ENGLISH, Joined, Language, all_of, phrase, phrase_in, plural
from tests.support.garbage import damaged, is_safe, values


class Catalog(NullTranslations):
    def gettext(self, message):
        return {
            "{name} is back.": "{name} đã trở lại.",
            "{others} and {last}": "{others} và {last}",
            "{names} took {seats}.": "{names} đã lấy {seats}.",
            "{points:,} points": "{points:,} điểm",
            "": "the catalog's header",
        }.get(message, message)

    def ngettext(self, one, many, count):
        return "{count} ghế" if one == "{count} seat" else super().ngettext(one, many, count)

    def pgettext(self, context, message):
        return "Đánh" if (context, message) == ("button", "Play") else message


READER = Language(Catalog())
BACK = phrase("{name} is back.", name="Mai")
NEWS = Joined(
    [
        phrase("{names} took {seats}.", names=all_of("ABC"), seats=plural("{count} seat", "{count} seats", 3)),
        phrase_in("button", "Play"),
    ]
)


def heard(message, features=FEATURES):
    event = Client().receive(from_wire(unpack(pack(to_wire(message, features))[PREFIX_BYTES:])))
    return event.text if isinstance(event, Notice) else event.reason


def term(key, *fields, text="Mai is back.", **more):
    return {"type": "phrase", "key": key, "text": text, "fields": list(fields), **more}


@pytest.mark.parametrize("message", [Notice(NEWS), Rejected(NEWS), Goodbye("full", NEWS)])
def test_nested_phrases_plurals_and_lists_travel_to_those_who_asked(message):
    assert READER.say(heard(message)) == "A, B và C đã lấy 3 ghế. Đánh"
    assert ENGLISH.say(heard(message)) == heard(message) == "A, B and C took 3 seats. Play"
    assert "wording" not in to_wire(message, ("waiting",))
    assert READER.say(heard(message, ())) == NEWS


def test_no_nesting_meets_the_depth_of_a_frame_and_too_many_terms_go_as_text():
    sentence = "Mai"
    for _ in range(12):
        sentence = phrase("{name} is back.", name=sentence)
    assert READER.say(heard(Notice(sentence))) == "Mai" + " đã trở lại." * 12
    assert "wording" not in to_wire(Notice(all_of("x" * MAX_TERMS)), FEATURES)


@pytest.mark.parametrize(
    "wording",
    [
        [term("{name.__class__} {name:>99}", "name"), "Mai"],
        [term("{count}", "count", plural="{count:>99}"), 2],
        [term("")],
        [term("{name} is back.")],
        [term("{name} is back.", "name")],
        [term("{name} is back.", "name"), ["Mai"]],
        [term("{name} is back.", "name"), True],
        [term("{name} is back.", "name"), "Mai", "more"],
        [term("{name} is back.", "name"), "x" * 200],
        [term("{name} is back.", "name", text="Other English."), "Mai"],
        [term("{points:,} points", "points"), "many"],
        [term("{points:,} points", "points"), float("nan")],
        [term("{count} seat", "count", plural="{count} seats"), "two"],
        [{"type": "join", "separator": "\x1b", "parts": 1}, term("{name} is back.", "name"), "Mai"],
        [{"type": "join", "separator": " ", "parts": 1}, 5],
        [{"type": "later"}],
        {"key": "{name} is back."},
        [],
    ],
    ids=lambda wording: str(wording)[:70],
)
def test_a_wording_that_is_unknown_or_unsound_shows_the_text(wording):
    event = Client().receive(from_wire({"type": "notice", "text": "Mai is back.", "wording": wording}))
    assert READER.say(event.text) == ENGLISH.say(event.text) == "Mai is back."


def test_fields_are_cleaned_and_bounded():
    sentence = read_sentence("Mai is back.", [term("{name} is back.", "name", "spare"), "\x1b[2JM\u202eai", "x" * 2000])
    assert READER.say(sentence) == "Mai đã trở lại."
    assert len(sentence.fields["spare"]) == MAX_CHAT


@settings(max_examples=150)
@given(values | damaged(wording_of(NEWS)))
def test_any_wording_reads_as_safe_text(wording):
    sentence = read_sentence(str(NEWS), wording)
    assert ENGLISH.say(sentence) == NEWS
    assert is_safe(READER.say(sentence))


def test_cleaning_keeps_a_phrase_unless_it_cuts_it():
    dirty = Joined([phrase("{name} is back.", name="M\x1b[2Jai"), BACK])
    assert clean(dirty) == "Mai is back. Mai is back."
    assert READER.say(clean(dirty)) == "Mai đã trở lại. Mai đã trở lại."
    assert READER.say(clean(BACK, 6)) == "Mai is"


def test_a_front_end_rewords_a_part_by_its_key_and_never_by_its_text():
    changes = [(STILL_LOOK_ON, "Press w.")]
    assert reworded(heard(Goodbye("full", Joined([BACK, STILL_LOOK_ON]))), changes) == "Mai is back. Press w."
    assert reworded(str(STILL_LOOK_ON), changes) == STILL_LOOK_ON
