import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jackhunt_tui.errors import RecordError
from jackhunt_tui.game_interface.registry import GAME_IDS
from jackhunt_tui.table.records.lines import MAX_LINE_CHARS, read_record, record_text
from jackhunt_tui.table.records.match import About, Moved, Takeover
from tests.support.garbage import HOSTILE, damaged, is_safe
from tests.support.matches import DEAL, FIRST_MOVE, HEADER, ONE_HAND, SECOND_MOVE, each_game, played

ABOUT = About("ab12", 1_700_000_000, "host", "Kitchen", (0,), (None, "easy"))


def read(text):
    return read_record(text, "game.jsonl")


def test_a_record_is_written_as_the_manual_shows_it():
    assert record_text(read(ONE_HAND).match).splitlines()[1:] == ONE_HAND.splitlines()[1:]


@each_game
def test_a_record_may_stop_after_any_line(game_id):
    match = played(game_id, about=ABOUT)
    lines = record_text(match).splitlines()
    for length in range(1, len(lines) + 1):
        again, torn = read("\n".join(lines[:length]))
        assert (again.header, again.entries, torn) == (match.header, match.entries[: length - 1], None)


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n \n" + text.replace("\n", " \t\n\n  "),
        lambda text: text.rstrip(),
        lambda text: text.upper(),
        lambda text: text.lower(),
        lambda text: text.replace("3 reversed", "  3   Reversed ").replace('"J"', '" j "').replace('"seat"', '" seat"'),
        lambda text: text.replace('{"', '{"note": [1], "') + '{"comment": "well played"}\n',
        lambda text: text.replace(', "rules": {}', ', "about": "a note of my own"'),
    ],
)
def test_reading_forgives_how_people_type(retype):
    match, torn = read(retype(ONE_HAND))
    assert (match.entries, match.view(None).scores, torn) == (read(ONE_HAND).match.entries, (3, 10), None)


