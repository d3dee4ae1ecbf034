"""The names that the program gives, as phrases: the bots' and the dealer's. Only a drawing translates them."""

from jackhunt_tui.game_interface.bots import RIVALS
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.text.phrases import Joined, Language, phrase_in

# Translators: a bot's name. Any short name of an animal will do.
_NAMES = (
    phrase_in("name", "Otter"),
    phrase_in("name", "Heron"),
    phrase_in("name", "Badger"),
    phrase_in("name", "Lynx"),
    phrase_in("name", "Magpie"),
    phrase_in("name", "Gecko"),
    phrase_in("name", "Marten"),
    phrase_in("name", "Wren"),
)
_RIVALS = tuple(rival.name for rival in RIVALS.values())
# Translators: who watches a table that runs with nobody at its keyboard
_DEALER = phrase_in("name", "Dealer")


class GivenNames:
    """Follows who is at an evening, so that no person's name is taken for a bot's, or a bot's for a person's."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._people: set[str] = set()

    def in_language(self, language: Language) -> dict[str, str]:
        """The names that a language has others for."""
        client, room = self._client, self._client.room
        assert room
        seats = [*room.seats, *(seat for table in client.tables.tables for seat in table.seats)]
        self._people.update(seat.name for seat in seats if not seat.bot)
        self._people.update(each.name for each in client.standings.players if not each.is_bot)
        self._people.update(name for name in (*room.watchers, *room.queue) if room.host or name != _DEALER)
        given: dict[str, str] = {str(name): name for name in (*_NAMES, *_RIVALS, _DEALER)}
        for first, _, number in (seat.name.partition(" ") for seat in seats if seat.bot):
            if first in given and number.isdigit():
                given[f"{first} {number}"] = Joined([given[first], number])
        said = {name: language.say(text) for name, text in given.items() if name not in self._people}
        return {name: text for name, text in said.items() if text != name and text not in self._people}
