"""Games from a page: what it is sent and what it never is, the evening, and a handover."""

import json
import re

import pytest

from jackhunt_tui.games.shedding.rules.cards import CODES, LABELS, each_card
from jackhunt_tui.present.play import reactions
from jackhunt_tui.table.protocol.messages import Abandon, Answer, End, HandOver, SetTables, Start, TakeOver
from jackhunt_tui.text.cleaning import signed
from tests.support.matches import each_game
from tests.support.wire import eventually
from tests.web.scenes import hold_results

_EXTRA_HAND_SEED = 94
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
    assert all(
        re.fullmatch("(Ace|King|Queen|Jack), (straight|hunt|forced hunt)(, doubled)?", row["why"]) for row in rows
    )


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
        "marks",
        lambda it: it["selection"] == [corner, {"reversed": "hunt"}.get(face, face)] and not page.picture.get("sheet"),
    )


async def test_a_phone_has_no_hint_and_no_order_that_it_was_not_offered(party):
    hosting = party.host()
    page = await party.join(hosting)
    for button in ("start", "Start()", "rematch"):
        await page.send("tap", button=button)
    await page.catch_up()
    assert hosting.runner.room.phase == "lobby"
    hosting.start()
    hosting.host.play()
    await eventually(lambda: page.may_move)
    await page.send("tap", button="hint")
    await page.send("show", sheet="hint")
    await page.catch_up()
    assert not page.picture.get("sheet")


async def test_jack_hunts_log_and_result_say_why_each_score_changed(party):
    hosting = party.host(seats=3, bots=1, seed=_EXTRA_HAND_SEED)
    page = await party.join(hosting, "Oanh Nguyễn")
    hosting.start()
    hosting.host.play()
    await page.play_out()
    await page.send("show", sheet="log")
    blocks, history = (await page.part("sheet"))["blocks"], hosting.runner.evening.match.view(0).history
    tables = [block for block in blocks if block["kind"] == "Grid"]
    assert {tuple(table["head"]) for table in tables} == {("Player", "Corner", "Card and pawn", "Points", "Total")}
    rows = [[cell[0][0] for cell in row] for table in tables for row in table["rows"]]
    pawns = [(hand, pawn) for hand in history for pawn in hand.pawns]
    for (name, corner, why, _, total), (hand, pawn) in zip(rows, pawns, strict=True):
        assert (name, corner, total) == (
            hosting.host.client.player_names[pawn.seat],
            str(pawn.corner),
            str(hand.totals[pawn.seat]),
        )
        assert (why[0], "hunt" in why) == (hand.corners[pawn.corner - 1], pawn.reversed)
        assert ("doubled" in why) == (pawn.reversed and hand.center == "J")
    result = page.picture["result"]
    assert any("doubled" in row[2] for row in rows) and "played an extra hand" in result["lastDeal"]["notes"][0]
    assert sorted(row["letters"] for row in result["placings"]) == ["N", "Oa", "Ot"]


async def test_thirteens_last_round_shows_the_cards_left_and_no_places(party):
    page = await party.join(party.host("thirteen", bots=1, owner=None, seed=3))
    await page.play_out()
    last = page.picture["result"]["lastDeal"]
    assert last["heads"][1] == "cards left" and [bool(row["why"]) for row in last["rows"]] == [False, True]


async def test_the_last_rounds_ledger_stays_under_the_result_and_a_headless_table_promises_nothing(party):
    page = await party.join(party.host("tien-len", bots=1, owner=None, seed=3))
    await page.play_out()
    ledger = page.picture["result"]["lastDeal"]
    assert len(ledger["rows"]) == 2 and " pays " in ledger["notes"][0]
    assert not (page.picture.get("buttons") or page.picture.get("status"))


async def test_a_phone_goes_to_another_table_and_starts_it_by_being_ready(party):
    hosting = party.host(seats=2)
    pages = [await party.join(hosting, name) for name in ("Mai", "Lan")]
    hosting.host.session.send(SetTables(2))
    await pages[0].send("show", sheet="tables")
    await pages[0].tap("table 2")
    for page in pages:
        await page.part("title", lambda title: title["detail"] == "Table 2 · Kitchen")
        await page.part("status", lambda status: status[0] == "The game starts when everyone here is ready.")
        await page.tap("ready")
    await pages[0].part("title", lambda title: title["detail"] == "Table 2 · Hand 1")


async def test_a_reaction_shows_at_its_senders_seat_for_a_moment(party, monkeypatch):
    monkeypatch.setattr(reactions, "_SECONDS_ON_SHOW", 0.05)
    hosting = party.host(seats=3)
    page, other = await party.join(hosting), await party.join(hosting, "Lan")
    await page.send("show", sheet="chat")
    await page.tap("wow")
    await eventually(lambda: "Mai: Wow!" in other.news and not other.picture["lobby"]["seats"][1]["reaction"])
    shown = [
        [seat["reaction"] for seat in it["lobby"]["seats"]] for it in map(json.loads, other.heard) if "lobby" in it
    ]
    assert shown[-2:] == [["", "wow", ""], ["", "", ""]] and not page.picture["sheet"]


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
    rows = first.picture["closing"]["rest"][1]["rows"]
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


async def test_a_phone_is_told_that_a_game_was_abandoned_or_ended(party):
    page = await party.join(hosting := party.host("thirteen", seed=3, rules={"rounds": 0}))
    hosting.host.play()
    hosting.start()
    await page.part("board")
    await page.sleep()
    hosting.host.session.send(Abandon())
    assert "abandoned" in (await page.open()).picture["lobby"]["notice"]
    hosting.start()
    while (await page.part("board"))["deal"] < 2:
        await eventually(lambda: page.may_move)
        await page.move()
    hosting.host.session.send(End())
    await page.part("result")
    assert any(text.startswith("The game was ended.") for text in page.news)


async def test_a_watcher_sees_every_table_and_goes_to_another(party):
    hosting = party.host(seats=2)
    await party.join(hosting, "Lan")
    page = await party.join(hosting, watch=True)
    hosting.host.session.send(SetTables(2))
    await page.send("show", sheet="tables")
    headings = [block["text"] for block in (await page.part("sheet"))["blocks"] if block["kind"] == "Heading"]
    assert [heading.partition(" · ")[0] for heading in headings] == ["Table 1", "Table 2"]
    await page.tap("table 2")
    await page.part("title", lambda title: title["detail"].startswith("Table 2"))
    assert not page.picture["sheet"] and not any(seat["you"] for seat in page.picture["lobby"]["seats"])
