"""The habit behind a mistake in Jack Hunt, as one sentence for a review."""

from jackhunt_tui.games.jack_hunt.bots.situation import Situation, situation_of
from jackhunt_tui.games.jack_hunt.rules.moves import MAX_STRAIGHTS, Placement
from jackhunt_tui.games.jack_hunt.rules.notation import read_move
from jackhunt_tui.games.jack_hunt.rules.view import JackHuntView
from jackhunt_tui.text.phrases import phrase


def tip(view: JackHuntView, played: str, best: str) -> str:
    turn, made, better = situation_of(view), read_move(played), read_move(best)
    if made.reversed == better.reversed:
        return _about_corners(turn, made, better)
    if made.reversed:
        if turn.center == "J":
            return phrase("Next time, go straight when a Jack is in the center: a miss costs double.")
        return phrase("Next time, go straight unless you need the Jack: most hunts lose points.")
    lead = turn.lead_over(turn.best_rival)
    if lead < 0:
        return phrase("Next time, hunt for the Jack when going straight will not catch you up.")
    if lead > 0 and better == turn.best_rival.move:
        return phrase("Next time you are ahead, copy your rival's move, even if it is a hunt.")
    if turn.me.straights == MAX_STRAIGHTS - 1 and turn.center != "J":
        return phrase("Next time, hunt before you are forced to, while both Jacks are hidden.")
    return phrase("Next time, ask what a Jack would win you before you go straight.")


def _about_corners(turn: Situation, made: Placement, better: Placement) -> str:
    placed = [(rival.move, turn.lead_over(rival)) for rival in turn.rivals if rival.move]
    if any(move == better and lead > 0 for move, lead in placed):
        return phrase("Next time you are ahead, share your rival's corner so they cannot catch up.")
    if any(move == made and lead < 0 for move, lead in placed):
        return phrase("Next time you are behind, pick a corner of your own so you can catch up.")
    if any(move == Placement(better.corner, not better.reversed) for move, _ in placed):
        return phrase("Next time, join a pawn that faces the other way: its bad card is your good one.")
    return phrase("Next time, look at where the other pawns stand before you pick a corner.")
