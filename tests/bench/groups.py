"""Ten years of a group's weekly evenings, beside one year.

    uv run python -m tests.bench.groups

One evening is played by eight people, who take turns, chat and drop out, and its journal is stored once for each week
with new ids. Each week also has a stranger. A figure is the median time to read the group and make all three views.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from statistics import median
from time import perf_counter, process_time

from jackhunt_tui.analysis.groups.finding import Groups
from jackhunt_tui.game_interface.registry import GAME_IDS
from jackhunt_tui.present.groups import lists
from jackhunt_tui.present.groups.chart import chart_of
from jackhunt_tui.store.files import data_folder
from jackhunt_tui.store.journals import journal_path
from jackhunt_tui.table.people.person import digest, person_id
from jackhunt_tui.table.protocol.messages import Configure, ReadyToPlay, Reopen, Say, Start
from tests.support.groups import FIRST_NIGHT, WEEK
from tests.support.matches import SHORT_RULES, written
from tests.support.party import Party

GAMES, CHAT_A_GAME = 12, 12


def one_evening():
    party = Party(seats=4)
    guests = {name: party.come(name, folder=name) for name in ("Mai", "Lan", "Bảo", "Linh", "Robin", "Sam", "Guest")}
    for number in range(GAMES):
        game = GAME_IDS[number % len(GAME_IDS)]
        party.host.send(Configure(game, SHORT_RULES[game], False, 0))
        for name, guest in guests.items():
            guest.send(ReadyToPlay())
            if (number + len(name)) % 3 == 0:
                guest.drop()
                guests[name] = party.come(name, guest.token, folder=name)
        for line in range(CHAT_A_GAME):
            party.now += 5
            list(guests.values())[line % len(guests)].send(Say("That was close. Who has the snacks?"))
        party.host.send(Start())
        party.play_out()
        party.host.send(Reopen())
    return b"".join(party.disk.journal).decode()


def store_weeks(journal, weeks):
    for week in range(weeks):
        id, records = digest(str(week))[:16], (digest(f"{week} {number}")[:16] for number in range(10**6))
        outline = f'"evening":{{"id":"{id}","started":{FIRST_NIGHT + week * WEEK},"group":"Kitchen",'
        text = journal.replace('"evening":{', outline).replace(",}", "}")
        text = re.sub('"record":"",', lambda _, ids=records: f'"record":"{next(ids)}",', text)
        written(journal_path(id), text.replace(person_id("Guest", "Guest"), person_id(id, "Guest")))


def open_the_group():
    group = Groups().typed(None)
    season = group.season()
    assert not group.damaged and len(group.game_keys) == GAMES * len(group.evenings)
    return lists.players_list(group, season), chart_of(season), lists.evenings_list(season)


def command(*words):
    return lambda: subprocess.run([sys.executable, "-m", "jackhunt_tui", *words], check=True, capture_output=True)


def read_the_bytes():
    return [path.read_bytes() for path in journal_path("").parent.iterdir()]


def processor_time():
    times = os.times()
    return process_time() + times.children_user + times.children_system


def milliseconds(job, args, has_cache=True):
    times, clock = [], processor_time if args.cpu else perf_counter
    for _ in range(args.runs):
        if not has_cache:
            shutil.rmtree(data_folder() / "cache", ignore_errors=True)
        start = clock()
        job()
        times.append(clock() - start)
    return 1000 * median(times)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.groups", description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--cpu", action="store_true", help="count processor time, on a busy machine")
    args, journal = parser.parse_args(), one_evening()
    print(f"A journal has {GAMES} games in {journal.count(chr(10))} lines and {len(journal) // 1000} kB. Times in ms.")
    print("Evenings  Bytes alone  No cache  Cached  standings --json  --version")
    for weeks in (52, 520):
        with tempfile.TemporaryDirectory() as home:
            os.environ["JACKHUNT_HOME"] = home
            store_weeks(journal, weeks)
            bare, cold = milliseconds(read_the_bytes, args), milliseconds(open_the_group, args, has_cache=False)
            jobs = open_the_group, command("standings", "--json"), command("--version")
            warm, whole, launch = (milliseconds(job, args) for job in jobs)
            print(f"{weeks:8} {bare:12.0f} {cold:9.0f} {warm:7.0f} {whole:17.0f} {launch:10.0f}")


if __name__ == "__main__":
    main()
