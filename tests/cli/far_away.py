"""The manual's three ways to a friend elsewhere, tried in network namespaces with a delay each way.

    uv run python -m tests.cli.far_away [--delay MILLISECONDS] [--route NAME]

It needs nftables and OpenSSH's client and server. Both homes are 192.168.1.0/24, each behind a router that translates
addresses. The mesh VPN is a tunnel adapter with Tailscale's name and addresses, and not Tailscale.

On each route a bot plays a whole game by the invitation alone. Then, at each pace, the friend is shown a two that the
next player beats at once. Their time to chop is from that position to the next, less a chat line's round trip. In a
second game they chop after nine tenths of the pace's moment. The baseline is a host that allows for no delay.
"""

import argparse
import asyncio
import fcntl
import json
import os
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from statistics import median

from jackhunt_tui.live.guest.finder import locate
from jackhunt_tui.live.guest.handshake import JoinOptions
from jackhunt_tui.live.guest.session import join_table
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.protocol.client import Shown
from jackhunt_tui.table.protocol.messages import Said, Say
from tests.support.namespaces import Computer
from tests.support.programs import Programs
from tests.support.wire import PATIENCE

PUBLIC, FRIENDS_PUBLIC = "203.0.113.1", "203.0.113.2"
HANDS = [
    "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS 2S 2H",
    "3C 3D 3H 4H 5H 6H 7H 8H 9H QC KC AS 2C",
    "4C 4D 5C 5D 6C 6D 7C 7D 10H JH QD KD AC",
]
RECORD = [
    {"format": 1, "game": "tien-len", "players": ["North", "West", "South"]},
    {"deal": {"hands": [hand.split() for hand in HANDS]}},
    *({"seat": seat, "move": move} for seat, move in enumerate(("3S", "pass", "pass"))),
]
WITH_NO_ALLOWANCE = """
import runpy, sys
from jackhunt_tui.table.play import out_of_turn
out_of_turn.allowed_for = lambda round_trip: 0.0
del sys.argv[1:3]
runpy.run_module("jackhunt_tui", run_name="__main__")
"""
_TUNSETIFF, _PLAIN_IP = 0x400454CA, 0x1001
_games = count()


# What runs inside the namespaces


async def carry_packets(seconds):
    """Makes the adapters `near` and `far`, and passes each one's packets to the other after the delay."""
    loop, ends = asyncio.get_running_loop(), [os.open("/dev/net/tun", os.O_RDWR) for _ in range(2)]
    for name, end, other in zip((b"near", b"far"), ends, reversed(ends), strict=True):
        fcntl.ioctl(end, _TUNSETIFF, struct.pack("16sH", name, _PLAIN_IP))
        loop.add_reader(
            end, lambda end, other: loop.call_later(seconds, os.write, other, os.read(end, 2**16)), end, other
        )
    loop.set_exception_handler(lambda *_: None)  # a packet for an adapter that is not up yet
    print("up", flush=True)
    await asyncio.Event().wait()


async def be_the_friend(invitation, reaction):
    """Prints the seconds that there were to chop or, given a `reaction`, whether a chop after so long stood."""
    session = await join_table(await locate(invitation, print), JoinOptions("South"), print)

    async def next_of(kind):
        while not isinstance(event := await session.events.get(), kind):
            pass
        return event

    round_trips = []
    for _ in range(3):
        sent = time.monotonic()
        session.send(Say("hello"))
        await next_of(Said)
        round_trips.append(time.monotonic() - sent)
    print("ready", flush=True)
    while not session.client.game.opens_pause((shown := await next_of(Shown)).view):
        pass
    seen = time.monotonic()
    if reaction:
        await asyncio.sleep(reaction)
        session.play_out_of_turn(shown.view)
    while (after := await next_of(Shown)).turn == shown.turn:
        pass
    print(json.dumps(after.view.pile_seat == 2 if reaction else time.monotonic() - seen - median(round_trips)))
    await session.close()


# The two homes


def call(computer, function, *args):
    code = f"import asyncio, {__spec__.name} as it; asyncio.run(it.{function.__name__}{args!r})"
    return running(computer, sys.executable, "-c", code)


