"""The terms of Jack Hunt's challenges, and how a rival is given the player's luck."""

from random import Random

from jackhunt_tui.game_interface import Deal
from jackhunt_tui.game_interface.challenges import GameChallenges, Marks, MoveWords, SeenMove
from jackhunt_tui.game_interface.puzzles import pick, shuffled
from jackhunt_tui.games.jack_hunt.bots.rivals import CHARACTERS, rival_move
from jackhunt_tui.games.jack_hunt.bots.steady import steady_move
from jackhunt_tui.games.jack_hunt.rules.moves import COPIES, CORNERS, DECK, TARGET, State, scored
from jackhunt_tui.games.jack_hunt.rules.notation import read_move
from jackhunt_tui.games.jack_hunt.rules.view import JackHuntView
from jackhunt_tui.games.jack_hunt.words.sentences import a_card
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.phrases import phrase, phrase_in, plural


class JackHuntChallenges(GameChallenges[State, JackHuntView]):
    """A match is seven games, which is about sixty hands."""

    styles = {rival: character.style for rival, character in CHARACTERS.items()}
    match_games = 7
    match_rules = daily_rules = {}
    match_terms = phrase("Seven games. More games won takes it, or else more points.")
    par_tries = 9
    par_range = 1, TARGET - 1

    def rival_move(self, rival: str, view: JackHuntView, rng: Random) -> str:
        return str(rival_move(rival, view, rng))

    def steady_move(self, view: JackHuntView, rng: Random) -> str:
        return str(steady_move(view, rng))

    def fixed_deal(self, state: State, rng: Random) -> Deal:
        center, *corners = shuffled(DECK, rng)[: 1 + len(CORNERS)]
        return {"first": pick(state.contenders, rng), "center": center, "corners": corners}

    def marks(self, end: JackHuntView) -> Marks:
        return Marks(int(end.winner == end.seat), end.scores[end.seat or 0])

    def result_label(self, end: JackHuntView) -> str:
        won, points = self.marks(end)
        return phrase("won with {points}", points=points) if won else self.tiebreak_label(points)

    def total_label(self, total: int) -> str:
        return plural("{count} game", "{count} games", total)

    def tiebreak_label(self, tiebreak: int) -> str:
        return self.game.score_label(tiebreak)

    def position_words(self, view: JackHuntView) -> str:
        assert view.seat is not None and view.center
        return phrase(
            "Hand {number}, with {card} in the center. You had {own}, and the best of the others {best}.",
            number=view.deals,
            card=a_card(view.center),
            own=view.scores[view.seat],
            best=max(score for seat, score in enumerate(view.scores) if seat != view.seat),
        )

    def move_words(self, made: SeenMove[JackHuntView], end_of_deal: JackHuntView) -> MoveWords:
        hand = end_of_deal.history[-1]
        pawn = next(pawn for pawn in hand.pawns if pawn.seat == made.view.seat)
        move = phrase_in("comparison", "hunt") if pawn.reversed else phrase_in("comparison", "straight")
        if pawn.corner not in _empty_corners(made.view):
            move = phrase("{move}, shared", move=move)
        outcome = f"{hand.corners[pawn.corner - 1]} {signed(scored(hand, pawn)):>2} → {hand.totals[pawn.seat]:>2}"
        return MoveWords(phrase("{number}: on {card}", number=made.view.deals, card=hand.center), move, outcome)

    def with_same_luck(
        self, deal: Deal, rivals: SeenMove[JackHuntView], players: SeenMove[JackHuntView]
    ) -> tuple[Deal, str]:
        """When both take an empty corner, the rival takes the player's. If that has a pawn, its own gets the card."""
        move, guess, empty = read_move(rivals.move), read_move(players.move).corner, _empty_corners(rivals.view)
        if move.corner not in empty or guess not in _empty_corners(players.view):
            return deal, rivals.move
        if guess in empty:
            return deal, str(move._replace(corner=guess))
        cards = dict(zip(CORNERS, deal["corners"], strict=True))
        found = cards[guess]
        if twin := next((corner for corner in empty if cards[corner] == found), None):
            return deal, str(move._replace(corner=twin))
        if [deal["center"], *cards.values()].count(found) == COPIES:  # no copy lies aside
            cards[guess] = cards[move.corner]
        cards[move.corner] = found
        return {**deal, "corners": list(cards.values())}, rivals.move


def _empty_corners(view: JackHuntView) -> list[int]:
    return [corner for corner in CORNERS if all(pawn.corner != corner for pawn in view.pawns)]
