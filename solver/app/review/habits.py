"""The one thing to take from a game, and from many."""

from typing import NamedTuple

from solver.app.advice.grades import GOOD
from solver.app.advice.names import named
from solver.app.review.turn_comments import is_slip, overlooked, typo_in
from solver.app.wording import listing
from solver.messages import N_, _, colours, ngettext
from solver.wordle.comparison import Habit
from solver.wordle.review import EVEN_LUCK, Review, Turn
from solver.words.language import capitals
from solver.words.lexicon import Lexicon


class Teaching(NamedTuple):
    name: str
    advice: str
    in_games: str

    def advised(self, after: str = "") -> str:
        return f"{after} {_(self.advice).format(**colours())}".strip()


TEACHINGS = {
    Habit.WASTED: Teaching(
        N_("Guesses that tell you nothing"),
        N_("Before you play a word, ask what its colours could tell you."),
        N_("You played a word that could tell you nothing in {games} of your last {count} games."),
    ),
    Habit.IGNORED: Teaching(
        N_("Overlooking a clue"),
        N_("Check a guess against every row: {greens} kept, {yellows} moved, {greys} left out."),
        N_("You overlooked a clue in {games} of your last {count} games."),
    ),
    Habit.HELD_BACK: Teaching(
        N_("Not going for the win"),
        N_("When one or two words stand out, play one: check that it fits every clue."),
        N_("You held back from a likely win in {games} of your last {count} games."),
    ),
    Habit.UNLIKELY: Teaching(
        N_("Picking the less likely word"),
        N_("Of the words that fit, try the most everyday one first."),
        N_("You picked the less likely word in {games} of your last {count} games."),
    ),
    Habit.TRAP: Teaching(
        N_("Walking into traps"),
        N_(
            "When several words differ in one letter, list those letters and test as many as you can at once."
        ),
        N_("You risked a trap in {games} of your last {count} games."),
    ),
    Habit.RUSHED: Teaching(
        N_("Going for the win too soon"),
        N_("While many words fit, a word of new letters beats a stab at the answer."),
        N_("You went for the win too soon in {games} of your last {count} games."),
    ),
    Habit.LETTERS: Teaching(
        N_("Testing the less useful letters"),
        N_("Think of a few words that fit, and test the letters they differ in."),
        N_("You tested the less useful letters in {games} of your last {count} games."),
    ),
}


_LOOK_ALIKES = Habit.TRAP, Habit.RUSHED
"""Both go for one word among several, so either repeats the other."""


def first_mistake(lexicon: Lexicon, review: Review) -> Turn | None:
    """Where the game went wrong. Late slips cost most, but often only follow from it."""
    if typo_in(lexicon, review) or any(turn.illegal for turn in review.turns):
        return None
    slips = list(filter(is_slip, review.turns))
    return min(slips, key=lambda turn: max(turn.rating.skill, GOOD - 1), default=None)


def _story(lexicon: Lexicon, review: Review, turn: Turn) -> str:
    assert turn.comparison and turn.better
    habit = turn.comparison.habit
    repeats = [
        capitals(later.clue.guess)
        for later in review.turns[len(turn.known) + 1 :]
        if is_slip(later) and later.comparison and not later.clue.solved
        if later.comparison.habit is habit or {habit, later.comparison.habit} <= set(_LOOK_ALIKES)
    ]
    if turn.rating.skill < GOOD:
        lead = _("The game went wrong at guess {number}.")
    else:
        lead = _("Guess {number} could have been better.")
    better = _("{best} was better than {guess}.")
    again = ngettext("{words} made the same mistake.", "{words} made the same mistake.", len(repeats))
    sentences = [
        lead.format(number=len(turn.known) + 1),
        overlooked(turn),
        better.format(best=named(lexicon, turn.better.word), guess=capitals(turn.clue.guess)),
        again.format(words=listing(repeats)) if repeats else "",
        TEACHINGS[habit].advised(),
    ]
    return " ".join(filter(None, sentences))


def lesson(lexicon: Lexicon, review: Review) -> str:
    """The opener has had its say, and is never the lesson."""
    if typo := typo_in(lexicon, review):
        if typo[0] == review.answer:
            text = _("{guess} is not in the word list. If the answer was {word}, correct it first.")
        else:
            text = _("{guess} is not in the word list. If you played {word}, correct it first.")
        return text.format(guess=capitals(typo[0]), word=named(lexicon, typo[1]))
    if illegal := next((turn for turn in review.turns if turn.illegal), None):
        return _(
            "In hard mode, keep every {green} in its place and use every {yellow}: "
            "{guess} did not. If the game took it, hard mode was off."
        ).format(guess=capitals(illegal.clue.guess), **colours())
    if mistake := first_mistake(lexicon, review):
        return _story(lexicon, review, mistake)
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
