"""The ladder of rivals, measured on same cards: uv run python -m tests.bench.rivals [GAME...]

Every player meets the same games, in the player's seat. Intervals are 95%, and those of a gap are of paired games.
"""

import argparse
import os
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from jackhunt_tui.analysis.challenges.fixed_games import PLAYER, play_by_bots
from jackhunt_tui.analysis.challenges.same_cards import marks_of, match_header, rivals_game
from jackhunt_tui.analysis.simulation import ONE_THREAD, interval
from jackhunt_tui.game_interface.bots import RIVALS, STEADY
from jackhunt_tui.game_interface.challenges import Marks
from jackhunt_tui.game_interface.registry import challenge_games, challenges_of
from jackhunt_tui.table.play.setup import Seat
from jackhunt_tui.table.records.match import Challenge, Moved

LIKE_NORMAL, LIKE_HARD = "turtle", "tiger"


def played(game_id, bot, seed, number):
    """A game with a bot in the player's place. Its chance is its own, as a person's would be."""
    rng = Random(f"{bot} {seed} {number}")

    def take_turn(match, _):
        match.add(Moved(PLAYER, match.game.choose(bot, match.view(PLAYER), rng)))
        return match

    return play_by_bots(match_header(game_id, Challenge(seed=f"{seed:x}{number:08x}"), Seat(bot, bot)), take_turn)


def one_game(game_id, bots, seed, number):
    """Each bot's marks, and those of the rival that plays like `normal` when it follows `easy` and `hard`."""
    games = {bot: played(game_id, bot, seed, number) for bot in bots}
    followers = {f"after {bot}": rivals_game(games[bot], LIKE_NORMAL) for bot in ("easy", LIKE_HARD) if bot in games}
    return {name: marks_of([game]) for name, game in (games | followers).items()}


def mean(values):
    return f"{statistics.fmean(values):+.3f} ±{1.96 * statistics.stdev(values) / len(values) ** 0.5:.3f}"


def matches(games, size, player):
    def marks(name, first):
        return Marks(*map(sum, zip(*(game[name] for game in games[first : first + size]), strict=True)))

    pairs = [(marks(player, at), marks(f"after {player}", at)) for at in range(0, len(games) - size + 1, size)]
    won, drawn = sum(one > other for one, other in pairs), sum(one == other for one, other in pairs)
    low, high = interval(won, len(pairs))
    return f"wins {won / len(pairs):.1%} ({low:.1%} to {high:.1%}) of {len(pairs)} matches, and draws {drawn}"


def measure(game_id, bots, count, seed, cores):
    with ProcessPoolExecutor(cores) as pool:
        games = list(pool.map(partial(one_game, game_id, bots, seed), range(count), chunksize=10))
    print(f"{game_id}, {count} games: the mean total, and the gaps to one and two rivals below")
    ladder = list(RIVALS)
    for bot in bots:
        below = ladder[: ladder.index(bot)][::-1][:2] if bot in RIVALS else []
        gaps = [mean([game[bot].total - game[other].total for game in games]) for other in below if other in bots]
        print(f"  {bot:9}", mean([game[bot].total for game in games]), *gaps, sep="   ")
    for bot, called in (("easy", "easy"), (LIKE_HARD, "hard")):
        if bot in bots:
            print(
                f"  {called} against {LIKE_NORMAL}", matches(games, challenges_of(game_id).match_games, bot), flush=True
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=challenge_games())
    parser.add_argument("--count", type=int, default=1500, help="games for each bot")
    parser.add_argument("--bots", default=",".join(["easy", STEADY, *RIVALS]))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cores", type=int)
    options = parser.parse_args()
    os.environ.update(ONE_THREAD)
    for game_id in options.games:
        measure(game_id, options.bots.split(","), options.count, options.seed, options.cores)


if __name__ == "__main__":
    main()
