"""Each rival's face: eight pixels square, or three lines of ASCII where pictures cannot be drawn."""

from functools import cache

from textual.geometry import Size

from jackhunt_tui.ui.kit.canvas import Canvas
from jackhunt_tui.ui.kit.pixels import Sprite, enlarged, sprite

FACE = Size(8, 4)
_PAINTS = {
    "k": "black", "w": "white", "s": "silver", "g": "gold", "y": "mark", "h": "hair", "t": "palm", "c": "skin",
    "r": "red", "o": "fur", "e": "green", "l": "token4", "v": "token3", "p": "token5", "d": "edge",
}  # fmt: skip
_FACES = {
    "moth": (
        ".d....d. ..d..d.. vv.hh.vv vvkhhkvv vpvhhvpv .vvhhvv. vvvhhvvv vv....vv",
        (" \\    / ", "(\\(oo)/)", "(/ \\/ \\)"),
    ),
    "puppy": (
        "..tttt.. hhtttthh htkttkth hhtccthh hhckkchh h.cccc.h ..cppc.. ...pp...",
        (" /----\\ ", "U o  o U", " \\_(Y)/ "),
    ),
    "squirrel": (
        ".h....h. .hh..hh. .hhhhhh. .hkhhkh. tthhhhtt tttkkttt .ttwwtt. ...ww...",
        (" ()__() ", "( o..o )", " (_UU_) "),
    ),
    "rooster": (
        "..r.r... ..rrrr.. .wwwwww. .wkwwkw. .wwggww. .wwggww. ..wrrw.. ...rr...",
        ("  wWWw  ", " (o  o) ", "  \\\\//  "),
    ),
    "turtle": (
        "..eeee.. .egeege. eellllee elkllkle elllllle eelkklee l.llll.l ........",
        ("  ____  ", " /#oo#\\ ", "o\\_--_/o"),
    ),
    "fox": (
        "o......o oo....oo ocooooco oooooooo okooooko wwooooww .wwooww. ...kk...",
        ("/\\____/\\", "\\ -  - /", " `.\\/.' "),
    ),
    "owl": (
        "d......d dddddddd wwwddwww wkwddwkw wwwggwww dddggddd dsdsdsdd .dddddd.",
        ("^.____.^", "((O)(O))", " \\_\\/_/ "),
    ),
    "tiger": (
        "gg....gg gggkkggg kggggggk gwkggkwg kggggggk gwwkkwwg .wrwwrw. ..wwww..",
        ("()=||=()", "=(>..<)=", " \\vVVv/ "),
    ),
}


def draw_face(canvas: Canvas, x: int, y: int, rival: str, is_dim: bool = False, double: bool = False) -> None:
    """Draws a face. A dim one is only its outline, for a rival who is not open yet."""
    if not canvas.look.is_sketched:
        _picture(rival, is_dim, double).draw(canvas, x, y)
        return
    right, down = (FACE.width // 2, FACE.height // 2 + 1) if double else (0, 1)
    for row, line in enumerate(_FACES[rival][1]):
        canvas.text(x + right, y + down + row, line, "muted" if is_dim else "text", bold=not is_dim)


@cache
def _picture(rival: str, is_dim: bool, double: bool) -> Sprite:
    pixels = _FACES[rival][0]
    paints = dict.fromkeys(_PAINTS, "line") | {"k": "gap"} if is_dim else _PAINTS
    return sprite(enlarged(pixels) if double else pixels, paints)
