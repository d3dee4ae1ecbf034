"""TLS 1.3 with one self-signed certificate a table. Trust comes from its fingerprint, not from an authority."""

import hashlib
import os
import ssl
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from jackhunt_net.errors import NetError, phrase

_CERTIFICATE_START = "-----BEGIN CERTIFICATE-----"


def new_identity() -> str:
    """A fresh private key and its certificate, as PEM."""
    # Only a host that opens a new table pays for this import.
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "jackhunt table")])
    now = datetime.now(UTC)
    certificate = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), now - timedelta(days=1), now + timedelta(days=365)
    ).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return (private + certificate.public_bytes(pem)).decode()


def fingerprint(certificate: bytes) -> str:
    return hashlib.sha256(certificate).hexdigest()


def identity_fingerprint(identity: str) -> str:
    try:
        return fingerprint(ssl.PEM_cert_to_DER_cert(identity[identity.index(_CERTIFICATE_START) :]))
    except ValueError:
        raise NetError(phrase("The table's stored certificate is damaged.")) from None


def server_context(identity: str) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    try:
        with _as_file(identity) as path:
            context.load_cert_chain(path)
    except OSError as error:
        raise NetError(
            phrase("The table's certificate could not be loaded ({cause}).", cause=str(error.strerror))
        ) from None
    return context


def client_context() -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE  # `dial` checks the fingerprint before anything is sent
    return context


@contextmanager
def _as_file(text: str) -> Iterator[Path]:
    """The text as a file, as `ssl` loads keys only from a path. One in memory works on a full disk too."""
    memory_file = getattr(os, "memfd_create", None)
    if memory_file and Path("/proc/self/fd").is_dir():
        with os.fdopen(memory_file("identity"), "w") as file:
            file.write(text)
            file.flush()
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "identity.pem")
            path.write_text(text)
            yield path
