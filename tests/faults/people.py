"""People in front of the real `Client`: they move, fumble, doze, get killed, walk off and come back."""

from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.table.handover.package import PackageReader
from jackhunt_tui.table.people.person import digest
from jackhunt_tui.table.protocol.client import Client, Recorded, Shown
from jackhunt_tui.table.protocol.messages import (
    CAN_HOST,
    FEATURES,
    Abandon,
    AddBot,
    Adjust,
    Allow,
    Answer,
    Arrange,
    Ask,
    Configure,
    Cover,
    End,
    GiveSeat,
    Goodbye,
    GoTo,
    HandOver,
    Hello,
    InTurn,
    Leave,
    Listening,
    Lock,
    Mix,
    Notice,
    Pause,
    PlayUnsaved,
    React,
    Ready,
    ReadyToPlay,
    Rejected,
    Remove,
    Reopen,
    Room,
    Rotate,
    Say,
    SendTo,
    SetTables,
    Shuffle,
    Stand,
    Start,
    TablePart,
    Tables,
    Taken,
    TakeOver,
    Undo,
    Wait,
    Yours,
)
from jackhunt_tui.text.phrases import Joined, Phrase
from tests.faults.world import Cable, require
from tests.support.matches import SHORT_RULES, quick_move

_OFFERS = {"lobby": 0.3, "playing": 0.08, "over": 0.08}
_KINDS = ("terminal", "terminal", "phone", "old")


