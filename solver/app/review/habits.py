"""The one thing to take from a game, and from many."""

from typing import NamedTuple

from solver.app.advice.names import named
from solver.app.review.turn_comments import is_slip, typo_in
from solver.language import capitals
from solver.lexicon import Lexicon
from solver.wordle.comparison import Habit
from solver.wordle.review import EVEN_LUCK, Review, Turn


class Teaching(NamedTuple):
    name: str
    advice: str
    deed: str
    """Follows "You"."""


TEACHINGS = {
    Habit.WASTED: Teaching(
        "Guesses that tell you nothing",
        "Before you play a word, ask what its colours could tell you.",
        "played a word that could tell you nothing",
    ),
    Habit.IGNORED: Teaching(
        "Overlooking a clue",
        "Check a guess against every row: greens kept, yellows moved, greys left out.",
        "overlooked a clue",
    ),
    Habit.HELD_BACK: Teaching(
        "Not going for the win",
        "When one or two words stand out, play one: check that it fits every clue.",
        "held back from a likely win",
    ),
    Habit.UNLIKELY: Teaching(
        "Picking the less likely word",
        "Of the words that fit, try the most everyday one first.",
        "picked the less likely word",
    ),
    Habit.TRAP: Teaching(
        "Walking into traps",
        "When several words differ in one letter, list those letters and test as many as you can at once.",
        "risked a trap",
    ),
    Habit.RUSHED: Teaching(
        "Going for the win too soon",
        "While many words fit, a word of new letters beats a stab at the answer.",
        "went for the win too soon",
    ),
    Habit.LETTERS: Teaching(
        "Testing the less useful letters",
        "Think of a few words that fit, and test the letters they differ in.",
        "tested the less useful letters",
    ),
}


def costliest_slip(review: Review) -> Turn | None:
    return min(filter(is_slip, review.turns), key=lambda turn: turn.rating.skill, default=None)


def lesson(lexicon: Lexicon, review: Review) -> str:
    """From the costliest turn. The opener has had its say, and is never the lesson."""
    if typo := typo_in(lexicon, review):
        guess = capitals(review.turns[typo[0]].clue.guess)
        return f"{guess} is not in the word list. If you played {named(lexicon, typo[1])}, correct it first."
    if illegal := next((turn for turn in review.turns if turn.illegal), None):
        return (
            "In hard mode, keep every green in its place and use every yellow: "
            f"{capitals(illegal.clue.guess)} did not. If the game took it, hard mode was off."
        )
    worst = costliest_slip(review)
    if worst and worst.comparison and worst.rating.best:
        return (
            f"{TEACHINGS[worst.comparison.habit].advice} Here that meant "
            f"{named(lexicon, worst.rating.best.word)} at guess {len(worst.known) + 1}, "
            f"in place of {capitals(worst.clue.guess)}."
        )
    later = [turn for turn in review.turns[1:] if turn.judged]
    if not later and len(review.turns) > 1:
        return "No listed word fitted after the opener, so this game has nothing to teach."
    if not later:
        return "Enjoy it: that was all luck." if review.won else "Play on: the lessons start at guess 2."
    if review.over and sum(turn.luck for turn in review.turns) < 0.8 * EVEN_LUCK * len(review.turns):
        return "Change nothing. You chose well after the opener, and the colours were unkind."
    return "Keep playing like this: you chose well at every turn after the opener."
