"""What is written on a Tiến Lên table: points, places, what a chop has put at stake, and a round's ledger."""

from collections.abc import Sequence

from jackhunt_tui.games.shedding.controls.labels import Labels, ResultRow, RoundResult
from jackhunt_tui.games.shedding.rules.cards import LABELS, top_card
from jackhunt_tui.games.shedding.rules.view import Turn
from jackhunt_tui.games.tien_len.rules.chops import is_bomb
from jackhunt_tui.games.tien_len.rules.stakes import MoreRules
from jackhunt_tui.games.tien_len.rules.view import Ledger, TienLenTurn, TienLenView
from jackhunt_tui.games.tien_len.words.ledger import finishing_order, payment_lines, standing, valued_names
from jackhunt_tui.games.tien_len.words.names import INSTANT_WIN_NAMES, play_name, valued_name
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.phrases import phrase

_SCORINGS = {
    "places": phrase("places (nhất nhì ba bét)"),
    "cards": phrase("cards (đếm lá)"),
    "winner": phrase("winner takes all (nhất ăn tất)"),
}


def signed(points: int) -> Line:
    return Line(f"{points:+}", "good" if points > 0 else "bad") if points else Line("0", "muted")


class TienLenLabels(Labels[TienLenView]):
    """The words for one scene of Tiến Lên."""

    def score(self, seat: int) -> Line:
        points = self.view.scores[seat]
        return signed(points) if points else Line("+0" if self.view.ledgers else "", "muted")

    def house_rules(self) -> list[str]:
        rules = self.view.rules
        return [
            _SCORINGS[rules.scoring],
            "" if rules.instant_wins else phrase("no instant wins"),
            "" if rules.penalties else phrase("no penalties"),
            "" if rules.out_of_turn else phrase("chops in turn"),
            "" if self.view.more_rules == MoreRules() else phrase("house stakes"),
        ]

    def play_name(self, cards: int) -> str | None:
        return play_name(cards)

    def marked_name(self, cards: int) -> str | None:
        kind, top = play_name(cards), LABELS[top_card(cards)]
        if kind and cards.bit_count() == 1:
            return phrase("{kind}, {card}", kind=kind, card=top)
        return kind and phrase("{kind}, to {card}", kind=kind, card=top)

    def empty_hand_note(self) -> str:
        return "" if self.view.to_move is None else phrase("Out (về). The others play on for their places.")

    def _reopens_pile(self, play: Turn) -> bool:
        return isinstance(play, TienLenTurn) and play.out_of_turn

    def _open_pile_caption(self, play: Turn, names: Sequence[str]) -> Line:
        stake = self.view.stake
        if play.effect != "chop" and is_bomb(play.cards):  # its whole name is wider than the pile
            return Line(phrase("{name}: {play}", name=names[play.seat], play=valued_name(play.cards)))
        if play.effect != "chop":
            return super()._open_pile_caption(play, names)
        if not (stake and stake.points):
            return Line(phrase("CHOP (chặt)! by {name}", name=names[play.seat]), "alarm")
        payer, payee = names[stake.payer], names[stake.payee]
        owed = phrase("CHOP (chặt)! {payer} owes {payee} {points}", payer=payer, payee=payee, points=stake.points)
        return Line(owed, "alarm")

    def pile_note(self) -> str:
        stake = self.view.stake
        return phrase("at stake for {cards}", cards=valued_names(stake)) if stake and stake.points else ""

    def seat_notes(self, seat: int) -> list[Line]:
        view = self.view
        if place := standing(view.places, view.frozen, seat):
            return [Line(place, "alarm" if view.frozen[seat] else "mark")]
        return super().seat_notes(seat)


def ledger_result(ledger: Ledger, names: Sequence[str]) -> RoundResult:
    win, name, gains = ledger.instant_win, names[ledger.winner], ledger.gains
    rows = [
        ResultRow(
            seat,
            standing(ledger.places, ledger.frozen, seat),
            0 if win and seat == win.seat else ledger.left[seat],
            signed(gains[seat]),
            signed(ledger.totals[seat]),
        )
        for seat in finishing_order(ledger)
    ]
    lines = payment_lines(ledger, names)
    if win:
        heading = phrase("{name} wins round {number} at once (tới trắng)", name=name, number=ledger.number)
        return RoundResult(heading, rows, phrase("total"), lines, win.hand, INSTANT_WIN_NAMES[win.kind])
    heading = phrase("{name} wins round {number}", name=name, number=ledger.number)
    return RoundResult(heading, rows, phrase("total"), lines)
