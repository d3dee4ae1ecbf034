"""The lines that tell how to join a hosted table, and the host's `invite` command.

Scripts read these lines, so they keep their order and their English.
"""

from jackhunt_tui.errors import UsageError
from jackhunt_tui.live.session import HostedHere
from jackhunt_tui.plain.console import Console
from jackhunt_tui.present.room.invitation import WAITS_FOR_THE_DISK
from jackhunt_tui.text.phrases import phrase


def say_where(hosting: HostedHere, console: Console) -> None:
    others = filter(None, [hosting.other_addresses])
    console.say(f"listening on {hosting.addresses[0]}", *_with_the_code(hosting), *others, *_invitation(hosting))
    if hosting.problem:
        console.warn(hosting.problem)


def say_new_code(hosting: HostedHere, console: Console) -> None:
    console.say(*_with_the_code(hosting), *_invitation(hosting))


def invite(hosting: HostedHere | None, console: Console, outside: str) -> None:
    """Prints the invitation. An address is put into it first, and `off` takes that out again."""
    if hosting is None:
        raise UsageError(phrase("Only the host can do that."))
    if outside:
        hosting.set_outside("" if outside.lower() == "off" else outside)
    console.say(*_invitation(hosting) or [WAITS_FOR_THE_DISK])


def _with_the_code(hosting: HostedHere) -> list[str]:
    return [f"{label}: {value}" for label, value in (("code", hosting.code), ("phones", hosting.phones.url)) if value]


def _invitation(hosting: HostedHere) -> list[str]:
    return [f"invite: {word}"] if (word := hosting.invitation) else []
