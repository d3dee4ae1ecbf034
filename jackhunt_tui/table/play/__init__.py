"""One table: its seats, its match and its turns. It knows people only by id."""
