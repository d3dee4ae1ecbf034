"""What players read, as templates with named fields that each reader puts into their own language.

A `Phrase` is its English text, so it prints, compares and goes into JSON as any `str` does. It also keeps its template
and fields, from which `Language.say` writes it again. Slicing it, or putting it in an f-string, leaves only English.
"""

from collections.abc import Iterable, Mapping
from copy import copy
from gettext import NullTranslations
from typing import Self

from msgspec import Struct

Field = str | int | float
"""A `Phrase` in a field is translated with it. Any other text, such as a name, stays as it is."""


class Phrase(str):
    """A whole sentence or label. Make one with `phrase`, `plural` or `phrase_in`, which Babel extracts."""

    __slots__ = ("context", "fields", "key", "plural_key")
    key: str
    """The English template, which is the msgid."""
    fields: Mapping[str, Field]
    plural_key: str
    context: str

    def __new__(cls, text: str, key: str, fields: Mapping[str, Field], plural_key: str = "", context: str = "") -> Self:
        self = super().__new__(cls, text)
        self.key, self.fields, self.plural_key, self.context = key, fields, plural_key, context
        return self

    def __getnewargs__(self) -> tuple[str, str, Mapping[str, Field]]:  # type: ignore[override]
        return str(self), self.key, self.fields


class ReceivedPhrase(Phrase):
    """A phrase from another machine. Its key is looked up in the reader's catalog, and is never used as a template."""


class Joined(str):
    """Sentences in a row, or the items of a list, each translated by itself."""

    __slots__ = ("parts", "separator")
    parts: tuple[str, ...]
    separator: str

    def __new__(cls, parts: Iterable[str], separator: str = " ") -> Self:
        """Joins the parts. Empty ones are left out."""
        kept = tuple(filter(None, parts))
        self = super().__new__(cls, separator.join(kept))
        self.parts, self.separator = kept, separator
        return self

    def __getnewargs__(self) -> tuple[tuple[str, ...], str]:  # type: ignore[override]
        return self.parts, self.separator


class Figure(str):
    """A number that has been written out, such as `Figure(f"{win:.1%}")`. Each reader sees their own decimal mark."""


def phrase(template: str, /, **fields: Field) -> Phrase:
    """Makes a phrase: `phrase("{name} is back.", name=name)`. The template must be a literal."""
    return Phrase(template.format_map(fields), template, fields)


def plural(one: str, many: str, count: int, /, **fields: Field) -> Phrase:
    """Makes a phrase with a number, the field `count`: `plural("{count} seat", "{count} seats", free)`."""
    fields["count"] = count
    return Phrase((one if abs(count) == 1 else many).format_map(fields), one, fields, plural_key=many)


def phrase_in(context: str, template: str, /, **fields: Field) -> Phrase:
    """A phrase whose English has several senses: `phrase_in("button", "Play")`."""
    return Phrase(template.format_map(fields), template, fields, context=context)


def all_of(items: Iterable[str]) -> str:
    """A list in words: `a`, `a and b`, `a, b and c`."""
    *others, last = list(items) or [""]
    return phrase("{others} and {last}", others=Joined(others, ", "), last=last) if others else last


def one_of(items: Iterable[str]) -> str:
    """A choice in words: `a`, `a or b`, `a, b or c`."""
    *others, last = list(items) or [""]
    return phrase("{others} or {last}", others=Joined(others, ", "), last=last) if others else last


def with_score(name: str, score: int) -> str:
    return Joined([name, str(score)])


def score_list(scores: Iterable[int], names: Iterable[str]) -> str:
    """Each name with its score: `Ann 3, Bao 0`."""
    return Joined(map(with_score, names, scores), ", ")


# Translators: what stands between the whole and the fraction in 2.5
_DECIMAL_MARK = phrase_in("decimal mark", ".")
# Translators: what stands between the thousands in 1,000,000
_THOUSANDS_MARK = phrase_in("thousands mark", ",")


class _Number(Struct, frozen=True):
    """A number in a field, which takes the template's format and then the reader's marks."""

    value: float
    marks: Mapping[int, str]

    def __format__(self, spec: str) -> str:
        return format(self.value, spec).translate(self.marks)


class Language:
    """One reader's language. There is no global one, since a process may serve several readers."""

    def __init__(self, catalog: NullTranslations | None = None, code: str = "en") -> None:
        self.code = code
        self._catalog = catalog or NullTranslations()
        self._marks = {ord(mark): self._template(mark) for mark in (_DECIMAL_MARK, _THOUSANDS_MARK)}
        self._names: Mapping[str, str] = {}

    def with_names(self, names: Mapping[str, str]) -> "Language":
        """The same language, in which these names read as others, except in a `text` that someone typed."""
        language = copy(self)
        language._names = names
        return language

    def say(self, text: str) -> str:
        """The text as this reader reads it. What is no phrase, or is not in the catalog, stays as it was written."""
        if isinstance(text, Joined):
            return text.separator.join(map(self.say, text.parts))
        if not isinstance(text, Phrase):
            return text.translate(self._marks) if isinstance(text, Figure) else self._names.get(text, text)
        fields = {
            name: self.say(value) if isinstance(value, str) else _Number(value, self._marks)
            for name, value in text.fields.items()
        }
        if self._names and type(typed := text.fields.get("text")) is str:
            fields["text"] = typed
        if isinstance(text, ReceivedPhrase):
            return self._say_received(text, fields)
        return self._template(text).format_map(fields)

    def _say_received(self, text: ReceivedPhrase, fields: Mapping[str, object]) -> str:
        """Translates a host's phrase, if the catalog has its key, the fields fit, and the result is about as long."""
        template = self._template(text)
        if template in (text.key, text.plural_key):
            return str(text)
        try:
            said = template.format_map(fields)
        except (KeyError, ValueError):
            return str(text)
        return said if len(said) <= 4 * len(text) + 40 else str(text)

    def _template(self, text: Phrase) -> str:
        if text.plural_key:
            return self._catalog.ngettext(text.key, text.plural_key, abs(int(text.fields["count"])))
        return self._catalog.pgettext(text.context, text.key) if text.context else self._catalog.gettext(text.key)


ENGLISH = Language()
