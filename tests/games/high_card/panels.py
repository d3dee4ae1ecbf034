"""High Card's results, as a grid."""

from jackhunt_tui.present.play.blocks import Heading, grid
from jackhunt_tui.present.play.panels import Panels
from jackhunt_tui.text.phrases import phrase


class HighCardPanels(Panels):
    def results(self):
        rows = zip(self.names, map(str, self.view.scores), strict=True)
        return [Heading(phrase("Points so far")), grid(rows, [phrase("Player"), phrase("Points")])]
