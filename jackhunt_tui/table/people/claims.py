"""Someone on a device with no token says that they are an absent player. They watch until that is settled."""

from msgspec.structs import replace

from jackhunt_tui.errors import Refusal
from jackhunt_tui.table.people import gate, transitions
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.table.people.names import numbered
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Claiming, Covered, Gone, Removed, Seated, is_trying_to_return
from jackhunt_tui.table.people.standings import Regular
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.table.protocol.messages import Goodbye, Hello
from jackhunt_tui.text.cleaning import matching_names, same_name
from jackhunt_tui.text.phrases import phrase


def namesake(state: EveningState, name: str) -> Person | None:
    """The person of that name whom a caller could be: one who is not at their screen."""
    person = state.holder_of(name)
    if person is None or state.is_awake(person) or isinstance(person.place, Removed):
        return None
    return None if person.id == state.outline.host else person


def regulars_called(state: EveningState, name: str) -> list[Regular]:
    """The people of earlier evenings whom a caller of that name could be, the latest to have played first."""
    taken = {
        id
        for id, person in state.people.items()
        if state.holds_name(person) or not isinstance(person.place, Gone) or id == state.outline.host
    }
    called = [
        regular
        for regular in state.past.regulars
        if regular.last_played and not regular.is_bot
        if matching_names(name, (regular.name, regular.listed_as, *regular.names.values()))
    ]
    holder = state.holder_of(name)
    if holder and state.is_awake(holder) and not any(holder.id in each.names for each in called):
        return []  # whoever uses the name may be that person, on a device that is not known yet
    return sorted((each for each in called if taken.isdisjoint(each.names)), key=lambda it: -it.last_played)


def regular_claimed(state: EveningState, name: str, caller: Caller) -> str:
    """The id under which a caller comes back from an earlier evening. Empty if they claim none that is open to them."""
    regulars = regulars_called(state, name) if caller.regular and caller.is_invited else []
    return caller.regular if any(each.id == caller.regular for each in regulars) else ""


def is_for_the_host(state: EveningState, person: Person) -> bool:
    """Whether the host says who that person is, so that a caller need not be asked."""
    return gate.holds_cards(state, person) and state.has_owner


def claimant_of(state: EveningState, person: Person) -> Person | None:
    others = state.people.values()
    return next((each for each in others if isinstance(each.place, Claiming) and each.place.person == person.id), None)


def claimed_by(state: EveningState, device: Person, known: Person | None, hello: Hello) -> Person | None:
    """The person whose seat this caller asks for, and cannot simply be given."""
    if known and isinstance(known.place, Seated):
        return known if gate.holds_cards(state, known) or hello.watch else None
    if hello.watch:
        return None
    ownerless = [
        (table, number, person)
        for table in state.tables
        for number, person in state.sitters(table)
        if gate.is_ownerless(person) and not claimant_of(state, person)
    ]
    is_a_namesake = known and known.folder and not same_name(known.name, device.name)  # known here as `Mai 2`
    by_name = [person for _, _, person in ownerless if same_name(person.name, device.name) and not is_a_namesake]
    typed = [
        person
        for table, number, person in ownerless
        if table.saved.is_typed and not gate.has_seen_another_hand(state, device, table, number)
    ]
    is_free = hello.rename or not any(same_name(device.name, name) for name in state.names())
    return next(iter(by_name or (typed if is_free else ())), None)


def make_way(state: EveningState, person: Person) -> None:
    """Makes way for a claim. One device at a time may ask for a seat, so the host's yes cannot go to another."""
    if other := claimant_of(state, person):
        if state.is_awake(other):
            raise Refusal(phrase("Another device is asking for that seat. Try again in a moment."), "name")
        if connection := state.connection_of(other):
            state.hang_up(connection.link, Goodbye("replaced", phrase("Another device is asking for that seat now.")))
        transitions.go(state, other)


def begin(state: EveningState, device: Person, person: Person, is_believed: bool, is_asking: bool) -> None:
    table = state.table_of(person)
    is_open = table.saved.is_typed and gate.is_ownerless(person) and is_asking
    if is_open and not same_name(device.name, person.name):
        _sit_in_place_of(state, device, person, table)
        return
    came_after = person.came_after if is_believed else device.came_after
    asked_as = "" if same_name(device.name, person.name) else device.name
    state.people[device.id] = device = replace(device, name=person.name, asked_as=asked_as, came_after=came_after)
    transitions.claim(state, device, person, is_believed, is_asking)
    if is_asking and not is_open and gate.holds_cards(state, person):
        if state.has_owner:
            state.announce(phrase("Another device says it is {name}'s, and asks for that seat.", name=person.name))
            state.tell(device, phrase("The host has been asked to give you your seat back."))
        elif _opens_after(state, state.people[device.id], person) is None:
            state.tell(device, phrase("There is no host to ask, so you get your place back after this game."))
        elif not _is_open(state, state.people[device.id], person):
            state.tell(device, phrase("You get your seat back at the next deal."))


