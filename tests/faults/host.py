"""The real `Evening`, with a disk that survives it and a power cord that anyone may trip over."""

from itertools import count
from random import Random

from msgspec.structs import replace

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.effects import AddToRecord, Hangup, Reach, Send, StepAside, Store, TakeFromRecord, Think
from jackhunt_tui.table.evening import Evening
from jackhunt_tui.table.journal import lines as journal
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.table.people.place import Dropped
from jackhunt_tui.table.protocol.messages import Allow, Answer, GiveSeat, Hello, PlayUnsaved, Undo, from_wire, to_wire
from jackhunt_tui.table.records.lines import record_text
from jackhunt_tui.table.records.match import About, Match
from jackhunt_tui.text.phrases import phrase
from tests.faults.deals import EventfulDealer
from tests.faults.disk import FaultyDisk, PowerCut
from tests.faults.world import require
from tests.support.matches import quick_move

CLOCK_STEP = 0.001
"""Effects take this long, and an alarm may ring up to this much early, as on a real event loop."""


class Host:
    def __init__(self, world, referee, pace, headless):
        self.world, self.referee = world, referee
        self.disk = FaultyDisk(world, referee)
        self.evening = None
        self.owner = self.past = None
        self.is_headless = headless
        world.hosts.append(self)
        self._pace = pace
        self._cables = {}
        self._links = count()
        self._alarm = None
        self._dropped = set()

    @property
    def plays_unsaved(self):
        return self.disk.is_safe

    def open(self, saved):
        self._run(saved, None, {})

    def inherit(self, heir, package):
        """The heir's computer stores the evening and runs it."""
        successor = Host(self.world, self.referee, self._pace, headless=False)
        successor.owner, records = heir, dict(package.records)
        for table in [table for table in package.evening.tables if not table.is_in_lobby]:
            mine = {n: seat.name for n, seat in enumerate(table.seats) if seat.person == package.evening.outline.host}
            header, entries = records[table.game].header, records[table.game].entries
            about = replace(header.about, you=tuple(mine), you_as="".join(mine.values()))
            records[table.game] = Match(replace(header, about=about), entries)
        successor.disk.journal = [journal.line_for(None, package.evening)]
        successor.disk.records = {number: record_text(match) for number, match in records.items()}
        self.world.tally["handovers in mid-game" if package.evening.unfinished else "handovers in a lobby"] += 1
        if self.world.strikes("heirs that die as they take over", 0.1):
            self.world.within(20, successor.resume)
        else:
            successor._run(package.evening, package.evening, records, package.greeting())
        return successor.evening is not None

    def resume(self, takes_back=False):
        status = self.disk.evening.outline.status
        if status == "handed" or (status == "given" and self is not self.world.hosts[-1]):
            return
        if status == "given" and not takes_back:  # as the message says: only if the heir has nothing to resume
            self.world.at(self.world.now + 60, self.resume, True)
            return
        require(self is self.world.hosts[-1], "there are never two hosts")
        self.world.tally["tables taken back"] += takes_back
        self.world.tally["closed evenings opened again"] += status == "closed"
        evening, stored, matches, loss = self.disk.reopened(not self.is_headless, not takes_back)
        self.world.tally["resumed lobbies"] += evening.tables[0].is_in_lobby
        self.referee.check_resumed(evening, matches, loss)
        if loss not in (None, "record"):
            self.disk.room = None
        self._run(evening, stored, matches)

    def _run(self, saved, stored, records, greeting=""):
        dealer = EventfulDealer(saved.tables[0].setup.seed)
        self.evening = Evening(
            saved,
            self._pace,
            self._new_about,
            dealer,
            stored=stored,
            kind="headless" if self.is_headless else "hosted",
            past=self.past,
        )
        self._dropped = {person.token for person in saved.people}
        self.disk.is_safe = True  # a crash in its very first line would be no evening at all
        self._carry_out(self.evening.open(self.world.now, records, greeting))
        self.disk.is_safe = False
        if self.owner and not greeting:
            self.owner.sit_down()

    def close(self):
        if self.evening and not self.disk.waiting:
            self.world.tally["evenings closed"] += 1
            self._carry_out(self.evening.close(self.world.now))
            self._end()

    def is_deserted(self, table):
        """No player of that table is connected, and one of them is trying to get back."""
        saved = self.disk.evening
        seated = {person.token for person in saved.people if person.place == Dropped(table=table)}
        here = {cable.token_hash for cable in self._cables.values()}
        return seated.isdisjoint(here) and not seated.isdisjoint(self._dropped - {""})

    def accept(self, cable):
        if self.evening:
            cable.link = next(self._links)
            self._cables[cable.link] = cable
        return self.evening is not None

    def receive(self, cable, message):
        if cable.link not in self._cables:
            return
        guest, now = cable.guest, self.world.now
        if isinstance(message, Answer) and not message.agreed:
            self.referee.declined.add(message.name)
        if isinstance(message, Hello) and not self.evening.has(cable.link):
            self._dropped.discard(cable.token_hash)
            others = (each for each in self._cables.values() if each.guest is guest)
            guest.has_twin |= any(each.token_hash != cable.token_hash for each in others)  # to the host it still runs
            caller = Caller(cable.is_local, True, guest.folder, guest.answer_to(self.evening.namesake(message.name)))
            asked_about = {each.id for each in self.evening.regulars_called(message.name)}
            if guest.kind == "phone" and guest.regular in asked_about and not caller.is_namesake:
                caller = caller._replace(regular=guest.regular)
                self.world.tally["regulars back on a phone"] += 1
            effects = self.evening.hello(cable.link, message, now, caller)
            self.referee.note_hello(cable, self)
            self._carry_out(effects)
        else:
            if isinstance(message, GiveSeat) or (isinstance(message, Answer) and message.agreed):
                for table in self.disk.evening.tables:
                    self.referee.games[table.game].given_back.add(message.name)
            elif isinstance(message, Undo | Allow):
                self.referee.note_wish(cable.name, message)
            self.disk.is_safe |= isinstance(message, PlayUnsaved) and bool(self.disk.waiting)
            self._carry_out(self.evening.receive(cable.link, message, now))

    def sleep(self, cable, is_asleep):
        if cable.link in self._cables:
            self._carry_out(self.evening.slept(cable.link, is_asleep, self.world.now))

    def lost(self, cable):
        if self._cables.pop(cable.link, None):
            if self.evening.has(cable.link):
                self._dropped.add(cable.token_hash)
            self._carry_out(self.evening.dropped(cable.link, self.world.now))

    def _new_about(self):
        return About(id=f"{self.world.rng.getrandbits(64):x}", mode="host")

    def _carry_out(self, effects):
        world = self.world
        try:
            while effects and isinstance(effects[0], Store):
                effects = self.evening.stored(self._store(effects[0].writes), world.now)
            for effect in effects:
                self._may_crash()
                self._do(effect)
        except PowerCut:
            self._end()
            return
        world.now += CLOCK_STEP
        when = self.evening.wake_at(world.now)
        if when != self._alarm:
            self._alarm = when
            if when is not None:
                world.at(when - world.rng.random() * CLOCK_STEP, self._ring, when)

    def _store(self, writes):
        disk, had_room = self.disk, not self.disk.waiting
        if disk.room is None and disk.journal and not disk.is_safe and self.world.strikes("full disks", 0.006):
            disk.fill()
        moved_in = {write.game for write in writes if isinstance(write, AddToRecord) and '"move"' in write.text}
        require(self is self.world.hosts[-1] or not moved_in, "there are never two hosts")
        for write in writes:
            if isinstance(write, TakeFromRecord) and had_room:
                self.referee.check_take_back(write, self)
        before = disk.evening if disk.journal else None
        problem = disk.store(writes)
        if had_room and not problem:
            self.referee.check_stored(before, moved_in, self)
        disk.is_safe &= bool(problem)
        return problem

    def _may_crash(self):
        world = self.world
        if self.disk.is_safe:
            return
        if self.evening.handover.deadline and world.strikes("crashes in a handover", 0.02):
            raise PowerCut
        if world.strikes("host crashes", 0.004 if self.evening.match else 0.008):
            raise PowerCut

    def _do(self, effect):
        match effect:
            case Send():
                wired = {}
                for cable in filter(None, map(self._cables.get, effect.links)):
                    self.referee.check_sent(cable, effect.message, self)
                    if (features := cable.guest.features) not in wired:
                        wired[features] = from_wire(to_wire(effect.message, features))
                    cable.carry(cable.guest, wired[features])
            case Reach():
                self.world.within(0.1, self._reach, self.evening)
            case StepAside():
                self.world.at(self.world.now, self._end)
            case Think():
                self.world.within(0.2, self._think, self.evening, effect)
            case Hangup() if effect.link in self._cables:
                self._cables.pop(effect.link).close_from_host()

    def _ring(self, when):
        if when == self._alarm:
            self._alarm = None
            self._carry_out(self.evening.tick(self.world.now))

    def _reach(self, asker):
        if asker is self.evening:
            problem = phrase("No.") if self.world.strikes("heirs that cannot be reached", 0.1) else None
            self._carry_out(self.evening.reached(problem, self.world.now))

    def _think(self, asker, job):
        if asker is self.evening and self.world.strikes("bots that raise", 0.01):
            self._carry_out(self.evening.bot_failed(job.match, job.turn, "a fault", self.world.now))
        elif asker is self.evening and self.world.strikes("bots that misplay", 0.01):
            self._carry_out(self.evening.bot_chose(job.match, job.turn, "oops", self.world.now))
        elif asker is self.evening:
            move = quick_move(game_named(job.game), job.view, Random(job.seed))
            self._carry_out(self.evening.bot_chose(job.match, job.turn, move, self.world.now))

    def _end(self):
        """The program ends, by a crash or on purpose, and someone runs it again."""
        if self.evening is None:
            return
        for cable in self._cables.values():
            if self.world.rng.random() < 0.5:
                cable.cut()
            else:
                cable.close_from_host()
        self.evening, self._cables, self._alarm = None, {}, None
        self.world.within(20, self.resume)
