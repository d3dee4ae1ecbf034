"""What one move does that another does not: to the gap to a rival, and to the player's own total."""

from collections.abc import Hashable, Sequence

from jackhunt_tui.game_interface.reasons import Contrast, Explainer
from jackhunt_tui.games.jack_hunt.bots.situation import Rival, Situation
from jackhunt_tui.games.jack_hunt.rules.moves import MAX_STRAIGHTS, TARGET, Placement, is_forced, points
from jackhunt_tui.games.jack_hunt.rules.notation import read_move
from jackhunt_tui.games.jack_hunt.rules.odds import UNSEEN, copies_left, expected_points, pair_chances
from jackhunt_tui.games.jack_hunt.words.sentences import a_card
from jackhunt_tui.text.phrases import Figure, all_of, phrase, plural

_FAR = 5
"""A gap this wide takes a Jack, or several hands, to close."""


class JackHuntExplainer(Explainer):
    """Compares corners by what they risk against a rival who has placed, and faces by what they can score."""

    def __init__(self, turn: Situation, names: Sequence[str]) -> None:
        self._turn, self._names = turn, names
        self._placed = [rival for rival in turn.rivals if rival.move]

    def kind(self, move: str) -> Hashable:
        """Nothing tells the empty corners apart."""
        corner, is_hunt = read_move(move)
        return is_hunt, corner if self._on(corner) else None

    def equal_to(self, moves: Sequence[str]) -> str:
        corners = all_of(str(read_move(move).corner) for move in moves)
        return plural("Equal to corner {corners}.", "Equal to corners {corners}.", len(moves), corners=corners)

    def alone(self, move: str) -> str:
        corner = read_move(move).corner
        if is_forced(self._turn.me.straights):
            return phrase("The hunt is forced, and no pawn stands on corner {corner}.", corner=corner)
        return phrase("No pawn stands on corner {corner}.", corner=corner)

    def contrast(self, better: str, worse: str) -> Contrast:
        turn, one, other = self._turn, read_move(better), read_move(worse)
        if one.reversed == other.reversed:
            rival = max([*self._on(one.corner), *self._on(other.corner)], key=lambda rival: rival.standing.total)
            return self._against(rival, one, other)
        near = max(turn.lead_over(turn.best_rival), _FAR - 1)
        for rival in sorted(self._placed, key=turn.lead_over):
            lead = turn.lead_over(rival)
            if lead <= near and rival.move == (one if lead > 0 else other if lead < 0 else None):
                return self._against(rival, one, other)
        return self._for_the_hunt() if one.reversed else self._for_straight()

    def _on(self, corner: int) -> list[Rival]:
        return [rival for rival in self._placed if rival.move and rival.move.corner == corner]

    def _against(self, rival: Rival, one: Placement, other: Placement) -> Contrast:
        """The two moves by the most that each can gain on a rival or, if that does not favor the first, lose."""
        (worst, best), (others_worst, others_best) = self._swings(one, rival), self._swings(other, rival)
        by_gain = best > others_best and (self._turn.lead_over(rival) <= 0 or worst <= others_worst)
        by_gain |= worst < others_worst

        def sentence(move: Placement) -> str:
            label = _label(move, with_face=one.reversed != other.reversed)
            if move == rival.move:
                return self._copying(label, rival)
            (least, most), name = self._swings(move, rival), self._names[rival.seat]
            if by_gain:
                return phrase("{move} can gain up to {points} on {name}.", move=label, points=most, name=name)
            return phrase("{move} can lose up to {points} to {name}.", move=label, points=-least, name=name)

        is_told_apart = best != others_best if by_gain else worst != others_worst
        if is_told_apart or rival.move in (one, other):
            return Contrast(sentence(one), sentence(other))
        return Contrast(self._sharing(one, rival), self._sharing(other, rival))

    def _sharing(self, move: Placement, rival: Rival) -> str:
        label, name = _label(move, with_face=False), self._names[rival.seat]
        if rival in self._on(move.corner):
            return phrase("{move} gets {name}'s card.", move=label, name=name)
        return phrase("{move} stays off {name}'s card.", move=label, name=name)

    def _swings(self, move: Placement, rival: Rival) -> tuple[int, int]:
        """The least and the most that this hand can add to the lead over a rival who has placed."""
        assert rival.move
        center = self._turn.center
        swings = [
            points(mine, move.reversed, center) - points(theirs, rival.reversed, center)
            for mine, theirs in pair_chances(center, move.corner == rival.move.corner)
        ]
        return min(swings), max(swings)

    def _copying(self, move: str, rival: Rival) -> str:
        lead, name = self._turn.lead_over(rival), self._names[rival.seat]
        if lead > 0:
            return phrase("{move} copies {name}, so you stay {gap} ahead.", move=move, name=name, gap=lead)
        if lead < 0:
            return phrase("{move} copies {name}, so you stay {gap} behind.", move=move, name=name, gap=-lead)
        return phrase("{move} copies {name}, so you stay level.", move=move, name=name)

    def _for_the_hunt(self) -> Contrast:
        turn = self._turn
        gain, most = points("J", True, turn.center), points("A", False, turn.center)
        jack = phrase("a Jack ({jacks} in {unseen})", jacks=copies_left(turn.center)["J"], unseen=UNSEEN)
        at_most = phrase("Straight adds {most} at most.", most=most)
        if not turn.extra and turn.me.total + most < TARGET <= (total := turn.me.total + gain):
            return Contrast(phrase("A hunt takes you to {total} with {jack}.", total=total, jack=jack), at_most)
        behind = -turn.lead_over(turn.best_rival)
        if turn.me.straights == MAX_STRAIGHTS - 1 and turn.center != "J" and not turn.extra and behind < _FAR:
            return Contrast(
                phrase("A hunt now, with {card} in the center, is not doubled.", card=a_card(turn.center)),
                phrase("Straight forces a hunt next hand, which may be doubled."),
                brief_fault=phrase("Straight forces one next hand, which may be."),
            )
        if behind > 0:
            merit = phrase("You trail by {gap}, and a hunt pays {gain} for {jack}.", gap=behind, gain=gain, jack=jack)
            return Contrast(merit, at_most)
        return Contrast(phrase("A hunt pays {gain} for {jack}.", gain=gain, jack=jack), at_most)

    def _for_straight(self) -> Contrast:
        turn, left = self._turn, copies_left(self._turn.center)
        enough = sum(left[card] for card in left if turn.me.total + points(card, False, turn.center) >= TARGET)
        if enough and not turn.extra:
            return Contrast(
                phrase(
                    "Straight reaches {target} with {enough} of the {unseen} unseen cards.",
                    target=TARGET,
                    enough=enough,
                    unseen=UNSEEN,
                ),
                phrase("A hunt loses points {misses} times in {unseen}.", misses=UNSEEN - left["J"], unseen=UNSEEN),
            )
        straight, hunt = (Figure(f"{float(expected_points(turn.center, face)):+.1f}") for face in (False, True))
        merit = phrase("Straight cannot lose points, and averages {mean}.", mean=straight)
        if turn.center == "J":
            return Contrast(merit, phrase("A hunt counts double, and averages {mean}.", mean=hunt))
        return Contrast(merit, phrase("A hunt averages {mean}.", mean=hunt))


def _label(move: Placement, with_face: bool) -> str:
    if not with_face:
        return phrase("Corner {corner}", corner=move.corner)
    if move.reversed:
        return phrase("A hunt on {corner}", corner=move.corner)
    return phrase("Straight on {corner}", corner=move.corner)
