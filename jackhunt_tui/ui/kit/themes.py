"""The themes. Widgets name a role, never a color; a test holds all text that is drawn to a contrast of 4.5:1."""

from functools import cache

from textual.theme import Theme

_CARDS = {
    "face": "#fbf8ef",
    "dull_face": "#b5bab0",
    "ink": "#1c1c22",
    "red": "#b3141f",
    "dull_red": "#820c15",
    "green": "#0b6b2f",
    "dull_green": "#074a20",
    "blue": "#134fc0",
    "dull_blue": "#0d3887",
    "edge": "#8b887c",
    "gap": "#2b3a33",
    "gold": "#e0a526",
    "skin": "#f3c9a0",
    "hair": "#7a4420",
    "fur": "#e8772e",
    "silver": "#c4c7cf",
    "back": "#1f3470",
    "weave": "#2b4589",
    "shadow": "#93a5d8",
    "palm": "#d9a273",
    "mark": "#f5c85c",
    "alarm": "#b3141f",
    "white": "#ffffff",
    "black": "#000000",
    "token0": "#f5c85c",
    "token1": "#7fd0f5",
    "token2": "#ff9f80",
    "token3": "#c9b1ff",
    "token4": "#a9e477",
    "token5": "#ffb0d8",
}
_CARDS |= {f"piece{seat}": _CARDS[f"token{seat}"] for seat in range(6)}

THEMES = {
    "dark": _CARDS
    | {
        "bg": "#101714",
        "panel": "#1c2823",
        "felt": "#0d4a32",
        "danger": "#4a0f16",
        "glow": "#3a2a06",
        "ray": "#5c430a",
        "border": "#b98a4a",
        "line": "#4d6358",
        "text": "#f1efe6",
        "muted": "#b0c2b7",
        "accent": "#f5c85c",
        "good": "#8fe3a5",
        "bad": "#ffa399",
    },
    "light": _CARDS
    | {
        "bg": "#f7f3e8",
        "panel": "#e9e2d0",
        "felt": "#b4dbbd",
        "danger": "#f6c6bd",
        "glow": "#fbdf8c",
        "ray": "#fff3c4",
        "border": "#7a5226",
        "line": "#a39f8d",
        "text": "#1d2420",
        "muted": "#434f48",
        "accent": "#6e4600",
        "good": "#125a2a",
        "bad": "#9c121a",
        "face": "#ffffff",
        "piece0": "#7d5600",
        "piece1": "#0b5a8c",
        "piece2": "#a83812",
        "piece3": "#5b35b0",
        "piece4": "#2f6608",
        "piece5": "#a01f66",
    },
    "high-contrast": _CARDS
    | {
        "bg": "#000000",
        "panel": "#000000",
        "felt": "#001c0e",
        "danger": "#300004",
        "glow": "#141400",
        "ray": "#3a3a00",
        "border": "#ffffff",
        "line": "#b0b0b0",
        "text": "#ffffff",
        "muted": "#e0e0e0",
        "accent": "#ffff00",
        "good": "#5cff8a",
        "bad": "#ff9d94",
        "face": "#ffffff",
        "ink": "#000000",
        "edge": "#000000",
        "red": "#a00000",
        "mark": "#ffff00",
        "alarm": "#a00000",
    },
}


@cache
def textual_theme(name: str) -> Theme:
    """The same theme for Textual's own widgets. Roles are `$jh-` variables in the stylesheet and in `Content`."""
    colors = THEMES[name]
    return Theme(
        name=f"jackhunt-{name}",
        primary=colors["accent"],
        accent=colors["accent"],
        foreground=colors["text"],
        background=colors["bg"],
        surface=colors["panel"],
        panel=colors["panel"],
        success=colors["good"],
        warning=colors["accent"],
        error=colors["bad"],
        dark=name != "light",
        variables={f"jh-{role}": color for role, color in colors.items()}
        | {
            "block-cursor-background": colors["mark"],
            "block-cursor-foreground": colors["ink"],
            "block-cursor-blurred-background": colors["mark"],
            "block-cursor-blurred-foreground": colors["ink"],
            "block-cursor-text-style": "bold",
            "input-selection-background": colors["mark"],
            "input-selection-foreground": colors["ink"],
            "text-muted": colors["muted"],
            "text-disabled": colors["muted"],
            "scrollbar": colors["line"],
            "scrollbar-background": colors["panel"],
        },
    )
