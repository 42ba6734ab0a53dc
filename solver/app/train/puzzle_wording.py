"""What a puzzle asks, what it says to a guess, and what it teaches."""

from typing import NamedTuple

from solver.app.advice.names import named, some_named
from solver.app.train.agenda import Exercise
from solver.app.train.results import Outcome, Result
from solver.app.wording import listing
from solver.messages import N_, _, colours, ngettext
from solver.wordle.explain import ignored_clues
from solver.wordle.puzzles import SOLVES, Puzzle, Theme, largest_family
from solver.wordle.rules import score
from solver.wordle.skill import Rating
from solver.words.language import capitals
from solver.words.lexicon import Lexicon

_MOST_LISTED = 24


class Brief(NamedTuple):
    title: str
    task: str
    moral: str


BRIEFS = {
    Theme.WIN: Brief(
        N_("Go for the win"),
        N_(
            "Only a few likely words are left. "
            "Play one that could win now, and tells the others apart if not."
        ),
        N_("When a word that fits tells you as much as a test, play it: it might win."),
    ),
    Theme.LIKELIER: Brief(
        N_("Pick the likelier word"),
        N_("More than one word fits. Play the one most likely to be the answer."),
        N_("Answers are everyday words, and seldom plurals or past tenses."),
    ),
    Theme.REPEAT: Brief(
        N_("Use a letter twice"),
        N_("A letter can be there twice, though no row has shown it. Play the likely answer."),
        N_("When nothing ordinary fits, try a letter twice."),
    ),
    Theme.TRAP: Brief(
        N_("Break the trap"),
        N_("Several words differ in just one letter. Find a guess that sorts them out. It needn’t fit."),
        N_("List the letters that could fill the gap, and test as many as you can at once."),
    ),
    Theme.HARD: Brief(
        N_("Stay safe in hard mode"),
        N_(
            "Keep your {greens} and use your {yellows}. "
            "Find a guess that won’t leave you stuck among look-alikes."
        ),
        N_("In hard mode, test the letters that look-alikes differ in before you lock in their {greens}."),
    ),
    Theme.CLUES: Brief(
        N_("Mind every clue"),
        N_("Only one likely word fits every row. Find it."),
        N_("Check a guess against every row: {greens} kept, {yellows} moved, {greys} left out."),
    ),
    Theme.TEST: Brief(
        N_("Test the right letters"),
        N_("Too many words fit to just pick one. Find a guess that tells them apart."),
        N_("Think of a few words that fit, and test the letters they differ in."),
    ),
}
_TAB_NAMES = {
    None: N_("Puzzle {number}: {title}"),
    Outcome.MISSED: N_("Puzzle {number}: {title}, begun"),
    Outcome.SHOWN: N_("Puzzle {number}: {title}, answer shown"),
    Outcome.SOLVED: N_("Puzzle {number}: {title}, solved"),
    Outcome.FIRST_TRY: N_("Puzzle {number}: {title}, solved at the first try"),
}


def title(exercise: Exercise) -> str:
    return _("From your own game") if exercise.own else _(BRIEFS[exercise.theme].title)


def tab_name(number: int, exercise: Exercise, result: Result | None) -> str:
    return _(_TAB_NAMES[result.outcome if result else None]).format(number=number, title=title(exercise))


def task(lexicon: Lexicon, exercise: Exercise, puzzle: Puzzle) -> str:
    if not exercise.own:
        return _(BRIEFS[puzzle.theme].task).format(**colours())
    if puzzle.game.rules.hard:
        text = _("You played {word} here, in hard mode. Find a better guess.")
    else:
        text = _("You played {word} here. Find a better guess.")
    return text.format(word=named(lexicon, puzzle.tempting))


def moral(puzzle: Puzzle) -> str:
    return _(BRIEFS[puzzle.theme].moral).format(**colours())


def fitting(lexicon: Lexicon, puzzle: Puzzle) -> str:
    """In the alphabet's order, which gives nothing away."""
    known = [word for word in puzzle.words if word in lexicon.everyday][:_MOST_LISTED] or puzzle.words[:3]
    names = [named(lexicon, word) for word in sorted(known)]
    if rest := len(puzzle.words) - len(known):
        names.append(ngettext("{count:,} rarer word", "{count:,} rarer words", rest).format(count=rest))
    return f"{listing(names)}."


def on_miss(lexicon: Lexicon, puzzle: Puzzle, guess: str, rating: Rating) -> str:
    """It says what is wrong with the guess, and never what is right."""
    if rating.skill >= SOLVES - 15:
        text = _("Close: skill {skill} of 100, and you need {needed}.")
    else:
        text = _("Not that one: skill {skill} of 100, and you need {needed}.")
    return f"{text.format(skill=rating.skill, needed=SOLVES)} {_flaw(lexicon, puzzle, guess, True)}"


