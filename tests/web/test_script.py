"""Joining the page's modules. The browsers' tests run the result."""

from graphlib import CycleError

import pytest

from jackhunt_tui.web.script import joined


def test_a_module_follows_those_that_it_imports_and_shares_only_its_exports():
    modules = {"page/a.js": 'import { two } from "./b.js";', "page/b.js": "const one = 1;\nexport const two = 2;"}
    assert joined(modules).splitlines() == [
        "const modules = {};",
        *("{", "const one = 1;", "const two = 2;", 'modules["page/b.js"] = { two };', "}"),
        *("{", 'const { two } = modules["page/b.js"];', 'modules["page/a.js"] = {  };', "}"),
    ]


@pytest.mark.parametrize(
    "line",
    ["export let count = 0;", "export default 1;", 'import * as b from "./b.js";', 'import { a as b } from "./b.js";'],
)
def test_what_could_not_be_joined_is_named(line):
    with pytest.raises(ValueError, match=r"a\.js may only import plain names"):
        joined({"page/a.js": line, "page/b.js": ""})


def test_modules_that_import_each_other_are_refused():
    with pytest.raises(CycleError):
        joined({"page/a.js": 'import { b } from "./b.js";', "page/b.js": 'import { a } from "./a.js";'})


def test_a_module_is_found_in_its_importers_folder_or_in_the_one_that_is_named():
    game = 'import { one } from "./b.js";\nimport { two } from "page/b.js";'
    script = joined({"game/a.js": game, "game/b.js": "", "page/b.js": ""})
    assert 'const { one } = modules["game/b.js"];\nconst { two } = modules["page/b.js"];' in script