def grant(state: EveningState, claimant: Person) -> None:
    """Gives a claimant their seat. Raises `Refusal` if their device has seen another hand."""
    assert isinstance(claimant.place, Claiming)
    person = gate.move_to_device(state, state.people[claimant.place.person], claimant)
    state.announce(phrase("{name} is back.", name=person.name), state.table_of(person))


def dismiss(state: EveningState, claimant: Person) -> Person:
    """Turns a claim down: they are somebody else, and get a name of their own."""
    assert isinstance(claimant.place, Claiming)
    name, is_asking = numbered(claimant.name, state.names()), claimant.place.is_asking
    state.people[claimant.id] = person = replace(claimant, name=name, asked_as=claimant.given_name)
    connection = state.connection_of(person)
    if is_asking and connection and connection.queues:
        transitions.enqueue(state, person)
    else:
        transitions.watch(state, person, has_sat=False)
    return state.people[person.id]


def settle(state: EveningState) -> None:
    """Decides each claim that needs no word from the host."""
    for claimant in [person for person in state.people.values() if isinstance(person.place, Claiming)]:
        assert isinstance(claimant.place, Claiming)
        person = state.people.get(claimant.place.person)
        if person is None or state.is_awake(person) or isinstance(person.place, Removed):
            dismiss(state, claimant)
        elif not gate.holds_cards(state, person):
            _settle_with_no_cards(state, claimant, person)
        elif claimant.place.is_asking and _is_open(state, claimant, person):
            try:
                grant(state, claimant)
            except Refusal:  # until the next deal
                continue
    for table in state.tables:
        if table.phase == "playing" and not state.has_owner:
            _let_bots_finish_the_deal(state, table)


def _settle_with_no_cards(state: EveningState, claimant: Person, person: Person) -> None:
    place = claimant.place
    assert isinstance(place, Claiming)
    has_score = person.id in state.totals or any(person.id in each.names for each in state.past.regulars)
    if has_score and state.has_owner and not place.is_believed:
        dismiss(state, claimant)
        return
    moved = gate.move_to_device(state, person, claimant)
    if isinstance(moved.place, Seated) and not place.is_asking:
        transitions.stand(state, moved)
    elif not isinstance(moved.place, Seated) and place.is_asking:
        transitions.enqueue(state, moved)
    elif not isinstance(moved.place, Seated):
        transitions.watch(state, moved, has_sat=True)


def _opens_after(state: EveningState, claimant: Person, person: Person) -> int | None:
    """The deal after which the seat is the claimant's with no word from the host. None if there is none."""
    table = state.table_of(person)
    if gate.is_ownerless(person) and (table.saved.is_typed or not state.has_owner):
        return table.saved.lost_in_deal
    has_its_folder = claimant.folder and claimant.folder == person.folder
    return (
        claimant.place.deal if isinstance(claimant.place, Claiming) and has_its_folder and not state.has_owner else None
    )


def _is_open(state: EveningState, claimant: Person, person: Person) -> bool:
    deal = _opens_after(state, claimant, person)
    return deal is not None and (deal == 0 or state.table_of(person).deal > deal)


def _let_bots_finish_the_deal(state: EveningState, table: Table) -> None:
    """Has bots finish the deal. With no host to ask, a claim waits for new cards, so the game must not wait."""
    sitters = [person for _, person in state.sitters(table)]
    is_lost_deal = table.deal == table.saved.lost_in_deal
    is_wanted = is_lost_deal and any(claimant_of(state, person) for person in sitters)
    for person in sitters:
        if claimant_of(state, person) or (is_wanted and gate.is_ownerless(person)):
            if is_trying_to_return(person.place):
                transitions.cover(state, person, is_excused=True)
        elif gate.is_ownerless(person) and person.place == Covered(True, table=person.place.table) and not is_lost_deal:
            transitions.give_grace(state, person, None)


def _sit_in_place_of(state: EveningState, device: Person, person: Person, table: Table) -> None:
    name = numbered(device.name, state.names())
    state.people[device.id] = newcomer = replace(device, name=name)
    gate.seat(state, newcomer, table, table.seat_of(person.id))
    state.announce(phrase("{name} joined.", name=name), table)
