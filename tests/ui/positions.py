"""Positions to sit down at. They depend on no bot that may be improved."""

from datetime import datetime
from random import Random

from jackhunt_tui.live.solo import open_solo, play_from
from jackhunt_tui.store.records import record_path, save_record
from jackhunt_tui.table.people.names import with_bots
from jackhunt_tui.table.play.pace import PACES, Pace
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.table.records.match import About, Dealt, Header, Match, Moved

FROZEN = Pace(3600.0, 36_000.0)
"""Nothing moves until someone presses enter."""
SHORT_NAMES = ("North", "Otter", "Heron", "Badger", "Lynx", "Magpie")
LONG_NAMES = (
    "North by Northwest, the Elder",
    "Nguyễn of the Eastern Windows",
    "李雷" * 8,
    "[bold]South[/] 🎉",
    "W" * 32,
    "West-Southwest of the Kitchen",
)
YARDSTICK = {"jack-hunt": "safe", "thirteen": "greedy", "tien-len": "greedy"}
HANDS = (
    "3S 4S 5S 6S 7H 9S 9C 9D 9H JC QD QH 2H",
    "3C 4C 4H 5C 6C 6H 8S 10S 10C KS KC AS 2S",
    "3D 4D 5D 7C 7D 8C 8H 10D JS QS KD AC 2C",
    "3H 5H 6D 7S 8D 10H JD JH QC KH AD AH 2D",
)


CHOPPING_HANDS = (
    "3H 4H 5H 7H 9C 9D 10C 10D JC JD QC QD AH",
    "6C 6D 6H 7D 8D 8H 9H 10H JH QH KC KD KH",
    "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS 2S 2H",
    "3C 3D 4C 4D 5C 5D 7C 8C AS AC AD 2C 2D",
)
TO_THE_CHOP = ("3S", "7C", "pass", "pass", "2H", "3C 3D 4C 4D 5C 5D")
"""Seat 0 has passed, and may chop the last play out of turn."""
FROM_THE_CHOP = (
    (0, "9C 9D 10C 10D JC JD QC QD"),
    *("pass", "pass", "pass", "3H 4H 5H", "pass", "pass", "pass", "7H", "pass", "pass", "8C", "AH"),
    *("2C", "AS AC AD", "pass", "2D"),
)
DRAGON_HANDS = (
    "3S 4C 5D 6H 7S 8C 9D 10H JS QC KD AH 2H",
    "3C 3D 3H 4S 4D 4H 5S 5C 5H 6S 7C 8S 9S",
    "6C 6D 7D 7H 8D 9C 10S 10C JC QS KS AS 2S",
    "8H 9H 10D JD JH QD QH KC KH AC AD 2C 2D",
)


def start(game, names, rules=None, day=1, level=None):
    started = int(datetime(2026, 3, 1, 20, 15).timestamp()) + 3600 * day
    bots = (None, *[level or YARDSTICK[game]] * (len(names) - 1))
    return Match(Header(game, tuple(names), rules or {}, About(f"{day:012x}", started, "solo", you=(0,), bots=bots)))


def play(match, *steps):
    """Each step is a deal, a move for the seat to move, or a seat and its move."""
    for step in steps:
        if isinstance(step, dict):
            match.add(Dealt(match.game.read_deal(match.state, step)))
        else:
            seat, move = (match.to_move, step) if isinstance(step, str) else step
            match.add(Moved(seat, match.game.read_move(move)))
    return match


def play_out(match, seed, stop=lambda match: False):
    """Random deals and random legal moves."""
    rng = Random(seed)
    while match.winner is None and not stop(match):
        legal = sorted(match.game.legal(match.view(match.to_move)))
        play(match, rng.choice(legal) if legal else match.game.shuffle(match.state, rng))
    return match


def hand(center, corners, first=1):
    return {"first": first, "center": center, "corners": list(corners)}


def doubled_hand(names):
    """Six players, three hands in. A Jack is in the center, and seat 0 places last."""
    return play(
        start("jack-hunt", names),
        *(hand("Q", "AKJA"), "1", "2", "3r", "4r", "1", "1r"),
        *(hand("K", "AQJK"), "1", "2r", "1", "2r", "2", "1"),
        *(hand("A", "KAQJ"), "3r", "2", "1", "3", "4r", "1"),
        *(hand("J", "AJKQ"), "1", "3", "4r", "1r", "4"),
    )


def crowded_corner(names):
    return play(start("jack-hunt", names), hand("K", "AQJK"), "3", "3r", "3", "3", "3r")


def one_move_from_winning(names):
    others = len(names) - 1
    return play(
        start("jack-hunt", names),
        *(hand("Q", "AKJA"), *["2", "1", "2r", "4", "1"][:others], "3r"),
        *(hand("K", "AQJK"), *["1", "2r", "1", "4", "2"][:others], "3r"),
        *(hand("A", "KAQJ"), *["3r", "2", "3", "1r", "1r"][:others]),
    )


def thirteen(*moves, names=SHORT_NAMES, rules=None, hands=HANDS):
    return play(start("thirteen", names[: len(hands)], rules), {"hands": list(hands)}, *moves)


def tien_len(*moves, names=SHORT_NAMES, rules=None, hands=CHOPPING_HANDS):
    return play(start("tien-len", names[: len(hands)], rules), {"hands": list(hands)}, *moves)


def second_round(*moves, names=SHORT_NAMES):
    """Of Tiến Lên, after one with a chain of chops, a frozen player and a leftover. Seat 0 leads."""
    return play(tien_len(*TO_THE_CHOP, *FROM_THE_CHOP, names=names), {"hands": list(HANDS)}, *moves)


def sit_at(match, pace=FROZEN):
    return play_from(match, match.turn, 0, pace)


def solo(game, people=("North",), bots=3, seed=1, pace=PACES["instant"], **rules):
    seats = with_bots(map(Seat, people), [YARDSTICK[game]] * bots)
    return open_solo(Setup(game=game, capacity=len(seats), rules=rules, seed=seed), seats, pace)


def store(match):
    path = record_path(match.header)
    save_record(path, match, durable=False)
    return path
