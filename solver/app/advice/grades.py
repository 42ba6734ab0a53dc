"""Puts the rating of one guess into words."""

from solver.app.wording import percent
from solver.language import capitals
from solver.wordle.search.passes import Suggestion
from solver.wordle.skill import Rating

STRONG, GOOD = 90, 75
"""A strong guess gives away at most a tenth of a guess, and is only praised."""
_NEARLY, _SAFE = 0.15, 0.97
_GRADES = ((100, "Excellent"), (STRONG, "Strong"), (GOOD, "Good"), (50, "Fair"), (0, "Weak"))


def grade(points: int) -> str:
    return next(name for least, name in _GRADES if points >= least)


def preview(rating: Rating) -> str:
    """How good a guess would be, naming no other word."""
    if rating.played is None:
        return "No word in the list fits the clues, so this guess can’t be rated."
    return f"{grade(rating.skill)}: skill {rating.skill} of 100. {outlook(rating.played)}"


def outlook(guess: Suggestion) -> str:
    """How long the game should still take, counting this guess, and any risk that is worth a mention."""
    chance, fewest = guess.win_chance, int(guess.expected_guesses + _NEARLY)
    if chance is not None and chance < _SAFE:
        return f"With it you win {percent(chance)} of the time."
    if guess.expected_guesses - fewest < _NEARLY:
        return "It should win." if fewest == 1 else f"Counting it, expect {fewest} more guesses."
    return f"Counting it, expect {fewest} or {fewest + 1} more guesses."


def on_played(guess: str, rating: Rating) -> str:
    """For a guess in a game that goes on. It names no better word, which might be the answer."""
    name = capitals(guess)
    if rating.played is None:
        return f"{name} can’t be rated: no word in the list fits the clues."
    return f"{name} was {grade(rating.skill).lower()}: skill {rating.skill} of 100."
