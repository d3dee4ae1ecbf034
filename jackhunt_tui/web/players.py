"""The players of a table as one phone draws them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache


class Players:
    """Each seat's name in the page's language, the letters on its token, and its reaction."""

    def __init__(self, names: Sequence[str], reactions: Mapping[int, str]) -> None:
        self.names, self._reactions = tuple(names), reactions

    def fields(self, seat: int) -> tuple[int, str, str, str]:
        """The fields of a `PlayerPicture`."""
        return seat, self.names[seat], letters(self.names)[seat], self._reactions.get(seat, "")


@lru_cache(16)
def letters(names: tuple[str, ...]) -> list[str]:
    """Each name's first letter. Where several share that, one more follows: the first that tells them apart."""
    spelled = [[char for char in name if char.isalnum()] or [name[0]] for name in names]
    chosen: list[str] = []
    for seat, (first, *rest) in enumerate(spelled):
        rivals = [other[1:] for other in spelled[:seat] + spelled[seat + 1 :] if other[0].upper() == first.upper()]
        own = [char for at, char in enumerate(rest) if all(other[at : at + 1] != [char] for other in rivals)]
        seconds = [*own, *rest, "", *"123456"] if rivals else [""]
        chosen.append(next(each for second in seconds if (each := first.upper()[0] + second.lower()) not in chosen))
    return chosen
