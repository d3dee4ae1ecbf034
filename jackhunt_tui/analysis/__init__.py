"""Work on whole games: simulation, review, history and statistics."""
