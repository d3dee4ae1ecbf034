"""All that a player reads about High Card."""

from jackhunt_tui.game_interface import GameWords, Lesson, LessonStep, Tally
from jackhunt_tui.text.phrases import Joined, phrase

_DEALS = phrase("Deals")


class HighCardWords(GameWords):
    tagline = phrase("The highest card scores")
    move_help = phrase("Type one of your two cards.")
    tally_labels = (_DEALS,)

    def manual(self, rules):
        return [(phrase("The aim"), phrase("Play the highest card in three deals."))]

    def lesson(self):
        deal = ({"cards": [9, 1, 2, 3]}, LessonStep(0, "9", phrase("Play your 9.")), LessonStep(1, "3"))
        return Lesson(("Robin",), {}, deal * 3)

    def move_label(self, move):
        return move

    def narrate(self, view, names):
        told = self.log(view, names)[-1:] or [self.deal_label(view.deals)]
        return told if view.winner is None else [*told, phrase("{name} wins the game.", name=names[view.winner])]

    def describe(self, view, names):
        return [*self.log(view, names), phrase("Your cards: {cards}.", cards=Joined(map(str, view.hand)))]

    def log(self, view, names):
        return [phrase("{name} plays {card}.", name=names[seat], card=card) for seat, card in enumerate(view.played)]

    def odds(self, view):
        return [phrase("{count} cards are unseen.", count=9 - len({*view.hand, *view.played}))]

    def tally(self, state, seat):
        return [Tally(_DEALS.key, state.deals, state.scores[seat], "won")]

    def deal_label(self, number):
        return phrase("Deal {number}", number=number)

    def deal_not_over(self, seat):
        return phrase("The deal is not over: seat {seat} is to move.", seat=seat)

    def mean_deals(self, mean):
        return phrase("Deals a game: {mean:.2f} on average", mean=mean)

    def advice_heading(self, exact):
        return phrase("Chance to score")

    review_heading = advice_heading

    def deals_heading(self):
        return _DEALS
