"""Goes on with a stored game or evening, from the main menu or the history."""

from pathlib import Path

from jackhunt_tui.analysis.evenings import last_evening
from jackhunt_tui.analysis.history import Summary
from jackhunt_tui.analysis.resumable import latest_unfinished
from jackhunt_tui.live.solo import resume_solo
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.page import Page


def resume_latest(page: Page) -> None:
    evening = last_evening()
    path, summary, _ = latest_unfinished(since_ns=evening.modified_ns if evening else 0)
    if path and summary:
        resume(page, path, summary)
    elif evening:
        _resume_hosted(page, None)
    else:
        page.tell(phrase("Resume"), phrase("There is no unfinished game."))


def resume(page: Page, path: Path, summary: Summary) -> None:
    """Opens an unfinished game: at a LAN table if it was hosted, and otherwise alone."""
    if summary.mode == "host":
        _resume_hosted(page, path)
        return
    with page.reporting():
        page.app.open_table(resume_solo(path, page.app.pace))


def _resume_hosted(page: Page, path: Path | None) -> None:
    """Hosts a stored table: with no `path` the latest, which may be between games."""
    from jackhunt_tui.live.host.resuming import resume_table  # zeroconf is slow to import

    app = page.app
    with page.reporting():
        hosting = resume_table(path, True, app.pace, serve_phones=app.serve_phones)
        app.open_table(hosting.sit_down(app.settings.player_name()))
