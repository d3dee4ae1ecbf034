"""After a change that is meant: uv run pytest tests/ui/test_snapshots.py --snapshot-update, and look at the result."""

import pytest

from tests.ui.player import Player
from tests.ui.positions import LONG_NAMES
from tests.ui.scenes import SCENES, scene_app


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80x24", "120x40"])
@pytest.mark.parametrize("name", SCENES)
def test_screen(snap_compare, name, size):
    async def set_the_scene(pilot):
        await SCENES[name](Player(pilot), LONG_NAMES)

    assert snap_compare(scene_app(), terminal_size=size, run_before=set_the_scene)
