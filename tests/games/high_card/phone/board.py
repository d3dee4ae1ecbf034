"""Makes High Card's picture for a phone. Its selection is one card."""

from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.web.board import PhoneBoard
from tests.games.high_card.phone.picture import HighCardPicture


class HighCardPhoneBoard(PhoneBoard):
    def picture(self):
        view = self.game.scene.view
        return HighCardPicture(list(map(str, view.played)), list(map(str, view.hand)))

    def buttons(self, buttons):
        return [buttons.move("play", phrase("Play"), self.game.play if self.game.scene.may_move else None, "lit")]

    def selection(self):
        return [self.controls.card]

    def select(self, selection):
        for card in set(selection) & set(self.picture().hand):
            self.controls.select(card)
