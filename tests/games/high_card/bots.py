"""High Card's bots. All but `random` play their higher card."""

from math import prod

from jackhunt_tui.game_interface import LEVELS, Advice, GameBots, RatedMove
from jackhunt_tui.text.phrases import phrase


class HighCardBots(GameBots):
    bots = ("random", *reversed(LEVELS))
    slow_bots = ("hard",)
    advice_covers = "deal"

    def choose(self, bot, view, rng):
        return str(rng.choice(view.hand) if bot == "random" else max(view.hand))

    def advise(self, view, names, rng, include=None, bots=()):
        def rated(card):
            still_to_play = len(view.scores) - len(view.played) - 1
            win = prod(card > other for other in view.played) * (card / 9) ** (2 * still_to_play)
            return RatedMove(str(card), win, phrase("The highest card scores."))

        return Advice(tuple(map(rated, sorted(view.hand, reverse=True))), exact=False)

    def tip(self, view, played, best):
        return phrase("Next time, play your higher card.")
