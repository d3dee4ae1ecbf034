"""The rules, the table's own terms, and the keys."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.content import Content

from jackhunt_tui.game_interface.house_rules import Rules
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.present.forms import stepped
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import padded
from jackhunt_tui.ui.kit.dialogs import Line, TextDialog, paragraphs, say
from jackhunt_tui.ui.kit.keys import CLOSE_KEY, COMMANDS_KEY, LEAVE_KEY, Key, bindings, help_lines
from jackhunt_tui.ui.room.bars import ROOM_KEYS
from jackhunt_tui.ui.room.board import board_type

_OTHER_GAME_KEY = Key("right", phrase("other game"), "←→", action="other_game", also=("left", "tab"))


class Help(TextDialog):
    """A box with one game's rules and keys, and the terms of the table if it is played at one."""

    BINDINGS = bindings(_OTHER_GAME_KEY)
    keys = (Key("pagedown", phrase("scroll"), "↑↓"), _OTHER_GAME_KEY, CLOSE_KEY)

    def __init__(self, game_id: str, rules: Rules, terms: Sequence[str]) -> None:
        self._table_game = self._game_id = game_id
        self._rules, self._terms = rules, terms
        super().__init__(phrase("Help"), self._lines())

    def action_other_game(self) -> None:
        self._game_id = stepped(GAME_IDS, self._game_id, 1)
        self.text.update(paragraphs(self._lines()))
        self.scroller.scroll_home(animate=False)

    def action_help(self) -> None:
        self.action_close()

    def _lines(self) -> list[Line]:
        game = game_named(self._game_id)
        declared = (*board_type(game.id).KEYS, *ROOM_KEYS, COMMANDS_KEY, LEAVE_KEY)
        named = [(say(key), say(does)) for key, does in help_lines(declared)]
        width = max(cell_len(key) for key, _ in named)
        keys = "\n".join(f"  {padded(key, width)}  {does}" for key, does in named)
        terms = (
            [(phrase("At this table"), "\n".join(map(say, self._terms)))]
            if self._terms and game.id == self._table_game
            else []
        )
        lines: list[Line] = [
            Content.assemble((say(game.title).upper(), "bold"), "  ", (say(game.tagline), "$jh-muted"))
        ]
        manual = game.manual(self._rules if game.id == self._table_game else {})
        for heading, text in (*terms, *manual, (phrase("Keys"), keys)):
            lines += ["", Content.styled(say(heading), "bold $jh-accent"), text]
        return lines
