"""The coach on a phone: the review of its own game, and a hint's move."""

import asyncio
from unittest.mock import AsyncMock

import pytest

from jackhunt_tui.game_interface import Advice, RatedMove
from jackhunt_tui.games.shedding.rules.cards import codes
from jackhunt_tui.games.shedding.rules.moves import move_cards
from jackhunt_tui.live.worker import Worker
from tests.support.wire import eventually
from tests.web.test_tapping import answering_a_three


def selection_of(game_id, move):
    return move.replace("reversed", "hunt").split() if game_id == "jack-hunt" else codes(move_cards(move))


@pytest.mark.parametrize(("game_id", "rules", "seed"), [("jack-hunt", {}, 5), ("thirteen", {"rounds": 1}, 3)])
async def test_it_opens_on_two_sentences_and_shows_each_mistake_with_the_better_move(
    party, monkeypatch, game_id, rules, seed
):
    verdicts = []

    async def judge_here(worker, job):
        verdicts.extend(judged := await asyncio.to_thread(job))
        return judged

    monkeypatch.setattr(Worker, "run", judge_here)
    hosting = party.host(game_id, rules=rules, seed=seed)
    page, watcher = await party.join(hosting), await party.join(hosting, "Lan", watch=True)
    hosting.start()
    hosting.host.play()
    await page.play_out()
    await page.tap("review")
    sheet = await page.part("sheet", lambda sheet: len(sheet["blocks"]) == 2)

    match = hosting.runner.evening.match
    assert {match.entries[each.turn].seat for each in verdicts} == {1}
    mistakes = sorted((each for each in verdicts if each.is_mistake), key=lambda each: -each.cost)
    assert "important choice" in sheet["blocks"][0]["text"] and sheet["blocks"][1]["text"].startswith("Next time")
    assert [row["key"] for row in sheet["buttons"]] == [f"mistake {each.turn}" for each in mistakes]
    assert len(mistakes) > 1 and not watcher.button("review")

    for number, (key, mistake) in enumerate(zip((sheet["buttons"][0]["key"], "next"), mistakes, strict=False), 1):
        await page.tap(key)
        await page.part("title", lambda title, number=number: f"mistake {number} of" in title["detail"])
        await page.select("1", "3S")  # the board is only to be looked at
        assert page.selection == selection_of(game_id, mistake.best.move) and not page.picture.get("sheet")
        assert f"Better: {match.game.move_label(mistake.best.move)}" in page.picture["status"][0]

    hosting.start()
    await eventually(lambda: page.button("play") or page.button("sort"))
    assert page.picture["title"]["game"] == match.game.title


@pytest.mark.parametrize("hinted", ["4S", "pass"])
async def test_after_a_hint_play_plays_the_marked_cards_and_never_passes(party, monkeypatch, hinted):
    monkeypatch.setattr(Worker, "run", AsyncMock(return_value=Advice((RatedMove(hinted, 0.5, "", 0),), False)))
    hosting, page, _ = await answering_a_three(party, monkeypatch)
    await page.tap("hint")
    await page.tap(f"hint {hinted}")
    await page.part(
        "marks", lambda marks: marks["selection"] == codes(move_cards(hinted)) and not page.picture["sheet"]
    )
    if hinted == "pass":
        await page.tap("play")
        await page.part("status", lambda status: "Tap your cards first" in status[0])
    await page.tap("play", ["9C"])
    await eventually(lambda: not page.may_move)
    assert hosting.runner.evening.match.entries[2].move == "9C"
