"""Every template in the source is a literal with the right fields, and Babel finds each one."""

import ast
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po

ROOT = Path(__file__).parents[2]
LITERALS = {"phrase": 1, "plural": 2, "phrase_in": 2}


def calls_in(source):
    return [
        node
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in LITERALS
    ]


@pytest.fixture(scope="module")
def calls():
    paths = [path for folder in ("jackhunt_tui", "net") for path in (ROOT / folder).rglob("*.py")]
    return [(path.relative_to(ROOT), call) for path in paths for call in calls_in(path.read_text("utf-8"))]


def literals(call):
    return [getattr(argument, "value", None) for argument in call.args[: LITERALS[call.func.id]]]


def fault(call):
    """What is wrong with one call, or None."""
    texts = literals(call)
    if not all(isinstance(text, str) and text for text in texts):
        return "its template is no literal"
    templates = texts[1:] if call.func.id == "phrase_in" else texts
    used = {name for text in templates for _, name, _, _ in Formatter().parse(text) if name is not None}
    given = {keyword.arg for keyword in call.keywords}
    if not all(name.isidentifier() for name in used):
        return "a field has no plain name"
    if call.func.id == "plural":
        used -= {"count"}
    matches = used >= given - {None} if None in given else used == given
    return None if matches else f"it uses {sorted(used)} and is given {sorted(map(str, given))}"


def test_every_call_has_a_literal_template_whose_fields_are_those_given(calls):
    assert len(calls) > 200
    assert [f"{path}:{call.lineno}: {why}" for path, call in calls if (why := fault(call))] == []


@pytest.mark.parametrize(
    ("source", "is_sound"),
    [
        ('phrase("{name} is back.", name=name)', True),
        ('plural("One seat", "{count} seats", free)', True),
        ('phrase_in("button", "Play")', True),
        ("phrase(template)", False),
        ('phrase(f"{name} is back.")', False),
        ('phrase("{name} is back.", who=name)', False),
        ('phrase("Back.", name=name)', False),
        ('phrase("{} is back.")', False),
        ('phrase("{seat.name} is back.", seat=seat)', False),
        ('plural("{count} seat", many, free)', False),
    ],
)
def test_each_kind_of_fault_is_seen(source, is_sound):
    assert (fault(calls_in(source)[0]) is None) == is_sound


def test_babel_extracts_every_template_and_nothing_else(calls, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    output = tmp_path / "jackhunt.pot"
    CommandLineInterface().run(["pybabel", "-q", "extract", "-F", "pyproject.toml", "-o", str(output), "."])
    with output.open("rb") as file:
        extracted = {
            (*filter(None, [message.context]), *(message.id if message.pluralizable else [message.id]))
            for message in read_po(file)
            if message.id
        }
    assert extracted == {tuple(literals(call)) for _, call in calls}
    assert {("{name} is back.",), ("The other side fell silent.",), ("{count} bot", "{count} bots")} <= extracted
