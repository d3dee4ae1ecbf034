"""Seals one WebSocket's frames with keys of its own. `page/seal.js` is the other side."""

from itertools import count

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

TAG_BYTES = 16
_PURPOSE = b"jackhunt phone link 1"
_PADDED_TO = 256
"""A frame's exact length would tell a listener of a ten, or of how many plays a hand has."""


class Seal:
    """The keys and counters of both directions, from one side's secret and the other's public key."""

    def __init__(self, secret: X25519PrivateKey, their_key: bytes, is_host: bool = True) -> None:
        """Raises `ValueError` for a key that is none, or that anyone could work out the result of."""
        own_key = secret.public_key().public_bytes_raw()
        shared = secret.exchange(X25519PublicKey.from_public_bytes(their_key))
        page_key, host_key = (their_key, own_key) if is_host else (own_key, their_key)
        keys = HKDF(SHA256(), 64, page_key + host_key, _PURPOSE).derive(shared)
        from_page, from_host = ChaCha20Poly1305(keys[:32]), ChaCha20Poly1305(keys[32:])
        self._in, self._out = (from_page, from_host) if is_host else (from_host, from_page)
        self._opened, self._closed = count(), count()

    def close(self, json: bytes) -> bytes:
        """Makes the next frame. JSON may end in spaces, so those pad it."""
        return self._out.encrypt(_nonce(next(self._closed)), json + b" " * (-len(json) % _PADDED_TO), None)

    def open(self, frame: bytes) -> bytes:
        """Reads the next frame. Raises `ValueError` for one that was changed, repeated or moved."""
        try:
            return self._in.decrypt(_nonce(next(self._opened)), frame, None)
        except InvalidTag:
            raise ValueError("The frame is not the next that the other side sealed.") from None


def _nonce(number: int) -> bytes:
    return bytes(4) + number.to_bytes(8, "little")
