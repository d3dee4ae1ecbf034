"""An evening's highlights are true."""

import pytest
from msgspec.structs import replace

from jackhunt_tui.present.room import closing, standings
from jackhunt_tui.table.people.highlights import best_of, with_highlights
from jackhunt_tui.table.people.standings import result_of
from jackhunt_tui.table.protocol.messages import GameResult, Highlight, Standing, Standings
from jackhunt_tui.table.records.match import Dealt, Match, Moved, Takeover
from jackhunt_tui.text import languages
from tests.support.groups import result
from tests.support.matches import each_game, played
from tests.ui import positions

NAMES = ("North", "East", "South", "West")


def counted(match, number=1):
    return with_highlights(result_of(match, number, {name: name for name in match.people}), match)


def told(*games):
    return dict(closing.closing_of(Standings(highlights=best_of(games)), True).highlights)


def chopping_round(change=lambda entries: entries):
    match = positions.tien_len(*positions.TO_THE_CHOP, *positions.FROM_THE_CHOP, names=NAMES, rules={"rounds": 1})
    return Match(replace(match.header, about=replace(match.header.about, bots=())), change(match.entries))


def test_the_biggest_chop_is_the_one_that_was_paid():
    match = chopping_round()
    [chop] = [each for each in match.state.ledgers[0].payments if each.reason == "chop"]
    assert told(counted(match))["Biggest chop"] == (
        f"{NAMES[chop.payee]} chopped {NAMES[chop.payer]} for {chop.points} points."
    )


@pytest.mark.parametrize(
    "change",
    [
        lambda entries: [replace(each, by="normal") if isinstance(each, Moved) else each for each in entries],
        lambda entries: [entries[0], *(Takeover(seat, f"Later {seat}") for seat in range(4)), *entries[1:]],
    ],
)
def test_a_feat_that_was_not_wholly_one_players_is_not_told_and_nor_is_a_lesser_one(change):
    own = counted(chopping_round())
    lesser = replace(own, highlights=tuple(replace(each, size=1) for each in own.highlights))
    assert "Biggest chop" in told(lesser) and "Biggest chop" not in told(lesser, counted(chopping_round(change), 2))


def test_an_instant_win_names_its_hand():
    match = positions.tien_len(names=NAMES, rules={"rounds": 1}, hands=positions.DRAGON_HANDS)
    assert told(counted(match))["Instant win"] == f"{NAMES[match.winner]} was dealt the dragon (sảnh rồng)."


@each_game
def test_comebacks_and_margins_agree_with_the_scores_after_each_deal(game_id):
    kinds = set()
    for seed in range(12):
        match = played(game_id, seed, 3, rules={} if game_id == "jack-hunt" else {"rounds": 4})
        views = [match.game.view(state, None) for _, state in match.steps()]
        behind = max(max(view.scores) - view.scores[match.winner] for view in views if view.to_move is None)
        first, second = sorted(views[-1].scores, reverse=True)[:2]
        game = counted(match)
        found = {each.kind: (each.name, each.size) for each in game.highlights}
        for kind, size in (("comeback", behind), ("margin", first - second)):
            assert found.get(kind) == ((match.names[match.winner], size) if size > 1 else None)
        assert len(told(game)) == len({each.kind for each in best_of([game])})
        kinds |= found.keys()
    assert {"comeback", "margin"} < kinds


def test_jacks_runs_and_bombs_are_in_the_moves():
    for seed in range(10):
        hunt, corners, jacks = played("jack-hunt", seed, bot="random"), (), [0, 0]
        for entry in hunt.entries:
            corners = entry.deal["corners"] if isinstance(entry, Dealt) else corners
            if isinstance(entry, Moved) and entry.move.endswith("reversed"):
                jacks[entry.seat] += corners[int(entry.move[0]) - 1] == "J"
        assert [it.size for it in counted(hunt).highlights if it.kind == "jacks"] == [max(jacks)] * jacks.count(
            max(jacks)
        ) * (max(jacks) > 1)
    hands = ("3S 4S 5C 6S 7D 8S 9H KS KC KD KH 10C JC", "3C 3D 4C 4D 5S 5D 6C 7S 8C 9S QS AS 2S")
    moves = ("3S 4S 5C 6S 7D 8S 9H 10C JC", "pass", "KS KC KD KH")
    match = positions.thirteen(*moves, names=NAMES, rules={"rounds": 1}, hands=hands)
    assert told(counted(match)) == {
        "Biggest bomb": "North laid down K♠ K♣ K♦ K♥.",
        "Longest run": "North played a run of 9.",
        "Furthest ahead": "North went out while East held 13 cards.",
    }


