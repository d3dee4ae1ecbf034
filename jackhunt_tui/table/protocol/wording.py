"""A host's sentence on the wire: the keys and fields that travel beside its text, and their reading back.

A wording is a flat list, so that no nesting of phrases meets a frame's limit on depth. A phrase or a join is followed
by its fields or parts, each of which may be another. See docs/protocol.md.
"""

from collections.abc import Iterable, Iterator
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from jackhunt_tui.text.cleaning import MAX_CHAT, clean
from jackhunt_tui.text.phrases import Field, Joined, Phrase, ReceivedPhrase

MAX_TERMS = 64
_LARGEST = 2**53
_Text = Annotated[str, Meta(max_length=2000)]


class _PhraseTerm(Struct, frozen=True, omit_defaults=True, tag="phrase"):
    """A phrase, followed by one term for each of its `fields`."""

    key: Annotated[str, Meta(min_length=1, max_length=2000)]  # a catalog keeps its header under the empty key
    text: _Text
    fields: tuple[_Text, ...] = ()
    plural: _Text = ""
    context: _Text = ""


class _JoinTerm(Struct, frozen=True, tag="join"):
    """Sentences in a row or the items of a list, followed by one term for each of its `parts`."""

    separator: Annotated[str, Meta(max_length=8)]
    parts: Annotated[int, Meta(ge=0, le=MAX_TERMS)]


_Term = (
    _PhraseTerm
    | _JoinTerm
    | _Text
    | Annotated[int, Meta(ge=-_LARGEST, le=_LARGEST)]
    | Annotated[float, Meta(ge=-_LARGEST, le=_LARGEST)]
)


class _Wording(Struct, frozen=True):
    """The terms of a sentence. As a struct's field, their type is worked out once and not for each message."""

    terms: Annotated[list[_Term], Meta(max_length=MAX_TERMS)]


def wording_of(sentence: str) -> object:
    """What to send beside the sentence. None if it has no template, or is past what a reader accepts."""
    if not isinstance(sentence, Phrase | Joined):
        return None
    wording = msgspec.to_builtins(list(_terms(sentence)), enc_hook=str)
    try:
        msgspec.convert({"terms": wording}, _Wording)
    except msgspec.ValidationError:
        return None
    return wording


def read_sentence(text: str, wording: object) -> str:
    """A host's sentence, cleaned and bounded. It has its keys and fields again, unless the wording is unsound."""
    text = clean(text, MAX_CHAT)
    try:
        terms = iter(msgspec.convert({"terms": wording}, _Wording).terms)
        sentence = _read(terms)
    except (msgspec.ValidationError, ValueError):
        return text
    is_whole = next(terms, None) is None
    return sentence if is_whole and isinstance(sentence, str) and sentence == text else text


def reworded(sentence: str, changes: Iterable[tuple[Phrase, str]]) -> str:
    """The sentence with a front end's own words in place of each part that has the key of a given phrase."""
    by_key = {usual.key: own for usual, own in changes}

    def change(part: str) -> str:
        if isinstance(part, Joined):
            return Joined(map(change, part.parts), part.separator)
        return by_key.get(part.key, part) if isinstance(part, Phrase) else part

    return change(sentence)


def _terms(value: Field) -> Iterator[object]:
    inner: Iterable[Field] = ()
    if isinstance(value, Phrase):
        yield _PhraseTerm(value.key, value, tuple(value.fields), value.plural_key, value.context)
        inner = value.fields.values()
    elif isinstance(value, Joined):
        yield _JoinTerm(value.separator, len(value.parts))
        inner = value.parts
    else:
        yield value
    for each in inner:
        yield from _terms(each)


def _read(terms: Iterator[_Term]) -> Field:
    """Takes one term, and those that belong to it."""
    match term := next(terms, None):
        case None:
            raise ValueError("a field or a part is missing")
        case _PhraseTerm():
            fields = {name: _read(terms) for name in term.fields}
            if term.plural and not isinstance(fields.get("count"), int):
                raise ValueError("a plural has no count")
            return ReceivedPhrase(clean(term.text, MAX_CHAT), term.key, fields, term.plural, term.context)
        case _JoinTerm():
            parts = [part for _ in range(term.parts) if isinstance(part := _read(terms), str)]
            is_clean = term.separator.isprintable() and clean(term.separator) == term.separator.strip()
            if len(parts) != term.parts or not is_clean:
                raise ValueError("a join is not of clean text")
            return Joined(parts, term.separator)
        case str():
            return clean(term, MAX_CHAT)
        case _:
            return term