class Guest:
    """One program, and the person at it. An `old` one lists no feature, and only a `terminal` proves a data folder."""

    owner = False
    regular = ""
    """Their id at earlier evenings."""

    @property
    def host(self):
        """Everyone finds the table wherever it is, by its certificate."""
        return self.world.hosts[-1]

    def __init__(self, world, name, watch=False, kind=None, twin_of=None):
        """A twin runs in the data folder of another."""
        self.world, self.name, self.watch = world, name, watch
        self.kind = "terminal" if twin_of else kind or world.rng.choice(_KINDS)
        self.folder = twin_of.folder if twin_of else f"folder {len(world.people)}" * (self.kind == "terminal")
        self.features = () if self.kind == "old" else FEATURES
        self.has_twin = twin_of is not None
        if twin_of:
            twin_of.has_twin = True
        world.people.append(self)
        self.client = Client()
        self.records = []
        self.gone = self.missed_chat = self._must_upgrade = self._is_connecting = False
        self._cable = None
        self._moves_sent = []
        self._new_token()

    def _new_token(self):
        self.token = f"{self.world.rng.getrandbits(128):032x}"
        self.token_hash = digest(self.token)

    def start_anew(self):
        self._new_token()
        self.client, self._cable, self._moves_sent = Client(), None, []
        self.host.referee.forget_records_of(self)
        self.come_back(2)

    def try_again(self):
        if self.kind == "old":  # it has only its token to be known by
            self.send(Ask())
            self.come_back(1)
        else:
            self.send(Leave())
            self.start_anew()

    def answer_to(self, namesake):
        """A phone is asked whether it is someone who is absent, and tells the truth."""
        if self.kind != "phone":
            return None if self.features else False
        return self.host.referee.has_played_as(self, namesake) if namesake else None

    def come_back(self, seconds):
        if not (self._is_connecting or self.gone):
            self._is_connecting = True
            self.world.within(seconds, self.connect)

    def connect(self):
        self._is_connecting = False
        if self._cable:
            return
        if self._must_upgrade:
            self.features = FEATURES
        cable = Cable(self.world, self.host, self)
        if not self.host.accept(cable):
            self.come_back(4)
            return
        self._cable, self._moves_sent = cable, []
        features = (*self.features, CAN_HOST) if self.folder and isinstance(self, Owner) else self.features
        heard = self.client.heard if self.features else None
        self.missed_chat = not self.features
        hello = Hello(self.name, self.token, self.watch or self.owner, True, features, bool(self.features), heard)
        self.host.receive(cable, hello) if self.owner else self.send(hello)

    def send(self, message):
        if self._cable:
            self._cable.carry(self._cable.host, message)

    def lost(self, cable):
        if cable is self._cable:
            self._cable = None
            self.client.lost()
            require(self.client.intend("anything") is None, "a disconnected client cannot move")
            self.world.tally["rejoins"] += 1
            self.come_back(90 if self.world.strikes("long absences", 0.15) else 2)

    def receive(self, cable, message):
        if cable is not self._cable:
            return
        event = self.client.receive(message)
        if isinstance(event, Notice | Rejected | Goodbye):
            self._check_sentence(event.text if isinstance(event, Notice) else event.reason)
        if isinstance(event, Shown):
            self.host.referee.note_shown(event)
            self._on_position(event)
        elif isinstance(event, Room):
            self.missed_chat |= self.client.has_stood  # a claim reads only what is said after it
            if event.phase != "playing" and not self.host.is_headless and self.world.rng.random() < 0.05:
                self._change_place() if self.owner or self.world.rng.random() < 0.7 else self._quit_and_return()
            self._answer_the_table(event)
            self._on_room(event)
        elif isinstance(event, Tables):
            self._on_tables()
        elif isinstance(event, Rejected):
            self.world.within(1, self._move, self.client.shown)
        elif isinstance(event, Recorded):
            self.records.append(event.match)
        elif isinstance(event, Goodbye):
            self._on_goodbye(event)

    def _answer_the_table(self, room):
        world, rng = self.world, self.world.rng
        if room.undo and set(self.client.names) & set(room.undo.waiting) and rng.random() < 0.9:
            allow = Allow(room.undo.match, room.undo.turn, rng.random() < 0.85)
            world.within(rng.choice((0.2, 2, 50)), self.send, allow)
        if room.paused_by and rng.random() < 0.3:
            world.within(60, self.look_at_the_pause)
        wants_more = self.host.owner and self.host.owner.wants_another_game
        if room.tables > 1 and room.phase != "playing" and self.features and self.client.seats and wants_more:
            world.within(5, self._say_ready, room)

    def _say_ready(self, room):
        if room is self.client.room and not self.client.is_ready:
            self.send(ReadyToPlay())

    def look_at_the_pause(self):
        if self.features and self.client.room and self.client.room.paused_by:
            self.send(Pause(False))

    def _check_sentence(self, sentence):
        has_keys = isinstance(sentence, Phrase | Joined)
        require(has_keys == bool(self.features), "a sentence comes with its keys to just those who asked for them")
        self.world.tally["sentences with keys" if has_keys else "sentences as text"] += 1

    def _on_position(self, shown):
        world = self.world
        if self.client.may_move:
            dozes = self.client.room.timer and world.strikes("dozes", 0.1)
            world.at(world.now + 100, self._wake_up, shown) if dozes else world.within(3, self._move, shown)
        if self.client.moves_out_of_turn and world.rng.random() < 0.8:
            world.within(
                world.rng.choice((0.1, 3)),
                self._move_out_of_turn,
                shown,
                world.rng.choice(self.client.moves_out_of_turn),
            )
        if world.rng.random() < 0.06:
            self._fidget(shown)

    def _wake_up(self, shown):
        is_late = shown is self.client.shown and shown.clock is not None and self.client.may_move
        require(not (is_late and self._cable.whole and self._cable.host.evening), "the turn timer is kept")
        self._move(shown)

    def _fidget(self, shown):
        world = self.world
        if self._moves_sent and world.strikes("late moves", 0.3):
            self.send(world.rng.choice(self._moves_sent))
        elif self._cable and not self.owner and world.strikes("guests killed", 0.06):
            self._cable.cut()
            self.client = Client()
        elif self._cable and not self.owner and world.strikes("walk-offs", 0.02):
            self.send(Leave())
            self.gone, self._cable = world.rng.random() < 0.5, None
            self.client.lost()
            self.come_back(60)
        elif (
            self._cable
            and not (self.owner or (self.kind == "old" and self.host.is_headless))
            and world.strikes("tokens lost", 0.04)
        ):
            cable = self._cable
            self.start_anew()
            self.host.sleep(cable, True) if self.kind == "phone" else cable.cut()
            world.within(60, cable.cut)
        elif self._cable and self.kind == "phone" and world.strikes("phones asleep", 0.1):
            self.host.sleep(self._cable, True)
            world.within(30, self.host.sleep, self._cable, False)
        elif self.features and world.strikes("pauses asked for", 0.04):
            self.send(Pause())
        elif self.features and self.client.room.tables > 1 and world.strikes("visits to another table", 0.2):
            self.send(GoTo(world.rng.randint(1, self.client.room.tables)))
        elif world.rng.random() < 0.25:
            self._change_place()
        else:
            self.send(world.rng.choice((Ready(shown.match, shown.turn), Say("hello"), Ask(), React("wow"))))

    def _quit_and_return(self):
        """Between games a program throws its ticket away."""
        if self.world.strikes("quits between games", 0.5):
            self.send(Leave())
            self.start_anew()

    def _change_place(self):
        world = self.world
        if self.features and world.strikes("people who stand up", 0.3):
            self.send(Stand())
            if world.rng.random() < 0.6:
                world.within(10, self.send, Ask())
        elif self.features:
            self.send(world.rng.choice((Ask(), ReadyToPlay(), ReadyToPlay(False))))

    def _move(self, shown):
        if shown is not self.client.shown or not self.client.may_move:
            return
        fumbles = self.world.strikes("fumbles", 0.03)
        intent = self.client.intend("oops" if fumbles else self._choose(shown.view))
        self.host.referee.note_intent(intent, shown.view.seat)
        self._moves_sent.append(intent)
        self.send(intent)
        if self.features and self.world.strikes("moves asked back", 0.03):
            self._moves_sent.append(undo := Undo(intent.match, intent.turn))
            self.send(Pause()) if self.world.rng.random() < 0.1 else None
            self.world.within(0.3, self.send, undo)
        if self.world.strikes("double clicks", 0.03):
            require(self.client.intend(intent.move) is None, "a turn is answered once")
        if self.world.strikes("moves out of turn", 0.03):
            self.send(InTurn(intent.match, intent.turn + 1, "oops"))

    def _choose(self, view):
        """Where there are chops, people often throw a two at once, or pass to keep their pairs whole."""
        game, rng = self.client.game, self.world.rng
        if game.has_moves_out_of_turn and rng.random() < 0.8:
            for move in reversed(game.legal(view)):
                if move.startswith("2"):
                    return move
            if view.pile:
                return "pass"
        return quick_move(game, view, rng)

    def _move_out_of_turn(self, shown, move):
        """From a screen that may have fallen behind."""
        is_same_game = self.client.shown and self.client.shown.match == shown.match
        if is_same_game and (intent := self.client.intend_out_of_turn(shown.view, move)):
            self.host.referee.note_move_out_of_turn(intent, shown.view.seat)
            self._moves_sent.append(intent)
            self.send(intent)

    def _on_room(self, room):
        pass

    def _on_tables(self):
        pass

    def _on_goodbye(self, goodbye):
        if goodbye.cause in ("moved", "handed", "unconfirmed", "closed"):
            return
        if goodbye.cause in ("replaced", "name"):
            self.gone = (
                self.has_twin or goodbye.cause == "name"
            ) and not self.owner  # two programs must not fight over one place
            return
        if goodbye.cause == "locked":
            self.world.within(120, self.world.ask_the_host, Lock(False))
            return
        if goodbye.cause == "version":
            self.world.tally["upgrades"] += 1
            self._must_upgrade = True
            return
        require(goodbye.cause in ("full", "started", "removed"), f"nobody is thrown out for {goodbye.cause}")
        if goodbye.cause == "removed":
            self.gone, self._cable = True, None
        self.watch = True


