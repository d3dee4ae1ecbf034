from collections import Counter

import pytest
from msgspec.structs import replace

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.handover.steps import Handover
from jackhunt_tui.table.journal import reopening
from jackhunt_tui.table.journal.storing import Storing
from jackhunt_tui.table.people import absence, admission, gate, standings, take_backs
from jackhunt_tui.table.people.connection import Connection
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.turns import TurnLoop
from jackhunt_tui.table.publisher import Publisher
from jackhunt_tui.table.records.match import Match
from tests.faults.evening import play_evening
from tests.faults.world import Violation

MOST_SEEDS = 400
FAULTS = (
    "drops, repeats, delays, rejoins, guests killed, host crashes, crashes in a write, spectators, takeovers, dozes, "
    "moves by a stand-in, late moves, double clicks, games of jack-hunt, games of thirteen, changes of game, "
    "handovers in mid-game, handovers in a lobby, crashes in a handover, "
    "games of tien-len, people's moves out of turn, upgrades, "
    "people who stand up, seats for the queue, changes of seats announced, resumed lobbies, "
    "orders to giveseat, orders to rotate, seats given back, "
    "full disks, hosts who play unsaved, keys lost, journals deleted, journals damaged, records deleted, "
    "closed evenings opened again, newcomers with an old name, shared data folders, tokens lost, claims declined, "
    "phones asleep, quits between games, old hosts who come back, games that count for nobody in a seat, "
    "take-backs by consent, take-backs among bots, take-backs in a pause, pauses that outlast a crash, "
    "games ended early, games abandoned, evenings with several tables, visits to another table, orders to mix, "
    "newcomers locked out, guests who come back through a lock, "
    "regulars back on a phone, all-time standings at an heir's, "
    "bots that raise, bots that misplay, sentences with keys, sentences as text"
)


@pytest.mark.parametrize("first", (0, 120))
def test_no_fault_breaks_a_promise(first):
    tally = sum(map(play_evening, range(first, first + 120)), Counter())
    assert [fault for fault in FAULTS.split(", ") if not tally[fault]] == []


def test_a_seed_repeats_its_evening():
    assert play_evening(7) == play_evening(7) != play_evening(9)


def play_on_a_full_disk(patch):
    patch.setattr(EveningState, "is_unsaved", False)


def forget_which_turn_a_move_answers(patch):
    is_current = TurnLoop.is_current
    patch.setattr(TurnLoop, "is_current", lambda self, match, turn: is_current(self, match, turn) or turn % 2)


def seat_spectators_behind_a_player(patch):
    send = Publisher._send_position

    def send_through_a_seat(self, readers, *rest, **named):
        for reader in readers:
            reader.seats = reader.seats or (0,)
        send(self, readers, *rest, **named)

    patch.setattr(Publisher, "_send_position", send_through_a_seat)


def leak_a_card_through_the_view(patch):
    game = game_named("thirteen")
    view = game.view
    patch.setattr(game, "view", lambda state, seat: replace(view(state, seat), must_play=state.must_play))
    patch.setattr(game, "check_view", lambda view, before: None)


def send_the_record_on_a_rejoin(patch):
    def send_it_early(self):
        if play := self._state.tables[0].play:
            self._send_record(list(self._readers.values()), 0, play.match)

    patch.setattr(Publisher, "_send_what_was_missed", send_it_early)


def never_cover_an_empty_seat(patch):
    patch.setattr(absence, "_time_a_seat", lambda state, person, place, now: None)


def sleep_through_the_turn_timer(patch):
    wake_at = TurnLoop.wake_at
    patch.setattr(TurnLoop, "wake_at", lambda self, now: None if wake_at(self, now) == now else wake_at(self, now))


def forget_which_play_a_chop_answers(patch):
    patch.setattr(Match, "still_answers", lambda self, seat, play: self.to_move is not None)


def go_on_when_the_heir_does_not_confirm(patch):
    finish = Handover._finish
    patch.setattr(Handover, "_finish", lambda self, confirmed: finish(self, True) if confirmed else self._call_off(""))


def play_on_for_nobody(patch):
    patch.setattr(absence, "is_deserted", lambda state, table: False)


def forget_who_has_seen_a_hand(patch):
    patch.setattr(gate, "has_seen_another_hand", lambda state, person, table, number: False)


def know_nothing_of_data_folders_at_the_gate(patch):
    marks = Person.marks.fget
    patch.setattr(Person, "marks", property(lambda self: marks(self) - {self.folder}))


def give_a_seat_by_name_once_the_keys_are_lost(patch):
    without_tokens = reopening.without_tokens

    def as_if_typed(evening, records):
        evening = without_tokens(evening, records)
        return replace(evening, tables=tuple(replace(each, is_typed=True, lost_in_deal=0) for each in evening.tables))

    patch.setattr(reopening, "without_tokens", as_if_typed)


def know_people_by_name(patch):
    def by_name(state, hello, connection, caller):
        person = state.holder_of(hello.name)
        return person if person and not state.connection_of(person) else None

    patch.setattr(admission, "_recognised", by_name)


def know_nobody_again(patch):
    patch.setattr(admission, "_recognised", lambda state, hello, connection, caller: None)


def score_what_a_bot_played_for_someone(patch):
    patch.setattr(standings, "_player_of", lambda match, seat: (match.names[seat], bool(match.bots[seat])))


