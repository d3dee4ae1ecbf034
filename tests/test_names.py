"""A game's words stay in its folder, and a class's name stands for one thing."""

import ast
import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for folder in ("jackhunt_tui", "net")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".py", ".js", ".css", ".tcss", ".html", ".svg")
}
MAY_NAME_GAMES = ("jackhunt_tui/games/", "jackhunt_tui/game_interface/registry.py", "jackhunt_tui/api.py")
GAME_WORDS = re.compile(
    r"\b(?:jack hunt|thirteen|ti[eế]n l[eê]n|shedding|champion|chặt"
    r"|(?:chop(?! cells)|chopp|pile|pawn|corner|bomb|hunt|hunter)(?:s|ed|ing)?)\b"
)


def game_words(text):
    """Also those inside a name such as `draw_pawn`, `PileView` or `corner2`. `chop_cells` is Rich's."""
    spaced = re.sub(r"[-_\d]|(?<=[a-z])(?=[A-Z])", " ", text)
    return set(GAME_WORDS.findall(spaced.lower()))


def test_a_games_word_is_found_inside_any_kind_of_name():
    found = game_words("draw_pawn PileView .corner2 CHOPPED jack-hunt TienLen jackhunt compile")
    assert found == {"pawn", "pile", "corner", "chopped", "jack hunt", "tien len"}


def test_no_code_outside_the_games_names_one_or_knows_its_words():
    found = {path: game_words(text) for path, text in SOURCES.items() if not path.startswith(MAY_NAME_GAMES)}
    assert len(found) > 200 and {path: words for path, words in found.items() if words} == {}


def test_no_two_classes_share_a_name_unless_they_have_the_same_place_in_two_games():
    places = defaultdict(set)
    for path, text in SOURCES.items():
        for node in ast.walk(ast.parse(text)) if path.endswith(".py") else ():
            if isinstance(node, ast.ClassDef):
                places[node.name].add(re.sub(r"games/\w+/(\w+)/.*", r"games/*/\1", path))
    assert len(places) > 300 and {name: paths for name, paths in places.items() if len(paths) > 1} == {}
