"""One evening from its lobby to its last game, with every choice and fault drawn from a seed."""

from random import Random

from msgspec.structs import replace

from jackhunt_tui.game_interface.house_rules import read_rules
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.table.people.all_time import Register
from jackhunt_tui.table.people.names import with_bots
from jackhunt_tui.table.people.person import person_id
from jackhunt_tui.table.people.saved import Outline, new_evening, with_more_tables
from jackhunt_tui.table.people.standings import Past
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.table.protocol.messages import Lock, Standing
from tests.faults.host import Host
from tests.faults.people import Guest, Owner
from tests.faults.referee import Referee
from tests.faults.world import World, require

A_DAY = 86_400
MOST_NUDGES = 12


def play_evening(seed):
    """Returns a tally of what happened. Raises `Violation` if a promise was broken."""
    world = World(seed)
    rng, game = world.rng, game_named(GAME_IDS[seed % len(GAME_IDS)])
    capacity = min(rng.randint(game.min_players, game.max_players) for _ in range(2))
    setup = Setup(game=game.id, capacity=capacity, rules=_rules(game, rng), timer=rng.choice((0, 0, 5, 20)), seed=seed)
    headless = rng.random() < 0.4
    if game.can_end_on((1, 0)) and not headless and rng.random() < 0.2:
        setup = replace(setup, rules=setup.rules | {"rounds": rng.choice((0, 3))})
    tables = rng.choice((1,) * 8 + (2, 3))
    games = tables if headless else rng.choice((1,) * 4 + (2, 2, 3)) * tables
    players = rng.randint(1, min(capacity, 8 // tables))

    host = Host(world, Referee(world), rng.choice(list(PACES.values())), headless)
    owners = [] if headless else [Owner(world, "Host", games, hosts=True)]
    for letter in "ABCDEFGH"[: tables * players - len(owners)]:
        Owner(world, f"Guest {letter}", games, hosts=False).come_back(2)
    _bring_others(world)
    _lock_and_unlock(world, Random(f"locks {seed}"))
    host.past = host.referee.past = _past_of(world.people) if seed % 2 else Past()
    seats = with_bots([Seat(owner.name) for owner in owners], ["easy"] * (capacity - players))
    saved = new_evening(Outline("e"), setup, seats, "", "".join(owner.folder for owner in owners))
    saved = with_more_tables(saved, tables, ["easy"] * (capacity - players))
    world.tally["evenings with several tables"] += tables > 1
    host.open(replace(saved, outline=Outline("e", host="".join(person.id for person in saved.people))))

    world.run(deadline=900)
    world.roughness = 0
    for _ in range(MOST_NUDGES):
        require(world.run(deadline=A_DAY), "every game ends")
        host = world.hosts[-1]
        require(host.evening, "the table can always be resumed")
        if not _nudge(world, host):
            break
    host.referee.check_end(host, world.people)
    world.tally["games"] += len(host.referee.finished)
    return world.tally


def _bring_others(world):
    rng, first = world.rng, list(world.people)
    for name, watch in (("Watcher", True), ("Latecomer", False), ("Straggler", False)):
        if rng.random() < 0.35:
            world.tally["spectators" if watch else "late guests"] += 1
            Guest(world, name, watch).come_back(40)
    if rng.random() < 0.3:
        world.tally["newcomers with an old name"] += 1
        Guest(world, rng.choice(first).name).come_back(200)
    if (terminals := [each for each in first if each.folder]) and rng.random() < 0.3:
        world.tally["shared data folders"] += 1
        other = rng.choice(terminals)
        Guest(world, rng.choice((other.name, "Twin")), twin_of=other).come_back(40)


def _lock_and_unlock(world, rng):
    for _ in range(6 if rng.random() < 0.25 else 0):
        world.at(rng.random() * 120, world.ask_the_host, Lock(rng.random() < 0.7))


def _past_of(people):
    """Everyone who can be known again has played before: a terminal from its folder, and a phone on another token."""
    register = Register()
    for number, each in enumerate(people):
        if each.kind != "old":
            each.regular = person_id(each.folder or f"last week's token {number}", each.name)
            register.meet({each.regular: each.name})
            register.count({each.regular: Standing(each.name, played=10 + number, won=number)})
            register.note_time(each.regular, 1)
    return Past(register.regulars())


def _nudge(world, host):
    """Does what people would about a table that has come to rest before its end. False if it is over."""
    rooms = host.evening.rooms(world.now)
    if host.owner and not (host.owner.wants_another_game or any(room.phase == "playing" for room in rooms)):
        return False
    if all(room.phase == "over" for room in rooms) and not host.owner:
        return False
    world.tally["tables that waited"] += 1
    if host.owner:
        host.owner.look_again()
    for person in world.people:
        if host.is_headless and (person.gone or not person.client.seats):  # it needs its seats filled
            person.gone = person.watch = False
            person.try_again()
        person.look_at_the_pause()
    for room in rooms if host.is_headless else ():
        for name in room.waiting[:1]:  # nobody who is left has the token, so its owner's name must do
            owner = next((each for each in world.people if host.referee.has_played_as(each, name)), None)
            if owner and owner.features and not (owner.kind == "old" and owner.client.connected):
                owner.name, owner.gone = name, False
                owner.try_again()
            else:
                Guest(world, name, kind="terminal").come_back(1)
    return True


def _rules(game, rng):
    """Any house rules, with counts kept low so that games are short. At times they include the newer ones."""
    chosen = {}
    for rule in game.house_rules:
        if values := [value for value in rule.meanings if value not in rule.newer]:
            chosen[rule.key] = rng.choice([values[0]] * 9 + values[1:2] if len(values) > 5 else values)
    newer = [rule for rule in game.house_rules if rule.newer and rule.key != "rounds"]
    if newer and rng.random() < 0.3:
        for rule in rng.sample(newer, 8):
            # With no price at 0, a round is never a tie that has to be played again.
            chosen[rule.key] = rng.choice([value for value in rule.newer if value or not rule.is_number])
    return read_rules(game.house_rules, chosen)
