"""Games from a page: what it is sent and what it never is, the evening, and a handover."""

import re

import pytest

from jackhunt_tui.games.shedding.rules.cards import CODES, LABELS, each_card
from jackhunt_tui.present import timing
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.protocol.messages import Answer, HandOver, Start, TakeOver
from jackhunt_tui.text.cleaning import signed
from tests.support.matches import each_game
from tests.support.wire import eventually
from tests.web.scenes import hold_results

_CARD = re.compile(r'"((?:10|[2-9JQKA])[SCDH])"|((?:10|[2-9JQKA])[♠♣♦♥])')


def hidden_cards(match, seat):
    """By the table's own state: all that the others hold, and what was not dealt."""
    view = match.view(seat)
    seen = view.hand | sum(turn.cards for turn in view.turns)
    return {names[card] for card in each_card(2**52 - 1 & ~seen) for names in (CODES, LABELS)}


@pytest.mark.parametrize("game_id", ["thirteen", "tien-len"])
async def test_no_hidden_card_is_in_any_byte_that_a_player_or_a_watcher_gets(party, game_id):
    hosting = party.host(game_id, seats=3, bots=1, seed=3)
    page, watcher = await party.join(hosting), await party.join(hosting, "Lan", watch=True)
    hosting.start()
    hosting.host.play()
    named = set()

    async def look():
        await page.open()
        await watcher.open()
        await page.send("show", sheet="log")
        await page.part("sheet")
        for each, seat in ((page, 2), (watcher, None)):
            cards = {code or label for code, label in _CARD.findall("".join(each.heard))}
            assert not cards & hidden_cards(hosting.runner.evening.match, seat)
            named.update(cards)

    await page.play_out(look)
    assert len(named) > 26


async def test_no_corner_is_named_before_it_turns(party):
    hosting = party.host(seed=3)
    page = await party.join(hosting)
    hosting.start()
    hosting.host.play()

    async def look():
        assert [corner["face"] for corner in page.picture["board"]["corners"]] == [None] * 4

    await page.play_out(look)


async def test_jack_hunts_last_hand_stays_in_sight_through_the_next_and_under_the_result(party):
    hosting = party.host(seed=3)
    page = await party.join(hosting)
    hosting.start()
    hosting.host.play()
    gains = []

    def last_gains():
        history = hosting.runner.evening.match.view(1).history
        totals = [(0, 0), *(hand.totals for hand in history)][-2:]
        return [signed(after - before) for before, after in zip(*totals, strict=True)] if history else [None, None]

    async def look():
        board = page.picture["board"]
        gains.append([player["gain"] and player["gain"][0] for player in board["players"]])
        assert gains[-1] == last_gains()
        assert (board["lastHand"] and board["lastHand"]["gain"][0]) == gains[-1][1]

    await page.play_out(look)
    rows = page.picture["result"]["lastDeal"]["rows"]
    assert len(gains) > 2 and [row["gain"][0] for row in rows] == last_gains()
    assert all(re.fullmatch("(Ace|King|Queen|Jack), (straight|hunt|forced hunt)", row["why"]) for row in rows)


@each_game
async def test_nothing_that_a_phone_reads_names_a_key(party, monkeypatch, game_id):
    hosting = party.host(game_id, seats=3, bots=1, seed=3, rules={} if game_id == "jack-hunt" else {"rounds": 2})
    hold_results(monkeypatch, hosting)
    page = await party.join(hosting)
    hosting.start()
    hosting.host.play()

    async def fumble():
        if page.picture["board"]["kind"] == "SheddingPicture" and page.button("play"):
            await page.tap("play", selection=[])
            await page.part("status", lambda status: status[1] == "bad")

    await page.play_out(fumble)
    for sheet in ("menu", "rules", "people", "standings", "log", "chat"):
        await page.send("show", sheet=sheet)
        await page.part("sheet", lambda shown, sheet=sheet: shown["name"] == sheet)
    assert not re.findall(r"(?i).{20}\b(?:press|enter|type|click|keyboard|--\w+)\b.{20}", "".join(page.heard))


