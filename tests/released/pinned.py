"""The files that each release made, and what it means for today's output to keep to them."""

import json
import os
import shutil
import time
from pathlib import Path

import msgspec

V1, V2 = (Path(__file__).parent / version for version in ("0.1.0", "0.2.0"))


def read_json(path):
    return json.loads(path.read_bytes())


def read_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def copy_folder(release, name, target):
    """Copies a data folder as if it was left an hour ago. Git keeps no times, and a resume goes by their order."""
    shutil.copytree(release / name, target, copy_function=shutil.copyfile)
    then = time.time() - 3600
    for later, path in enumerate(read_json(release / "as_read.json")["oldest_first"]):
        if Path(path).is_relative_to(name):
            os.utime(target / Path(path).relative_to(name), (then + later,) * 2)
    return target


def plain(thing):
    """Structs and tuples as the maps and lists that JSON or msgpack would give back."""
    return msgspec.json.decode(msgspec.json.encode(thing, enc_hook=str))


def known_part(today, released):
    """`today` without the fields that the release ignores. It refuses an unknown rule, so `rules` stay whole."""
    if isinstance(today, dict) and isinstance(released, dict):
        shared = [key for key in released if key in today]
        return {key: today[key] if key == "rules" else known_part(today[key], released[key]) for key in shared}
    if isinstance(today, list) and isinstance(released, list) and len(today) == len(released):
        return list(map(known_part, today, released))
    return today


def as_text(thing):
    """Things are compared as JSON text, in which true is not 1."""
    return json.dumps(thing, indent=1, sort_keys=True, ensure_ascii=False)


def keeps(today, released):
    return as_text(known_part(plain(today), released)) == as_text(released)


def assert_keeps(today, released, what=""):
    assert as_text(known_part(plain(today), released)) == as_text(released), what


def blank(fields, *keys):
    """A copy with its type in place of each value that depends on the clock, on chance or on wording."""
    return fields | {key: type(fields[key]).__name__ for key in keys if key in fields}
