from jackhunt_tui.cli.arguments import parser
from tests.released.pinned import V2, read_json


def test_every_flag_is_still_taken():
    grammar, refused = parser(), []
    for line in read_json(V2 / "flags.json"):
        try:
            grammar.parse_args(line.split())
        except SystemExit:
            refused.append(line)
    assert not refused
