"""Length-prefixed msgpack, with no I/O. An empty frame is a heartbeat."""

import gc
from collections.abc import Iterable, Iterator

import msgpack

from jackhunt_net.errors import BadFrame, phrase

PREFIX_BYTES = 4
HEARTBEAT = bytes(PREFIX_BYTES)
MAX_DEPTH = 8
MAX_ARRAY = 512
MAX_MAP = 64
_packer = msgpack.Packer()  # a new one for each message would cost more than the packing


def pack(message: object) -> bytes:
    return framed(_packer.pack(message))


def framed(body: bytes) -> bytes:
    return len(body).to_bytes(PREFIX_BYTES) + body


def unpack(body: bytes) -> object:
    try:
        message = msgpack.unpackb(
            body,
            max_array_len=min(MAX_ARRAY, len(body)),
            max_map_len=MAX_MAP,
            max_ext_len=0,
            ext_hook=_refuse_extension,
        )
    except (ValueError, TypeError, msgpack.UnpackException):
        raise BadFrame(phrase("A message was not valid msgpack, or was past its limits.")) from None
    _check_depth(message)
    return message


def _refuse_extension(code: int, data: bytes) -> None:
    raise ValueError("extension types are not used")


def _check_depth(message: object) -> None:
    level = [message]
    for _ in range(MAX_DEPTH):
        if not (level := gc.get_referents(*level)):  # what the lists and maps hold, with no loop in Python
            return
    if any(isinstance(item, list | dict) for item in level):
        raise BadFrame(phrase("A message was nested more than {limit} deep.", limit=MAX_DEPTH))


class FrameReader:
    """Cuts a byte stream into frames, and refuses a large one from its length alone."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._buffer = bytearray()

    def feed(self, data: bytes) -> Iterable[bytes]:
        is_one_frame = 0 <= len(data) - PREFIX_BYTES == int.from_bytes(data[:PREFIX_BYTES]) <= self._max_bytes
        return (data[PREFIX_BYTES:],) if is_one_frame and not self._buffer else self._cut(data)

    def _cut(self, data: bytes) -> Iterator[bytes]:
        self._buffer += data
        while len(self._buffer) >= PREFIX_BYTES:
            length = int.from_bytes(self._buffer[:PREFIX_BYTES])
            if length > self._max_bytes:
                raise BadFrame(
                    phrase(
                        "A message of {length:,} bytes is past the limit of {limit:,}.",
                        length=length,
                        limit=self._max_bytes,
                    )
                )
            end = PREFIX_BYTES + length
            if len(self._buffer) < end:
                return
            body = bytes(self._buffer[PREFIX_BYTES:end])
            del self._buffer[:end]
            yield body
