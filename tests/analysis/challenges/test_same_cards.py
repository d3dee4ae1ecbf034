"""Same-cards matches: what the rival is dealt, who wins, and what is kept."""

import pytest

from jackhunt_tui.analysis.challenges.rival_match import match_to_play, stored_match
from jackhunt_tui.analysis.challenges.same_cards import from_the_parting, marks_of, match_header, own_moves, rivals_game
from jackhunt_tui.analysis.history import History
from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.game_interface.registry import challenge_games
from jackhunt_tui.present.challenges.ladder import LadderPresenter, ladder_problem
from jackhunt_tui.present.challenges.match import verdict
from jackhunt_tui.store import files
from jackhunt_tui.store.rivals import CLIMB
from jackhunt_tui.table.play.setup import Seat
from jackhunt_tui.table.records.lines import read_record, record_text
from jackhunt_tui.table.records.match import Challenge
from tests.support.challenges import finish, note_match, played_as, played_match

each_game = pytest.mark.parametrize("game_id", challenge_games())


def game_by(bot, game_id, number=1):
    return played_as(bot, match_header(game_id, Challenge("turtle", "b2", number), Seat("North")))


@each_game
def test_whoever_plays_as_the_rival_does_draws_and_never_parts(game_id):
    match = played_match(game_id, rival="turtle", bot="normal")
    assert [game.plays for game in match.yours] == [game.plays for game in match.theirs]
    assert match.attempt.outcome == "drawn" and CLIMB.load().open_rivals(game_id) == ["moth"]
    assert from_the_parting(match.yours[0], match.theirs[0])[1:] == ([], [])


@pytest.mark.parametrize("game_id", ["thirteen", "tien-len"])
def test_each_round_has_new_cards_opens_with_the_lowest_and_is_the_same_for_both_until_they_part(game_id):
    match = played_match(game_id)
    assert len({str(game.plays[0]) for game in match.yours}) == 5
    for yours, theirs in zip(match.yours, match.theirs, strict=True):
        assert yours.plays[0] == theirs.plays[0] and "3S" in yours.plays[1].move
        parted = next(pair for pair in zip(yours.plays, theirs.plays, strict=False) if pair[0] != pair[1])
        _, own, other = from_the_parting(yours, theirs)
        assert [each.move for each in parted] == [own[0].made.move, other[0].made.move]
        assert own[0].made.view == other[0].made.view


def test_in_jack_hunt_two_guesses_at_an_empty_corner_find_the_same_card():
    def guesses(game):
        found = {}
        for (view, move), end in own_moves(game):
            if int(move[0]) not in [pawn.corner for pawn in view.pawns]:
                found[view.deals] = end.history[-1].corners[int(move[0]) - 1]
        return found

    pairs = []
    for number in range(1, 25):
        yours = game_by("random", "jack-hunt", number)
        theirs = read_record(record_text(rivals_game(yours, "rooster")), "the rival's").match
        pairs += [(card, guesses(theirs).get(hand)) for hand, card in guesses(yours).items()]
    both = [pair for pair in pairs if pair[1]]
    assert len(both) > 50 and all(one == other for one, other in both)


@each_game
def test_equal_totals_are_parted_by_the_games_tiebreak(game_id):
    games = [game_by("easy", game_id, number) for number in (1, 2)]
    ends = [game.view(0) for game in games]
    if game_id == "jack-hunt":
        assert marks_of(games) == (sum(end.winner == 0 for end in ends), sum(end.scores[0] for end in ends))
    else:
        assert marks_of(games) == (sum(end.scores[0] for end in ends), -sum(end.counts[0] for end in ends))


def test_a_win_opens_the_next_rival_in_that_game_alone_and_counts_once():
    with pytest.raises(JackhuntError, match="Beat Moth first"):
        match_to_play("thirteen", "puppy", "North")
    match = played_match("thirteen")
    assert verdict(match).text == "You beat Moth. Next is Puppy."
    stored_match("thirteen", "moth", "a1")
    ladder = LadderPresenter()
    assert (ladder.game_id, ladder.rival, ladder.record("moth")) == (
        "thirteen",
        "puppy",
        "You have won 1, drawn 0 and lost 0.",
    )
    assert LadderPresenter("tien-len").reach("puppy") == "closed"


def test_a_match_goes_on_where_it_was_left_and_the_rivals_games_can_be_made_again(home):
    first = played_match("thirteen", games=2)
    again = match_to_play("thirteen", "moth", "North")
    assert (again.next_record, len(again.theirs), again.job) == (first.next_record, 2, None)
    assert [path for path in History().stamps if History().summary(path).resumable] == [first.next_record]
    for path in home.glob("cache/rivals/*"):
        path.write_text("{")
    again.refresh()
    assert again.job().plays == first.theirs[0].plays


@pytest.mark.parametrize("spoiled", [None, "not a record", '{"format": 1, "game": "thirteen", "players": ["A", "B"]}'])
def test_a_game_whose_record_is_gone_is_not_dealt_again(spoiled):
    record = played_match("thirteen", games=1).next_record
    record.write_text(spoiled) if spoiled else record.unlink()
    match = stored_match("thirteen", "moth", "a1")
    assert (match.attempt.outcome, match.next_record) == ("given up", None)
    assert match_to_play("thirteen", "moth", "North").attempt.seed != "a1"


@pytest.mark.parametrize("content", [b"{", b'{"format": 2}', b'{"matches": [{"game": 1}]}'])
def test_damaged_progress_is_set_aside_and_a_match_under_way_still_counts(home, content):
    match = played_match("thirteen", games=4)
    note_match("tien-len", "moth", "won")
    files.replace_file(CLIMB.path, content)
    assert ladder_problem() and LadderPresenter("tien-len").rival == "moth"
    finish(match.next_record)
    match = stored_match("thirteen", "moth", "a1")
    match.take(match.job())
    assert (home / "rivals.damaged").read_bytes() == content and CLIMB.load().has_beaten("thirteen", "moth")
