"""What a player is shown of the rivals, their same-cards matches, and the deal of the day."""
