"""The questions that can be typed at a table, and their answers."""

from jackhunt_tui.live.session import NO_HINTS_IN_A_CHALLENGE, Session
from jackhunt_tui.present.room import interruptions, seats, standings, tables
from jackhunt_tui.present.room.sentences import company, terms, who_waits, wins_tonight
from jackhunt_tui.text.phrases import phrase

LEAVING = ("quit", "q", "exit")
ABOUT_THE_TABLE = ("help", "?", "rules", "who", "standings", "tables")
ABOUT_THE_GAME = ("look", "moves", "hint", "odds", "log")
NOT_YOUR_TURN = phrase("It is not your turn.")
_FOR_ALL = phrase("Commands: look, moves, hint, odds, log, rules, who, say TEXT, help, quit.")
_FOR_THE_HOST = phrase(
    "As host: start, lobby, game NAME, bot [LEVEL], remove NAME, admit NAME, decline NAME, cover NAME, wait NAME."
    " For phones: phones, phones off."
)


_ABOUT_SEATS = phrase("Seats: stand, sit, ready, again, unready, standings.")
_SEATS_FOR_THE_HOST = phrase(
    "As host, for the seats: shuffle, order NAME, NAME...; swap NAME, OTHER; rotation turns|last|host."
)


_REACTING = phrase("To react: react nice|haha|wow|ouch.")
_ALONE = phrase("In a game: undo, pause, unpause, end, abandon.")
_INTERRUPTING = phrase("In a game: pause, unpause, undo; allow or deny answers another's undo.")
_GAME_FOR_THE_HOST = phrase("As host, in a game: timer SECONDS, hints on|off, takebacks on|off, end, abandon.")
_ABOUT_TABLES = phrase("Tables: tables lists them, and table N goes to one.")
_TABLES_FOR_THE_HOST = phrase(
    "As host, for more tables: tables N; at N COMMAND; send NAME, N; mix stay|results|random."
)
_WHO_GETS_IN = phrase("As host, for who gets in: lock, unlock; invite, invite HOST[:PORT], invite off.")
_GOING_HOME = phrase("To go home and leave the table open: handover NAME.")


def reply(session: Session, word: str) -> list[str] | None:
    """The answer to a question about the table or the game. None for a hint that the coach is to give."""
    client = session.client
    game, room, names = client.game, client.room, client.player_names
    assert room
    if word in ("help", "?"):
        return [
            game.move_help,
            _FOR_ALL,
            *([_INTERRUPTING, _ABOUT_SEATS, _REACTING] if session.on_lan else [_ALONE]),
            *([_ABOUT_TABLES] if room.tables > 1 else []),
            *(
                [
                    _FOR_THE_HOST,
                    _GAME_FOR_THE_HOST,
                    _SEATS_FOR_THE_HOST,
                    _TABLES_FOR_THE_HOST,
                    _WHO_GETS_IN,
                    _GOING_HOME,
                ]
                if session.hosting
                else []
            ),
        ]
    if word == "standings":
        return standings.lines(client)
    if word == "tables":
        return tables.lines(client)
    if word == "rules":
        sections = game.manual(room.rules)
        manual = [phrase("{heading}. {text}", heading=heading, text=text) for heading, text in sections]
        return [*manual, *terms(room, session.on_lan)]
    if word == "who":
        return [company(room), *wins_tonight(room), *who_waits(room), *filter(None, [seats.who_is_ready(room)])]
    if client.shown is None:
        return [phrase("The game has not started.")]
    view = client.shown.view
    if word == "look":
        return game.describe(view, names)
    if word == "log":
        return game.log(view, names)
    if word == "odds":
        return game.odds(view)
    if word == "moves" and client.moves_out_of_turn:
        return [", ".join(client.moves_out_of_turn)]
    if not (client.may_move or client.moves_out_of_turn):
        return [interruptions.paused(room) if room.paused_by else NOT_YOUR_TURN]
    if word == "moves":
        return [", ".join(game.legal(view))]
    if session.challenge:
        return [NO_HINTS_IN_A_CHALLENGE]
    return None if room.hints else [phrase("The host has not allowed hints at this table.")]
