"""Today's program plays each scene as 0.2.0 did, and sends no frame that the client of 0.2.0 would refuse."""

import pytest

from tests.released.notes import Holding
from tests.released.scenes import SCENES
from tests.released.stage import notes_of, staged
from tests.released.strictness import check_frames


@pytest.mark.parametrize("scene", SCENES)
def test_a_scene(scene, tmp_path):
    notes = Holding(notes_of(scene))
    with staged(tmp_path) as stage:
        scene(stage, notes)
    notes.close()
    for guest in stage.guests:
        check_frames(guest.frames)
