"""Each game's words can be translated whole."""

import re
from gettext import NullTranslations
from random import Random

import pytest

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.game_interface import LessonStep
from jackhunt_tui.game_interface.house_rules import explain_rules, read_rules
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.text.phrases import Language
from tests.support.matches import each_game, played

NAMES = ("N", "E", "S")


class Capitals(NullTranslations):
    """A language in which every template is in capitals, so that any English left over shows."""

    def gettext(self, message):
        return re.sub(r"(\{[^}]*\})|[^{]+", lambda found: found[1] or found[0].upper(), message)

    def ngettext(self, one, many, count):
        return self.gettext(many)

    def pgettext(self, context, message):
        return self.gettext(message)


def untranslated(texts):
    return [text for text in map(Language(Capitals()).say, texts) if text != text.upper()]


@each_game
def test_every_sentence_about_a_game_in_play_is_translated_whole(game_id):
    game, texts = game_named(game_id), []
    match = played(game_id, players=3, bot="random")
    for index, (_, state) in enumerate(match.steps()):
        view = game.view(state, game.to_move(state))
        texts += [*game.narrate(view, NAMES), *game.describe(view, NAMES), *game.log(view, NAMES), *game.odds(view)]
        texts += map(game.move_label, game.legal(view))
        if index % 15 == 0 and game.legal(view):
            texts += [rated.reason for rated in game.advise(view, NAMES, Random(0)).moves]
    for tally in game.tally(match.state, 0):
        texts += [game.tally_label(tally), game.tally_figures(tally)]
    assert len(texts) > 50 and untranslated(texts) == []


@each_game
def test_every_label_and_page_is_translated_whole(game_id):
    game = game_named(game_id)
    steps = [step for step in game.lesson().script if isinstance(step, LessonStep)]
    texts = [
        *(game.title, game.tagline, game.move_help, game.deal_label(2), game.deal_not_over(1), game.mean_deals(1.5)),
        *(game.advice_heading(True), game.review_heading(False), game.deals_heading()),
        *(line for rules in ({}, *game.presets.values()) for line in explain_rules(game.house_rules, rules)),
        *game.preset_notes.values(),
        *(meaning for rule in game.house_rules for meaning in rule.meanings.values()),
        *map(game.preset_label, game.presets),
        *(text for rules in ({}, *game.presets.values()) for section in game.manual(rules) for text in section),
        *(text for step in steps for text in (step.prompt, step.outcome)),
    ]
    assert untranslated(texts) == []


@each_game
@pytest.mark.parametrize(
    "mistake",
    [
        lambda game: game.read_move("?"),
        lambda game: game.read_deal(game.start(2, {}), 7),
        lambda game: game.start(9, {}),
        lambda game: read_rules((), {"?": 0}),
    ],
)
def test_an_error_keeps_its_phrase(game_id, mistake):
    with pytest.raises(JackhuntError) as refused:
        mistake(game_named(game_id))
    assert untranslated(refused.value.args) == []
