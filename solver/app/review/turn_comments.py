"""Says what was good about each guess of a review, or what a better one would have done."""

from solver.app.advice.grades import GOOD, STRONG, grade
from solver.app.advice.names import named, some_named
from solver.app.review import typos
from solver.app.review.evidence import gain, proof, saving
from solver.app.wording import counted, listing, percent
from solver.language import capitals
from solver.lexicon import Lexicon
from solver.wordle.comparison import Comparison, Habit, telling_letters
from solver.wordle.explain import hard_mode_faults, ignored_clue
from solver.wordle.review import Review, Turn
from solver.wordle.rules import score


def is_slip(turn: Turn) -> bool:
    """Whether there is something to learn from the turn. The opener is judged apart."""
    return turn.comparison is not None and turn.rating.skill < STRONG and not _beat_the_list(turn)


def _beat_the_list(turn: Turn) -> bool:
    return turn.clue.solved and turn.clue.guess not in turn.before


def typo_in(lexicon: Lexicon, review: Review) -> tuple[int, str] | None:
    """The first turn, from 0, whose guess is a slip of the finger from a listed word, and that word."""
    found = ((len(turn.known), _meant(lexicon, turn)) for turn in review.turns)
    return next(((place, word) for place, word in found if word), None)


def _meant(lexicon: Lexicon, turn: Turn) -> str | None:
    """The answer itself need not be listed, and once no listed word fits, nor need the guesses."""
    return typos.meant(lexicon, turn.clue.guess) if turn.before and not turn.clue.solved else None


def label(turn: Turn, lexicon: Lexicon) -> str:
    if _meant(lexicon, turn):
        return "A typo?"
    if not turn.judged:
        return "Illegal" if turn.illegal else "Not judged"
    if turn.known:
        return grade(turn.rating.skill)
    return f"{grade(turn.rating.skill)} opener" if turn.rating.skill >= GOOD else "Opener"


def verdict(lexicon: Lexicon, review: Review, turn: Turn) -> str:
    """A guess that is no word is never praised."""
    query = typos.query(lexicon, turn.clue.guess) if turn.before and not turn.clue.solved else None
    if query and not (turn.illegal or is_slip(turn)):
        return query
    return " ".join(filter(None, [query, _as_played(lexicon, review, turn)]))


def _as_played(lexicon: Lexicon, review: Review, turn: Turn) -> str:
    guess = capitals(turn.clue.guess)
    if turn.illegal:
        fault = hard_mode_faults(turn.clue.guess, turn.known)[0]
        return f"Hard mode would have refused {guess}. {fault} An illegal guess is not scored."
    if not turn.judged:
        aside = ignored_clue(turn.clue.guess, turn.known) or "kept to every clue"
        return f"No listed word fitted, so there is nothing to compare with; {guess} {aside}."
    if turn.comparison is None:
        return _on_opener(lexicon, review, turn)
    if _beat_the_list(turn):
        return f"{guess} won the game. It is not among the listed answers, so its score means little."
    turns_after = review.rules.turns - len(turn.known) - 1
    if not is_slip(turn):
        return _praise(lexicon, turn, turns_after)
    return " ".join(filter(None, _criticism(lexicon, turn, turn.comparison, turns_after, review.answer)))


def _on_opener(lexicon: Lexicon, review: Review, turn: Turn) -> str:
    guess, played, other = turn.clue.guess, turn.rating.played, review.everyday_opener or turn.rating.best
    assert played and other
    name, other_name = capitals(guess), named(lexicon, other.word)
    gap = played.expected_guesses - other.expected_guesses
    if turn.clue.solved:
        return f"{name} won at the first try."
    if guess == other.word or turn.rating.skill == 100 or gap < 0.005:
        return f"{name} is as good an opener as any."
    if turn.rating.skill >= STRONG or gap < 0.05:
        return f"{name} is a strong opener, nearly as good as {other_name}. Keep it."
    if len(set(guess)) < len(guess) and len(set(other.word)) == len(other.word):
        merit = f"tests {len(guess)} different letters"
    elif letters := [letter for letter in dict.fromkeys(other.word) if letter not in guess]:
        merit = f"tests {_spelt(letters)} instead"
    else:
        merit = "has the same letters in likelier places"
    opening = f"{name} is a good opener" if turn.rating.skill >= GOOD else f"{name} will do, if you like it"
    return f"{opening}. {other_name} {merit}, and saves {saving(gap)}."