def ending(lexicon: Lexicon, puzzle: Puzzle, result: Result) -> str:
    praise = _("Yes, {word}, at the first try.") if result.outcome is Outcome.FIRST_TRY else _("Yes, {word}.")
    text = praise if result.solved else _("Play {word}.")
    return text.format(word=named(lexicon, result.word or puzzle.solutions[0]))


def lesson(lexicon: Lexicon, exercise: Exercise, puzzle: Puzzle, result: Result) -> str:
    word, tempting = result.word or puzzle.solutions[0], named(lexicon, puzzle.tempting)
    sentences = [_merit(lexicon, puzzle, word)]
    if others := [named(lexicon, each) for each in puzzle.solutions if each != word][:2]:
        sentences.append(_("{words} would do too.").format(words=listing(others, "or")))
    if puzzle.theme is Theme.WIN and not exercise.own:
        sentences.append(_("A test such as {word} is tempting, but it can’t win.").format(word=tempting))
    elif word != puzzle.tempting:
        lure = _("You had played {word}.") if exercise.own else _("{word} is tempting.")
        sentences += [lure.format(word=tempting), _flaw(lexicon, puzzle, puzzle.tempting, False)]
    return " ".join(sentences)


def _likely(lexicon: Lexicon, puzzle: Puzzle) -> list[str]:
    least = lexicon.weights[puzzle.words[0]] / 2
    return [word for word in puzzle.words if lexicon.weights[word] >= least]


def _groups(words: list[str], guess: str) -> list[list[str]]:
    groups: dict[str, list[str]] = {}
    for word in words:
        groups.setdefault(score(guess, word), []).append(word)
    return list(groups.values())


def _worst_case(words: list[str], guess: str) -> list[str]:
    return max(_groups(words, guess), key=len)


def _trap_left(words: list[str], guess: str, better: str) -> tuple[str, list[str]] | None:
    """The most look-alikes that the guess can leave together, if the better guess parts some of them."""
    pattern, family = max(map(largest_family, _groups(words, guess)), key=lambda found: len(found[1]))
    return (capitals(pattern), family) if len(family) > 2 and len(_groups(family, better)) > 1 else None


def _merit(lexicon: Lexicon, puzzle: Puzzle, word: str) -> str:
    likely = _likely(lexicon, puzzle)
    worst, others = _worst_case(likely, word), [each for each in likely if each != word]
    if not others:
        return (
            _("It is by far the likeliest word.") if puzzle.words[1:] else _("It is the only word that fits.")
        )
    if puzzle.game.turns_left == 1:
        return _("It is as likely as any word that fits.")
    if len(worst) > 1 and (trap := _trap_left(likely, puzzle.tempting, word)):
        text = _("It starts to sort out the {pattern} words while there is still time.")
        return text.format(pattern=trap[0])
    if len(worst) > 1:
        text = _("At worst it leaves {left} of the {count} likely words.")
        return text.format(left=len(worst), count=len(likely))
    if word not in likely:
        return _("It tells {words} apart.").format(words=some_named(lexicon, likely, 6))
    if len(others) == 1:
        text = _("It may win, and if not, the word is probably {word}.")
        return text.format(word=named(lexicon, others[0]))
    return _("It may win, and if not, it tells {words} apart.").format(words=some_named(lexicon, others, 5))


def _flaw(lexicon: Lexicon, puzzle: Puzzle, guess: str, is_open: bool) -> str:
    """While the puzzle `is_open`, no word is named."""
    likely, best = _likely(lexicon, puzzle), puzzle.solutions[0]
    worst, is_time_to_win = _worst_case(likely, guess), best in likely and len(likely) <= 3
    if is_time_to_win and guess not in puzzle.words:
        if broken := ignored_clues(guess, puzzle.game.clues):
            return " ".join([_("It can’t win."), broken[0]])
        return _("It is very unlikely to be the answer.")
    if is_time_to_win and guess not in likely:
        return _("It fits, but it is much less likely to be the answer.")
    if trap := _trap_left(likely, guess, best):
        unnamed = _("It could leave you stuck with {count} words that differ in one letter.")
        text = unnamed if is_open else _("It could leave you stuck with {words}.")
        return text.format(count=len(trap[1]), words=some_named(lexicon, trap[1], 6))
    if len(worst) > len(_worst_case(likely, best)):
        unnamed = _("It could leave you with {count} likely words still to tell apart.")
        text = unnamed if is_open else _("It could leave you with {words} still to tell apart.")
        return text.format(count=len(worst), words=some_named(lexicon, worst, 5))
    return _("On average, it takes longer to finish from there.")
