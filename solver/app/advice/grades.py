"""Puts the rating of one guess into words."""

from solver.app.wording import percent
from solver.messages import N_, _
from solver.wordle.search.passes import Suggestion
from solver.wordle.skill import Rating
from solver.words.language import capitals

STRONG, GOOD = 90, 75
"""A strong guess gives away at most a tenth of a guess, and is only praised."""
_NEARLY, _SAFE = 0.15, 0.97
_GRADES = (
    (100, N_("Excellent"), N_("{guess} was excellent: skill {skill} of 100.")),
    (STRONG, N_("Strong"), N_("{guess} was strong: skill {skill} of 100.")),
    (GOOD, N_("Good"), N_("{guess} was good: skill {skill} of 100.")),
    (50, N_("Fair"), N_("{guess} was fair: skill {skill} of 100.")),
    (0, N_("Weak"), N_("{guess} was weak: skill {skill} of 100.")),
)


def grade(points: int) -> str:
    return _(next(name for least, name, _played in _GRADES if points >= least))


def preview(rating: Rating) -> str:
    """How good a guess would be, naming no other word."""
    if rating.played is None:
        return _("No word in the list fits the clues, so this guess can’t be rated.")
    score = _("{grade}: skill {skill} of 100.").format(grade=grade(rating.skill), skill=rating.skill)
    return f"{score} {outlook(rating.played)}"


def outlook(guess: Suggestion) -> str:
    """How long the game should still take, counting this guess, and any risk that is worth a mention."""
    chance, fewest = guess.win_chance, int(guess.expected_guesses + _NEARLY)
    if chance is not None and chance < _SAFE:
        return _("With it you win {chance} of the time.").format(chance=percent(chance))
    if guess.expected_guesses - fewest >= _NEARLY:
        return _("Counting it, expect {least} or {most} more guesses.").format(least=fewest, most=fewest + 1)
    text = _("It should win.") if fewest == 1 else _("Counting it, expect {count} more guesses.")
    return text.format(count=fewest)


def on_played(guess: str, rating: Rating) -> str:
    """For a guess in a game that goes on. It names no better word, which might be the answer."""
    name = capitals(guess)
    if rating.played is None:
        return _("{guess} can’t be rated: no word in the list fits the clues.").format(guess=name)
    text = next(played for least, _name, played in _GRADES if rating.skill >= least)
    return _(text).format(guess=name, skill=rating.skill)
