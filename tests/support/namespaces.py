"""Computers of their own, as Linux network namespaces. Nothing that they send leaves the test."""

import shutil
import subprocess

import pytest


class Computer:
    """It starts with no network at all. `via` runs a command on it."""

    def __init__(self, neighbour=None):
        if not all(map(shutil.which, ("unshare", "nsenter", "ip"))):
            pytest.skip("needs Linux with unshare, nsenter and ip")
        unshare = [*neighbour.via, "unshare", "-n"] if neighbour else ["unshare", "-rn"]
        # The namespace lasts until this process's input ends, which a killed test run brings about too.
        self._holder = subprocess.Popen(
            [*unshare, "sh", "-c", "ip link set lo up && echo up && exec cat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        if not self._holder.stdout.readline():
            self._holder.communicate()
            pytest.skip("this system does not allow network namespaces")
        self.via = ["nsenter", "--target", str(self._holder.pid), "--user", "--net", "--preserve-credentials"]

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._holder.communicate()

    def cable_to(self, other):
        if self._ip(f"link add eth0 type veth peer name eth0 netns {other._holder.pid}", check=False):
            pytest.skip("this system has no virtual Ethernet")

    def plug_in(self, address, adapter="eth0"):
        self._ip(f"addr add {address}/24 dev {adapter}")
        self._ip(f"link set {adapter} up")

    def add_adapter(self, name, address):
        """One that leads to no other computer, like Docker's."""
        self._ip(f"link add {name} up type veth peer name {name}p")
        self._ip(f"link set {name}p up")
        self.plug_in(address, name)

    def move_adapter(self, adapter, other, name):
        self._ip(f"link set {adapter} netns {other._holder.pid} name {name}")

    def run(self, line):
        subprocess.run([*self.via, "sh", "-c", line], check=True)

    def route_all_through(self, adapter):
        self._ip(f"route add default dev {adapter}")

    def unplug(self):
        self._ip("link set eth0 down")
        self._ip("addr flush dev eth0")

    def _ip(self, words, check=True):
        return subprocess.run([*self.via, "ip", *words.split()], check=check).returncode
