"""Turns a terminal's bytes into text, and restates the key and mouse reports that Textual would misread."""

import re
import sys
from codecs import getincrementaldecoder
from unicodedata import category

_REPORT = re.compile(
    rb"""\x1b\[(?:
        M(?P<mouse_bytes>[\x00\x20-\xff]{3})
        | (?P<mouse_numbers>\d{1,5};\d{1,5};\d{1,5})M
        | (?P<key>[\d:;]+)(?P<final>[u~A-FHP-S])
    )""",
    re.VERBOSE,
)
_LONGEST_REPORT = 4000
_UNFINISHED = re.compile(rb"\x1b(?:\[(?:M[\x00\x20-\xff]{0,2}|[\d:;]{0,%d}))?\Z" % _LONGEST_REPORT)
_MOUSE_OFFSET = 32
_BUTTON_BITS, _MOTION_OR_WHEEL = 0b11, 0b110_0000


class ReportReader:
    """Reads one terminal's input, however the reads cut it up. A byte that is not UTF-8 becomes U+FFFD."""

    def __init__(self) -> None:
        self.held = b""
        """The start of a report whose end has not come yet."""
        self._decode = getincrementaldecoder("utf-8")("replace").decode
        self._button_down = 0

    def feed(self, data: bytes) -> str:
        data = self.held + data
        unfinished = _UNFINISHED.search(data)
        cut = unfinished.start() if unfinished else len(data)
        self.held = data[cut:]
        return self._decode(_REPORT.sub(self._restated, data[:cut]))

    def give_up(self) -> str:
        """Stops waiting for more. A lone escape was the key; half a report must not be taken for typing."""
        held, self.held = self.held, b""
        return self._decode(held) if held == b"\x1b" else ""

    def _restated(self, report: re.Match[bytes]) -> bytes:
        if report["mouse_bytes"]:
            return self._mouse(*(byte - _MOUSE_OFFSET for byte in report["mouse_bytes"]))
        if report["mouse_numbers"]:
            buttons, x, y = map(int, report["mouse_numbers"].split(b";"))
            return self._mouse(buttons - _MOUSE_OFFSET, x, y)
        return _key(report["key"], report["final"])

    def _mouse(self, buttons: int, x: int, y: int) -> bytes:
        """An SGR mouse report. The older kinds do not say which button was let go, and give 0 for a far place."""
        if buttons < 0 or x < 1 or y < 1:
            return b""
        if not buttons & _MOTION_OR_WHEEL:
            if buttons & _BUTTON_BITS == _BUTTON_BITS:
                return b"\x1b[<%d;%d;%dm" % (self._button_down, x, y)
            self._button_down = buttons
        return b"\x1b[<%d;%d;%dM" % (buttons, x, y)


def _key(fields: bytes, final: bytes) -> bytes:
    """A key in kitty's encoding: code, modifiers, text. Textual reads only short ones, and only valid numbers."""
    if not all(_is_code_point(number) for number in re.findall(rb"\d+", fields)):
        return b""
    code, modifiers, text = [*fields.split(b";"), b"", b""][:3]
    if b":" in text:
        characters = (chr(int(number)) for number in text.split(b":") if number)
        return "".join(filter(_is_text, characters)).encode()
    kept = b";".join((code.partition(b":")[0], modifiers.partition(b":")[0], text))
    return b"\x1b[" + kept.rstrip(b";") + final


def _is_code_point(number: bytes) -> bool:
    return len(number) <= len(str(sys.maxunicode)) and int(number) <= sys.maxunicode


def _is_text(character: str) -> bool:
    """Whether it is neither a control code, which would act as a key, nor a surrogate, which has no UTF-8."""
    return category(character) not in ("Cc", "Cs")
