"""Proves to a host which data folder a guest comes from, with a signature that is of no use at any other table."""

from collections.abc import Callable

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from jackhunt_tui.store.folder_key import folder_seed
from jackhunt_tui.table.people.person import digest


class FolderKey:
    """This data folder's key."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._key = Ed25519PrivateKey.from_private_bytes(folder_seed(warn))
        self.public = self._key.public_key().public_bytes_raw()

    @property
    def folder(self) -> str:
        """The data folder's name, by which an evening knows it."""
        return digest(self.public.hex())

    def sign(self, fingerprint: str) -> bytes:
        return self._key.sign(_statement(fingerprint))


def proved_folder(key: bytes, signature: bytes, fingerprint: str) -> str:
    """The data folder that a key proves. Empty unless the signature is that key's, for this table."""
    try:
        Ed25519PublicKey.from_public_bytes(key).verify(signature, _statement(fingerprint))
    except (ValueError, InvalidSignature):
        return ""
    return digest(key.hex())


def _statement(fingerprint: str) -> bytes:
    return f"jackhunt guest {fingerprint}".encode()
