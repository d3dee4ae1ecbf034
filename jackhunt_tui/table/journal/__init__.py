"""An evening on disk: its lines, writing them, and opening it again."""
