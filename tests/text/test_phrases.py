import pickle
from gettext import NullTranslations

from jackhunt_tui.text.phrases import ENGLISH, Joined, Language, all_of, one_of, phrase, phrase_in, plural


class Shouting(NullTranslations):
    def gettext(self, message):
        return f"<{message}>"

    def pgettext(self, context, message):
        return f"<{context}: {message}>"

    def ngettext(self, one, many, count):
        return f"<{many}>"


def test_a_phrase_is_its_english_text():
    assert phrase("{name} is back.", name="Mai") == "Mai is back."
    assert [plural("{count} seat", "{count} seats", count) for count in (0, 1, -1, 2)] == [
        "0 seats",
        "1 seat",
        "-1 seat",
        "2 seats",
    ]
    assert [all_of("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert one_of("abc") == "a, b or c"


def test_two_readers_read_one_phrase_each_in_their_own_language():
    seats = plural("{count} seat", "{count} seats", 1)
    news = Joined([phrase("{name} took {seats}.", name="{Mai}", seats=seats), "", phrase_in("button", "Play")])
    for copy in (news, pickle.loads(pickle.dumps(news))):
        assert Language(Shouting()).say(copy) == "<{Mai} took <1 seats>.> <button: Play>"
        assert ENGLISH.say(copy) == copy == "{Mai} took 1 seat. Play"