def test_the_higher_of_two_bombs_of_a_kind_is_the_biggest():
    hands = ("3S 4S 5C 6S 7D 8S 9H 10C JC KS KC KD KH", "3C 3D 4C 4D 5S 5D 6C 7S 8C QS QC QD QH")
    moves = ("3S 4S 5C 6S 7D 8S 9H 10C JC", "QS QC QD QH", "3C", "KS KC KD KH")
    match = positions.thirteen(*moves, names=NAMES, rules={"rounds": 1}, hands=hands)
    assert told(counted(match))["Biggest bomb"] == "North laid down K♠ K♣ K♦ K♥."


def test_a_streak_goes_by_a_players_own_games():
    games = [result(n, *each.split()) for n, each in enumerate(["Mai Lan", "Lan Bao", "Mai Bao", "Mai Lan", "Lan Mai"])]
    assert (told(*games[:3]), told(*games)) == ({}, {"Longest streak": "Mai won 3 games in a row."})


def test_a_highlight_names_everyone_who_tied_for_it():
    def won_by(name, size, game="thirteen", is_bot=False):
        return replace(result(1, "Mai"), highlights=(Highlight(game, "margin", size, name, is_bot),), finishers=())

    games = [won_by("Otter", 3, is_bot=True), *(won_by(name, 3) for name in ("Mai", "Lan", "Mai", ""))]
    sentence = told(*games, won_by("Bao", 2), won_by("Minh", 3, "jack-hunt"))["Widest win"]
    assert sentence == "Mai won at Thirteen by 3 rounds. Lan and Otter matched that."
    assert languages.load("vi").say(sentence).endswith(" Lan và Otter cũng làm được như vậy.")
    assert len(best_of([won_by(f"Guest {number}", 3) for number in range(40)])) == 6


def test_what_a_later_release_finds_is_left_out():
    later = Highlight("a-later-game", "chop", 1, "Mai"), Highlight("thirteen", "a later kind", 1, "Mai")
    assert closing.closing_of(Standings(highlights=later), True).highlights == []


def test_the_verdict_is_true_of_ties_and_of_an_evening_that_goes_on():
    def verdict(is_over, *wins):
        players = tuple(Standing(name, False, 3, won) for name, won in zip(NAMES, wins, strict=False))
        return closing.closing_of(Standings(players), is_over).verdict

    assert (verdict(True, 2, 1), verdict(False, 2, 1)) == ("North wins the evening", "North leads the evening")
    assert (verdict(True, 1, 1), verdict(True, 0, 0)) == (
        "North and East share the evening",
        "Nobody has won a game that counts",
    )


@pytest.mark.parametrize(
    ("wins", "places"), [("3210", [1, 2, 3]), ("2211", [1, 1, 3, 3]), ("21000", [1, 2]), ("00", [])]
)
def test_the_podium_never_splits_a_tie(wins, places):
    players = tuple(Standing(f"Guest {number}", False, 3, int(won)) for number, won in enumerate(wins))
    assert [row.place for row in closing.closing_of(Standings(players), True).podium] == places


def test_the_standings_say_why_a_game_does_not_count():
    games = (GameResult(number, "thirteen", ("Otter", "Mai"), (1, 0), ("Mai",)) for number in (1, 3))
    assert standings.notes(Standings(games=tuple(games))) == [
        "Games 1 and 3 do not count for Mai: a bot made most of their moves."
    ]
