"""Games on fixed cards: same-cards matches with a rival, and the deal of the day."""
