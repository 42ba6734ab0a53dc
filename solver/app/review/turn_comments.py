"""Says what was good about each guess of a review, or what a better one would have done."""

from solver.app.advice.grades import GOOD, STRONG, grade
from solver.app.advice.names import named, some_named
from solver.app.review import typos
from solver.app.review.evidence import could_win, gain, proof, saving
from solver.app.wording import listing, percent
from solver.messages import N_, _, ngettext
from solver.wordle.comparison import Comparison, Habit, is_overlooked, telling_letters
from solver.wordle.explain import hard_mode_faults, ignored_clues
from solver.wordle.review import Review, Turn
from solver.wordle.rules import score
from solver.words.language import capitals
from solver.words.lexicon import Lexicon

_GOOD_GUESS = (
    N_("{guess} was a good guess."),
    N_("{guess} was a good guess: it tested {letters}."),
    N_("{guess} was a good guess: its chance of being the answer was {chance}."),
    N_("{guess} won the game, and was a good guess: its chance of being the answer was {chance}."),
)
_BEST_GUESS = (
    N_("{guess} was the best guess found."),
    N_("{guess} was the best guess found: it tested {letters}."),
    N_("{guess} was the best guess found: its chance of being the answer was {chance}."),
    N_("{guess} won the game, and was the best guess found: its chance of being the answer was {chance}."),
)
_AS_GOOD = (
    N_("{guess} was as good as the best guess found."),
    N_("{guess} was as good as the best guess found: it tested {letters}."),
    N_("{guess} was as good as the best guess found: its chance of being the answer was {chance}."),
    N_(
        "{guess} won the game, and was as good as the best guess found: "
        "its chance of being the answer was {chance}."
    ),
)
_BY_LETTERS = (
    N_("{best} would have tested {letters}."),
    N_("{best} would have tested {letters}, and told them apart."),
    N_("{best} would have tested {letters}, and broken up the trap."),
    N_("{best} would have tested {letters}, and split them up."),
)
_BY_PLACES = (
    N_("{best} would have tried {places}."),
    N_("{best} would have tried {places}, and told them apart."),
    N_("{best} would have tried {places}, and broken up the trap."),
    N_("{best} would have tried {places}, and split them up."),
)
_BY_NEITHER = (
    N_("{best} would have done better."),
    N_("{best} would have told them apart."),
    N_("{best} would have broken up the trap."),
    N_("{best} would have split them up."),
)


def is_slip(turn: Turn) -> bool:
    """Whether there is something to learn from the turn. The opener is judged apart."""
    return turn.comparison is not None and turn.rating.skill < STRONG and not _beat_the_list(turn)


def _beat_the_list(turn: Turn) -> bool:
    return turn.clue.solved and turn.clue.guess not in turn.before


def typo_in(lexicon: Lexicon, review: Review) -> tuple[str, str] | None:
    """The answer, or else the first guess, that is a slip of the finger from a listed word, and that word."""
    *missed, last = [turn.clue.guess for turn in review.turns]
    is_near = sum(map(str.__ne__, last, review.answer)) == 1 and len(review.turns) < review.rules.turns
    meant = typos.meant(lexicon, review.answer, but=[*missed, last])
    if is_near and lexicon.knows(last) and not lexicon.knows(review.answer):
        meant = last
    found = [(review.answer, meant), *((turn.clue.guess, _meant(lexicon, turn)) for turn in review.turns)]
    return next(((typed, word) for typed, word in found if word), None)


def _meant(lexicon: Lexicon, turn: Turn) -> str | None:
    """Once no listed word fits, the guesses need not be listed."""
    return typos.meant(lexicon, turn.clue.guess) if turn.before and not turn.clue.solved else None


def label(turn: Turn, lexicon: Lexicon) -> str:
    if _meant(lexicon, turn):
        return _("A typo?")
    if not turn.judged:
        return _("Illegal") if turn.illegal else _("Not judged")
    skill = turn.rating.skill
    if turn.known:
        return grade(skill)
    return _("Strong opener") if skill >= STRONG else _("Good opener") if skill >= GOOD else _("Opener")