async def test_a_hint_marks_its_move_where_hints_are_allowed(party):
    hosting = party.host(hints=True, seed=3)
    page = await party.join(hosting)
    hosting.start()
    hosting.host.play()
    await page.tap("hint")
    last = (await page.part("sheet", lambda sheet: sheet["buttons"]))["buttons"][-1]
    await page.tap(last["key"])
    _, corner, face = last["key"].split()
    await page.part(
        "selection", lambda it: it == [corner, {"reversed": "hunt"}.get(face, face)] and not page.picture.get("sheet")
    )


async def test_a_phone_has_no_hint_and_no_order_that_it_was_not_offered(party):
    hosting = party.host()
    page = await party.join(hosting)
    for button in ("start", "Start()", "rematch"):
        await page.send("tap", button=button)
    await page.select()
    assert hosting.runner.room.phase == "lobby"
    hosting.start()
    hosting.host.play()
    await eventually(lambda: page.may_move)
    await page.send("tap", button=page.button("play").replace("play", "hint"))
    await page.send("show", sheet="hint")
    await page.select()
    assert not page.picture.get("sheet")


async def test_the_second_tap_of_two_plays_nothing_and_does_not_hold_up_a_third(party, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(timing, "monotonic", lambda: clock[0])
    hosting = party.host(seed=3)
    hosting.runner.evening.pace = PACES["normal"]
    page = await party.join(hosting)
    hosting.start()
    hosting.host.play()
    while not page.may_move:
        clock[0] += 1
        await page.open()
    clock[0] += 1
    await page.move()
    await page.open()
    turn = hosting.runner.evening.match.turn
    clock[0] += 0.4
    await page.tap("play")
    await page.select()
    assert hosting.runner.evening.match.turn == turn
    clock[0] += 0.4
    await page.move()


async def test_phones_queue_stand_up_say_ready_and_end_on_the_standings(party):
    hosting = party.host(seed=3)
    first, late = [await party.join(hosting, name) for name in ("Mai", "Lan")]
    assert late.picture["lobby"]["queue"] == [["Queue: Lan.", "accent"]]
    await first.tap("stand")
    await late.tap("ready")
    await eventually(lambda: hosting.runner.room.ready == ("Lan",))
    hosting.host.play()
    for _ in range(2):
        hosting.host.session.send(Start())
        await eventually(lambda: late.may_move)
        await late.play_out()
    await hosting.host.leave()
    await first.hung_up()
    rows = first.picture["sheet"]["blocks"][1]["rows"]
    assert sorted((row[1][0][0], row[3][0][0]) for row in rows) == [("Lan", "2"), ("North", "2")]


async def test_after_a_handover_an_awake_phone_follows_and_a_sleeper_gets_its_seat_back(party):
    hosting = party.host("thirteen", seats=4, private=True, seed=3)
    awake, sleeper = [await party.join(hosting, name, code=hosting.code) for name in ("Mai", "Lan")]
    heir = await party.stage.join(hosting, code=hosting.code, queue=True)
    hosting.start()
    hands = [(await page.part("board"))["hand"] for page in (awake, sleeper)]
    await sleeper.sleep()
    hosting.host.session.send(HandOver("South"))
    await eventually(lambda: heir.client.is_offered_the_table)
    heir.session.send(TakeOver(True))

    parting = await awake.part("parting")
    new = heir.session.hosting
    assert (parting["next"], parting["url"]) == ("follow", f"http://{new.phones.address}/")
    awake.address = new.phones.address
    assert (await awake.open(is_carried=True)).picture["board"]["hand"] == hands[0]

    rescanned = await party.join(new, "Lan", code=new.code)
    heir.session.send(Answer("Lan", agreed=True))
    assert (await rescanned.open()).picture["board"]["hand"] == hands[1]
