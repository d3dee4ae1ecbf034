"""Opens the screen for a command. Textual is imported only then, since plain lines do without it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from jackhunt_tui.cli.options import Options, serve_phones

if TYPE_CHECKING:
    from jackhunt_tui.ui.kit.page import Page


async def show(first_screen: Callable[[], "Page"], options: Options) -> None:
    from jackhunt_tui.ui.app import JackhuntApp

    await JackhuntApp(options.settings, first_screen, serve_phones).play()
