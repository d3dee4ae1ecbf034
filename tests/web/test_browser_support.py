"""The page's styles use nothing that the oldest browsers named in the manual lack, by MDN's tables."""

import re
from pathlib import Path

import msgspec
import pytest

from jackhunt_tui.web.files import site
from tests.web.browsers import needed

ROOT = Path(__file__).parents[2]
_TABLES = ROOT / "node_modules/@mdn/browser-compat-data/data.json"
_NEWER_UNITS = {"lh", "rlh", "cap", "ic", "rcap", "rch", "rex", "ric"}


class Tables(msgspec.Struct):
    css: dict


@pytest.fixture(scope="module")
def tables():
    needed(_TABLES.exists(), "@mdn/browser-compat-data (run npm install)")
    return msgspec.json.decode(_TABLES.read_bytes(), type=Tables).css


def oldest_browsers():
    safari, chrome = re.search(r"Safari (\d+) and Chrome (\d+)", (ROOT / "docs/friends.md").read_text("utf-8")).groups()
    return {"safari_ios": float(safari), "chrome_android": float(chrome)}


def is_supported(entry, prefixes=()):
    def has_it(statement, version):
        added = str(statement["version_added"]).lstrip("≤")
        removed = float(statement.get("version_removed", "inf"))
        is_plain = not {"flags", "alternative_name"} & set(statement) and statement.get("prefix") in (None, *prefixes)
        return is_plain and added[0].isdigit() and float(added) <= version < removed

    support = entry["__compat"]["support"]
    listed = {name: each if isinstance(each := support[name], list) else [each] for name in oldest_browsers()}
    return all(any(has_it(each, version) for each in listed[name]) for name, version in oldest_browsers().items())


def find(tree, name):
    """The entry of this name, at any depth."""
    below = (each for key, each in tree.items() if key != "__compat")
    return tree.get(name) or next(filter(None, (find(each, name) for each in below)), None)


def too_new(css, tables):
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    css = re.sub(r"@property [^}]*\}", "", css)  # `test_chromium.py` checks each screen without them
    found = {name for name in re.findall(r"@([\w-]+)", css) if not is_supported(tables["at-rules"][name])}
    found |= {"nesting"} if re.search(r"&|;[^{}]*\{", css) else set()
    for selector in re.findall(r"([^{};]+)\{", css):
        entries = {name: tables["selectors"].get(name) for name in re.findall(r":([a-z][\w-]*)", selector)}
        found |= {name for name, entry in entries.items() if entry and not is_supported(entry)}
    for block in re.findall(r"\{([^{}]*)\}", css):
        for name, value in re.findall(r"([\w-]+):([^;]*);", block):
            if name == "cursor":  # an iPhone has none
                continue
            entry = tables["properties"].get(name, {})
            if not (name.startswith("-") or is_supported(entry, ["-webkit-"] if f"-webkit-{name}:" in block else [])):
                found.add(name)
            for word, is_call in re.findall(r"(?<![\w-])([a-z][\w-]*)(\(?)", value):
                part = entry.get(word) or (is_call and find(tables["types"], word))
                found |= {f"{name}: {word}"} if part and not is_supported(part) else set()
            units = set(re.findall(r"\d([a-z]+)\b", re.sub("#\\w+", "", value)))
            found |= {unit for unit in units if unit in _NEWER_UNITS or re.fullmatch("[dsl]v[whib]", unit)}
    return found


def test_no_style_is_newer_than_the_browsers_that_the_manual_names(tables):
    [css] = (file.plain.decode() for path, file in site().files.items() if path.endswith(".css"))
    assert too_new(css, tables) == set()


def test_newer_styles_are_found(tables):
    css = """a:popover-open { text-wrap: balance; mask-image: none; height: 1dvh; color: color-mix(in srgb, red, red); }
    @starting-style { a { grid-template-rows: subgrid; } }"""
    assert too_new(css, tables) == {
        *("popover-open", "text-wrap", "text-wrap: balance", "mask-image", "dvh", "color: color-mix"),
        *("starting-style", "grid-template-rows: subgrid"),
    }
