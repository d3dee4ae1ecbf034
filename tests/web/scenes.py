"""Takes one phone through every screen, in any language. Each tour yields a screen's name while it is on show."""

from jackhunt_tui.table.play.dealer import Dealer
from jackhunt_tui.table.play.pace import PACES, Pace
from jackhunt_tui.table.protocol.messages import React, Remove, Say, SetTables, Undo
from tests.support.wire import eventually

USUAL_CAST = ("North", "Mai", "Bartholomew", "Lan")
"""The host, the phone, and two guests."""
LONGEST_CAST = ("W" * 32, "Nguyễn Thị Hoàng Mai Phương Thảo", "Bartholomew the Very Long-Named", "WWW" + "M" * 29)
_A_LONG_RUN = "3S 4C 5D 6H 7S 8C 9D 10H JS QC KD AH AS"
_NO_RUN = "3C 3D 4S 4D 5S 5C 7C 7D 8S 8D 10S 10C QS"
CHOPPER = "4S 4C 5S 5C 6D 6H 7S 7H 9C 10D JC QH KS"
HOLDS_A_TWO = "3S 3C 4D 5D 6S 8S 8C 9D 10S JD QS AH 2H"


def stack(monkeypatch, *hands):
    """The next deals give the first seats these cards, and the others what is left."""
    given = [hand.split() for hand in hands]
    deck = [rank + suit for rank in [*map(str, range(3, 11)), *"JQKA2"] for suit in "SCDH"]
    rest = [card for card in deck if not any(card in hand for hand in given)]
    dealt = [*given, rest[::2], rest[1::2]]

    def deal(dealer, match, number):
        return match.game.read_deal(match.state, {"hands": dealt[: len(match.names)]})

    monkeypatch.setattr(Dealer, "deal", deal)


def hold_results(monkeypatch, hosting):
    """The table runs at once, and a phone stays on the end of a deal until it is told to go on."""
    monkeypatch.setitem(PACES, "held", Pace(0.0, 55.0))
    hosting.runner.evening.pace = PACES["held"]


async def take_turn(phone, corner=3):
    """A straight pawn, or the first play that the page offers, by touch. Returns once the table has taken it."""
    found = await phone.first_of(f'.corner{corner}[aria-pressed="false"]', ".pawns", ".chip", ".hand")
    if found not in (".pawns", ".hand"):
        await phone.tap(found)
    await phone.changing(phone.tap_button("pass" if found == ".hand" else "play"))


async def play_until(phone, selector):
    """Plays the phone's turns, and goes on past each deal's end, until something is on its screen."""
    while (found := await phone.first_of(selector, ".my-turn", '[data-key="go_on"]')) != selector:
        await (take_turn(phone) if found == ".my-turn" else phone.changing(phone.tap(found)))


async def guide(phone):
    """Goes through the first turn's guide, step by step as on a small phone."""
    await phone.first_of(".guide")
    for step in ("first-turn", "second-step"):
        yield step
        await phone.tap(".guide .next")
    yield "last-step"
    await phone.tap(".guide .done")


async def sheets(phone, *names):
    for name in names:
        await phone.tap('[data-icon="menu"]')
        await phone.tap(f'dialog [data-key="{name}"]')
        await phone.first_of(f"dialog.{name}")
        yield name
        await phone.close_sheet()


async def jack_hunt(party, phone, monkeypatch, cast):
    host, own, other, _ = cast
    hosting = party.host("jack-hunt", 6, 3, host, private=True, hints=True, timer=120, seed=6)
    hold_results(monkeypatch, hosting)
    await phone.scan(hosting.phones.url.partition("#")[0])
    await phone.first_of('[name="code"]')
    yield "door-with-code"
    await phone.page.goto("about:blank")
    await phone.scan(hosting.phones.url)
    await phone.first_of("input")
    await phone.sit_down(own)
    guest = await party.stage.join(hosting, other, code=hosting.code)
    await phone.first_of(".seats li:nth-child(6):not(.free)")
    yield "lobby"
    hosting.start()
    hosting.host.play()
    guest.play()
    async for name in guide(phone):
        yield name
    await phone.tap(".corner2")
    await phone.tap_button("hunt")
    await eventually(lambda: phone.picture["marks"]["selection"] == ["2", "hunt"])
    yield "turn"
    await phone.tap_button("hint")
    await phone.first_of("dialog .figure")
    yield "hint"
    await phone.close_sheet()
    await phone.tap_button("play")
    await phone.first_of(".turned")
    yield "reveal"
    async for name in sheets(phone, "rules", "log", "people"):
        yield name
    await phone.tap_button("go_on")
    await phone.first_of(".my-turn")
    hosting.host.session.send(Say("Who is hunting? <b>Not me</b> " * 6))
    guest.session.send(React("haha"))
    await phone.first_of(".reaction")
    yield "second-hand"
    await phone.tap(".unread")
    await phone.page.locator("dialog input").fill("I have a feeling about corner 2")
    await phone.page.keyboard.press("Shift")
    yield "chat"
    await phone.close_sheet()
    await phone.tap('[data-icon="menu"]')
    await phone.tap_button("stand")
    await eventually(lambda: hosting.runner.room.phase == "over")
    await phone.page.reload()
    await phone.first_of(".result")
    yield "result"
    async for name in sheets(phone, "standings"):
        yield name


