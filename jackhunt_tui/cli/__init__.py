"""Arguments in, one function a command. Each command imports what it needs only when it runs."""

from collections.abc import Sequence

from jackhunt_tui.cli.loading import collector_off


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command line, and returns its exit status."""
    with collector_off():
        from jackhunt_tui.cli.dispatch import run

    return run(argv)
