"""Puts the rating of one guess into words."""

from solver.app.wording import percent
from solver.lexicon import Lexicon
from solver.wordle.search.passes import Advice, Suggestion
from solver.wordle.search.position import LOSS_PRICE
from solver.wordle.skill import Rating, skill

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


def fine_percent(chance: float) -> str:
    """For openers, whose chances differ only in tenths of a percent."""
    return ">99.9%" if 0.999 < chance < 1 else f"{chance:.1%}"


def opener_verdict(lexicon: Lexicon, opener: Suggestion, ranking: Advice) -> str:
    name, best = opener.word.upper(), ranking[0]
    if opener.win_chance is None:
        return f"{name} needs about {opener.expected_guesses:.1f} guesses to finish. Looking further ahead…"
    points, gap = skill(opener, best), opener.expected_guesses - best.expected_guesses
    than = f"{abs(gap):.2f} {'more' if gap > 0 else 'fewer'} than" if abs(gap) >= 0.005 else "level with"
    against = "" if opener == best else f" ({than} {best.word.upper()})"
    return (
        f"{name}: {grade(points).lower()}, skill {points} of 100. {opener.expected_guesses:.3f} guesses to "
        f"finish{against}, and {fine_percent(opener.win_chance)} to win. It ranks {_place(opener, ranking)}."
        + " It is not in the word list, so the game may refuse it."
        * (not lexicon.knows(opener.word))
    )


def _place(opener: Suggestion, ranking: Advice) -> str:
    ahead = (
        ranking.index(opener) if opener in ranking else sum(_cost(each) < _cost(opener) for each in ranking)
    )
    return f"{ahead + 1} in the list" if ahead < len(ranking) else "after every word in the list"


def _cost(opener: Suggestion) -> float:
    return opener.expected_guesses + LOSS_PRICE * (1 - (opener.win_chance or 0))
