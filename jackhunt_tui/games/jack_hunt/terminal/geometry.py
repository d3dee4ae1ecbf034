"""Where the cards, the pawns and the player's hand lie, for a felt of any size."""

from functools import lru_cache

from msgspec import Struct
from textual.geometry import Region, Size

_CARDS = (Size(11, 8), Size(15, 10), Size(17, 12), Size(19, 13), Size(21, 15), Size(29, 19))
_NARROWEST_SIDE, _WIDEST_SIDE = 7, 26
_NEWS_ROWS = 3


class Geometry(Struct, frozen=True):
    """The areas of the cards, and of what stands around them."""

    center: Region
    cards: list[Region]
    zones: list[Region]
    """A corner's card together with the room beside it."""
    pawn_width: int
    """The width of that room."""

    def beside(self, corner: int) -> Region:
        """Where a corner's pawns are named, and where they stand once its card is turned."""
        zone = self.zones[corner - 1]
        return Region(zone.x if corner % 2 else zone.right - self.pawn_width, zone.y, self.pawn_width, zone.height)

    @property
    def news(self) -> Region:
        """The area above the center card."""
        return self._middle(self.cards[0].y, self.center.y)

    @property
    def hand(self) -> Region:
        """The area below the center card."""
        return self._middle(self.center.bottom, self.cards[2].bottom)

    def _middle(self, top: int, bottom: int) -> Region:
        return Region.from_corners(self.cards[0].right, top, self.cards[1].x, bottom)


@lru_cache(8)
def geometry(size: Size) -> Geometry:
    width, height = size.width - 2, size.height - 2
    fitting = [card for card in _CARDS if 2 * card.height < height and 3 * card.width + 2 * card.height <= width]
    card = fitting[-1] if fitting else _CARDS[0]
    spare = (width - 3 * card.width) // 2
    gap = max(1, min(card.width // 3, (spare - _NARROWEST_SIDE) // 3))
    margin = int(gap > 1)
    side = max(_NARROWEST_SIDE, min(_WIDEST_SIDE, spare - gap - 2 * margin))
    spread = min(height, 2 * card.height + 3)
    top, hand_rows = (size.height - spread) // 2, 9 if card.height >= 12 else 6
    center_y = top + max(_NEWS_ROWS, min((spread - card.height) // 2, spread - card.height - hand_rows))
    center = Region((size.width - card.width) // 2, center_y, *card)
    cards = [
        Region(x, y, *card)
        for y in (top, top + spread - card.height)
        for x in (center.x - gap - card.width, center.right + gap)
    ]
    reach = side + margin
    zones = [area.grow((0, reach, 0, 0) if index % 2 else (0, 0, 0, reach)) for index, area in enumerate(cards)]
    return Geometry(center, cards, zones, side)


def standing_places(area: Region, count: int, sizes: tuple[Size, ...], label_rows: int = 0) -> list[Region]:
    """Centered rows of the largest size that fits, from sizes that go down. Labels get their rows under each."""
    for size in sizes:
        columns, step = max(1, (area.width + 1) // (size.width + 1)), size.height + label_rows
        rows = -(-count // columns)
        if rows * step <= area.height and size.width <= area.width:
            break
    columns = -(-count // rows) if rows else 1
    gap = 2 if columns * (size.width + 2) <= area.width else 1
    top = area.y + (area.height - rows * step + 1) // 2
    places = []
    for row, column in (divmod(place, columns) for place in range(count)):
        in_row = min(columns, count - row * columns)
        left = area.x + (area.width + gap - in_row * (size.width + gap)) // 2
        places.append(Region(left + column * (size.width + gap), top + row * step, *size))
    return places
