"""The table as lines of text: for screen readers, pipes, `--headless` and `--bot`."""
