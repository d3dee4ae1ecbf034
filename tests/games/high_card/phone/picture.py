"""High Card's board as a phone is sent it."""

from jackhunt_tui.web.picture import BoardPicture


class HighCardPicture(BoardPicture, frozen=True):
    played: list[str]
    hand: list[str]
