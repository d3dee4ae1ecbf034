"""`jackhunt simulate`: bots against bots, with their win rates."""

import json
import math
import secrets
from argparse import Namespace

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from jackhunt_tui.analysis import simulation
from jackhunt_tui.analysis.custom_bots import check_player
from jackhunt_tui.analysis.simulation import Outcomes, Plan, interval
from jackhunt_tui.cli.arguments import player
from jackhunt_tui.cli.options import Options, bring_bots, chosen_game
from jackhunt_tui.text.phrases import Figure, Joined, phrase, plural

_BAR_CELLS = 40
_CHART_ROWS = 14


def simulate(args: Namespace) -> None:
    game, rules = chosen_game(args)
    bots = tuple(map(player, args.players.split(",")))
    custom_bots = bring_bots(*bots)
    for bot in bots:
        check_player(game, bot)
    game.check_players(len(bots))
    game.check_has_last_deal(rules)
    seed = secrets.randbits(32) if args.seed is None else args.seed
    results, console = Outcomes([0] * len(bots)), Options(args).console
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True)) as progress:
        bar = progress.add_task(console.written(game.title), total=args.games)
        for outcome in simulation.simulate(Plan(game.id, bots, rules, args.games, seed, args.records, custom_bots)):
            results.add(outcome)
            progress.advance(bar)
    if args.json:
        intervals = [interval(wins, results.games) for wins in results.wins]
        summary: dict[str, object] = {"games": results.games, "wins": results.wins, "mean_hands": results.mean_deals}
        summary |= {"intervals": intervals, "seed": seed}
        if game.played_for_points:
            summary["points"], summary["points_margins"] = zip(*map(results.points, range(len(bots))), strict=True)
        print(json.dumps(summary))
    else:
        console.say(
            plural("{count:,} game, seed {seed}", "{count:,} games, seed {seed}", results.games, seed=seed),
            "",
            *_win_rates(bots, results),
            "",
        )
        if game.played_for_points:
            console.say(*_points(bots, results), "")
        console.say(game.mean_deals(results.mean_deals), *_lengths(results))


def _win_rates(bots: tuple[str, ...], results: Outcomes) -> list[str]:
    width = max(7, *map(len, bots))
    lines: list[str] = [phrase("Seat  Bot{padding}     Wins    Rate  95% interval", padding=" " * (width - 3))]
    for seat, (bot, wins) in enumerate(zip(bots, results.wins, strict=True)):
        low, high = interval(wins, results.games)
        figures = Joined([f"{seat:>4}  {bot:<{width}}", Figure(f"{wins:>8,}  {wins / results.games:>6.1%}")])
        lines.append(Joined([figures, phrase("{low:.1%} to {high:.1%}", low=low, high=high)], "  "))
    return lines


def _points(bots: tuple[str, ...], results: Outcomes) -> list[str]:
    width = max(7, *map(len, bots))
    heading = phrase("Seat  Bot{padding}   Points a round, with 95% interval", padding=" " * (width - 3))
    figures = map(results.points, range(len(bots)))
    return [
        heading,
        *(
            Joined([f"{seat:>4}  {bots[seat]:<{width}}", Figure(f"{mean:>+z8.2f} ±{margin:.2f}")])
            for seat, (mean, margin) in enumerate(figures)
        ),
    ]


def _lengths(results: Outcomes) -> list[str]:
    """A histogram. The longest 1% of the games share its last row, or they would flatten the rest."""
    ordered = sorted(results.lengths.elements())
    shortest, usual = ordered[0], ordered[len(ordered) * 99 // 100]
    step = math.ceil((usual - shortest + 1) / _CHART_ROWS)
    rows = {}
    for low in range(shortest, usual + 1, step):
        high = low + step - 1 if low + step <= usual else ordered[-1]
        rows[f"{low}-{high}" if high > low else f"{low}"] = sum(results.lengths[n] for n in range(low, high + 1))
    most = max(rows.values())
    return [
        Figure(f"{label:>7} {'█' * math.ceil(count * _BAR_CELLS / most)} {count:,}") for label, count in rows.items()
    ]
