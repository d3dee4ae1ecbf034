"""The web server: the page's files for a browser on this address, and a WebSocket for the page itself."""

import asyncio
import ipaddress
import re
import socket
from collections.abc import Callable
from contextlib import suppress

from aiohttp import hdrs, web

from jackhunt_tui.live.host.phones import PhoneAccess
from jackhunt_tui.present.room.touch import WRONG_ADDRESS
from jackhunt_tui.text import languages
from jackhunt_tui.web.door import Entrance
from jackhunt_tui.web.files import site
from jackhunt_tui.web.gestures import MAX_GESTURE_BYTES
from jackhunt_tui.web.http_server import HttpServer
from jackhunt_tui.web.page_link import PageLink
from jackhunt_tui.web.phone import Phone
from jackhunt_tui.web.seal import TAG_BYTES

_SECONDS_FOR_LAST_WORDS = 1.0
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' ws://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_ALWAYS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "jackhunt",
}


class WebServer:
    """Serves the phones of one table."""

    def __init__(self, access: PhoneAccess) -> None:
        self._site, self._door = site(), Entrance(access)
        self._http = HttpServer(self._answer)
        self._links: set[PageLink] = set()

    @property
    def has_phones(self) -> bool:
        return any(phone.session.client.connected for phone in self._door.phones.values())

    async def serve(self, sock: socket.socket, admit: Callable[[], None]) -> None:
        await self._http.serve(sock, admit)

    def dismiss_all(self) -> None:
        self._door.dismiss_all()

    async def close(self) -> None:
        await self._door.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_FOR_LAST_WORDS):
                await asyncio.gather(*(link.finished() for link in self._links))
        self._http.hang_up()
        await self._http.shutdown(_SECONDS_FOR_LAST_WORDS)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        host = request.headers.get(hdrs.HOST, "")
        language = _language_of(request)
        if not _is_this_computer(host):
            return _refusal(403, languages.load(language).say(WRONG_ADDRESS))
        if request.method not in (hdrs.METH_GET, hdrs.METH_HEAD) or request.body_exists:
            return _refusal(405)
        if request.path == "/table":
            is_our_page = request.headers.get(hdrs.ORIGIN) == f"http://{host}"
            return await self._converse(request) if is_our_page else _refusal(403)
        file = self._site.pages[language] if request.path == "/" else self._site.files.get(request.path)
        if file is None:
            return _refusal(404, languages.load(language).say(WRONG_ADDRESS))
        headers = _ALWAYS | {
            "Content-Security-Policy": _POLICY.format(host=host),
            "Cache-Control": "no-store" if request.path == "/" else "max-age=31536000, immutable",
            "Vary": "Accept-Encoding",
        }
        takes_gzip = "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, "")
        if takes_gzip:
            headers["Content-Encoding"] = "gzip"
        body = file.packed if takes_gzip else file.plain
        return web.Response(body=body, content_type=file.content_type, charset="utf-8", headers=headers)

    async def _converse(self, request: web.BaseRequest) -> web.StreamResponse:
        longest = MAX_GESTURE_BYTES + TAG_BYTES
        websocket = web.WebSocketResponse(compress=False, max_msg_size=longest, autoping=False, timeout=1)
        if not websocket.can_prepare(request):
            return _refusal(400)
        await websocket.prepare(request)
        link, phone = PageLink(websocket), None
        self._links.add(link)
        try:
            if enter := await link.greeting():
                link.read_in(enter.language)
                phone = self._door.admit(enter, link, request.remote or "")
            if phone:
                self._http.admit(request)
                await _pass_gestures(link, phone)
        finally:
            if phone:
                phone.fall_asleep(link)
            await link.finished()
            self._links.discard(link)
        return websocket


async def _pass_gestures(link: PageLink, phone: Phone) -> None:
    while (gesture := await link.receive()) and phone.link is link:
        phone.take(gesture)
        await asyncio.sleep(0)  # a page that has sent many must not keep the table waiting


def _is_this_computer(host: str) -> bool:
    """Whether a host is an address or this computer's own name. Any other may be another site's, pointed here."""
    name, colon, port = host.lower().partition(":")
    if colon and not (port.isascii() and port.isdigit()):
        return False
    own = re.escape(socket.gethostname().lower().partition(".")[0])
    if re.fullmatch(rf"localhost|{own}(-[0-9]+)?\.local\.?", name):  # a number is added where the name was taken
        return True
    with suppress(ValueError):
        return bool(ipaddress.IPv4Address(name))
    return False


def _language_of(request: web.BaseRequest) -> str:
    """The language to answer in. A browser lists its languages with the most wanted first."""
    wanted = request.headers.get(hdrs.ACCEPT_LANGUAGE, "").split(",")
    return languages.best_code(each.partition(";")[0] for each in wanted)


def _refusal(status: int, text: str = "") -> web.Response:
    """A refusal. `text` is for the mistakes that a person can make in a browser."""
    response = web.Response(status=status, text=text, headers=_ALWAYS)
    response.force_close()
    return response
