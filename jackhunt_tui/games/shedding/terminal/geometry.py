"""Where the hand, the pile, the opponents and the side panels are, for a table of any size."""

from functools import lru_cache

from msgspec import Struct
from textual.geometry import Region, Size

from jackhunt_tui.ui.kit.cards import CARD_SIZES

CHAIRS = {2: ("far",), 3: ("left", "right"), 4: ("left", "far", "right")}
"""By number of players, clockwise from the near seat."""
_SMALL_BACK = Size(5, 3)
_PANEL_WIDTH, _WIDTH_FOR_PANELS, _HEIGHT_FOR_PANELS = 34, 160, 17
_WIDEST_TABLE = 220


class Geometry(Struct, frozen=True):
    """The size of a card, and the area of each widget."""

    card: Size
    is_roomy: bool
    """Whether the opponents' cards are drawn as cards, and not as a strip."""
    fan: Region
    plate: Region
    pile: Region
    chairs: dict[str, Region]
    back: Size = _SMALL_BACK
    """The size of an opponent's card."""
    panels: tuple[Region, Region] | None = None
    """The left and the right one, at a table that is wide enough."""


@lru_cache(8)
def geometry(size: Size) -> Geometry:
    width = min(size.width - 2, _WIDEST_TABLE)
    left = (size.width - width) // 2

    def is_roomy(card: Size) -> bool:
        return 2 * card.height + 11 <= size.height

    def fits(card: Size) -> bool:
        fits_with_strips = card.height < 9 and 2 * card.height + 9 <= size.height
        return 9 * card.width <= width and (is_roomy(card) or fits_with_strips)

    card = next((card for card in reversed(CARD_SIZES) if fits(card)), CARD_SIZES[0])
    back = CARD_SIZES[0] if 2 * card.height + 16 <= size.height and width >= 140 else _SMALL_BACK
    fan = Region(left, size.height - card.height - 3, width, card.height + 1)
    table = Region(left, 1, width, fan.y - 2)
    panels: tuple[Region, Region] | None = None
    if size.width >= _WIDTH_FOR_PANELS and table.height >= _HEIGHT_FOR_PANELS:
        panel = Region(left + 1, 1, _PANEL_WIDTH, table.height - 1)
        panels = panel, panel.translate((width - _PANEL_WIDTH - 2, 0))
        table = table.shrink((0, _PANEL_WIDTH + 2, 0, _PANEL_WIDTH + 2))
    far_height, side_width = 1 + (back.height if is_roomy(card) else 0), max(19, table.width // 5)
    far, middle = table.split_horizontal(far_height)
    side_y = middle.y + max(0, (middle.height - max(far_height, 2) - 1) // 2)
    chairs = {
        "far": far,
        "left": Region(middle.x, side_y, side_width, middle.bottom - side_y),
        "right": Region(middle.right - side_width, side_y, side_width, middle.bottom - side_y),
    }
    pile = middle.shrink((0, side_width, 0, side_width))
    return Geometry(card, is_roomy(card), fan, Region(left, fan.y - 1, width, 1), pile, chairs, back, panels)
