"""The sealed link: the page's ciphers against the RFCs and `cryptography`, and what the host takes for a frame."""

import json
import subprocess
from importlib.resources import files
from random import Random
from types import SimpleNamespace

import aiohttp
import pytest
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from jackhunt_tui.web.files import site
from jackhunt_tui.web.script import joined
from tests.support.wire import PATIENCE
from tests.web.browsers import program
from tests.web.wiretap import Wiretap

_CALL = """
const all = Object.assign({}, ...Object.values(modules));
const read = (each) => (typeof each === "string" ? new Uint8Array(Buffer.from(each, "hex")) : each);
const results = %s.map(([name, ...inputs]) => all[name](...inputs.map(read)));
console.log(JSON.stringify(results.map((each) => each && Buffer.from(each).toString("hex"))));
"""
_SUNSCREEN = (
    b"Ladies and Gentlemen of the class of '99: If I could offer you only one tip for the future, "
    b"sunscreen would be it."
)
_VECTORS = [
    (  # RFC 7748, 5.2
        "x25519",
        "a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4",
        "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c",
        "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552",
    ),
    (
        "x25519",
        "4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d",
        "e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493",
        "95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957",
    ),
    (  # RFC 7748, 6.1
        "x25519",
        "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a",
        "09" + "00" * 31,
        "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a",
    ),
    (  # RFC 5869, A.1 and A.3
        "hkdf",
        *("0b" * 22, bytes(range(13)).hex(), bytes(range(0xF0, 0xFA)).hex(), 42),
        "3cb25f25faacd57a90434f64d0362f2a2d2d0a90cf1a5a4c5db02d56ecc4c5bf34007208d5b887185865",
    ),
    (
        "hkdf",
        *("0b" * 22, "", "", 42),
        "8da4e775a563c18f715f802a063c5a31b8a11f5c5ee1879ec3454e5f3c738d2d9d201395faa4b61a96c8",
    ),
    (  # RFC 8439, 2.8.2
        "encrypt",
        *(bytes(range(0x80, 0xA0)).hex(), "070000004041424344454647", _SUNSCREEN.hex(), "50515253c0c1c2c3c4c5c6c7"),
        "d31a8d34648e60db7b86afbc53ef7ec2a4aded51296e08fea9e2b5a736ee62d63dbea45e8ca9671282fafb69da92728b"
        "1a71de0a9e060b2905d6a5b67ecd3b3692ddbd7f2d778b8c9803aee328091b58fab324e4fad675945585808b4831d7bc"
        "3ff4def08e4b7a9de576d26586cec64b61161ae10b594f09e26a7e902ecbd0600691",
    ),
]


def random_cases(rng):
    for size in range(200):
        key, point, nonce, text, extra = map(rng.randbytes, (32, 32, 12, size * (1 + size % 2 * 20), size % 35))
        sealed = ChaCha20Poly1305(key).encrypt(nonce, text, extra)
        spoiled = (int.from_bytes(sealed) ^ 1 << rng.randrange(8 * len(sealed))).to_bytes(len(sealed))
        yield "encrypt", key, nonce, text, extra, sealed
        yield "decrypt", key, nonce, sealed, extra, text
        yield "decrypt", key, nonce, spoiled if size % 9 else sealed[: size % 16], extra, None
        salt = rng.randbytes(size % 90)
        yield "hkdf", text[:size], salt, extra, size + 1, HKDF(SHA256(), size + 1, salt, extra).derive(text[:size])
        if size % 5 == 0:
            shared = X25519PrivateKey.from_private_bytes(key).exchange(X25519PublicKey.from_public_bytes(point))
            yield "x25519", key, point, shared


def test_the_pages_ciphers_give_the_rfcs_vectors_and_agree_with_cryptography():
    cases = [
        [it.hex() if isinstance(it, bytes) else it for it in case] for case in (*_VECTORS, *random_cases(Random(1)))
    ]
    names = ("x25519.js", "hkdf.js", "chacha20poly1305.js")
    script = joined({name: (files("jackhunt_tui.web") / "page" / name).read_text("utf-8") for name in names})
    script += _CALL % json.dumps([case[:-1] for case in cases])
    printed = subprocess.check_output([program("node"), "-"], input=script, text=True, timeout=PATIENCE)
    assert json.loads(printed) == [case[-1] for case in cases]


@pytest.mark.parametrize("first", ["an unsealed greeting", "a short key", "a key of zeros"])
async def test_nothing_but_a_key_is_sent_to_a_page_that_does_not_seal(party, first):
    phones = (hosting := party.host()).phones
    enter = {"type": "enter", "build": site().build, "token": "0" * 32, "table": phones.table_id, "name": "Mai"}
    async with party.http.ws_connect(f"ws://{phones.address}/table", origin=f"http://{phones.address}") as socket:
        if first != "an unsealed greeting":
            await socket.send_bytes(bytes(32) if "zeros" in first else b"short")
        await socket.send_json(enter)
        heard = [message.data async for message in socket if message.type != aiohttp.WSMsgType.ERROR]
    assert list(map(len, heard)) == [32] and len(hosting.runner.room.seats) == 1


@pytest.mark.parametrize(("how", "said"), [("changed", []), ("repeated", ["one"]), ("reordered", [])])
async def test_a_spoiled_gesture_ends_the_connection_and_is_not_done(party, how, said):
    hosting = party.host()
    async with Wiretap.before(hosting.phones) as tap:
        page = await party.join(SimpleNamespace(phones=tap))
        tap.spoil("page", how)
        for text in ("one", "two"):
            await page.send("chat", text=text)
        await page.hung_up()
        await page.open()
    assert [line.removeprefix("Mai: ") for line in page.news if line.startswith("Mai: ")] == said
    keys = [frame for frame in tap.frames["host"] if len(frame) == 32]
    assert len(set(keys)) == len(keys) == 2
