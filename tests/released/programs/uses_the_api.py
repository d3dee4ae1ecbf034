"""A program written from docs/api.md of 0.2.0. It prints a line of JSON for each thing that it relies on."""

import json
import warnings
from pathlib import Path
from random import Random

from mine import steady

from jackhunt_tui import api

SHORT = {"jack-hunt": None, "thirteen": {"rounds": 1}, "tien-len": {"rounds": 1}}
LEVELS = ("easy", "normal", "hard", "random")


def show(label, thing):
    print(json.dumps([label, by_name(thing)]))


def by_name(thing):
    """Fields as a program reaches them: as attributes."""
    if names := getattr(thing, "_fields", None) or getattr(thing, "__struct_fields__", None):
        return {name: by_name(getattr(thing, name)) for name in names}
    if isinstance(thing, dict):
        return {key: by_name(value) for key, value in thing.items()}
    return list(map(by_name, thing)) if isinstance(thing, list | tuple) else thing


def facts(game):
    names = ("id", "players", "rules", "to_move", "legal_moves", "scores", "winner", "is_over", "needs_deal")
    return {name: getattr(game, name) for name in (*names, "moves_out_of_turn")} | {"moves": game.moves[-3:]}


def error_of(call, *arguments, **keywords):
    try:
        call(*arguments, **keywords)
    except api.JackhuntError as error:
        kinds = ("NotAMove", "IllegalMove", "ImpossibleDeal", "RecordError", "UsageError")
        return [kind for kind in kinds if isinstance(error, getattr(api, kind)) and str(error)]
    return None


def step(game):
    return game.play(steady(game.view(game.to_move), game.legal_moves, Random()))


def playing():
    show("the games", dict.fromkeys(api.GAME_IDS, True))
    show("the defaults", facts(api.Game(auto_deal=False)))
    show("a preset", api.Game(game="thirteen", players=4, rules={"rounds": 2}, preset="southern").rules)
    game = api.Game("thirteen", ["North", "South"], {"rounds": 1}, seed=7)
    show("a typed move", game.play("3♦ 3c"))
    seat, text = game.undo()
    show("undone", [seat, text, game.moves])
    ending = game.copy()
    while not ending.is_over:
        ending.play(ending.bot_move("normal"))
    show("a copy", [ending.scores[ending.winner], game.moves])
    show("described", game.describe(0).splitlines()[-1])
    show("cards", [api.cards(game.view(0).hand), api.cards(game.view(None).hand)])


def whole_games():
    view_types = {"jack-hunt": api.JackHuntView, "thirteen": api.ThirteenView, "tien-len": api.TienLenView}
    for game_id, rules in SHORT.items():
        game = api.Game(game_id, 3, rules, seed=1)
        for _ in range(4):
            step(game)
        view = game.view(game.to_move)
        show(f"{game_id} begun", facts(game) | {"view": view, "spectator": game.view(None)})
        show(f"{game_id} types", [isinstance(view, kind) for kind in (api.View, view_types[game_id])])
        bots = (*LEVELS, "safe" if game_id == "jack-hunt" else "greedy")
        show(f"{game_id} bots", [game.bot_move(bot=bot) in game.legal_moves for bot in bots])
        advice = game.hint(include=(included := game.legal_moves[-1]))
        best = advice.moves[0]
        show(
            f"{game_id} advice",
            {
                "types": [
                    isinstance(advice, api.Advice),
                    isinstance(best, api.RatedMove),
                    isinstance(best.reason, str),
                ],
                "figures": [type(each).__name__ for each in (advice.exact, advice.margin, best.win, best.points)],
                "included": included in [rated.move for rated in advice.moves],
            },
        )
        while not game.is_over:
            step(game)
        show(f"{game_id} over", facts(game) | {"view": game.view(0)})
        show(f"{game_id} record", list(map(json.loads, game.record().splitlines())))


def out_of_turn():
    game = api.Game.load(Path(__file__).with_name("chop.jsonl"), seed=1, auto_deal=False)
    show("a chop is open", facts(game))
    show("a chop", [game.play(game.moves_out_of_turn[2][0], seat=2), game.view(None)])


def dealing_and_records():
    game = api.Game("jack-hunt", ["North", "South"], auto_deal=False)
    game.deal({"first": 1, "center": "J", "corners": ["A", "Q", "J", "K"]})
    advice = game.hint()
    show("an exact hint", [advice.exact, advice.moves[0].move, round(advice.moves[0].win, 6)])
    show("a hand", [game.play(move="3 hunt"), game.play("1"), isinstance(game.moves[0], api.Move), facts(game)])
    game.save("game.jsonl")
    show("loaded", [repr(api.Game.load("game.jsonl")), api.Game.from_record(game.record()).moves == game.moves])
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        torn = api.Game.from_record(game.record()[:-9], seed=1, auto_deal=False)
    show("torn", [torn.moves, [issubclass(each.category, UserWarning) for each in caught]])
    game.deal()
    show("shuffled", game.needs_deal)


def errors():
    game = api.Game("thirteen", seed=7)
    before = game.record()
    show("no move", error_of(game.play, "sideways"))
    show("an illegal move", error_of(game.play, "2h"))
    show("no deal is due", error_of(game.deal))
    show("an impossible deal", error_of(api.Game(auto_deal=False).deal, cards={"first": 0}))
    show("no record", [error_of(api.Game.from_record, "?"), error_of(api.Game.load, "missing.jsonl")])
    show("a file that exists", error_of(game.save, "game.jsonl"))
    show("no such game", error_of(api.Game, "no-such-game"))
    show("no such rule", error_of(api.Game, "thirteen", 2, {"no_such_rule": 1}))
    show("too many players", error_of(api.Game, "thirteen", 99))
    show("no such bot or seat", [error_of(game.bot_move, "nobody"), error_of(game.view, 9)])
    show("nothing changed", game.record() == before)


if __name__ == "__main__":
    for part in (playing, whole_games, out_of_turn, dealing_and_records, errors):
        part()
