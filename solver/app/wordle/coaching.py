"""Puts a review, or the rating of one guess, into words."""

from solver.app.wording import counted, percent
from solver.app.wordle.notes import newer_aside
from solver.app.wordle.wording import named, some_named
from solver.lexicon import Lexicon
from solver.wordle.explain import hard_mode_faults, ignored_clue
from solver.wordle.review import Review, Turn
from solver.wordle.rules import GREEN, GREY, YELLOW, Rules
from solver.wordle.search.passes import Advice, Suggestion
from solver.wordle.search.position import LOSS_PRICE
from solver.wordle.skill import Rating, skill

_SQUARES = str.maketrans({GREY: "⬛", YELLOW: "🟨", GREEN: "🟩"})
_CLOSE = 98
"""From this skill up, the gap is too small to have a reason worth giving."""
_GRADES = ((100, "Excellent"), (90, "Strong"), (75, "Good"), (50, "Fair"), (0, "Weak"))


def grade(points: int) -> str:
    return next(name for least, name in _GRADES if points >= least)


def verdict(lexicon: Lexicon, turn: Turn, rules: Rules) -> str:
    """One plain sentence on the guess."""
    guess, (_, played, best) = turn.clue.guess.upper(), turn.rating
    if rules.hard and (faults := hard_mode_faults(turn.clue.guess, turn.known)):
        return f"Hard mode would have refused {guess}. {faults[0]}"
    ignored = ignored_clue(turn.clue.guess, turn.known)
    if not (played and best):
        aside = f"{guess} {ignored}" if ignored else f"{guess} kept to every clue"
        return f"No listed word fitted, so there is nothing to compare with; {aside}."
    if turn.rating.skill == 100:
        return (
            f"{guess} was {'the best guess found' if played == best else 'as good as the best guess found'}."
        )
    if turn.rating.skill >= _CLOSE and not ignored:
        return f"{guess} was very nearly as good as {named(lexicon, best.word)}, the best guess found."
    return f"{_advantage(lexicon, turn)}{f'; {guess} {ignored}' if ignored else ''}."


def _advantage(lexicon: Lexicon, turn: Turn) -> str:
    _, played, best = turn.rating
    assert played and best
    name = named(lexicon, best.word)
    if len(turn.before) == 1:
        return f"{name} was the only listed word left"
    if played.win_chance is not None and best.win_chance and best.win_chance - played.win_chance >= 0.02:
        return f"{name} had a {percent(best.win_chance)} chance to win, against {percent(played.win_chance)}"
    if best.word in turn.before and played.word not in turn.before and len(turn.before) <= 10:
        merit = "could have been the answer"
    elif best.word in turn.before and len(turn.before) <= 3:
        merit = "was the likelier word"
    else:
        merit = "tells the likely words apart better"
    return f"{name} {merit}, saving {played.expected_guesses - best.expected_guesses:.2f} guesses on average"


def narrowing(lexicon: Lexicon, turn: Turn) -> str:
    before = counted(lexicon.counted(turn.before), "word") + newer_aside(lexicon, turn.before)
    if turn.clue.solved:
        return f"{before} → solved"
    if not turn.after:
        return f"{before} → none in the list"
    likeliest = some_named(lexicon, turn.after[:3], 3)
    after = f"{lexicon.counted(turn.after):,}{newer_aside(lexicon, turn.after)}"
    return f"{before} → {after} left. Likeliest: {likeliest}"


def headline(review: Review) -> str:
    turns = len(review.turns)
    return (
        f"Solved in {turns}"
        if review.won
        else "Lost"
        if turns == review.rules.turns
        else f"Unfinished after {turns}"
    )


def helpers_result(review: Review) -> str:
    turns = len(review.helper)
    if review.helper and review.helper[-1].solved:
        return f"The helper would have solved it in {turns}."
    if turns == review.rules.turns:
        return "The helper would have lost this one."
    return "The answer is outside the word list, so the helper would have run out of words."


def summary(review: Review) -> str:
    """For sharing: squares and scores, and no letter of any word."""
    score, rules = len(review.turns) if review.won else "X", review.rules
    lines = [f"{turn.clue.marks.translate(_SQUARES)} {scores(turn)}" for turn in review.turns]
    return "\n".join(
        [
            f"Cluewise review {score}/{rules.turns}{'*' * rules.hard}",
            averages(review),
            "",
            *lines,
        ]
    )


def scores(turn: Turn) -> str:
    return f"skill {turn.rating.skill}, luck {turn.luck}" if turn.rating.best else "not judged"


def averages(review: Review) -> str:
    """Of the turns that could be judged. The first always can."""
    turns = [turn for turn in review.turns if turn.rating.best]
    points, luck = sum(turn.rating.skill for turn in turns), sum(turn.luck for turn in turns)
    return f"Skill {points / len(turns):.0f} · Luck {luck / len(turns):.0f}"


def preview(rating: Rating) -> str:
    """How good a guess would be, naming no other word."""
    if rating.played is None:
        return "No listed word fits the clues, so there is nothing to rate it against."
    chance = rating.played.win_chance
    win = "" if chance is None else f", with a {percent(chance)} chance to win"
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
