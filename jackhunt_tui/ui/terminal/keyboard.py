"""What a key press means outside a text field, on keyboards other than a plain American one."""

from textual.events import Key

from jackhunt_tui.text.phrases import phrase

UNDECODABLE = "\N{REPLACEMENT CHARACTER}"

# The keys 1 to 4 where digits need shift: French and Belgian AZERTY, Czech, Slovak.
_UNSHIFTED_ROWS = ("&é\"'", "+ěšč", "+ľšč")
_DIGITS = {sign: str(digit) for row in _UNSHIFTED_ROWS for digit, sign in enumerate(row, 1)}


def as_command(event: Key) -> Key:
    """The key that was meant, whatever Caps Lock and the number row made of it."""
    if event.character and event.is_printable and "+" not in event.key:
        small = event.character.lower()
        meant = _DIGITS.get(small, small)
        if meant != event.character and meant.isascii():
            return Key(meant, meant)
    return event


def why_dead(event: Key) -> str | None:
    """What to tell a player whose keyboard sends a key that nothing can be bound to."""
    pressed = event.key.rpartition("+")[2] if event.character is None else event.character
    if pressed == UNDECODABLE:
        return phrase("The terminal sent text that is not UTF-8. Set its encoding to UTF-8.")
    if pressed.isascii() or not pressed.isprintable():
        return None
    return phrase('"{key}" is not a key here. Switch to a Latin layout, or turn the input method off.', key=pressed)
