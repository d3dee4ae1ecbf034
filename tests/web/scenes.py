"""Takes one phone through every screen, in any language. Each tour yields a screen's name while it is on show."""

from random import Random

from jackhunt_tui.table.play.dealer import Dealer
from jackhunt_tui.table.play.pace import PACES, Pace
from jackhunt_tui.table.protocol.messages import Remove, Say
from tests.support.matches import quick_move
from tests.support.wire import eventually

_CHOPPER = "4S 4C 5S 5C 6D 6H 7S 7H 9C 10D JC QH KS"
_HOLDS_A_TWO = "3S 3C 4D 5D 6S 8S 8C 9D 10S JD QS AH 2H"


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


async def sheets(phone, *names):
    for name in names:
        await phone.tap('[data-icon="menu"]')
        await phone.tap(f'dialog [data-key="{name}"]')
        await phone.first_of(f"dialog.{name}")
        yield name
        await phone.close_sheet()


async def jack_hunt(party, phone, monkeypatch):
    hosting = party.host("jack-hunt", seats=6, bots=3, private=True, hints=True, timer=120, seed=6)
    hold_results(monkeypatch, hosting)
    await phone.scan(hosting.phones.url.partition("#")[0])
    await phone.first_of('[name="code"]')
    yield "door-with-code"
    await phone.page.goto("about:blank")
    await phone.scan(hosting.phones.url)
    await phone.first_of("input")
    yield "door"
    await phone.sit_down("Mai")
    yield "lobby"
    guest = await party.stage.join(hosting, "Bartholomew the Long-Named", code=hosting.code)
    hosting.start()
    hosting.host.play()
    guest.play()
    await phone.first_of(".guide")
    yield "first-turn"
    await phone.tap(".guide button")
    await phone.tap(".corner2")
    await phone.tap_button("flip")
    await eventually(lambda: phone.picture["selection"] == ["2", "hunt"])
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
    yield "second-hand"
    async for name in sheets(phone, "odds"):
        yield name
    hosting.host.session.send(Say("Who is hunting? <b>Not me</b>"))
    await phone.tap(".unread")
    await phone.page.locator("dialog input").fill("I have a feeling about corner 2")
    await phone.page.keyboard.press("Enter")
    await phone.sees("Mai: I have")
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


async def tien_len(party, phone, monkeypatch):
    stack(monkeypatch, _HOLDS_A_TWO, _CHOPPER)
    hosting = party.host("tien-len", seats=4, rules={"rounds": 2})
    hold_results(monkeypatch, hosting)
    host = hosting.host.session
    await phone.join(hosting.phones.url, "Mai")
    others = [await party.stage.join(hosting, name) for name in ("Otter", "Lan")]
    hosting.start()
    await eventually(lambda: host.play("3S"))
    await phone.first_of(".guide")
    yield "first-turn"
    await phone.tap(".guide button")
    await phone.tap('[data-card="9C"]')
    await eventually(lambda: phone.picture["selection"] == ["9C"])
    yield "turn"
    await phone.tap_button("play")
    for other in others:
        await eventually(lambda other=other: other.session.play("pass"))
    await eventually(lambda: host.play("2H"))
    await phone.tap_button("pass")
    await eventually(lambda: host.client.may_move)
    await phone.first_of('[data-key="chop"]')
    yield "chop-offered"
    await phone.changing(phone.tap_button("chop"))
    await phone.first_of(".depth0 .card:nth-child(6)")
    yield "chopped"
    async for name in sheets(phone, "odds"):
        yield name
    await phone.tap('[data-icon="menu"]')
    await phone.first_of("dialog")
    yield "menu"
    await phone.tap_button("leave")
    await phone.first_of("dialog.question")
    yield "question"
    await phone.close_sheet()
    for player in (hosting.host, *others):
        player.play()
    await play_until(phone, ".round")
    yield "round"
    async for name in sheets(phone, "results", "rules"):
        yield name


async def thirteen(party, phone, monkeypatch):
    """A late phone watches, waits in the queue, and is cut off."""
    hosting = party.host("thirteen", seats=4, bots=3, seed=2)
    host, rng = hosting.host.session, Random(1)
    await phone.join(hosting.phones.url, "Mai")
    await phone.first_of(".lobby")
    yield "queue"
    hosting.start()
    for _ in range(2):
        await eventually(lambda: host.client.may_move)
        host.play(quick_move(host.client.game, host.client.shown.view, rng))
    await eventually(lambda: host.client.may_move)
    await phone.first_of(".watching .card")
    yield "watching"
    async for name in sheets(phone, "log", "rules"):
        yield name
    await hosting.host.leave()
    await phone.first_of(".trouble")
    yield "host-left"
    hosting = party.stage.resume(seated=True)
    await phone.first_of(".room:not(.cut-off)")
    party.stage.seat(hosting.sit_down("North")).session.send(Remove("Mai"))
    await phone.first_of(".sentence")
    yield "removed"


TOURS = {"jack-hunt": jack_hunt, "tien-len": tien_len, "thirteen": thirteen}
