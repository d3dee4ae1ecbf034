"""A guest that speaks the frames of 0.2.0 over TLS, and shares no code with the program."""

import hashlib
import hmac
import json
import select
import socket
import ssl
import threading
import time
from contextlib import suppress

import msgpack
from spake2 import SPAKE2_A

from tests.released.pinned import blank
from tests.support.wire import PATIENCE

FEATURES = ("waiting", "wording", "evening", "follows", "tien-len")
_CARDS = [rank + suit for rank in (*map(str, range(3, 11)), *"JQKA2") for suit in "SCDH"]


class RawGuest:
    """One connection. A thread reads it, answers each position with `ready`, and sends the heartbeats."""

    def __init__(self, address, name, token=None, features=FEATURES):
        self.name, self.token = name, token or hashlib.sha256(name.encode()).hexdigest()[:32]
        self.frames, self.records, self.is_owed_a_record = [], [], False
        self._features, self._record_text, self._heard = features, "", 0
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        host, _, port = address.rpartition(":")
        self._link = context.wrap_socket(socket.create_connection((host, int(port)), PATIENCE))
        self._link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._link.setblocking(False)
        self.fingerprint = hashlib.sha256(self._link.getpeercert(binary_form=True)).hexdigest()
        self._news = threading.Condition()
        threading.Thread(target=self._listen, daemon=True).start()

    def enter(self, code=None, protocol=1, **wishes):
        """Returns once it has a room, or has been turned away."""
        self.send(type="knock", protocol=protocol, features=self._features)
        self.until(lambda: self.latest("door") or self.latest("goodbye"))
        if code:
            self._prove(code)
        self.send(type="hello", name=self.name, token=self.token, features=self._features, **wishes)
        self.until(lambda: self.latest("room") or self.latest("goodbye"))
        return self

    def _prove(self, code):
        exchange = SPAKE2_A(code.encode(), idA=b"jackhunt guest", idB=self.fingerprint.encode())
        self.send(type="share", share=exchange.start())
        key = exchange.finish(self.until(lambda: self.latest("share"))["share"])
        self.send(type="confirm", confirmation=hmac.digest(key, b"guest", "sha256"))
        assert self.until(lambda: self.latest("confirm"))["confirmation"] == hmac.digest(key, b"host", "sha256")

    def send(self, **message):
        """With no fields, a heartbeat."""
        body = msgpack.packb(message) if message else b""
        with self._news, suppress(OSError):  # the host has hung up, which the scene will see
            self._link.sendall(len(body).to_bytes(4) + body)

    def move(self, move=None):
        """By default a simple one, which depends on the view alone."""
        position = self.latest("position")
        move = move or _simple_move(position["view"])
        self.send(type="move", match=position["match"], turn=position["turn"], move=move)

    def drop(self):
        with self._news:
            self._link.close()

    def latest(self, kind):
        return next((frame for frame in reversed(self.frames) if frame["type"] == kind), None)

    def until(self, condition):
        with self._news:
            outcome = self._news.wait_for(condition, PATIENCE)
        assert outcome, f"{self.name} waited in vain, after {self.frames[-3:]}"
        return outcome

    def hear_more(self, deadline):
        """Waits for a frame that came after the last `knows`."""
        with self._news:
            self._news.wait_for(lambda: len(self.frames) > self._heard, deadline - time.monotonic())

    def knows(self):
        """The latest frame of each type, and each record. Notices and the order of frames do not count here."""
        with self._news:
            self._heard = len(self.frames)
            if goodbye := self.latest("goodbye"):
                return {"goodbye": _steady(goodbye)}
            kinds = ("door", "welcome", "room", "standings", "position", "said", "rejected")
            known = {kind: _steady(frame) for kind in kinds if (frame := self.latest(kind))}
            for header, *lines in self.records:
                if "about" in header:
                    header = header | {"about": blank(header["about"], "id", "started")}
                first_deal = hashlib.sha256(json.dumps(lines[0]["deal"]).encode()).hexdigest()[:8]
                known[f"record {first_deal}"] = [header, *lines]
            return known

    def views(self):
        positions = [frame for frame in self.frames if frame["type"] == "position"]
        return {f"{position['match']}.{position['turn']}": position["view"] for position in positions}

    def _listen(self):
        unread, beaten = b"", time.monotonic()
        with suppress(OSError, ValueError):  # either side has closed
            while True:
                if time.monotonic() > beaten + 1:
                    beaten = time.monotonic()
                    self.send()
                select.select([self._link], [], [], 0.1)
                with self._news, suppress(ssl.SSLWantReadError):
                    if not (more := self._link.recv(2**20)):
                        return
                    unread += more
                    while len(unread) >= (end := 4 + int.from_bytes(unread[:4])):
                        body, unread = unread[4:end], unread[end:]
                        if body:
                            self._take(msgpack.unpackb(body))
                    self._news.notify_all()

    def _take(self, frame):
        before = self.latest("position")
        self.frames.append(frame)
        if frame["type"] == "position" and frame["view"]["winner"] is None:
            self._say_ready()
        elif frame["type"] == "position" and not (before and before["view"] == frame["view"]):
            self.is_owed_a_record = frame["view"]["seat"] is not None
        elif frame["type"] == "recordpart":
            self._record_text += frame["text"]
            if frame["last"]:
                self.records.append([json.loads(line) for line in self._record_text.splitlines()])
                self._record_text, self.is_owed_a_record = "", False
                self._say_ready()

    def _say_ready(self):
        if position := self.latest("position"):
            self.send(type="ready", match=position["match"], turn=position["turn"])


def _simple_move(view):
    if "straights" in view:
        return f"{view['seat'] + 1} {'reversed' if view['straights'][view['seat']] == 2 else 'straight'}"
    higher = [card for bit, card in enumerate(_CARDS) if view["hand"] >> bit & 1 and 1 << bit > view["pile"]]
    return higher[0] if higher and view["pile"].bit_count() <= 1 else "pass"


def _steady(frame):
    """Without what a later host may say otherwise: wording, times, ports, more features, and who is out of date."""
    frame = blank(frame, "reason", "clock", "phone_port", "addresses", "can_host", "outdated")
    frame.pop("wording", None)
    if frame["type"] == "welcome":
        frame["features"] = dict.fromkeys(frame["features"], True)
    if frame["type"] == "room":
        frame["seats"] = [blank(seat, "grace") for seat in frame["seats"]]
        frame |= {key: sorted(frame[key]) for key in ("watchers", "ready", "waiting") if key in frame}
    return frame
