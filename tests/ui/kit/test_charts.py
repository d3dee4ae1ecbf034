"""The columns of a chart, each written from the bottom up."""

import pytest

from jackhunt_tui.ui.kit.charts import signed_column


@pytest.mark.parametrize(
    ("share", "height", "blocks"),
    [(0.9, 5, "  ▀█▄"), (0.2, 5, " █▄  "), (0.51, 5, "  ─  "), (0.0, 4, "██  "), (0.65, 4, "  ▄ "), (0.5, 4, "  ▁ ")],
)
def test_a_gain_stands_on_the_middle_and_a_loss_hangs_from_it(share, height, blocks):
    assert signed_column(share, height) == blocks
