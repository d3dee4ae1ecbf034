"""The baseline of the terminal benchmark: one widget, which changes on every key."""

from textual.app import App
from textual.widgets import Static


class Bare(App):
    presses = 0

    def compose(self):
        yield Static("Ready")

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"Key {self.presses}")


Bare().run()
