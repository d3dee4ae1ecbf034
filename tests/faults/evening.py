"""One table from its lobby to its last game, with every choice and fault drawn from a seed."""

from jackhunt_tui.games import GAME_IDS, game_named
from jackhunt_tui.games.house_rules import read_rules
from jackhunt_tui.table.names import with_bots
from jackhunt_tui.table.pace import PACES
from jackhunt_tui.table.setup import Seat, SavedTable, Setup
from tests.faults.host import Host
from tests.faults.people import Guest, Owner
from tests.faults.referee import Referee
from tests.faults.world import World, require

A_DAY = 86_400


def play_evening(seed):
    """Returns a tally of what happened. Raises `Violation` if a promise was broken."""
    world = World(seed)
    rng, game = world.rng, game_named(GAME_IDS[seed % len(GAME_IDS)])
    capacity = min(rng.randint(game.min_players, game.max_players) for _ in range(2))
    setup = Setup(game=game.id, capacity=capacity, rules=_rules(game, rng), timer=rng.choice((0, 0, 5, 20)), seed=seed)
    headless = rng.random() < 0.4
    games = 1 if headless else rng.choice((1,) * 4 + (2, 2, 3))
    players = rng.randint(1, capacity)

    host = Host(world, Referee(world), None, rng.choice(list(PACES.values())), headless)
    people = [] if headless else [Owner(world, "Host", games, hosts=True)]
    owners_seat = [Seat(owner.name, token_hash=owner.token_hash) for owner in people]
    host.saved = SavedTable(setup, with_bots(owners_seat, ["easy"] * (capacity - players)))
    people += [Owner(world, f"Guest {letter}", games, hosts=False) for letter in "ABCDEF"[: players - len(people)]]
    for person in people:
        world.within(2, person.connect)
    for name, watch in (("Watcher", True), ("Latecomer", False), ("Straggler", False)):
        if rng.random() < 0.35:
            people.append(Guest(world, name, watch))
            world.tally["spectators" if watch else "late guests"] += 1
            world.within(40, people[-1].connect)

    host.start()
    world.run(deadline=900)
    world.roughness = 0
    require(world.run(deadline=A_DAY), "every game ends")
    host = world.hosts[-1]
    require(host.table, "the table can always be resumed")
    while awaited := [person for person in people if person.gone and person.name in host.table.room(world.now).waiting]:
        world.tally["tables that waited"] += 1  # a goodbye was lost, or a crash made the table forget it
        for person in awaited:
            person.gone = False
            person.connect()
        require(world.run(deadline=A_DAY), "every game ends")
    host.referee.check_end(host, people, games)
    world.tally["games"] += len(host.records)
    return world.tally


def _rules(game, rng):
    """Any house rules, with counts kept low so that games are short."""
    chosen = {}
    for rule in game.house_rules:
        values = list(rule.meanings)
        chosen[rule.key] = rng.choice([values[0]] * 9 + values[1:2] if len(values) > 5 else values)
    return read_rules(game.house_rules, chosen)
