"""Looks for an evening whose handover was never confirmed, before it may be resumed here."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress

from jackhunt_net import tls
from jackhunt_net.addresses import Address
from jackhunt_net.client import dial
from jackhunt_net.discovery import Browser
from jackhunt_net.errors import NetError, WrongCertificate
from jackhunt_tui.errors import RecordError
from jackhunt_tui.live.network import as_phrase, interface
from jackhunt_tui.store import files
from jackhunt_tui.store.journals import StoredEvening, stored_evenings
from jackhunt_tui.store.keys import load_keys
from jackhunt_tui.table.handover.steps import GRANT_SECONDS
from jackhunt_tui.text.phrases import Joined, phrase

LISTEN_SECONDS = 3.0
_DIAL_SECONDS = 2.0


async def take_back() -> tuple[StoredEvening, str]:
    """The newest evening to take back, and what cannot be known of it. Raises `RecordError` if it is open."""
    stored = next((each for each in stored_evenings() if each.evening and each.evening.outline.status == "given"), None)
    if not (stored and stored.evening and (heir := stored.evening.outline.heir)):
        raise RecordError(phrase("No table was left half handed over, so there is none to take back."))
    fingerprint = None
    with suppress(OSError, files.Damaged, NetError):
        if keys := load_keys(stored.id):
            fingerprint = tls.identity_fingerprint(keys.identity)
    await asyncio.sleep(min(GRANT_SECONDS, stored.modified_ns / 1e9 + GRANT_SECONDS - time.time()))
    if heir.addresses and await _is_open_at(Address(*heir.addresses[0]), fingerprint):
        still_there = phrase(
            "The computer of {name} has that table open. Join it with jackhunt join, or close it there first.",
            name=heir.name,
        )
        raise RecordError(still_there)
    announced, problem = await _announced(fingerprint)
    with suppress(NetError):  # a killed host stays announced
        connection = await dial(announced, fingerprint, _DIAL_SECONDS) if announced else None
        if connection:
            address = str(Address(*connection.peer))
            await connection.finish()
            raise RecordError(
                phrase("That table is open at {address}. Join it there, or close it there first.", address=address)
            )
    unknown = phrase(
        "The table was not found on this network, so it opens here. This computer cannot know whether {name}, or"
        " someone they handed it to, has it on a computer that is off or elsewhere. Ask them not to resume it.",
        name=heir.name,
    )
    return stored, Joined([problem, unknown])


async def _is_open_at(address: Address, fingerprint: str | None) -> bool:
    """Whether the table is open there. A silent port counts: a program that was stopped may yet go on."""
    try:
        async with asyncio.timeout(_DIAL_SECONDS):
            _, writer = await asyncio.open_connection(*address)
        writer.close()
    except OSError:
        return False
    try:
        await (await dial([address], fingerprint, _DIAL_SECONDS)).finish()
    except NetError as error:
        return not isinstance(error, WrongCertificate)
    return True


async def _announced(fingerprint: str | None) -> tuple[Sequence[Address], str]:
    """Where that certificate is announced, since the heir may have handed it on, and what kept it from being heard."""
    browser = Browser(interface())
    try:
        await asyncio.sleep(LISTEN_SECONDS)
        heard = (each for each in browser.heard.values() if each.fingerprint == fingerprint)
        return [address for each in heard for address in each.addresses], as_phrase(browser.problem or "")
    finally:
        await browser.close()
