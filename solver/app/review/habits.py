"""The one thing to take from a game, and from many."""

from typing import NamedTuple

from solver.app.advice.names import named
from solver.app.review.turn_comments import is_slip, typo_in
from solver.messages import N_, _, colours
from solver.wordle.comparison import Habit
from solver.wordle.review import EVEN_LUCK, Review, Turn
from solver.words.language import capitals
from solver.words.lexicon import Lexicon


class Teaching(NamedTuple):
    name: str
    advice: str
    in_a_turn: str
    in_games: str

    def advised(self, after: str = "") -> str:
        return f"{after} {_(self.advice).format(**colours())}".strip()


TEACHINGS = {
    Habit.WASTED: Teaching(
        N_("Guesses that tell you nothing"),
        N_("Before you play a word, ask what its colours could tell you."),
        N_("With {guess} you played a word that could tell you nothing."),
        N_("You played a word that could tell you nothing in {games}."),
    ),
    Habit.IGNORED: Teaching(
        N_("Overlooking a clue"),
        N_("Check a guess against every row: {greens} kept, {yellows} moved, {greys} left out."),
        N_("With {guess} you overlooked a clue."),
        N_("You overlooked a clue in {games}."),
    ),
    Habit.HELD_BACK: Teaching(
        N_("Not going for the win"),
        N_("When one or two words stand out, play one: check that it fits every clue."),
        N_("With {guess} you held back from a likely win."),
        N_("You held back from a likely win in {games}."),
    ),
    Habit.UNLIKELY: Teaching(
        N_("Picking the less likely word"),
        N_("Of the words that fit, try the most everyday one first."),
        N_("With {guess} you picked the less likely word."),
        N_("You picked the less likely word in {games}."),
    ),
    Habit.TRAP: Teaching(
        N_("Walking into traps"),
        N_(
            "When several words differ in one letter, list those letters and test as many as you can at once."
        ),
        N_("With {guess} you risked a trap."),
        N_("You risked a trap in {games}."),
    ),
    Habit.RUSHED: Teaching(
        N_("Going for the win too soon"),
        N_("While many words fit, a word of new letters beats a stab at the answer."),
        N_("With {guess} you went for the win too soon."),
        N_("You went for the win too soon in {games}."),
    ),
    Habit.LETTERS: Teaching(
        N_("Testing the less useful letters"),
        N_("Think of a few words that fit, and test the letters they differ in."),
        N_("With {guess} you tested the less useful letters."),
        N_("You tested the less useful letters in {games}."),
    ),
}


def costliest_slip(review: Review) -> Turn | None:
    return min(filter(is_slip, review.turns), key=lambda turn: turn.rating.skill, default=None)


def lesson(lexicon: Lexicon, review: Review) -> str:
    """From the costliest turn. The opener has had its say, and is never the lesson."""
    if typo := typo_in(lexicon, review):
        text = _("{guess} is not in the word list. If you played {word}, correct it first.")
        return text.format(guess=capitals(review.turns[typo[0]].clue.guess), word=named(lexicon, typo[1]))
    if illegal := next((turn for turn in review.turns if turn.illegal), None):
        return _(
            "In hard mode, keep every {green} in its place and use every {yellow}: "
            "{guess} did not. If the game took it, hard mode was off."
        ).format(guess=capitals(illegal.clue.guess), **colours())
    worst = costliest_slip(review)
    if worst and worst.comparison and worst.rating.best:
        here = _("Here that meant {best} at guess {number}, in place of {guess}.").format(
            best=named(lexicon, worst.rating.best.word),
            number=len(worst.known) + 1,
            guess=capitals(worst.clue.guess),
        )
        return f"{TEACHINGS[worst.comparison.habit].advised()} {here}"
    later = [turn for turn in review.turns[1:] if turn.judged]
    if not later and len(review.turns) > 1:
        return _("No listed word fitted after the opener, so this game has nothing to teach.")
    if not later:
        return (
            _("Enjoy it: that was all luck.") if review.won else _("Play on: the lessons start at guess 2.")
        )
    if review.over and sum(turn.luck for turn in review.turns) < 0.8 * EVEN_LUCK * len(review.turns):
        return _("Change nothing. You chose well after the opener, and the colours were unkind.")
    return _("Keep playing like this: you chose well at every turn after the opener.")
