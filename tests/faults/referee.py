"""The promises, checked against the disk and against who people really are, never against the evening's memory."""

import json
from collections import Counter, defaultdict
from itertools import product

from jackhunt_tui.game_interface.registry import FIRST_GAMES
from jackhunt_tui.table.people.place import Queued, Removed, Seated, Stood
from jackhunt_tui.table.protocol.messages import (
    ENDING,
    EVENING,
    REACTIONS,
    TABLES,
    Goodbye,
    Position,
    Reacted,
    RecordPart,
    Room,
    Standings,
    Tables,
    Undo,
    Welcome,
)
from jackhunt_tui.table.records.lines import read_record
from jackhunt_tui.table.records.match import Abandoned, Dealt, Ended, Match, Moved, Takeover
from tests.faults.world import require
from tests.support.face_down import WATCHES


class Game:
    """One game as the disk has it, and what was shown and sent of it."""

    def __init__(self):
        self.match = None
        self.lines = []
        """Each deal and move: its turn on the wire, its fields, and the state after it."""
        self.undone = []
        """The `lines` as they were before each take-back."""
        self.wishes = set()
        """Who asked for a move back or agreed to one, and at which turn."""
        self.dealt_to = {}
        """By deal, the names in the seats as it was dealt."""
        self.shown = {}
        self.intents = set()
        self.hands = defaultdict(dict)
        """By whose eyes and by deal: each seat that they saw, and whether it was dealt to them."""
        self.holders = {}
        """By deal and seat, the token that first saw it and the name that it was dealt to."""
        self.given_back = set()
        """The names whose claims the host has agreed to."""
        self.blind_deal = 0
        """The deal in which the evening lost what it knew of who had seen which hand."""
        self.movers = []
        """Each move's seat, and who made it: a name and whether it is a bot's, or None for a stand-in."""


