"""A stay at a table: the lobby, the people, the result and leaving."""