class Owner(Guest):
    """Someone who can host. While they do, they run the lobby, decide about absent and late guests, and may go home."""

    def __init__(self, world, name, games, hosts):
        super().__init__(world, name, kind="terminal" if hosts else None)
        self.owner = hosts
        self._games = games
        self._wants_a_change = False
        self._package = self._standby = None
        if hosts:
            self.host.owner = self

    @property
    def wants_another_game(self):
        return len(self.host.referee.finished) < self._games

    def look_again(self):
        self._give_orders(self.client.room)
        for number, table in enumerate(self.client.tables.tables, 1):
            for seat in table.seats if table.phase == "playing" else ():
                self.send(Cover(seat.name)) if seat.presence != "here" else None
            self.send(Pause(False, number)) if table.is_paused else None

    def sit_down(self):
        """The host's own screen starts with the evening."""
        self.owner, self.gone, self._cable, self.client = True, False, None, Client()
        self._new_token()
        self.connect()

    def come_back(self, seconds):
        if self.owner and self.host.owner is not self:  # they handed the evening over, and may return as a guest
            self.owner, self.gone = False, self.world.rng.random() < 0.5
            self.world.tally["old hosts who come back"] += not self.gone
            self._new_token()
        if not self.owner:
            super().come_back(seconds)

    def connect(self):
        if self.owner and self.host.evening is None:
            self._is_connecting = False
        else:
            super().connect()

    def receive(self, cable, message):
        if cable is self._cable and isinstance(message, TablePart | Yours):
            self._take_over(cable, message)
        else:
            super().receive(cable, message)

    def _answer_offer(self):
        if self.client.is_offered_the_table:
            agreed = self.world.rng.random() < 0.9
            self._package, self._standby = (PackageReader(), self._standby) if agreed else (None, None)
            self.send(TakeOver(agreed))

    def _take_over(self, cable, message):
        world = self.world
        if world.strikes("heirs killed", 0.05):
            cable.cut()
            self.client, self._package, self._standby = Client(), None, None
        elif isinstance(message, TablePart):
            if self._package and (table := self._package.take(message)):
                self._package, self._standby = None, table
                self.send(Listening((("heir", 13013),)))
        elif (table := self._standby) and message.granted:
            self._standby = None
            if world.strikes("heirs with a full disk", 0.05):
                self.send(TakeOver(False))
                return
            if cable.host.inherit(self, table):
                self.send(Taken())
                self.sit_down()
            else:
                cable.cut()
                self.owner, self._cable = True, None
        else:
            self._standby = None

    def lost(self, cable):
        if cable is self._cable:
            self._package = self._standby = None
        if cable is self._cable and self.owner:
            self.client = Client()  # the screen died with the table
        super().lost(cable)

    def _on_room(self, room):
        if self.owner:
            self.world.within(4, self._give_orders, room)
        elif self.client.is_offered_the_table:
            self.world.within(3, self._answer_offer)

    def _on_position(self, shown):
        super()._on_position(shown)
        if self.owner and self.client.room.rules.get("rounds") in (0, 3) and shown.view.deals > 1:
            self.send(End()) if self.world.rng.random() < 0.3 else None

    def _on_tables(self):
        for number, table in enumerate(self.client.tables.tables, 1):
            if self.owner and table.phase == "playing" and table.deals > 1:
                self.send(End(table=number))
        if self.owner and self.world.strikes("orders about tables", 0.1):
            self.world.within(4, self._arrange_tables)

    def _arrange_tables(self):
        rng, tables = self.world.rng, self.client.tables.tables
        names = [seat.name for table in tables for seat in table.seats]
        orders = [SetTables(rng.randint(1, 3)), Mix(rng.choice(("stay", "results", "results", "random")))]
        if names and self.wants_another_game and not (self._is_blind() or self.client.room.claiming):
            number = rng.randint(1, len(tables))
            orders += [SendTo(rng.choice(names), number), GiveSeat(*rng.choices(names, k=2)), Start(table=number)]
        self._send_one_of(orders)

    def _stop_or_adjust(self, room):
        rng = self.world.rng
        orders = [End(), End(), Adjust(timer=rng.choice((0, 5, 20))), Adjust(take_backs=rng.random() < 0.7)]
        self._send_one_of([*orders, Abandon()] if self.wants_another_game else orders)

    def _send_one_of(self, orders):
        order = self.world.rng.choice(orders)
        self.world.tally[f"orders to {type(order).__name__.lower()}"] += 1
        self.send(order)

    def _give_orders(self, room):
        world = self.world
        if room is not self.client.room or not self.owner:
            return
        if room.phase == "playing" and world.strikes("orders in mid-game", 0.04):
            self._stop_or_adjust(room)
        if room.tables == 1 and world.strikes("tables opened", 0.003):
            self.send(SetTables(2))
        if room.still == "disk" and world.strikes("hosts who play unsaved", 0.2):
            self.send(PlayUnsaved())
        if room.still not in ("", "paused"):
            return
        if world.strikes("hosts who close", 0.01 if room.phase == "playing" else 0.03):
            self.host.close()
            world.within(1, self._give_orders, room)
            return
        self._answer_claims(room)
        if room.can_host and not room.offered_to and world.strikes("offers of the table", _OFFERS[room.phase]):
            self.send(HandOver(world.rng.choice(room.can_host)))
        if world.rng.random() < 0.15:
            self._move_people(room)
        if room.phase == "lobby" and self._wants_a_change:
            self._wants_a_change = False
            game = world.rng.choice(GAME_IDS)
            world.tally["games with fewer seats"] += game_named(game).max_players < len(room.seats)
            world.tally["changes of game"] += game != room.game
            self.send(Configure(game, SHORT_RULES[game], room.hints, room.timer))
        elif room.phase == "lobby":
            if self.wants_another_game:
                self.send(AddBot("easy") if len(room.seats) < room.capacity else Start())
        elif room.phase == "over":
            if self.wants_another_game:
                self._wants_a_change = world.rng.random() < 0.5
                self.send(Reopen() if self._wants_a_change else Start())
        elif (asking := [name for name in room.asking if name not in room.claiming]) and not self._is_blind():
            self.send(Answer(asking[0], agreed=world.rng.random() < 0.8))
        else:
            for seat in room.seats:
                if seat.name in room.waiting and not world.roughness:  # or the evening would never end
                    self.send(Cover(seat.name))
                elif seat.presence == "away" and world.strikes("orders about the absent", 0.15):
                    self.send(world.rng.choice((Cover, Cover, Wait, Wait, Remove))(seat.name))
                elif seat.name != self.name and not seat.bot and world.strikes("removals", 0.005):
                    self.send(Remove(seat.name))

    def _is_blind(self):
        """With no journal, only the host knows who has seen which hand, and gives none away."""
        return any(self.host.referee.is_blind(table.game) for table in self.host.disk.evening.tables)

    def _answer_claims(self, room):
        """The host looks at who is holding the device."""
        referee = self.host.referee
        for name in room.claiming:
            asking = [each for each in self.world.people if each.client.is_claiming and each.client.names == (name,)]
            is_true = bool(asking) and all(referee.has_played_as(each, name) for each in asking)
            self.world.tally["seats given back" if is_true else "claims declined"] += 1
            self.send(Answer(name, is_true))

    def _move_people(self, room):
        rng, names = self.world.rng, [seat.name for seat in room.seats]
        orders = [Rotate(rng.choice(("turns", "last", "host")))]
        if room.phase == "lobby":
            orders += [Shuffle(), Arrange(tuple(rng.sample(names, len(names) // 2)))]
        if names and not (room.claiming or self._is_blind()):
            orders += [GiveSeat(name, rng.choice(names)) for name in room.watchers for _ in range(2)]
        self._send_one_of(orders)
