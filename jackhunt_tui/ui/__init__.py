"""Textual screens and widgets: they draw a view, and send an intent."""

from jackhunt_tui.ui.terminal import unused_palette

unused_palette.leave_out()
