"""What follows a game, in Chromium: Back through its review, and the page on which the evening ends."""

from unittest.mock import AsyncMock

from jackhunt_tui.live.worker import Worker
from tests.web.browsers import SWEEP
from tests.web.scenes import LONGEST_CAST, play_until


async def test_back_steps_out_of_a_review_and_the_evening_ends_on_a_podium(party, chromium, monkeypatch):
    monkeypatch.setattr(Worker, "run", AsyncMock(side_effect=lambda job: job()))
    host, own, *_ = LONGEST_CAST
    hosting, phone = party.host("jack-hunt", 2, 0, host, seed=5), await chromium.phone("least")
    await phone.join(hosting.phones.url, own)
    hosting.start()
    hosting.host.play()
    await play_until(phone, ".result")
    await phone.tap_button("review")
    await phone.tap('[data-key^="mistake "]')
    await phone.first_of('[data-key="mistakes"]')
    await phone.tap('[data-icon="rules"]')
    await phone.first_of("dialog.rules")
    for view in ('.room:not(:has(dialog)) [data-key="mistakes"]', "dialog.review", ".room:not(:has(dialog)) .result"):
        await phone.page.go_back()
        await phone.first_of(view)
    assert await phone.page.evaluate("history.state") is None

    await phone.tap_button("standings")
    await phone.first_of("dialog")
    await hosting.host.leave()
    await phone.first_of(".closing")
    match, page = hosting.runner.evening.match, phone.page
    assert (await page.inner_text(".podium .place1 .name")).startswith(match.names[match.winner])
    assert await page.locator(".podium .piece").count() == 2 and await page.locator(".closing .result").count()
    assert not await page.locator("button, dialog").count() and not await phone.misfits(SWEEP[:2])
