"""What the client of 0.2.0 demands of every frame on a connection, and of their order."""

from functools import cache

from jsonschema import Draft202012Validator

from tests.released.pinned import V2, read_json

_AT_THE_DOOR = ("door", "share", "confirm", "welcome", "goodbye")


@cache
def _demands():
    demands = read_json(V2 / "client.json")
    validators = {
        kind: Draft202012Validator(schema | {"$defs": demands["$defs"]}) for kind, schema in demands["frames"].items()
    }
    return validators, demands["rules"]


def check_frames(frames):
    validators, rule_keys = _demands()
    room, ended, is_welcome, is_owed_a_record = None, set(), False, False
    for frame in frames:
        kind = frame["type"]
        assert is_welcome or kind in _AT_THE_DOOR, f"{kind} came before welcome"
        if kind in validators:
            validators[kind].validate(frame)
        if kind == "welcome":
            is_welcome = True
        elif kind == "room":
            room = frame
            assert room["game"] in rule_keys and set(room["rules"]) <= set(rule_keys[room["game"]]), room
        elif kind == "position":
            view = frame["view"]
            assert room and room["phase"] != "lobby", "a position came before the room of its game"
            assert len(view["scores"]) == len(room["seats"]), "a position was for other seats than the room's"
            if view["winner"] is not None and view["seat"] is not None and frame["match"] not in ended:
                ended.add(frame["match"])
                is_owed_a_record = True
            assert view["winner"] is not None or not is_owed_a_record, "the next game began before the record came"
        elif kind == "recordpart" and frame["last"]:
            is_owed_a_record = False
    assert not is_owed_a_record, "no record followed the final position"
