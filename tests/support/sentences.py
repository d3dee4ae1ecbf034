"""The sentences that a module can say, and those in a text."""

import ast
import inspect

from jackhunt_tui.text.phrases import Joined


def templates_of(*modules):
    """Of whole sentences. A plural goes by its singular."""
    nodes = (node for module in modules for node in ast.walk(ast.parse(inspect.getsource(module))))
    calls = (node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) in ("phrase", "plural"))
    return {call.args[0].value for call in calls if call.args[0].value.endswith(".")}


def sentences_in(text):
    return [each for part in text.parts for each in sentences_in(part)] if isinstance(text, Joined) else [text]


def claims_of(contrast, better, worse):
    """Each sentence of a `Contrast`, with the move that it is about and the other one."""
    merits, faults = (contrast.merit, contrast.brief_merit), (contrast.fault, contrast.brief_fault)
    merit, fault = ((each.key, {**each.fields, "move": ""}) for each in (contrast.merit, contrast.fault))
    assert merit != fault, f"Nothing tells the moves apart: {contrast}"
    for full, brief in (merits, faults):  # a short form may leave out what it counts
        assert not brief or brief.fields.get("count") in (None, full.fields.get("count"))
    return [(each, better, worse) for each in merits if each] + [(each, worse, better) for each in faults if each]