def drop_the_standings_of_a_closed_evening(patch):
    reopened = reopening.reopened
    patch.setattr(reopening, "reopened", lambda it: replace(reopened(it), played=() if it.is_at_rest else it.played))


def store_no_lobby(patch):
    note = Storing.note_state
    patch.setattr(Storing, "note_state", lambda self: (self._state.tables[0].play or not self._stored) and note(self))


def forget_the_records_that_are_owed(patch):
    patch.setattr("jackhunt_tui.table.people.between_games._MOST_RECORDS_OWED", -9)


def keep_the_chat_from_those_who_were_away(patch):
    reader = Publisher._reader

    def with_nothing_missed(self, connection):
        if connection.link not in self._readers:
            connection.heard = self._state.lines_said
        return reader(self, connection)

    patch.setattr(Publisher, "_reader", with_nothing_missed)


def play_on_in_a_pause(patch):
    stillness = EveningState.stillness
    patch.setattr(EveningState, "stillness", lambda self, table: stillness(self, table).replace("paused", ""))


def take_back_without_asking(patch):
    request = take_backs.UndoRequest
    patch.setattr(take_backs, "UndoRequest", lambda *fields: request(*fields[:3], frozenset(), None, fields[3]))


def repeat_a_turn_after_a_take_back(patch):
    jump = TurnLoop._jump

    def to_an_old_turn(self):
        self.match.serial = self.match.turn
        jump(self)

    patch.setattr(TurnLoop, "_jump", to_an_old_turn)


def send_an_ending_to_every_client(patch):
    patch.setattr(Connection, "can_read", lambda self, match: self.knows(match.game.id))


def resume_only_the_first_table(patch):
    reopened = reopening.reopened
    patch.setattr(
        reopening, "reopened", lambda it: reopening.without_records(reopened(it), [each.game for each in it.tables[1:]])
    )


def let_anyone_through_a_lock(patch):
    patch.setattr(admission, "_check_takes_newcomers", lambda state, caller: None)


def lock_out_whoever_has_dropped(patch):
    admit = admission.admit

    def as_a_newcomer(state, link, hello, caller, now):
        caller.is_owner or admission._check_takes_newcomers(state, caller)
        admit(state, link, hello, caller, now)

    patch.setattr(admission, "admit", as_a_newcomer)


PLANTED = [
    (let_anyone_through_a_lock, "a lock lets nobody new in"),
    (lock_out_whoever_has_dropped, "whoever was admitted comes back"),
    (play_on_in_a_pause, "nothing moves in a pause"),
    (take_back_without_asking, "a move goes back only by consent"),
    (repeat_a_turn_after_a_take_back, "no shown move is lost"),
    (send_an_ending_to_every_client, "nobody is sent what they cannot read"),
    (resume_only_the_first_table, "every game ends"),
    (play_on_a_full_disk, "no shown move is lost"),
    (forget_which_turn_a_move_answers, "a person's move is one that they made"),
    (seat_spectators_behind_a_player, "no seat receives a hidden card"),
    (leak_a_card_through_the_view, "no seat receives a hidden card"),
    (send_the_record_on_a_rejoin, "no seat receives a hidden card"),
    (never_cover_an_empty_seat, "an empty seat is covered in time"),
    (sleep_through_the_turn_timer, "the turn timer is kept"),
    (forget_which_play_a_chop_answers, "a person's move is one that they made"),
    (go_on_when_the_heir_does_not_confirm, "there are never two hosts"),
    (play_on_for_nobody, "nothing moves while everyone has dropped"),
    (forget_who_has_seen_a_hand, "nobody sees two hands of one deal"),
    (know_nothing_of_data_folders_at_the_gate, "nobody sees two hands of one deal"),
    (give_a_seat_by_name_once_the_keys_are_lost, "a seat goes only to its owner, or by the host's word"),
    (know_people_by_name, "nobody inherits a score"),
    (know_nobody_again, "a terminal is known again"),
    (score_what_a_bot_played_for_someone, "the standings equal what was played"),
    (drop_the_standings_of_a_closed_evening, "the standings equal what was played"),
    (store_no_lobby, "the evening is stored before anyone hears of it"),
    (forget_the_records_that_are_owed, "every player gets the record"),
    (keep_the_chat_from_those_who_were_away, "the chat reaches everyone"),
]
FIRST_TO_TRY = {
    send_an_ending_to_every_client: 52,
    forget_which_play_a_chop_answers: 74,
    go_on_when_the_heir_does_not_confirm: 30,
    know_nothing_of_data_folders_at_the_gate: 11,
    give_a_seat_by_name_once_the_keys_are_lost: 25,
    forget_the_records_that_are_owed: 13,
}
"""For each rare bug, the seed that last caught it. One that no longer does only costs time."""


@pytest.mark.parametrize(("plant", "promise"), PLANTED, ids=[plant.__name__ for plant, _ in PLANTED])
def test_a_planted_bug_is_caught(monkeypatch, plant, promise):
    """It may break other promises on the way."""
    plant(monkeypatch)
    first = FIRST_TO_TRY.get(plant, 0)
    for seed in (*range(first, MOST_SEEDS), *range(first)):
        try:
            play_evening(seed)
        except Violation as violation:
            if promise in str(violation):
                return
    pytest.fail("It was not caught.")
