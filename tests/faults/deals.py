"""Deals in which chops out of turn and instant wins are common, and not one in hundreds."""

from jackhunt_tui.games.shedding.rules.deals import as_deal
from jackhunt_tui.table.play.dealer import Dealer


class EventfulDealer(Dealer):
    def deal(self, match, match_number):
        rng = self._chance(f"stack {match_number} {match.turn}")
        if not match.game.has_moves_out_of_turn or rng.random() < 0.15:
            return super().deal(match, match_number)
        hands = [[] for _ in match.names]
        people_first = sorted(range(len(hands)), key=lambda seat: (bool(match.bots[seat]), rng.random()))
        for seat, low in zip(people_first[:2], (rng.randrange(2), 5 + rng.randrange(3)), strict=True):
            hands[seat] += [4 * rank + suit for rank in range(low, low + 4) for suit in rng.sample(range(4), 2)]
        rest = [card for card in range(48) if not any(card in hand for hand in hands)]
        rng.shuffle(rest)
        rest += range(48, 52)  # the twos are dealt first
        while short := [hand for hand in hands if len(hand) < 13]:
            rng.choice(short).append(rest.pop())
        return as_deal([sum(1 << card for card in hand) for hand in hands])
