"""Joins the page's modules into one script, since each request costs a slow phone more than the code in it."""

import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import (\{(?:\s*\w+,)*\s*\w*\s*\}) from "([\w./-]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:function|class|const) (\w+))", re.MULTILINE)
_EITHER = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def joined(modules: Mapping[str, str]) -> str:
    """Joins modules that are given as `folder/name.js`. Each keeps its own scope, and runs after those it imports."""
    modules = {name: text.replace(' from "./', f' from "{name.rpartition("/")[0]}/') for name, text in modules.items()}
    needs = {name: [needed for _, needed in _IMPORT.findall(text)] for name, text in modules.items()}
    scopes = [_scope(name, modules[name]) for name in TopologicalSorter(needs).static_order()]
    return "\n".join(["const modules = {};", *scopes])


def _scope(name: str, text: str) -> str:
    exported = ", ".join(each for _, each in _EXPORT.findall(text))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(r'const \1 = modules["\2"];', text))
    if unknown := _EITHER.search(body):
        raise ValueError(f"{name} may only import plain names, and export a function, class or const: {unknown[0]}")
    return f'{{\n{body}\nmodules["{name}"] = {{ {exported} }};\n}}'
