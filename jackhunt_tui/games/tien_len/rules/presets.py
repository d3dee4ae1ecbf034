"""The usual sets of Tiến Lên's house rules, and who each is for."""

from jackhunt_tui.game_interface.house_rules import Rules
from jackhunt_tui.text.phrases import phrase, phrase_in

PRESETS: dict[str, Rules] = {
    "places": {},
    "cards": {"scoring": "cards"},
    "simple": {"instant_wins": False, "penalties": False, "out_of_turn": False},
    "winner": {"scoring": "winner"},
    "gentle": {"leftovers_pay": False, "freezing": False},
    "steep": {
        "chain": "double",
        "out_pays": True,
        "black_two": 3,
        "red_two": 6,
        "three_pairs": 9,
        "four_of_a_kind": 12,
        "four_pairs": 15,
        "last_pays": 4,
        "third_pays": 2,
    },
    "strict": {"last_two_pays": True, "spade_three_pays": 2},
}
PRESET_LABELS = {
    "places": phrase_in("preset", "places"),
    "cards": phrase_in("preset", "cards"),
    "simple": phrase_in("preset", "simple"),
    "winner": phrase_in("preset", "winner"),
    "gentle": phrase_in("preset", "gentle"),
    "steep": phrase_in("preset", "steep"),
    "strict": phrase_in("preset", "strict"),
}
PRESET_NOTES = {
    "places": phrase("For most southern families: play on for places, at the usual prices."),
    "cards": phrase("For those who count cards (đếm lá): every card left costs a point."),
    "simple": phrase("For beginners: places alone, with no penalties and no surprises."),
    "winner": phrase("For a table with a queue: quick rounds, and the first out takes all."),
    "gentle": phrase("For playing with children: chops are paid, but no leftovers or freezing."),
    "steep": phrase("For old hands: twos at 3 and 6, dear bombs, and a chain of chops doubles."),
    "strict": phrase("For houses that mind the last play: out on a two pays, out on 3♠ is paid."),
}
