"""Hands of the shedding games as bit masks, dealt with nothing around them."""


def shuffled_hands(players, rng):
    """The cards that a game's own shuffle gives with the same chance."""
    deck = [1 << card for card in range(52)]
    rng.shuffle(deck)
    return [sum(deck[seat * 13 : (seat + 1) * 13]) for seat in range(players)]
