"""An evening that is rebuilt from its records, where two of its people have had one name."""

from msgspec.structs import replace

from jackhunt_tui.table.journal import reopening, soundness
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Removed, Seated
from jackhunt_tui.table.protocol.messages import Start
from tests.support.party import Party


def with_a_namesake(**facts):
    """What a damaged journal leaves of a game in which Mai, who is owed a record, sits after an earlier Mai."""
    party = Party(seats=2)
    party.come("Mai", folder="laptop")
    party.host.send(Start())
    host, mai = (evening := soundness.scores_alone(party.disk.evening)).people
    return party, replace(evening, people=(host, Person("earlier", "Mai", **facts), replace(mai, owed=(1,)))), mai


def seated_again(party, evening):
    return reopening.from_records(evening, [(party.match, evening.tables[0].setup)], True).people[1:]


def test_a_seat_goes_back_to_whoever_holds_its_name():
    party, evening, mai = with_a_namesake(place=Removed())
    assert [each.id for each in seated_again(party, evening) if isinstance(each.place, Seated)] == [mai.id]


def test_a_lost_result_goes_to_whoever_holds_its_name():
    party, evening, mai = with_a_namesake()
    party.play_out()
    evening = replace(evening, people=evening.people[::-1])
    assert mai.id in {each.person for each in reopening.with_results(evening, [party.match]).played[0].finishers}


def test_the_second_of_two_who_hold_one_name_is_numbered():
    party, evening, _ = with_a_namesake(owed=(1,))
    assert [(each.name, each.given_name) for each in seated_again(party, evening)] == [("Mai", "Mai"), ("Mai 2", "Mai")]
