"""The comparisons in this folder pass what a release would take, and nothing else."""

import pytest
from jsonschema import ValidationError

from tests.released.pinned import keeps
from tests.released.strictness import check_frames

SEAT = {"name": "North", "bot": None, "presence": "here", "wins": 0}
WELCOME = {"type": "welcome", "names": ["North"], "owner": False}
ROOM = {"type": "room", "name": "Kitchen", "game": "thirteen", "rules": {}, "phase": "playing", "capacity": 2}
ROOM |= {"seats": [SEAT, SEAT], "watchers": [], "asking": [], "hints": False, "timer": 0, "seeded": False}
LAST = {"type": "position", "match": 1, "turn": 9, "view": {"seat": 0, "winner": 1, "scores": [0, 1]}}
RECORD = {"type": "recordpart", "text": "", "last": True}


@pytest.mark.parametrize(
    ("today", "is_kept"),
    [
        ({"rules": {}, "seats": [{"wins": 1, "points": 3}], "features": []}, True),
        ({"rules": {"chops": True}, "seats": [{"wins": 1}]}, False),
        ({"rules": {}, "seats": [{"wins": True}]}, False),
        ({"rules": {}, "seats": [{"wins": 1}, {"wins": 1}]}, False),
        ({"rules": {}, "seats": [{}]}, False),
    ],
)
def test_only_new_fields_pass_for_the_same_thing(today, is_kept):
    assert keeps(today, {"rules": {}, "seats": [{"wins": 1}]}) == is_kept


@pytest.mark.parametrize(
    "frames",
    [
        [ROOM, WELCOME],
        [{"type": "later"}, WELCOME],
        [WELCOME, LAST, ROOM, RECORD],
        [WELCOME, ROOM | {"phase": "lobby"}, LAST, RECORD],
        [WELCOME, ROOM | {"seats": [SEAT] * 3}, LAST, RECORD],
        [WELCOME, ROOM, RECORD, LAST],
        [WELCOME, ROOM | {"game": "later"}],
        [WELCOME, ROOM | {"rules": {"later": True}}],
        [WELCOME, ROOM | {"phase": "paused"}],
        [WELCOME, ROOM | {"timer": True}],
        [WELCOME, ROOM | {"seats": [SEAT | {"presence": "gone"}]}],
    ],
)
def test_frames_that_the_release_would_refuse_are_refused(frames):
    check_frames([WELCOME, {"type": "later"}, ROOM | {"later": 1}, ROOM, LAST, RECORD, LAST])
    with pytest.raises((AssertionError, ValidationError)):
        check_frames(frames)
