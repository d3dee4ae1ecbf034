"""The words that plain lines take in a reader's own language, and the English ones that they stand for.

A catalog gives each word one or more forms, with commas between them. A form may be several words long, and is matched
without its accents. English words always work.
"""

import re
from collections.abc import Mapping, Sequence

from jackhunt_tui.game_interface import AnyWords
from jackhunt_tui.game_interface.registry import GAME_IDS, title_of
from jackhunt_tui.text.cleaning import folded, quoted
from jackhunt_tui.text.phrases import Joined, Language, Phrase, phrase_in

# Translators: each "command" and "typed word" is what a player types in plain lines. Give one or more forms, with
# commas between them; the first is the one that the help names. They are matched without accents, so no two may be
# the same without theirs.
ALONE = (
    phrase_in("command", "look"),
    phrase_in("command", "moves"),
    phrase_in("command", "hint"),
    phrase_in("command", "odds"),
    phrase_in("command", "log"),
    phrase_in("command", "rules"),
    phrase_in("command", "who"),
    phrase_in("command", "help"),
    phrase_in("command", "quit"),
    phrase_in("command", "sit"),
    phrase_in("command", "stand"),
    phrase_in("command", "ready"),
    phrase_in("command", "again"),
    phrase_in("command", "unready"),
    phrase_in("command", "standings"),
    phrase_in("command", "start"),
    phrase_in("command", "rematch"),
    phrase_in("command", "lobby"),
    phrase_in("command", "shuffle"),
    phrase_in("command", "accept"),
    phrase_in("command", "refuse"),
    phrase_in("command", "unsaved"),
    phrase_in("command", "pause"),
    phrase_in("command", "unpause"),
    phrase_in("command", "undo"),
    phrase_in("command", "allow"),
    phrase_in("command", "deny"),
    phrase_in("command", "end"),
    phrase_in("command", "abandon"),
    phrase_in("command", "lock"),
    phrase_in("command", "unlock"),
)
"""The commands that are a whole line."""
WITH_MORE = (
    phrase_in("command", "say"),
    phrase_in("command", "react"),
    phrase_in("command", "game"),
    phrase_in("command", "bot"),
    phrase_in("command", "remove"),
    phrase_in("command", "admit"),
    phrase_in("command", "decline"),
    phrase_in("command", "cover"),
    phrase_in("command", "wait"),
    phrase_in("command", "handover"),
    phrase_in("command", "order"),
    phrase_in("command", "swap"),
    phrase_in("command", "rotation"),
    phrase_in("command", "phones"),
    phrase_in("command", "invite"),
    phrase_in("command", "timer"),
    phrase_in("command", "hints"),
    phrase_in("command", "takebacks"),
    phrase_in("command", "tables"),
    phrase_in("command", "table"),
    phrase_in("command", "at"),
    phrase_in("command", "send"),
    phrase_in("command", "mix"),
)
"""Those that a name, a text or a choice may follow."""
_ON, _OFF = phrase_in("typed word", "on"), phrase_in("typed word", "off")
CHOICES = {
    "bot": (phrase_in("typed word", "easy"), phrase_in("typed word", "normal"), phrase_in("typed word", "hard")),
    "rotation": (phrase_in("typed word", "turns"), phrase_in("typed word", "last"), phrase_in("typed word", "host")),
    "mix": (phrase_in("typed word", "stay"), phrase_in("typed word", "results"), phrase_in("typed word", "random")),
    "react": (
        phrase_in("typed word", "nice"),
        phrase_in("typed word", "haha"),
        phrase_in("typed word", "wow"),
        phrase_in("typed word", "ouch"),
    ),
    "phones": (_OFF,),
    "invite": (_OFF,),
    "timer": (_OFF,),
    "hints": (_ON, _OFF),
    "takebacks": (_ON, _OFF),
}
_ENGLISH_COMMANDS = {*map(str, ALONE), *map(str, WITH_MORE)}


class Vocabulary:
    """One language's words for commands and moves."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._alone, self._with_more = self._by_form(ALONE), self._by_form(WITH_MORE)

    def forms(self, word: Phrase) -> list[str]:
        """The forms that the language adds to an English word."""
        every = (" ".join(form.split()) for form in self._language.say(word).split(","))
        return [form for form in every if form and form != word]

    def in_english(self, line: str, game: AnyWords) -> str:
        """The line as it would be typed in English. Names and chat stay as they were typed."""
        return self._command(line) or self._move(line, game)

    def first_word(self, line: str) -> str:
        """The command's English word, else the first word as typed. Only `q` alone leaves: any other is a queen."""
        word, _, rest = (self._command(line) or line).lower().partition(" ")
        return "" if word == "q" and rest.strip() else word

    def in_own_words(self, moves: str, game: AnyWords) -> str:
        """A list of moves as records write them, in the words to type. A sentence is left for the catalog."""
        if isinstance(moves, Phrase):
            return moves
        own = {written: forms[0] for written, word in game.typed_words.items() if (forms := self.forms(word))}
        return re.sub("[a-z]+", lambda word: own.get(word[0], word[0]), moves)

    def quoting(self, line: str, refusal: str, game: AnyWords) -> str:
        """The refusal of a line, which quotes it as it was typed and not as it was put into English."""
        if isinstance(refusal, Joined):
            return Joined((self.quoting(line, part, game) for part in refusal.parts), refusal.separator)
        if isinstance(refusal, Phrase) and refusal.fields.get("text") == quoted(self.in_english(line, game)):
            fields = {**refusal.fields, "text": quoted(line)}
            return Phrase(refusal.key.format_map(fields), refusal.key, fields)
        return refusal

    def _command(self, line: str) -> str | None:
        words = line.split()
        if alone := self._alone.get(folded(" ".join(words))):
            return alone
        command, length = _longest_form(self._with_more, words)
        if not command and words and words[0].lower() in _ENGLISH_COMMANDS:
            command, length = words[0].lower(), 1
        if not command:
            return None
        rest = "".join(line.split(maxsplit=length)[length:])
        if command == "at":
            number, _, order = rest.partition(" ")
            return f"at {number} {self._command(order) or order}".strip()
        return f"{command} {self._choices(command).get(folded(' '.join(words[length:])), rest)}".strip()

    def _move(self, line: str, game: AnyWords) -> str:
        meanings = {folded(form): code for code, word in game.typed_words.items() for form in self.forms(word)}
        words, english, has_own_word = re.sub(r"(?<=\d)(?=[^\d\s])|,", " ", line).split(), [], False
        while words:
            code, length = _longest_form(meanings, words)
            has_own_word = has_own_word or length > 0
            english.append(code if length else words[0])
            del words[: length or 1]
        return (has_own_word and game.typed_move([word for word in english if word])) or line

    def _choices(self, command: str) -> Mapping[str, str]:
        if command == "game":
            return {folded(self._language.say(title_of(id))): id for id in GAME_IDS}
        return self._by_form(CHOICES.get(command, ()))

    def _by_form(self, words: Sequence[Phrase]) -> dict[str, str]:
        return {folded(form): str(word) for word in words for form in self.forms(word)}


def _longest_form(meanings: Mapping[str, str], words: Sequence[str]) -> tuple[str, int]:
    """The meaning of the longest form that the words start with, and how many of them it takes. Else nothing and 0."""
    most = max((len(form.split()) for form in meanings), default=0)
    for length in range(min(most, len(words)), 0, -1):
        if (form := folded(" ".join(words[:length]))) in meanings:
            return meanings[form], length
    return "", 0