async def tien_len(party, phone, monkeypatch, cast):
    stack(monkeypatch, HOLDS_A_TWO, CHOPPER)
    hosting = party.host("tien-len", 4, 0, cast[0], rules={"rounds": 2}, hints=True, timer=120)
    hold_results(monkeypatch, hosting)
    host = hosting.host.session
    await phone.join(hosting.phones.url, cast[1])
    others = [await party.stage.join(hosting, name) for name in cast[2:]]
    hosting.start()
    await eventually(lambda: host.play("3S"))
    async for name in guide(phone):
        yield name
    await phone.tap('[data-card="9C"]')
    await eventually(lambda: phone.picture["marks"]["selection"] == ["9C"])
    yield "turn"
    await phone.tap_button("play")
    for other in others:
        await eventually(lambda other=other: other.session.play("pass"))
    await eventually(lambda: host.play("2H"))
    await phone.first_of(".my-turn")
    host.send(Undo(*host.client.shown[:2]))
    await phone.first_of("dialog.consent")
    yield "consent"
    await phone.tap_button("no")
    await phone.first_of(".room:not(:has(dialog))")
    await phone.tap_button("pass")
    await eventually(lambda: host.client.may_move)
    await phone.first_of('[data-key="chop"]:not([aria-disabled])')
    yield "chop-offered"
    await phone.changing(phone.tap_button("chop"))
    await phone.first_of(".depth0 .card:nth-child(6)")
    host.send(Say("Where did that come from? " * 7))
    await phone.first_of(".toast.chat")
    yield "chopped"
    async for name in sheets(phone, "odds"):
        yield name
    await phone.tap('[data-icon="menu"]')
    await phone.first_of("dialog")
    yield "menu"
    await phone.tap_button("pause")
    await phone.first_of(".paused:not(:has(dialog))")
    yield "paused"
    await phone.tap_button("unpause")
    for player in (hosting.host, *others):
        player.play()
    await play_until(phone, ".round")
    yield "round"
    async for name in sheets(phone, "results"):
        yield name


async def thirteen(party, phone, monkeypatch, cast):
    """A late phone waits in the queue, watches the longest play, and is cut off."""
    stack(monkeypatch, _A_LONG_RUN, _NO_RUN)
    hosting = party.host("thirteen", 4, 0, cast[0], timer=120)
    host = hosting.host.session
    for name in (*cast[2:], "Minh"):
        await party.stage.join(hosting, name)
    await phone.join(hosting.phones.url, cast[1])
    await phone.first_of(".lobby")
    host.send(SetTables(2))
    async for name in sheets(phone, "tables"):
        yield name
    host.send(SetTables(1))
    await phone.sees(cast[0])
    hosting.start()
    await eventually(lambda: host.play(_A_LONG_RUN.rpartition(" ")[0]))
    await phone.first_of(".watching .depth0 .card:nth-child(12)")
    yield "watching"
    await hosting.host.leave()
    await phone.first_of(".trouble")
    yield "host-left"
    hosting = party.stage.resume(seated=True)
    await phone.first_of(".room:not(.cut-off)")
    party.stage.seat(hosting.sit_down(cast[0])).session.send(Remove(cast[1]))
    await phone.first_of(".sentence")
    yield "removed"


TOURS = {"jack-hunt": jack_hunt, "tien-len": tien_len, "thirteen": thirteen}
