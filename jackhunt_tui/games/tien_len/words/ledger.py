"""A round's account in sentences: places, cards left, each payment with its reason, and the totals."""

from jackhunt_tui.games.shedding.rules.cards import label
from jackhunt_tui.games.shedding.words.sentences import Names, round_went_to
from jackhunt_tui.games.tien_len.rules.view import InstantWin, Ledger, Payment
from jackhunt_tui.games.tien_len.words.names import FROZEN, INSTANT_WIN_NAMES, place_name, valued_name
from jackhunt_tui.text.phrases import Joined, all_of, phrase, plural, score_list


def ledger_lines(ledger: Ledger, names: Names) -> list[str]:
    standings = [_standing_line(ledger, seat, names) for seat in finishing_order(ledger)]
    return [*standings, *payment_lines(ledger, names), totals_line(ledger.totals, names)]


def finishing_order(ledger: Ledger) -> list[int]:
    """The seats from first to last. Those without a place go by the cards that they had left."""

    def rank(seat: int) -> tuple[bool, int, int]:
        return ledger.frozen[seat], ledger.places[seat] or len(ledger.places), ledger.left[seat].bit_count()

    return sorted(range(len(ledger.places)), key=rank)


def standing(places: tuple[int, ...], frozen: tuple[bool, ...], seat: int) -> str:
    """A seat's place in words: `second (nhì)` or `frozen (cóng)`. Empty for one that has none."""
    if frozen[seat]:
        return FROZEN
    return place_name(places[seat], len(places)) if places[seat] else ""


def instant_win_line(win: InstantWin, names: Names) -> str:
    return phrase(
        "{name} wins at once (tới trắng) with {kind}: {cards}.",
        name=names[win.seat],
        kind=INSTANT_WIN_NAMES[win.kind],
        cards=label(win.hand),
    )


def payment_lines(ledger: Ledger, names: Names) -> list[str]:
    return [payment_line(payment, ledger.left[payment.payer].bit_count(), names) for payment in ledger.payments]


def payment_line(payment: Payment, held: int, names: Names) -> str:
    """A payment in words: `West pays South 5: 2♥ and three pairs, chopped (chặt).` The payer has `held` cards."""
    return phrase(
        "{payer} pays {payee} {points}: {reason}.",
        payer=names[payment.payer],
        payee=names[payment.payee],
        points=payment.points,
        reason=_payment_reason(payment, held),
    )


def _payment_reason(payment: Payment, held: int) -> str:
    cards = valued_names(payment)
    match payment.reason:
        case "chop":
            return phrase("{cards}, chopped (chặt)", cards=cards)
        case "last":
            return phrase("last place (bét)")
        case "third":
            return phrase("third place (ba)")
        case "cards":
            return plural("{count} card left (đếm lá)", "{count} cards left (đếm lá)", held)
        case "lost":
            return phrase("the winner takes all (nhất ăn tất)")
        case "leftovers":
            return phrase("{cards}, left over (thối)", cards=cards)
        case "frozen":
            return phrase("frozen (cóng), holding {cards}", cards=cards) if cards else FROZEN
        case "instant":
            return phrase("an instant win (tới trắng)")
        case "last two":
            return phrase("going out with {cards} (về heo)", cards=cards)
        case "spade three":
            return phrase("a win with 3♠ as the last play (về ba bích)")


def valued_names(payment: Payment) -> str:
    """The names of a payment's cards: `2♥ and three pairs`."""
    return all_of(map(valued_name, payment.cards))


def totals_line(totals: tuple[int, ...], names: Names) -> str:
    return phrase("Totals: {scores}.", scores=score_list(totals, names))


def round_summary(ledger: Ledger, names: Names) -> list[str]:
    """An earlier round, for the log."""
    heading = round_went_to(ledger.number, names[ledger.winner])
    return [heading, *(Joined(["  ", line], "") for line in payment_lines(ledger, names))]


def _standing_line(ledger: Ledger, seat: int, names: Names) -> str:
    if ledger.instant_win and seat == ledger.winner:
        return instant_win_line(ledger.instant_win, names)
    name, place, cards = names[seat], standing(ledger.places, ledger.frozen, seat), label(ledger.left[seat])
    if not place:
        return phrase("{name} is left with {cards}.", name=name, cards=cards)
    if cards:
        return phrase("{name} is {place}, and is left with {cards}.", name=name, place=place, cards=cards)
    return phrase("{name} is {place}.", name=name, place=place)
