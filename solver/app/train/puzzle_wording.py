"""What a puzzle asks, what it says to a guess, and what it teaches."""

from typing import NamedTuple

from solver.app.advice.names import named, some_named
from solver.app.train.agenda import Exercise
from solver.app.train.results import Outcome, Result
from solver.app.wording import counted, listing
from solver.lexicon import Lexicon
from solver.wordle.explain import ignored_clue
from solver.wordle.puzzles import SOLVES, Puzzle, Theme, largest_family
from solver.wordle.rules import score
from solver.wordle.skill import Rating

_MOST_LISTED = 24


class Brief(NamedTuple):
    title: str
    task: str
    moral: str


BRIEFS = {
    Theme.WIN: Brief(
        "Go for the win",
        "Only a few likely words are left. Play one that could win now, and tells the others apart if not.",
        "When a word that fits tells you as much as a test, play it: it might win.",
    ),
    Theme.LIKELIER: Brief(
        "Pick the likelier word",
        "More than one word fits. Play the one most likely to be the answer.",
        "Answers are everyday words, and seldom plurals or past tenses.",
    ),
    Theme.REPEAT: Brief(
        "Use a letter twice",
        "A letter can be there twice, though no row has shown it. Play the likely answer.",
        "When nothing ordinary fits, try a letter twice.",
    ),
    Theme.TRAP: Brief(
        "Break the trap",
        "Several words differ in just one letter. Find a guess that sorts them out. It needn’t fit.",
        "List the letters that could fill the gap, and test as many as you can at once.",
    ),
    Theme.HARD: Brief(
        "Stay safe in hard mode",
        "Keep your greens and use your yellows. Find a guess that won’t leave you stuck among look-alikes.",
        "In hard mode, test the letters that look-alikes differ in before you lock in their greens.",
    ),
    Theme.CLUES: Brief(
        "Mind every clue",
        "Only one likely word fits every row. Find it.",
        "Check a guess against every row: greens kept, yellows moved, greys left out.",
    ),
    Theme.TEST: Brief(
        "Test the right letters",
        "Too many words fit to just pick one. Find a guess that tells them apart.",
        "Think of a few words that fit, and test the letters they differ in.",
    ),
}
STATES = {
    Outcome.MISSED: "begun",
    Outcome.SHOWN: "answer shown",
    Outcome.SOLVED: "solved",
    Outcome.FIRST_TRY: "solved at the first try",
}


def title(exercise: Exercise) -> str:
    return "From your own game" if exercise.own else BRIEFS[exercise.theme].title


def task(lexicon: Lexicon, exercise: Exercise, puzzle: Puzzle) -> str:
    if exercise.own:
        mode = ", in hard mode" if puzzle.game.rules.hard else ""
        return f"You played {named(lexicon, puzzle.tempting)} here{mode}. Find a better guess."
    return BRIEFS[puzzle.theme].task


def fitting(lexicon: Lexicon, puzzle: Puzzle) -> str:
    """In the alphabet's order, which gives nothing away."""
    known = [word for word in puzzle.words if word in lexicon.everyday][:_MOST_LISTED] or puzzle.words[:3]
    rest = len(puzzle.words) - len(known)
    names = [named(lexicon, word) for word in sorted(known)]
    return f"{listing([*names, counted(rest, 'rarer word')] if rest else names)}."


def on_miss(lexicon: Lexicon, puzzle: Puzzle, guess: str, rating: Rating) -> str:
    """It says what is wrong with the guess, and never what is right."""
    opening = "Close" if rating.skill >= SOLVES - 15 else "Not that one"
    flaw = _flaw(lexicon, puzzle, guess, True)
    return f"{opening}: skill {rating.skill} of 100, and you need {SOLVES}. {flaw}"


def ending(lexicon: Lexicon, puzzle: Puzzle, result: Result) -> str:
    word = named(lexicon, result.word or puzzle.solutions[0])
    if not result.solved:
        return f"Play {word}."
    return f"Yes, {word}{', at the first try' * (result.outcome is Outcome.FIRST_TRY)}."


def lesson(lexicon: Lexicon, exercise: Exercise, puzzle: Puzzle, result: Result) -> str:
    word, tempting = result.word or puzzle.solutions[0], named(lexicon, puzzle.tempting)
    sentences = [_merit(lexicon, puzzle, word)]
    if others := [named(lexicon, each) for each in puzzle.solutions if each != word][:2]:
        sentences.append(f"{listing(others, 'or')} would do too.")
    if puzzle.theme is Theme.WIN and not exercise.own:
        sentences.append(f"A test such as {tempting} is tempting, but it can’t win.")
    elif word != puzzle.tempting:
        lure = f"You had played {tempting}." if exercise.own else f"{tempting} is tempting."
        sentences += [lure, _flaw(lexicon, puzzle, puzzle.tempting, False)]
    return " ".join(sentences)


def streak_line(days: int) -> str | None:
    return f"{days}-day streak" if days else None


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
    return (pattern.upper(), family) if len(family) > 2 and len(_groups(family, better)) > 1 else None


def _merit(lexicon: Lexicon, puzzle: Puzzle, word: str) -> str:
    likely = _likely(lexicon, puzzle)
    worst, others = _worst_case(likely, word), [each for each in likely if each != word]
    if not others:
        return "It is by far the likeliest word." if puzzle.words[1:] else "It is the only word that fits."
    if puzzle.game.turns_left == 1:
        return "It is as likely as any word that fits."
    if len(worst) > 1 and (trap := _trap_left(likely, puzzle.tempting, word)):
        return f"It starts to sort out the {trap[0]} words while there is still time."
    if len(worst) > 1:
        return f"At worst it leaves {len(worst)} of the {len(likely)} likely words."
    if word not in likely:
        return f"It tells {some_named(lexicon, likely, 6)} apart."
    if len(others) == 1:
        return f"It may win, and if not, the word is probably {named(lexicon, others[0])}."
    return f"It may win, and if not, it tells {some_named(lexicon, others, 5)} apart."


def _flaw(lexicon: Lexicon, puzzle: Puzzle, guess: str, is_open: bool) -> str:
    """While the puzzle `is_open`, no word is named."""
    likely, best = _likely(lexicon, puzzle), puzzle.solutions[0]
    worst, is_time_to_win = _worst_case(likely, guess), best in likely and len(likely) <= 3
    if is_time_to_win and guess not in puzzle.words:
        broken = ignored_clue(guess, puzzle.game.clues)
        return f"It can’t win: it {broken}." if broken else "It is very unlikely to be the answer."
    if is_time_to_win and guess not in likely:
        return "It fits, but it is much less likely to be the answer."
    if trap := _trap_left(likely, guess, best):
        _, family = trap
        stuck = (
            f"{len(family)} words that differ in one letter" if is_open else some_named(lexicon, family, 6)
        )
        return f"It could leave you stuck with {stuck}."
    if len(worst) > len(_worst_case(likely, best)):
        left = f"{len(worst)} likely words" if is_open else some_named(lexicon, worst, 5)
        return f"It could leave you with {left} still to tell apart."
    return "On average, it takes longer to finish from there."