def verdict(lexicon: Lexicon, review: Review, turn: Turn) -> str:
    """A guess that is no word is never praised."""
    query = typos.query(lexicon, turn.clue.guess) if turn.before and not turn.clue.solved else None
    if query and not (turn.illegal or is_slip(turn)):
        return query
    return " ".join(filter(None, [query, _as_played(lexicon, review, turn)]))


def _as_played(lexicon: Lexicon, review: Review, turn: Turn) -> str:
    guess = capitals(turn.clue.guess)
    if turn.illegal:
        text = _("Hard mode would have refused {guess}. {reason} An illegal guess is not scored.")
        return text.format(guess=guess, reason=hard_mode_faults(turn.clue.guess, turn.known)[0])
    if not turn.judged:
        kept = _("{guess} kept to every clue.").format(guess=guess)
        ignored = ignored_clues(turn.clue.guess, turn.known)[:1] or [kept]
        return " ".join([*ignored, _("No listed word fitted, so there is nothing to compare it with.")])
    if turn.comparison is None:
        return _on_opener(lexicon, review, turn)
    if _beat_the_list(turn):
        text = _("{guess} won the game. It is not among the listed answers, so its score means little.")
        return text.format(guess=guess)
    turns_after = review.rules.turns - len(turn.known) - 1
    if not is_slip(turn):
        return _praise(lexicon, turn, turns_after)
    return " ".join(filter(None, _criticism(lexicon, turn, turn.comparison, turns_after, review.answer)))


def _on_opener(lexicon: Lexicon, review: Review, turn: Turn) -> str:
    guess, played, other = turn.clue.guess, turn.rating.played, review.everyday_opener or turn.rating.best
    assert played and other
    gap = played.expected_guesses - other.expected_guesses
    names = {"guess": capitals(guess), "best": named(lexicon, other.word)}
    if turn.clue.solved:
        return _("{guess} won at the first try.").format(**names)
    if guess == other.word or turn.rating.skill == 100 or gap < 0.005:
        return _("{guess} is as good an opener as any.").format(**names)
    if turn.rating.skill >= STRONG or gap < 0.05:
        return _("{guess} is a strong opener, nearly as good as {best}. Keep it.").format(**names)
    letters = _spelt([letter for letter in dict.fromkeys(other.word) if letter not in guess])
    if len(set(guess)) < len(guess) and len(set(other.word)) == len(other.word):
        merit = _("{best} tests {count} different letters, and saves {amount}.")
    elif letters:
        merit = _("{best} tests {letters} instead, and saves {amount}.")
    else:
        merit = _("{best} has the same letters in likelier places, and saves {amount}.")
    is_good = turn.rating.skill >= GOOD
    opening = _("{guess} is a good opener.") if is_good else _("{guess} will do, if you like it.")
    return f"{opening} {merit}".format(count=len(guess), letters=letters, amount=saving(gap), **names)


def _praise(lexicon: Lexicon, turn: Turn, turns_after: int) -> str:
    guess, (points, played, best) = turn.clue.guess, turn.rating
    name = capitals(guess)
    if turn.clue.solved and turn.before == [guess]:
        return _("{guess} was the only listed word left, and you found it.").format(guess=name)
    plain, tested, likely, won = _GOOD_GUESS if points < 100 else _BEST_GUESS if played == best else _AS_GOOD
    chance = chance_among(lexicon, turn.before, guess) if guess in turn.before else None
    if chance is not None and (turn.clue.solved or not turns_after or chance >= 0.3):
        return _(won if turn.clue.solved else likely).format(guess=name, chance=percent(chance))
    tried = {letter for clue in turn.known for letter in clue.guess}
    letters = telling_letters(lexicon, turn.before, set(guess) - tried)
    return _(tested if letters else plain).format(guess=name, letters=_spelt(letters))