def _praise(lexicon: Lexicon, turn: Turn, turns_after: int) -> str:
    guess, (points, played, best) = turn.clue.guess, turn.rating
    name = capitals(guess)
    if turn.clue.solved and turn.before == [guess]:
        return f"{name} was the only listed word left, and you found it."
    if points < 100:
        quality = "a good guess"
    else:
        quality = "the best guess found" if played == best else "as good as the best guess found"
    if guess in turn.before and (turn.clue.solved or not turns_after or _chance(lexicon, turn, guess) >= 0.3):
        odds = f"its chance of being the answer was {percent(_chance(lexicon, turn, guess))}"
        won = " won the game, and" if turn.clue.solved else ""
        return f"{name}{won} was {quality}: {odds}."
    tried = {letter for clue in turn.known for letter in clue.guess}
    letters = telling_letters(lexicon, turn.before, set(guess) - tried)
    return f"{name} was {quality}: it tested {_spelt(letters)}." if letters else f"{name} was {quality}."


def _criticism(
    lexicon: Lexicon, turn: Turn, comparison: Comparison, turns_after: int, answer: str
) -> list[str | None]:
    assert turn.rating.best
    guess, best = turn.clue.guess, turn.rating.best.word
    name, best_name = capitals(guess), named(lexicon, best)
    # A clue may be set aside on purpose, so that is a fault only where the advice keeps to them all.
    ignored = None if ignored_clue(best, turn.known) else ignored_clue(guess, turn.known)
    against = f"{name} {ignored}." if ignored else None
    credit = _credit(turn)
    if comparison.habit is Habit.HELD_BACK:
        odds = f"had a chance of {percent(_chance(lexicon, turn, best))} to win at once"
        merit = "was the only listed word left" if len(turn.before) == 1 else odds
        return [
            credit,
            against or f"{name} is not among the listed answers.",
            f"{best_name} {merit}.",
            gain(turn.rating),
        ]
    if comparison.habit is Habit.UNLIKELY:
        ours, theirs = (percent(_chance(lexicon, turn, word)) for word in (guess, best))
        return [credit, f"{best_name} was the likelier word: {theirs}, against {ours} for {name}."]
    if comparison.habit is Habit.WASTED:
        problem: str | None = f"{name} could tell you nothing new: every word left gives it the same colours."
    else:
        problem = _problem(lexicon, turn, comparison, turns_after, answer)
    return [
        credit,
        against,
        problem,
        _remedy(best, best_name, comparison),
        proof(lexicon, turn),
        gain(turn.rating),
    ]


def _credit(turn: Turn) -> str | None:
    name, good = capitals(turn.clue.guess), turn.rating.skill >= GOOD
    if turn.clue.solved:
        return f"{name} won the game, {'and was a good guess' if good else 'with some luck'}."
    return "A good guess, though not the best." if good else None


def _problem(
    lexicon: Lexicon, turn: Turn, comparison: Comparison, turns_after: int, answer: str
) -> str | None:
    name, words = capitals(turn.clue.guess), comparison.together
    if not words:
        return None
    subject = "Had it missed, it" if turn.clue.solved else name
    if comparison.trap:
        subject = "It" if turn.clue.solved else name
        verb = "left you in" if answer in words and not turn.clue.solved else "risked"
        return (
            f"{subject} {verb} the trap {capitals(comparison.trap)}: {some_named(lexicon, words, 4)} "
            f"differ in one letter, with {counted(turns_after, 'guess', 'guesses')} to go."
        )
    verb = "left" if comparison.happened else "could have left"
    return f"{subject} {verb} {some_named(lexicon, words, len(words))} together."


def _remedy(best: str, name: str, comparison: Comparison) -> str:
    tests = [f"tested {_spelt(comparison.letters)}"] if comparison.letters else []
    if not tests and comparison.places:
        places = (f"{capitals(letter)} in place {col + 1}" for letter, col in comparison.places[:2])
        tests = [f"tried {listing(places)}"]
    parts = len({score(best, word) for word in comparison.together})
    if comparison.together and comparison.habit is not Habit.WASTED:
        effect = "broken up the trap" if comparison.trap else "split them up"
        tests.append("told them apart" if parts == len(comparison.together) else effect)
    return f"{name} would have {', and '.join(tests) or 'done better'}."


def _chance(lexicon: Lexicon, turn: Turn, word: str) -> float:
    return lexicon.weights[word] / (sum(map(lexicon.weights.__getitem__, turn.before)) or 1)


def _spelt(letters: str | list[str]) -> str:
    return listing(map(capitals, letters))
