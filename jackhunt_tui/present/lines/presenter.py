"""A table for someone who reads lines and types them: what to say after each event, and when a line is due."""

from contextlib import suppress

from jackhunt_tui.errors import JackhuntError, JoinError, NotAMove
from jackhunt_tui.live.session import Session
from jackhunt_tui.present.lines import commands, orders
from jackhunt_tui.present.lines.instructions import instructions
from jackhunt_tui.present.lines.sentences import EventSentences
from jackhunt_tui.present.play.controls import controls_type
from jackhunt_tui.present.room import closing, interruptions, leaving, seats
from jackhunt_tui.present.room.disconnection import Disconnection, disconnection_of
from jackhunt_tui.table.moves import not_played
from jackhunt_tui.table.protocol.client import Cleared, Event, Shown
from jackhunt_tui.table.protocol.messages import Goodbye, Notice, Rejected
from jackhunt_tui.text.phrases import Joined, one_of, phrase, plural

GREETING = phrase("Type help for the commands.")
_YOUR_MOVE = phrase("Your move:")
_HOW_TO_START = phrase("Type start when everyone has come, or bot to add a bot.")


class LinePresenter:
    """Follows a session in lines. A script, unlike a person who types by hand, is done when the game is."""

    def __init__(self, session: Session, typed_by_hand: bool, bell: bool = False) -> None:
        session.is_attended = typed_by_hand
        self.is_done = False
        self._session, self._client = session, session.client
        self._typed_by_hand = typed_by_hand
        self._bell = "\a" if bell and session.on_lan else ""
        self._sentences = EventSentences(session.client, session.on_lan)
        self._is_over = self._had_ended = self._has_explained = self._has_asked_to_leave = False
        self._instructed: list[str] = []

    @property
    def wants_a_line(self) -> bool:
        """Whether a line is due. Piped lines arrive all at once, so each waits for the turn that it answers."""
        client = self._client
        has_paused = bool(client.room and client.room.paused_by in client.names)  # or no line could end that
        is_due = self._session.events.empty() and (client.may_move or self._hosts_a_lobby or has_paused)
        return self._typed_by_hand or is_due

    def waits_for_turn(self, word: str) -> bool:
        """Whether a line that starts with this word is held back until `wants_a_line`."""
        if word in commands.LEAVING:
            return not self._session.on_lan
        return word not in commands.ABOUT_THE_TABLE and bool(self._client.seats)

    def holds_back(self, word: str) -> bool:
        """Whether a piped command has yet to wait. Alone, a script must not race the bots."""
        if word in ("allow", "deny"):
            return not (self.wants_a_line or interruptions.asked_of(self._client))
        return word in ("undo", "end", "abandon", "pause") and not (self._session.on_lan or self.wants_a_line)

    def on(self, event: Event) -> list[str]:
        """What to say after an event. Raises `JoinError` if the table sends the player away before the game is over."""
        client = self._client
        if isinstance(event, Goodbye):
            return self._on_disconnection(disconnection_of(self._session, event), self._sentences.on(event))
        if isinstance(event, Notice) and event.abandoned is True:
            if not self._typed_by_hand:
                raise JoinError(event.text)
            self.is_done = not self._session.on_lan
        said = self._sentences.on(event)
        if self.is_done:
            return said
        if isinstance(event, Shown):
            self._is_over = event.view.winner is not None
        elif isinstance(event, Cleared):
            self._is_over = self._has_explained = False
        # A player stays for the record, which follows the last position.
        has_played = bool(client.seats) or client.has_stood
        ended = self._is_over and bool(client.record or not has_played) and self._session.events.empty()
        self.is_done = ended and not (self._typed_by_hand and self._session.challenge is None)
        just_ended, self._had_ended = ended and not self._had_ended, self._is_over and (ended or self._had_ended)
        if self.is_done:
            return said
        return [*said, *([self._what_next()] if just_ended else self._prompt(event, said))]

    @property
    def has_new_instructions(self) -> bool:
        return not set(self._instructions()) <= set(self._instructed)

    def take_instructions(self) -> list[str]:
        """The new instructions. Take them after all waiting events: a room comes before the notice of its cause."""
        before, self._instructed = self._instructed, self._instructions()
        return [line for line in self._instructed if line not in before]

    def _instructions(self) -> list[str]:
        room = self._client.room
        return [*instructions(self._client, room), *[_HOW_TO_START] * self._hosts_a_lobby] if room else []

    def _on_disconnection(self, disconnection: Disconnection, said: list[str]) -> list[str]:
        if disconnection.why == "host_left":
            return [*said, phrase("If they resume it, you rejoin by yourself. Or type quit.")]
        ending = self._closing_standings() if disconnection.why in ("closed", "handed_over") else []
        if not (ending or disconnection.why == "handed_over" or disconnection.is_after_the_game):
            raise JoinError(disconnection.reason)
        self.is_done = True
        return [*said, *ending]

    def before_leaving(self) -> str | None:
        """What a host who types by hand is told in place of a first quit, if someone else is there."""
        room, has_asked = self._client.room, self._has_asked_to_leave
        if not (self._typed_by_hand and room and leaving.closes_it_for_others(self._session)) or has_asked:
            return None
        self._has_asked_to_leave = True
        if not room.can_host:
            return phrase("That closes the table for everyone. Type quit again to do it.")
        return phrase(
            "That closes the table for everyone. Type handover and a name ({names}) to leave it open, or quit again.",
            names=one_of(room.can_host),
        )

    def stays(self) -> None:
        """Notes a line that is no quit, after which the next quit is asked about again."""
        self._has_asked_to_leave = False

    def send_command(self, word: str, rest: str) -> bool:
        """Sends a command to the table. False if the word is none."""
        if message := orders.message_for(word, rest, self._session):
            self._session.send(message)
        return message is not None

    def is_move_out_of_turn(self, typed: str) -> bool:
        """Whether the line can be played now although another seat is to move, so that it need not wait."""
        legal = self._client.moves_out_of_turn
        with suppress(NotAMove):
            return bool(legal) and (self._is_out_of_turn_command(typed) or self._read_move(typed) in legal)
        return False

    def play(self, typed: str) -> list[str]:
        shown = self._client.shown
        if shown and self.is_move_out_of_turn(typed):
            move = "" if self._is_out_of_turn_command(typed) else self._read_move(typed)
            self._session.play_out_of_turn(shown.view, move)
            return []
        if (words := self._client.game.out_of_turn) and self._is_out_of_turn_command(typed):
            return [words.refusal]
        if self._client.room and self._client.is_still:
            if shown:
                self._read_move(typed)  # a mistyped command is refused as that, and not as a move
            return [not_played(self._client.room.still)]
        if not self._client.may_move:
            return [commands.NOT_YOUR_TURN if self._client.connected else phrase("Wait for the connection.")]
        self._session.play(self._read_move(typed))
        return []

    def input_ended(self) -> None:
        if self._hosts_a_lobby and not self._typed_by_hand:
            raise JackhuntError(phrase("The input ended before the game began. To host unattended, use --headless."))

    def farewell(self) -> list[str]:
        room = self._client.room
        if self._session.on_lan or not (room and room.phase == "playing"):
            return self._closing_standings()
        resume = phrase("To go on with this game later: {command}", command=leaving.resume_command(self._session))
        return [resume if self._session.is_saved else leaving.NOT_SAVED]

    def _is_out_of_turn_command(self, typed: str) -> bool:
        words = self._client.game.out_of_turn
        return words is not None and typed.lower() == words.command

    def _read_move(self, typed: str) -> str:
        game, shown = self._client.game, self._client.shown
        assert shown
        legal = self._client.moves_out_of_turn or game.legal(shown.view)
        return game.read_move(controls_type(game.id).spelled_out(typed, shown.view, legal))

    def _closing_standings(self) -> list[str]:
        """The standings on which an evening ends. A script plays one game, and gets none."""
        is_evening = self._typed_by_hand and self._session.on_lan and self._client.standings.players
        return closing.lines(self._client) if is_evening else []

    @property
    def _hosts_a_lobby(self) -> bool:
        return bool(
            self._session.hosting and self._client.owner and self._client.room and self._client.room.phase == "lobby"
        )

    def _what_next(self) -> str:
        if self._client.room and seats.starts_itself(self._client.room) and self._client.seats:
            return phrase("The next game starts when everyone here has typed again.")
        if not self._client.owner:
            return phrase("Wait for another game, or type again, standings or quit.")
        return phrase("Type rematch, lobby or quit.") if self._session.on_lan else phrase("Type rematch or quit.")

    def _prompt(self, event: Event, said: list[str]) -> list[str]:
        client = self._client
        if isinstance(event, Rejected):
            return [_YOUR_MOVE]
        if event is client.shown and (moves := client.moves_out_of_turn) and (words := client.game.out_of_turn):
            return [Joined([self._bell, words.offer(client.game.move_label(moves[0]))], "")]
        if not (isinstance(event, Shown) and event is client.shown and client.may_move):
            return []
        position = [line for line in client.game.describe(event.view, client.player_names) if line not in said]
        parts = [] if self._has_explained else [client.game.move_help]
        self._has_explained = True
        if event.clock is not None:
            parts.append(plural("You have {count} second.", "You have {count} seconds.", round(event.clock)))
        return [*position, Joined([self._bell, Joined([*parts, _YOUR_MOVE])], "")]
