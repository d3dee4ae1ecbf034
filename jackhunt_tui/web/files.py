"""The page's files: the fixed set that is served, read and packed once."""

import gzip
import hashlib
import html
import json
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from importlib.util import resolve_name
from string import Template
from typing import NamedTuple

from jackhunt_tui.game_interface.registry import FOLDERS, GAME_IDS, manifest_of
from jackhunt_tui.present.room.touch import NEEDS_SCRIPT, WORDS
from jackhunt_tui.text import languages
from jackhunt_tui.web.script import joined

_TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


class File(NamedTuple):
    """One answer, ready to send."""

    content_type: str
    plain: bytes
    packed: bytes


class Site(NamedTuple):
    """All that is served."""

    build: str
    pages: dict[str, File]
    """What `/` answers, by the code of the browser's language."""
    files: dict[str, File]
    """By path. Each path holds the build, so a phone never runs another release's script."""


@cache
def site() -> Site:
    texts = {
        f"{name}/{path.name}": path.read_text("utf-8")
        for name, folder in _folders().items()
        for path in sorted(folder.iterdir(), key=lambda path: path.name)
        if path.name.rpartition(".")[2] in _TYPES
    }
    words = json.dumps({_tag(code): _words_in(code) for code in languages.codes()}, ensure_ascii=False)
    build = hashlib.sha256(json.dumps([texts, words]).encode()).hexdigest()[:12]
    modules = {name: text for name, text in texts.items() if name.endswith(".js")}
    served = {
        f"/{build}/page.js": joined(modules),
        f"/{build}/page.css": "\n".join(text for name, text in texts.items() if name.endswith(".css")),
        f"/{build}/icon.svg": texts["page/icon.svg"],
    }
    shared = {"build": build, "words": words.replace("<", "\\u003c"), "art": texts["page/art.svg"]}
    pages = {code: _page(Template(texts["page/index.html"]), shared, code) for code in languages.codes()}
    return Site(build, pages, {path: _file(path.rpartition(".")[2], text) for path, text in served.items()})


def _folders() -> dict[str, Traversable]:
    """The page's own folder, and then each game's. A table may change its game, so the page holds them all."""
    boards = (resolve_name(manifest_of(game_id).phone, FOLDERS[game_id]) for game_id in GAME_IDS)
    packages = (board.rpartition(".")[0] for board in boards)
    return {"page": files(__package__) / "page", **{package: files(package) for package in packages}}


def _words_in(code: str) -> dict[str, str]:
    """The page's own words in a language. It holds them all, so that its switch needs no connection."""
    say = languages.load(code).say
    return {"ownName": languages.available()[code], **{key: say(text) for key, text in WORDS.items()}}


def _page(template: Template, shared: dict[str, str], code: str) -> File:
    needs_script = html.escape(languages.load(code).say(NEEDS_SCRIPT))
    return _file("html", template.substitute(shared, language=_tag(code), needs_script=needs_script))


def _tag(code: str) -> str:
    """A language's code as a browser writes it."""
    return code.replace("_", "-")


def _file(suffix: str, text: str) -> File:
    return File(_TYPES[suffix], text.encode(), gzip.compress(text.encode(), mtime=0))