@contextmanager
def running(computer, *command):
    with subprocess.Popen([*computer.via, *map(str, command)], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def slow_line(stack, near, far, adapter, addresses, seconds):
    between = stack.enter_context(Computer(near))
    assert stack.enter_context(call(between, carry_packets, seconds)).stdout.readline()
    for end, computer, address in zip(("near", "far"), (near, far), addresses, strict=True):
        between.move_adapter(end, computer, adapter)
        computer.plug_in(address, adapter)


def home(stack, router, address):
    computer = stack.enter_context(Computer(router))
    router.cable_to(computer)
    router.plug_in("192.168.1.1")
    computer.plug_in(address)
    computer.run("ip route add default via 192.168.1.1")
    router.run("echo 1 > /proc/sys/net/ipv4/ip_forward")
    router.run("nft 'table ip nat { chain out { type nat hook postrouting priority 100; oifname wan masquerade; }; }'")
    return computer


def forwarded_port(stack, router, here, there, folder, seconds):
    rule = "iifname wan tcp dport 24013 dnat to 192.168.1.20:13013"
    router.run(f"nft 'table ip nat {{ chain in {{ type nat hook prerouting priority -100; {rule}; }}; }}'")
    return ["--outside", f"{PUBLIC}:24013"]


def ssh_tunnel(stack, router, here, there, folder, seconds):
    """The server that both log in to is the host's router. Its sshd runs as `nobody`, with keys made here."""
    for key in ("server", "user"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True)
    (folder / "known").write_text(f"[{PUBLIC}]:2222 {(folder / 'server.pub').read_text()}")
    sshd = f"unshare --map-user=nobody /usr/sbin/sshd -D -f none -p 2222 -h {folder}/server -o PidFile=none"
    stack.enter_context(running(router, *f"{sshd} -o StrictModes=no -o AuthorizedKeysFile={folder}/user.pub".split()))
    wait_for_port(router, 2222)
    ssh = f"ssh -F none -p 2222 -i {folder}/user -o UserKnownHostsFile={folder}/known -o BatchMode=yes -q -N"
    for computer, way, listener in ((here, "-R", router), (there, "-L", there)):
        stack.enter_context(running(computer, *ssh.split(), way, "13013:localhost:13013", f"nobody@{PUBLIC}"))
        wait_for_port(listener, 13013)
    return ["--outside", "localhost"]


def mesh_vpn(stack, router, here, there, folder, seconds):
    slow_line(stack, here, there, "tailscale0", ("100.64.0.1", "100.64.0.2"), seconds)
    return []


def wait_for_port(computer, port):
    computer.run(f"timeout {PATIENCE} sh -c 'until ss -Hltn sport = :{port} | grep -q .; do sleep 0.1; done'")


# The trial


@contextmanager
def programs_in(folder):
    (folder := folder / str(next(_games))).mkdir()
    start = Programs(folder)
    try:
        yield start, folder
    finally:
        start.kill_all()


def play_a_game(here, there, flags, folder):
    with programs_in(folder) as (start, _):
        table = ("host", "--headless", "--private", "--seats", 2, "--bots", 1, "--level", "easy", "--pace", "instant")
        host = start("host", *table, *flags, via=here.via)
        friend = start("friend", "join", invitation_of(host), "--bot", "easy", "--pace", "instant", via=there.via)
        friend.process.wait(10 * PATIENCE)
        assert (friend.finish(), host.finish()) == (0, 0) and friend.record.entries == host.record.entries, friend.err


def show_a_two(here, there, flags, folder, pace, python, reaction):
    with programs_in(folder) as (start, folder):
        (record := folder / "two.jsonl").write_text("".join(f"{json.dumps(line)}\n" for line in RECORD))
        table = ("host", "--headless", "--private", "--resume", record, "--pace", pace, *flags)
        host = start("host", *table, via=here.via, python=python)
        address, code, invitation = host.address(), host.expect(r"^code: (\S+)")[1], invitation_of(host)
        north, west = (
            start(who, "join", address, "--code", code, "--name", who, via=here.via) for who in ("North", "West")
        )
        west.type("2C")
        west.expect("At the table")
        north.expect("Your move")
        with call(there, be_the_friend, invitation, reaction) as friend:
            assert friend.stdout.readline() == "ready\n"
            north.type("2S")
            return json.loads(friend.stdout.readline())


def invitation_of(host):
    return host.expect(r"^invite: (\S+)\n")[1]


def try_route(route, seconds, folder):
    with ExitStack() as stack:
        router = stack.enter_context(Computer())
        friends_router = stack.enter_context(Computer(router))
        slow_line(stack, router, friends_router, "wan", (PUBLIC, FRIENDS_PUBLIC), seconds)
        here, there = home(stack, router, "192.168.1.20"), home(stack, friends_router, "192.168.1.30")
        game = here, there, route(stack, router, here, there, folder, seconds), folder
        play_a_game(*game)
        print(f"{route.__name__}: a whole game was played", flush=True)
        for pace in (name for name, pace in PACES.items() if pace.moment):
            moment = PACES[pace].moment
            for label, python in (("baseline", ("-c", WITH_NO_ALLOWANCE)), ("today", ())):
                had, stood = (show_a_two(*game, pace, python, reaction) for reaction in (0, 0.9 * moment))
                chop = "stands" if stood else "is too late"
                print(
                    f"  {pace:6} {label:8} {had:.2f} s of {moment:.2f} ({had / moment:.0%}); a late chop {chop}",
                    flush=True,
                )


def main():
    routes = {route.__name__: route for route in (forwarded_port, ssh_tunnel, mesh_vpn)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--delay", type=int, default=150, metavar="MILLISECONDS")
    parser.add_argument("--route", choices=routes, action="append")
    args = parser.parse_args()
    os.environ.pop("JACKHUNT_INTERFACE", None)
    for name in args.route or routes:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["JACKHUNT_HOME"] = f"{folder}/friend"
            try_route(routes[name], args.delay / 1000, Path(folder))


if __name__ == "__main__":
    main()
