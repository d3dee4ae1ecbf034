import tracemalloc

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jackhunt_net.errors import BadFrame
from jackhunt_net.frames import HEARTBEAT, MAX_ARRAY, MAX_DEPTH, MAX_MAP, FrameReader, pack, unpack

messages = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.text(max_size=8) | st.binary(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)


def nested(depth, wrap):
    return 0 if depth == 0 else wrap(nested(depth - 1, wrap))


@given(st.lists(messages, max_size=4), st.integers(1, 40))
def test_messages_arrive_whole_however_the_stream_is_cut(sent, step):
    stream, reader = HEARTBEAT.join(map(pack, sent)), FrameReader(4096)
    bodies = [body for start in range(0, len(stream), step) for body in reader.feed(stream[start : start + step])]
    assert [unpack(body) for body in bodies if body] == sent


def test_a_large_frame_is_refused_from_its_length_alone():
    assert list(FrameReader(100).feed((100).to_bytes(4))) == []
    with pytest.raises(BadFrame, match="past the limit of 100"):
        list(FrameReader(100).feed((101).to_bytes(4)))
    with pytest.raises(BadFrame, match="past the limit of 100"):
        list(FrameReader(100).feed((101).to_bytes(4) + bytes(101)))


@pytest.mark.parametrize(
    ("build", "limit"),
    [
        (lambda size: nested(size, lambda inner: [inner]), MAX_DEPTH),
        (lambda size: nested(size, lambda inner: {"a": 1, "b": inner}), MAX_DEPTH),
        (lambda size: [0] * size, MAX_ARRAY),
        (lambda size: dict.fromkeys(map(str, range(size))), MAX_MAP),
    ],
    ids=["nested arrays", "nested maps", "array", "map"],
)
def test_each_limit_is_exact(build, limit):
    assert unpack(msgpack.packb(build(limit))) == build(limit)
    with pytest.raises(BadFrame):
        unpack(msgpack.packb(build(limit + 1)))


@pytest.mark.parametrize(
    "body",
    [
        msgpack.packb(msgpack.ExtType(5, b"")),
        msgpack.packb(msgpack.ExtType(5, b"data")),
        msgpack.packb(msgpack.Timestamp(0)),
        msgpack.packb({1: 2}),
        b"\x81\x90\x00",
        b"\xa1\xff",
        b"\xc1",
        b"\x92\x00",
        b"\x00\x00",
        b"\xdb\xff\xff\xff\xff",
        b"\x91" * 4000,
    ],
    ids=lambda body: body[:6].hex(),
)
def test_what_is_not_plain_msgpack_is_refused(body):
    with pytest.raises(BadFrame):
        unpack(body)


@pytest.mark.parametrize("claim", [MAX_ARRAY, 4000, 65_535])
def test_a_small_frame_cannot_claim_much_memory(claim):
    tracemalloc.start()
    try:
        with pytest.raises(BadFrame):
            unpack((b"\xdc" + claim.to_bytes(2)) * 1365)
        assert tracemalloc.get_traced_memory()[1] < 5 * 2**20
    finally:
        tracemalloc.stop()


@settings(max_examples=300)
@given(messages.map(msgpack.packb), st.integers(0, 20), st.binary(max_size=12))
def test_any_bytes_are_a_message_or_a_bad_frame(sound, place, noise):
    body = sound[:place] + noise + sound[place + 1 :]
    try:
        for frame in FrameReader(64).feed(len(body).to_bytes(4) + body + noise):
            assert pack(unpack(frame))
    except BadFrame as error:
        assert str(error).startswith("A message")
