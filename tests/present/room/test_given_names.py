from jackhunt_tui.game_interface.bots import RIVALS
from jackhunt_tui.present.room.given_names import GivenNames
from jackhunt_tui.table.people.names import BOT_NAMES
from jackhunt_tui.table.protocol.messages import AddBot
from jackhunt_tui.text import languages
from tests.support.party import Party


def test_every_name_that_a_bot_can_get_is_translated():
    party = Party("jack-hunt", seats=4)
    for _ in range(2):
        party.host.send(AddBot("fox"))
    said = GivenNames(party.host.client).in_language(languages.load("vi"))
    assert (said["Fox"], said["Fox 2"]) == ("Cáo", "Cáo 2")
    assert said.keys() >= {*BOT_NAMES, *(rival.name for rival in RIVALS.values())}
