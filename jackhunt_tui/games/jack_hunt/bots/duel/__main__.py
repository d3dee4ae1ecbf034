"""Solves the two-player game and writes the table."""

import numpy as np

from jackhunt_tui.games.jack_hunt.bots.duel import table
from jackhunt_tui.games.jack_hunt.bots.duel.solver import Values, solve
from jackhunt_tui.games.jack_hunt.rules.moves import COUNTS


def packed(values: Values) -> bytes:
    standings = len(values) * COUNTS
    below_diagonal = values.reshape(standings, standings)[np.tril_indices(standings, k=-1)]
    return below_diagonal.astype(table.ENTRY.format).tobytes()


if __name__ == "__main__":
    size = table.PATH.write_bytes(b"".join(map(packed, solve(table.FLOOR))))
    print(f"Wrote {size} bytes to {table.PATH}")