def _criticism(
    lexicon: Lexicon, turn: Turn, comparison: Comparison, turns_after: int, answer: str
) -> list[str | None]:
    assert turn.better
    guess, best, credit = turn.clue.guess, turn.better.word, _credit(turn)
    names = {"guess": capitals(guess), "best": named(lexicon, best)}
    rating = turn.rating._replace(best=turn.better)
    against = overlooked(turn)
    if comparison.habit is Habit.HELD_BACK:
        unlisted = _("{guess} is not among the listed answers.").format(**names)
        if len(turn.before) == 1:
            merit = _("{best} was the only listed word left.").format(**names)
        else:
            merit = could_win(names["best"], chance_among(lexicon, turn.before, best))
        return [against or unlisted, credit, merit, gain(rating)]
    if comparison.habit is Habit.UNLIKELY:
        less, more = (percent(chance_among(lexicon, turn.before, word)) for word in (guess, best))
        likelier = _("{best} was the likelier word: {more}, against {less} for {guess}.")
        return [credit, likelier.format(more=more, less=less, **names)]
    problem = _problem(lexicon, turn, comparison, turns_after, answer)
    return [against, credit, problem, _remedy(lexicon, best, comparison), proof(lexicon, turn), gain(rating)]


def overlooked(turn: Turn) -> str:
    """The plainest two clues that a guess went against by mistake."""
    guess, best_may_win = turn.clue.guess, bool(turn.better and turn.better.word in turn.before)
    is_mistake = is_overlooked(guess, turn.known, best_may_win)
    return " ".join(ignored_clues(guess, turn.known)[:2]) if is_mistake else ""


def _credit(turn: Turn) -> str | None:
    is_good = turn.rating.skill >= GOOD
    if not turn.clue.solved:
        return _("A good guess, though not the best.") if is_good else None
    if is_good:
        text = _("{guess} won the game, and was a good guess.")
    else:
        text = _("{guess} won the game, with some luck.")
    return text.format(guess=capitals(turn.clue.guess))


def _problem(
    lexicon: Lexicon, turn: Turn, comparison: Comparison, turns_after: int, answer: str
) -> str | None:
    name, words = capitals(turn.clue.guess), comparison.together
    if comparison.habit is Habit.WASTED:
        text = _("{guess} could tell you nothing new: every word left gives it the same colours.")
        return text.format(guess=name)
    if not words:
        return None
    if not comparison.trap:
        if turn.clue.solved:
            text = _("Had it missed, it could have left {words} together.")
        elif comparison.happened:
            text = _("{guess} left {words} together.")
        else:
            text = _("{guess} could have left {words} together.")
        return text.format(guess=name, words=some_named(lexicon, words, len(words)))
    if turn.clue.solved:
        text = _("It risked the trap {trap}: {words} differ in one letter, with {guesses} to go.")
    elif answer in words:
        text = _("{guess} left you in the trap {trap}: {words} differ in one letter, with {guesses} to go.")
    else:
        text = _("{guess} risked the trap {trap}: {words} differ in one letter, with {guesses} to go.")
    guesses = ngettext("{count} guess", "{count} guesses", turns_after).format(count=turns_after)
    return text.format(
        guess=name, trap=capitals(comparison.trap), words=some_named(lexicon, words, 4), guesses=guesses
    )


def _remedy(lexicon: Lexicon, best: str, comparison: Comparison) -> str:
    words, place = comparison.together, _("{letter} in place {place}")
    places = [place.format(letter=capitals(letter), place=col + 1) for letter, col in comparison.places[:2]]
    text, apart, freed, split = _BY_LETTERS if comparison.letters else _BY_PLACES if places else _BY_NEITHER
    if words and comparison.habit is not Habit.WASTED:
        are_apart = len({score(best, word) for word in words}) == len(words)
        text = apart if are_apart else freed if comparison.trap else split
    return _(text).format(
        best=named(lexicon, best), letters=_spelt(comparison.letters), places=places and listing(places)
    )


def chance_among(lexicon: Lexicon, words: list[str], word: str) -> float:
    return lexicon.weights[word] / (lexicon.weight_of(words) or 1)


def _spelt(letters: str | list[str]) -> str:
    return listing(map(capitals, letters)) if letters else ""
