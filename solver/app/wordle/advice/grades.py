"""Puts the rating of one guess into words."""

from solver.app.wording import percent
from solver.wordle.skill import Rating

STRONG, GOOD = 90, 75
"""A strong guess gives away at most a tenth of a guess, and is only praised."""
_GRADES = ((100, "Excellent"), (STRONG, "Strong"), (GOOD, "Good"), (50, "Fair"), (0, "Weak"))


def grade(points: int) -> str:
    return next(name for least, name in _GRADES if points >= least)


def preview(rating: Rating) -> str:
    """How good a guess would be, naming no other word."""
    if rating.played is None:
        return "No listed word fits the clues, so there is nothing to rate it against."
    chance = rating.played.win_chance
    win = "" if chance is None else f", and {percent(chance)} to win"
    return (
        f"{grade(rating.skill)}: skill {rating.skill} of 100. "
        f"About {rating.played.expected_guesses:.1f} guesses to finish{win}."
    )