class Referee:
    def __init__(self, world):
        self._world = world
        self.games = defaultdict(Game)
        """By the evening's number."""
        self.lost_games = []
        self.past = None
        """What the first host had of earlier evenings."""
        self._has_lost_files = False
        self._names = {}
        """By program, the name that it was last welcomed under."""
        self._scorers = {}
        """By name, the program that played for it."""
        self._folders = set()
        """Each name with the folders that have played under it. With the keys lost, a seat may go on by name."""
        self.declined = set()
        """The names for whose seat the host has turned a claim down, which makes its maker somebody else."""
        self._owed = defaultdict(set)
        self._admitted = set()
        """The tokens and data folders that have been let in."""

    @property
    def finished(self):
        return {
            number: game.match for number, game in self.games.items() if game.match and game.match.winner is not None
        }

    def name_of(self, guest):
        return self._names.get(guest)

    def has_played_as(self, guest, name):
        return self._scorers.get(name) is guest

    def is_blind(self, number):
        game = self.games[number]
        return bool(game.match) and game.blind_deal == game.match.view(None).deals

    def note_shown(self, shown):
        earlier = self.games[shown.match].shown.setdefault((shown.turn, shown.view.seat), shown.view)
        require(earlier == shown.view, "no shown move is lost")

    def note_intent(self, intent, seat):
        self.games[intent.match].intents.add((intent.turn, seat, intent.move))

    def note_move_out_of_turn(self, intent, seat):
        self.games[intent.match].intents.add(("answers", intent.answers, seat, intent.move))

    def note_wish(self, name, message):
        if isinstance(message, Undo) or message.agreed:
            self.games[message.match].wishes.add((name, None if isinstance(message, Undo) else message.turn))

    def check_take_back(self, write, host):
        game = self.games[write.game]
        match, table = game.match, next(each for each in host.disk.evening.tables if each.game == write.game)
        first, *later = match.plays[-write.plays :]
        is_theirs = isinstance(first, Moved) and not first.by and (match.names[first.seat], None) in game.wishes
        are_bots = all(isinstance(each, Moved) and (each.by or match.bots[each.seat]) for each in later)
        require(is_theirs and are_bots, "only the asker's move and the bots' go back")
        room = host.evening.rooms(0)[host.disk.evening.tables.index(table)]
        others = {seat.name for seat in room.seats if not seat.bot and seat.presence != "covered"} - {
            match.names[first.seat]
        }
        require(all((name, match.serial) in game.wishes for name in others), "a move goes back only by consent")
        self._world.tally["take-backs by consent" if others else "take-backs among bots"] += 1
        self._world.tally["take-backs in a pause"] += bool(table.paused_by)

    def note_taken_back(self, write):
        game = self.games[write.game]
        game.match.take_back(write.plays)
        game.undone.append(game.lines)
        game.lines, game.movers = game.lines[: -write.plays], game.movers[: -write.plays]
        game.lines[-1] = ({*game.lines[-1][0], game.match.serial}, *game.lines[-1][1:])

    def forget_records_of(self, guest):
        """They have lost what the evening knew them by."""
        self._owed.pop(guest, None)

    def note_record_deleted(self, number):
        self.lost_games.append(self.games.pop(number))

    def check_resumed(self, evening, matches, loss):
        world = self._world
        if loss in ("journal", "lines"):
            by_record = {game.match.header.about.id: number for number, game in self.games.items() if game.match}
            in_play = {table.game: self.games.pop(by_record[table.record]) for table in evening.unfinished}
            counted = {played.number for played in evening.played}
            self.lost_games += [self.games.pop(each) for each in set(self.games) - counted]
            for number, game in in_play.items():
                self.games[number], game.blind_deal = game, game.match.view(None).deals
            self._scorers, self._folders = {}, set()
            held = [each.name for each in evening.people if each.owed or isinstance(each.place, Seated)]
            require(len(set(held)) == len(held), "a name is one person's")
        if loss not in (None, "record"):
            self._owed.clear()
            self._has_lost_files = True
            world.change_certificate()
        for table in evening.tables:
            world.tally["pauses that outlast a crash"] += bool(table.paused_by)
            if (game := self.games.get(table.game)) and table.game in matches:
                require(all(turn <= matches[table.game].serial for turn, _ in game.shown), "no shown move is lost")

    def check_written(self, number, text):
        game, tally = self.games[number], self._world.tally
        for line in text.splitlines():
            fields = json.loads(line)
            if "format" in fields:
                game.match = read_record(line, "the disk").match
            elif "takeover" in fields:
                game.match.add(Takeover(**fields["takeover"]))
                tally["takeovers"] += 1
            elif "deal" in fields:
                game.match.add(Dealt(fields["deal"]))
                game.dealt_to[len(game.dealt_to) + 1] = list(game.match.names)
            elif "move" in fields:
                self._check_move(game, Moved(**fields))
            elif "end" in fields or "abandoned" in fields:
                game.match.add(Ended() if "end" in fields else Abandoned())
                tally["games ended early" if "end" in fields else "games abandoned"] += 1
            if fields.keys() & {"deal", "move"}:
                game.lines.append(({game.match.serial}, fields, game.match.state))
            if game.match.is_over and "handed_to" not in fields:
                self._note_end(game.match)

    def _check_move(self, game, move):
        match, tally = game.match, self._world.tally
        if move.by:
            tally["moves by a stand-in"] += 1
        elif not match.bots[move.seat]:
            tally["people's moves out of turn"] += match.to_move != move.seat
            answers = match.game.play_to_answer(match.view(move.seat))
            theirs = {(match.serial, move.seat, move.move), ("answers", answers, move.seat, move.move)}
            require(theirs & game.intents, "a person's move is one that they made, for that turn")
        game.movers.append((move.seat, None if move.by else (match.names[move.seat], bool(match.bots[move.seat]))))
        match.add(move)

    def _note_end(self, match):
        for name in match.names:
            if (guest := self._scorers.get(name)) and self._names.get(guest) == name and not guest.owner:
                self._owed[guest].add(match.header.about.id)

    def check_stored(self, before, moved_in, host):
        after = host.disk.evening
        for number, table in enumerate(after.tables):
            require(
                not (table.game in moved_in and host.is_deserted(number)), "nothing moves while everyone has dropped"
            )
            require(not (table.game in moved_in and table.paused_by), "nothing moves in a pause")
        if before and before is not after:
            queues = [_queue(each) for each in (before, after)]
            seated = {seat.name for table in after.tables for seat in table.seats}
            stayed = [[name for name in queue if name in queues[0] and name in queues[1]] for queue in queues]
            require(stayed[0] == stayed[1], "the queue keeps its order")
            self._world.tally["seats for the queue"] += any(name in seated for name in queues[0])

    def check_sent(self, cable, message, host):
        guest, is_stored = cable.guest, not host.disk.waiting
        if isinstance(message, Welcome):
            self._check_let_in(cable, host)
            guest.has_twin |= cable.name not in (None, message.names[0])  # the host said that they are someone else
            cable.name = message.names[0]
            self._check_name(guest, cable.name, host)
        elif isinstance(message, Goodbye) and message.cause == "locked" and is_stored:
            self._check_locked_out(cable, host.disk.evening)
        elif isinstance(message, Position):
            self._check_position(cable, message, host)
        elif isinstance(message, Room) and is_stored:
            self._check_room(message, host.disk.evening)
        elif isinstance(message, Tables):
            require(TABLES in guest.features, "nobody is sent what they cannot read")
        elif isinstance(message, Reacted):
            require(REACTIONS in guest.features, "nobody is sent what they cannot read")
        elif isinstance(message, Standings):
            require(EVENING in guest.features, "nobody is sent what they cannot read")
            stored = {game.number for game in host.disk.evening.played}
            is_on_disk = host.plays_unsaved or {game.number for game in message.games} <= stored
            require(is_on_disk, "the evening is stored before anyone hears of it")
        elif isinstance(message, RecordPart) and not host.plays_unsaved:
            header = json.loads(message.text.partition("\n")[0])
            games = (game.match for game in (*self.games.values(), *self.lost_games))
            ended = {match.header.about.id for match in games if match and match.is_over}
            is_stopped = '{"end"' in message.text or '{"abandoned"' in message.text
            require(ENDING in guest.features or not is_stopped, "nobody is sent what they cannot read")
            require(header["about"]["id"] in ended, "no seat receives a hidden card")

    def note_hello(self, cable, host):
        """Someone who gets in before a lock may crash the host before they hear of it."""
        if host.evening.has(cable.link) and not host.evening.saved().outline.is_locked:
            self._admitted |= {cable.token_hash, cable.guest.folder} - {""}

    def _check_let_in(self, cable, host):
        marks = {cable.token_hash, cable.guest.folder} - {""}
        if host.disk.evening.outline.is_locked and not (host.disk.waiting or cable.is_local):
            require(marks & self._admitted, "a lock lets nobody new in")
            self._world.tally["guests who come back through a lock"] += 1
        self._admitted |= marks

    def _check_locked_out(self, cable, saved):
        guest = cable.guest
        known = [each for each in saved.people if not isinstance(each.place, Removed)]
        is_known = any(each.token == cable.token_hash for each in known) or (
            guest.folder and not guest.has_twin and any(each.folder == guest.folder for each in known)
        )
        require(saved.outline.is_locked and not is_known, "whoever was admitted comes back")
        self._world.tally["newcomers locked out"] += 1

    def _check_name(self, guest, name, host):
        before, self._names[guest] = self._names.get(guest), name
        if before != name:
            self.forget_records_of(guest)
        scored = {each.name for game in host.disk.evening.played for each in game.finishers if each.person}
        theirs = {each.id for each in host.disk.evening.people if each.token == guest.token_hash}
        has_score = any(each.person in theirs for game in host.disk.evening.played for each in game.finishers)
        if has_score and (first := self._scorers.get(name)) and not (self._has_lost_files or host.disk.waiting):
            require(first is guest or (name, guest.folder) in self._folders, "nobody inherits a score")
        if guest.folder and before in scored and self._scorers.get(before) is guest and not guest.has_twin:
            asked = any(
                each.id in theirs and each.asked_as in (before, guest.name) for each in host.disk.evening.people
            )
            require(name == before or (asked and before in self.declined), "a terminal is known again")

    def _check_position(self, cable, position, host):
        guest, game, seat = cable.guest, self.games[position.match], position.view.seat
        if host.plays_unsaved:
            return
        require(game.match and position.turn <= game.match.serial, "no shown move is lost")
        is_its_end = game.match.was_ended and position.turn == game.match.serial
        require(ENDING in guest.features or not is_its_end, "nobody is sent what they cannot read")
        if seat is None:
            return
        saved = host.disk.evening
        table = next((each for each in saved.tables if each.game == position.match), saved.tables[0])
        if not host.disk.waiting:
            holder = next((each for each in saved.people if each.id == table.seats[seat].person), None)
            is_theirs = holder and holder.token == cable.token_hash and not isinstance(holder.place, Stood)
            require(is_theirs, "no seat receives a hidden card")
        name, deal = cable.name, position.view.deals
        earlier = [played for played in saved.played if played.number != position.match]
        scored = any(each.name == name and each.person for played in earlier for each in played.finishers)
        first = self._scorers.get(name)
        is_same = first in (None, guest) or (name, guest.folder) in self._folders
        require(is_same or not scored or any(each.lost_in_deal for each in saved.tables), "nobody inherits a score")
        holder = game.holders.setdefault((deal, seat), (cable.token_hash, game.dealt_to[deal][seat]))
        is_allowed = holder[0] == cable.token_hash or name != holder[1] or name in game.given_back or guest.owner
        is_allowed = is_allowed or Takeover(seat, name) in game.match.entries  # as from the queue, at a handover
        require(
            is_allowed or deal < len(game.dealt_to) or game.match.is_over,
            "a seat goes only to its owner, or by the host's word",
        )
        self._scorers[name] = guest
        self._folders |= {(name, guest.folder)} if guest.folder else set()
        if game.match.game.has_private_hands and position.view.winner is None:
            require(
                game.hands[cable.token_hash, deal].setdefault("seat", seat) == seat, "nobody sees two hands of one deal"
            )
            seen = game.hands[guest.folder or guest, -deal]
            seen.setdefault(seat, game.dealt_to[deal][seat] == name)
            require(len(seen) == 1 or all(seen.values()), "nobody sees two hands of one deal")

    def _check_room(self, room, saved):
        table = saved.tables[room.table - 1]
        stored = (
            [seat.name for seat in table.seats],
            _queue(saved),
            table.setup.rotation,
            table.setup.game,
            table.paused_by,
            saved.outline.is_locked,
        )
        names = [seat.name for seat in room.seats]
        require(
            (names, list(room.queue), room.rotation, room.game, room.paused_by, room.locked) == stored,
            "the evening is stored before anyone hears of it",
        )
        everyone = [*room.queue, *(seat.name for each in saved.tables for seat in each.seats)]
        require(len(set(everyone)) == len(everyone), "everyone has one place")
        is_moving_on = room.phase == "playing" and not (room.still or room.waiting)
        is_unwatched = any(seat.presence == "away" and seat.grace is None for seat in room.seats)
        require(not (is_moving_on and is_unwatched), "an empty seat is covered in time")
        self._world.tally["changes of seats announced"] += bool(room.going)

    def _check_standings(self, standings):
        played, won, points = Counter(), Counter(), Counter()
        for number, match in self.finished.items():
            end, counted = match.view(None), set()
            for seat in match.game.places(end):
                if (player := _most_moves(self.games[number], seat)) and player not in counted:
                    counted.add(player)
                    played[player] += 1
                    won[player] += seat == match.winner
                    points[player] += end.scores[seat] * (match.game.id == "tien-len")
                else:
                    self._world.tally["games that count for nobody in a seat"] += 1
        listed = {(row.name, row.is_bot): (row.played, row.won, row.points or 0) for row in standings.players}
        totals = {player: (played[player], won[player], points[player]) for player in played}
        games = sorted((game.number, game.game, sorted(game.scores)) for game in standings.games)
        recorded = [
            (number, match.game.id, sorted(match.view(None).scores)) for number, match in sorted(self.finished.items())
        ]
        require(
            (listed, games) == (totals, recorded) and len(listed) == len(standings.players),
            "the standings equal what was played",
        )

    def _check_all_time(self, standings, host):
        """An heir who has lost the journal has lost the past, and a lost journal leaves only names to go by."""
        if not self.past.regulars or self._world.tally["journals deleted"] or self._world.tally["journals damaged"]:
            return
        rows = {each.id: Counter(played=each.played, won=each.won) for each in self.past.regulars}
        ids = {person.name: person.id for person in host.disk.evening.people if person.id in _scorers_in(host)}
        for row in standings.players:
            rows.setdefault(row.name if row.is_bot else ids[row.name], Counter()).update(played=row.played, won=row.won)
        due = sorted((row["played"], row["won"]) for row in rows.values())
        require(sorted((row.played, row.won) for row in standings.all_time) == due, "all time is the past and tonight")
        self._world.tally["all-time standings at an heir's"] += host is not self._world.hosts[0]

    def check_end(self, host, people):
        require(
            self.finished and all(it.match is None or it.match.is_over for it in self.games.values()), "every game ends"
        )
        for game in (*self.games.values(), *self.lost_games):
            if game.match:
                self._world.tally[f"games of {game.match.game.id}"] += 1
                self._check_positions(game)
        for person in people:
            if not (person.gone or (person.owner and person is not host.owner)):
                self._check_screen(person, host)

    def _check_positions(self, game):
        match, tally = game.match, self._world.tally
        for lines in (*game.undone, game.lines):
            watch = WATCHES[match.game.id]()
            for turns, fields, state in lines:
                watch.follow(fields)
                tally["deals" if "deal" in fields else "moves"] += lines is game.lines
                tally["deals that ended at once"] += "deal" in fields and match.game.to_move(state) is None
                for turn, seat in product(turns, (None, *range(len(match.names)))):
                    if view := game.shown.get((turn, seat)):
                        require(not watch.leaks(view), "no seat receives a hidden card")
                        require(view == match.game.view(state, seat), "all screens agree with the record")

    def _check_screen(self, person, host):
        client, saved = person.client, host.disk.evening
        place = next(each.place for each in saved.people if each.token == person.token_hash)
        table = saved.tables[place.table if isinstance(place, Seated | Queued) else client.room.table - 1]
        match = None if table.is_in_lobby else self.games[table.game].match
        if match and (person.features or _is_usual(match)):
            at_the_end = client.shown and (client.shown.match, client.shown.turn) == (table.game, match.serial)
            is_right = (
                at_the_end and client.room.phase == "over" and client.shown.view == match.view(client.shown.view.seat)
            )
        else:
            is_right = client.room.phase == "lobby"
        require(is_right, "all screens agree with the record")
        theirs = {
            each.id for each in saved.people if each.token == person.token_hash and not isinstance(each.place, Stood)
        }
        seats = [number for number, seat in enumerate(table.seats) if seat.person in theirs]
        require(client.seats == seats, "a player gets their own seat back")
        if person.features:
            self._check_standings(client.standings)
            self._check_all_time(client.standings, host)
        came_after = next(each.came_after for each in saved.people if each.token == person.token_hash)
        require(saved.lines_said <= max(client.heard, came_after) or person.missed_chat, "the chat reaches everyone")
        sharers = [each for each in self._world.people if person.folder and each.folder == person.folder] or [person]
        copies = {copy.header.about.id: copy.entries for each in sharers for copy in each.records}
        for match in (game.match for game in self.games.values() if game.match):
            is_readable = person.features or (match.game.id in FIRST_GAMES and _is_usual(match))
            if match.header.about.id in self._owed[person] and is_readable and not match.is_abandoned:
                require(copies.get(match.header.about.id) == match.entries, "every player gets the record")


def _scorers_in(host):
    return {each.person for game in host.disk.evening.played for each in game.finishers}


def _is_usual(match):
    return not (match.was_ended or match.is_abandoned)


def _queue(saved):
    queued = [person for person in saved.people if isinstance(person.place, Queued)]
    return [person.name for person in sorted(queued, key=lambda person: person.place.order)]


def _most_moves(game, seat):
    """Among equals, whoever sat last. A seat that never moved is its last sitter's."""
    match, moves = game.match, Counter(mover for each, mover in game.movers if each == seat)
    first = Match(match.header)
    sitters = [(first.names[seat], bool(first.bots[seat]))]
    sitters += [
        (each.name, bool(each.bot)) for each in match.entries if isinstance(each, Takeover) and each.seat == seat
    ]
    return max([*reversed(sitters), None], key=moves.__getitem__)