def test_cards_may_be_in_any_order_and_with_suit_signs():
    match = played("thirteen", seed=3)
    header, *lines = map(json.loads, record_text(match).splitlines())

    def retyped(cards):
        return [card.replace("10", "t").translate(str.maketrans("SCDH", "♠♣♦♥")) for card in reversed(cards)]

    lines[0]["deal"]["hands"] = list(map(retyped, lines[0]["deal"]["hands"]))
    for line in lines[1:]:
        line["move"] = "  ".join(retyped(line["move"].split()))
    assert read("\n".join(map(json.dumps, [header, *lines]))).match.entries == match.entries


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("not json", 1, "not one whole JSON object"),
        ('{"format\n' + DEAL, 1, r"Unterminated string \(column 2\)"),
        ('{"for\tmat": 1}', 1, r"Invalid control character \(column 6\)"),
        ("[1]", 1, "one JSON object"),
        (DEAL, 1, '"format" is missing'),
        (HEADER.replace("1", "2"), 1, "reads format 1"),
        (HEADER.replace("1", '"1"'), 1, '"format" should be the whole number 1 .*, not "1"'),
        (HEADER + DEAL + FIRST_MOVE.replace("3 ", "3\u200b "), 3, r"3\\u200b reversed"),
        (HEADER.replace("jack-hunt", "poker"), 1, "jack-hunt, thirteen or tien-len"),
        (HEADER.replace(', "South"', ""), 1, "2 to 6 players, not 1"),
        (HEADER.replace("{}", '{"rounds": 3}'), 1, "no house rules"),
        (HEADER + FIRST_MOVE, 2, "A deal must come before"),
        (HEADER + DEAL.replace('"A"', '"J"'), 2, "3 Jacks"),
        (HEADER + "\n\n" + DEAL + DEAL, 5, "not over"),
        (HEADER + DEAL + SECOND_MOVE, 3, "turn of seat 1, not seat 0"),
        (HEADER + DEAL + FIRST_MOVE.replace("1", "true"), 3, '"seat" should be a seat number'),
        (HEADER + DEAL + FIRST_MOVE.replace("3", "5"), 3, "is not a move"),
        (HEADER + DEAL + '{"seat": 1}', 3, '"move" is missing'),
        (HEADER + DEAL[:20] + "\n" + FIRST_MOVE, 2, "not one whole JSON object"),
        (HEADER + '{"takeover": {"seat": 2, "name": "West"}}', 2, "no seat 2"),
        (HEADER + " ".join(["[]"] * MAX_LINE_CHARS) + "\n" + DEAL, 2, "past the limit"),
        (HEADER + "[" * 15_000 + "\n" + DEAL, 2, "nested too deep|not one whole JSON object"),
        (HEADER + '{"seat": ' + "9" * 5000 + "}\n" + DEAL, 2, "too long a number"),
        (ONE_HAND + ONE_HAND, 5, "A second game begins here"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_refusal_names_the_file_the_line_and_the_reason(text, line, reason):
    with pytest.raises(RecordError, match=f"^game.jsonl, line {line}: .*({reason})"):
        read(text)


@each_game
def test_nothing_may_follow_the_end_of_a_game(game_id):
    lines = record_text(played(game_id)).splitlines()
    for extra in (lines[1], lines[-1]):
        with pytest.raises(RecordError, match=f"line {len(lines) + 1}: The game is over"):
            read("\n".join([*lines, extra]))


def test_an_empty_record_is_named():
    with pytest.raises(RecordError, match="is empty"):
        read(" \n")


def test_a_last_line_cut_anywhere_is_torn():
    for length in range(1, len(SECOND_MOVE) - 1):
        match, torn = read(HEADER + DEAL + FIRST_MOVE + SECOND_MOVE[:length])
        assert match.turn == 2 and torn.startswith("game.jsonl, line 4: The last line is torn")


def test_a_last_line_cut_inside_a_letter_or_filled_with_zeros_is_torn():
    line = '{"takeover": {"seat": 1, "name": "Đức \\"", "bot": null}}'.encode()
    for tail in (*(line[:length] for length in range(1, len(line))), bytes(40), line[:9] + bytes(9)):
        assert read(HEADER + DEAL + tail.decode(errors="surrogateescape")).torn


@pytest.mark.parametrize("slip", [("}", ",}"), ("}", "},"), ('"seat"', "seat"), ('"', "'"), (",", ""), ("}", "}}")])
def test_a_last_line_that_was_mistyped_is_refused_with_its_line(slip):
    for ending in ("\n", ""):
        with pytest.raises(RecordError, match=r"line 3: .*\(column"):
            read(HEADER + DEAL + FIRST_MOVE.strip().replace(*slip) + ending)


@pytest.mark.parametrize("ending", ["", ","])
def test_a_typed_last_line_that_lacks_its_brace_is_not_taken_for_torn(ending):
    with pytest.raises(RecordError, match="line 3: "):
        read(HEADER + DEAL + FIRST_MOVE.replace("}", ending))


@pytest.mark.parametrize("slip", [",}", "},", ", }"])
def test_a_trailing_comma_is_called_one(slip):
    with pytest.raises(RecordError, match="comma"):
        read(HEADER + DEAL + FIRST_MOVE.replace("}", slip))


def test_names_in_a_record_are_cleaned():
    header = {"format": 1, "game": "jack-hunt", "players": [HOSTILE, "\ud800"], "about": {"table": HOSTILE}}
    match = read(json.dumps(header)).match
    assert (match.names, match.header.about.table) == (["South", "Seat 1"], "South")


@pytest.mark.parametrize(("typed", "mode"), [(" Host ", "host"), ("host.", None), (7, None)])
def test_one_odd_value_about_a_game_does_not_make_it_public(typed, mode):
    about = {"id": "ab12", "mode": typed, "Private": "true"}
    match = read(json.dumps({"format": 1, "game": "jack-hunt", "players": ["North", "South"], "about": about})).match
    assert match.header.about == About("ab12", mode=mode, private=True)


def test_stand_ins_and_takeovers_survive_the_round_trip():
    match = read(HEADER + DEAL).match
    match.add(Moved(1, "2 straight", by="normal"))
    match.add(Takeover(1, "Otter", "normal"))
    again = read(record_text(match)).match
    assert (again.entries, again.names, again.bots) == (match.entries, ["North", "Otter"], [None, "normal"])


def read_or_refuse(text):
    try:
        match = read(text).match
    except RecordError as error:
        assert str(error).startswith("game.jsonl") and is_safe(str(error)) and len(str(error)) < 400
    else:
        assert read(record_text(match).encode().decode()).match.entries == match.entries


SOUND = [list(map(json.loads, record_text(played(game, turns=5, about=ABOUT)).splitlines())) for game in GAME_IDS]


@settings(max_examples=300)
@given(st.sampled_from(SOUND).flatmap(damaged))
def test_a_damaged_record_is_read_or_refused_in_words(lines):
    read_or_refuse("\n".join(map(json.dumps, lines)))


@given(st.integers(0, len(ONE_HAND)), st.integers(0, 9), st.text(st.characters(), max_size=9))
def test_so_is_one_with_noise_in_it(start, length, noise):
    read_or_refuse(ONE_HAND[:start] + noise + ONE_HAND[start + length :])
