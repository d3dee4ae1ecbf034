import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jackhunt_tui.errors import ProtocolError
from jackhunt_tui.game_interface.registry import GAME_IDS
from jackhunt_tui.table.protocol import messages
from jackhunt_tui.table.protocol.messages import KINDS, from_wire, to_bytes, to_wire
from jackhunt_tui.text.phrases import phrase
from tests.support.garbage import damaged, is_safe, values
from tests.support.matches import played
from tests.support.party import Party

EXAMPLES = [
    messages.Knock(1),
    messages.Door(1, "Kitchen", "jack-hunt", 4, 1, "lobby", False),
    messages.Share(b"share"),
    messages.Confirm(b"proof"),
    messages.Hello("South", "ab" * 16),
    messages.InTurn(1, 1, "1 straight"),
    messages.Ready(1, 1),
    messages.Say("hello"),
    messages.React("wow"),
    messages.Reacted("South", "wow"),
    messages.Ask(),
    messages.Stand(),
    messages.ReadyToPlay(),
    messages.Leave(),
    messages.GiveSeat("West", "South"),
    messages.Rotate("last"),
    messages.Arrange(("South", "North")),
    messages.Shuffle(),
    messages.Standings(
        (messages.Standing("South", False, 2, 1, -3),),
        (messages.GameResult(1, "thirteen", ("South", "Otter"), (1, 0)),),
    ),
    messages.AddBot("easy"),
    messages.Remove("South"),
    messages.Configure("thirteen", {"rounds": 3}, True, 30),
    messages.Start(),
    messages.Hold(),
    messages.Pause(False, 2),
    messages.Undo(1, 5),
    messages.Allow(1, 5, False),
    messages.GoTo(2),
    messages.Adjust(True, 30, False, table=2),
    messages.End(),
    messages.Abandon(table=2),
    messages.SetTables(3),
    messages.Mix("results"),
    messages.SendTo("South", 2),
    messages.Tables((messages.TableInfo("thirteen", "playing", 2, Party().room.seats, ("West",), (1,), 2),), "random"),
    messages.HandOver("South"),
    messages.TakeOver(True),
    messages.TablePart("{}", True),
    messages.PlayUnsaved(),
    messages.Listening((("127.0.0.1", 13013),)),
    messages.Yours(),
    messages.Taken(),
    messages.OutOfTurn(1, 102, "4C 4D 5C 5D 6C 6D 7C 7D"),
    messages.Reopen(),
    messages.Lock(False),
    messages.Ping(),
    messages.Cover("South"),
    messages.Wait("South"),
    messages.Answer("West", True),
    messages.Welcome(("South",), False),
    Party().room,
    messages.Position(1, 1, {"seat": 0}, 5.0),
    messages.Rejected("No."),
    messages.Said("South", "hello"),
    messages.Notice("South joined."),
    messages.RecordPart("{}", True),
    messages.Goodbye("flood", "Too many.", 5.0),
]
near_misses = st.sampled_from([to_wire(message) for message in EXAMPLES]).flatmap(damaged)


def test_every_kind_survives_the_round_trip():
    assert {type(message) for message in EXAMPLES} == set(KINDS.values())
    assert [from_wire(to_wire(message)) for message in EXAMPLES] == EXAMPLES


@pytest.mark.parametrize("features", [(), messages.FEATURES])
def test_every_kind_is_packed_with_the_fields_of_to_wire(features):
    views = [played(game, turns=30).view(0) for game in GAME_IDS]
    sentence = phrase("{name} is back.", name="South")
    for message in (
        *EXAMPLES,
        messages.Notice(sentence),
        messages.TakeOver(False, sentence),
        *(messages.Position(1, 1, view) for view in views),
    ):
        assert msgpack.unpackb(to_bytes(message, features)) == msgpack.unpackb(
            msgpack.packb(to_wire(message, features))
        )


def test_a_later_release_may_add_types_and_fields():
    assert from_wire({"type": "wink"}) is None
    assert from_wire({"type": "say", "text": "hello", "font": "serif"}) == messages.Say("hello")


@pytest.mark.parametrize(
    "raw",
    [
        None,
        ["say"],
        {"type": 1},
        {"type": "move", "match": 1, "turn": True, "move": "1"},
        {"type": "move", "match": 1, "turn": 1.0, "move": "1"},
        {"type": "move", "match": 1, "turn": -1, "move": "1"},
        {"type": "say", "text": b"bytes"},
        {"type": "say", "text": "a" * 2001},
        {"type": "share", "share": "dGV4dA=="},
        {"type": "hello", "name": "South", "token": "short"},
        {"type": "hello", "name": "South", "token": "ab" * 16 + "\n"},
        {"type": "goodbye", "cause": "", "reason": "", "retry": float("nan")},
    ],
    ids=lambda raw: str(raw)[:60],
)
def test_a_malformed_message_is_refused(raw):
    with pytest.raises(ProtocolError):
        from_wire(raw)


@settings(max_examples=300)
@given(values | near_misses)
def test_anything_is_a_message_or_is_refused_in_words(raw):
    try:
        message = from_wire(raw)
    except ProtocolError as error:
        assert is_safe(str(error))
    else:
        assert message is None or from_wire(to_wire(message)) == message


@settings(max_examples=40)
@given(st.lists(st.tuples(st.booleans(), st.sampled_from(EXAMPLES).map(to_wire) | near_misses), max_size=12))
def test_nothing_that_a_guest_sends_stops_the_game(sent):
    party, south = Party.playing(bots=1)
    west = party.join("West", watch=True)
    for by_player, raw in sent:
        try:
            (south if by_player else west).send(from_wire(raw))
        except ProtocolError:
            continue
    if south.hung_up:
        south.client.lost()
    party.play_out()
    assert party.host.client.record.names == [seat.name for seat in party.room.seats] == ["North", "Otter", "South"]
