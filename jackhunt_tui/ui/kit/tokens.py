"""Each seat's token: its initial on its color. The letter tells seats apart where color cannot."""

from collections.abc import Sequence

from jackhunt_tui.present.scene import initials
from jackhunt_tui.ui.kit.canvas import Span


def token(seat: int, names: Sequence[str]) -> Span:
    return Span(f" {initial(seat, names)} ", "ink", token_color(seat), True)


def initial(seat: int, names: Sequence[str]) -> str:
    return initials(tuple(names))[seat]


def token_color(seat: int) -> str:
    return f"token{seat % 6}"


def piece_color(seat: int) -> str:
    """The seat's color for a shape on the felt or the page, where a light theme needs a deeper one."""
    return f"piece{seat % 6}"
