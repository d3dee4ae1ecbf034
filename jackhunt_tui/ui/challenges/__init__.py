"""The screens of the challenges: the ladder of rivals, a same-cards match, and the deal of the day."""
