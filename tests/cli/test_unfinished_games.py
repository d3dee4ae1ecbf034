"""While other people sit in an unfinished game, its record tells this user nothing of their cards."""

import json

import pytest
from msgspec.structs import replace

from jackhunt_tui.cli import main
from jackhunt_tui.errors import RecordError
from jackhunt_tui.live.solo import play_from
from jackhunt_tui.present.review.navigation import Review
from jackhunt_tui.table.records.match import About, Match, Takeover
from tests.support.matches import played, written
from tests.support.stage import INSTANT

HOSTED = About("1" * 16, 1, "host", "Kitchen", you=(0,), bots=(None, None, "easy"))


def game(to_move, about=HOSTED, game_id="tien-len"):
    games = (played(game_id, 3, 3, turns, {"rounds": 3}, about) for turns in range(50, 99))
    return next(match for match in games if match.to_move == to_move and match.view(None).deals == 2)


def given_away(match):
    return Match(match.header, [*match.entries, Takeover(0, "Upper")])


def handed_over(match):
    return Match(replace(match.header, about=replace(HOSTED, handed_to="East")), match.entries)


HIDDEN = {
    "a guest's": game(1),
    "a bot's": game(2),
    "one given away": given_away(game(0)),
    "after a handover": handed_over(game(0)),
    "of a solo game that was hosted": given_away(game(0, replace(HOSTED, mode="solo"))),
}


@pytest.mark.parametrize("match", HIDDEN.values(), ids=HIDDEN)
def test_no_command_tells_of_a_hand_that_is_not_this_users(match, tmp_path, capsys):
    path = str(written(tmp_path / "copy.jsonl", match))
    assert (main(["hint", path]), main(["solo", "--resume", path]), main(["replay", "--json", path])) == (1, 1, 0)
    out, err = capsys.readouterr()
    assert "so there is no hint" in err and "cannot be played on alone" in err
    assert (json.loads(out)["legal"], json.loads(out)["to_move"]) == ([], match.to_move)


@pytest.mark.parametrize("match", HIDDEN.values(), ids=HIDDEN)
def test_the_review_shows_other_seats_only_up_to_the_deal_in_play_and_does_not_play_on(match):
    review, deals = Review(match), {}
    for _ in match.names:
        review.step(1000)
        deals[review.study.seat] = review.study.view.deals
        review.next_seat()
    assert (
        deals == {seat: 2 if seat in match.open_seats else 1 for seat in range(3)}
        and match.to_move not in match.open_seats
    )
    with pytest.raises(RecordError, match="alone"):
        play_from(match, 1, 0, INSTANT)


@pytest.mark.parametrize("match", [game(0), game(1, About()), game(1, replace(HOSTED, bots=(None, "easy", "easy")))])
def test_an_own_seat_a_typed_record_and_a_table_of_bots_are_open(match, tmp_path, capsys):
    assert main(["replay", "--json", str(written(tmp_path / "game.jsonl", match))]) == 0
    assert json.loads(capsys.readouterr().out)["legal"]
