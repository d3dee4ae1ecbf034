"""Games played by the simplest bots, for tests that need one and do not mind which."""

from random import Random

import pytest

from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.table.records.lines import record_text
from jackhunt_tui.table.records.match import About, Dealt, Header, Match, Moved

NAMES = ("North", "East", "South", "West", "Upper", "Lower")
SHORT_RULES = {"jack-hunt": {}, "thirteen": {"rounds": 1}, "tien-len": {"rounds": 1}}
each_game = pytest.mark.parametrize("game_id", GAME_IDS)

HEADER = '{"format": 1, "game": "jack-hunt", "players": ["North", "South"], "rules": {}}\n'
DEAL = '{"deal": {"first": 1, "center": "J", "corners": ["A", "Q", "J", "K"]}}\n'
FIRST_MOVE = '{"seat": 1, "move": "3 reversed"}\n'
SECOND_MOVE = '{"seat": 0, "move": "1 straight"}\n'
ONE_HAND = HEADER + DEAL + FIRST_MOVE + SECOND_MOVE
"""It leaves North on 3 and South on 10."""


def simplest_bot(game):
    """Each game lists it last. It answers at once, and is never improved."""
    return game.bots[-1]


def quick_move(game, view, rng):
    return game.choose(simplest_bot(game), view, rng)


def played(game_id, seed=0, players=2, turns=None, rules=None, about=None, bot=None):
    """A whole game, or its first `turns` deals and moves."""
    game, rng = game_named(game_id), Random(seed)
    match = Match(
        Header(game_id, NAMES[:players], SHORT_RULES.get(game_id, {}) if rules is None else rules, about or About())
    )
    while match.winner is None and match.turn != turns:
        seat = match.to_move
        if seat is None:
            match.add(Dealt(game.shuffle(match.state, rng)))
        else:
            match.add(Moved(seat, game.choose(bot or simplest_bot(game), match.view(seat), rng)))
    return match


def written(path, content):
    """`content` is a match, text or bytes."""
    content = record_text(content) if isinstance(content, Match) else content
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path
