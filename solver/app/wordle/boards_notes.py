"""What is said about a game of several boards, on the page and on the command line."""

from collections.abc import Iterable

from solver.app.wording import counted, listing, percent
from solver.app.wordle import notes
from solver.app.wordle.wording import named
from solver.lexicon import Lexicon
from solver.wordle.analysis import Analysis
from solver.wordle.index import code
from solver.wordle.reading import Reading
from solver.wordle.search.passes import Suggestion

GAMES = {2: "Dordle", 4: "Quordle", 8: "Octordle"}
LONG_SHOT = 100
"""Among more words than this, the chance to solve a board is no reason for a guess."""
RISKY = 0.8
"""Below this chance to win, the turns left are called short."""


def status(lexicon: Lexicon, reading: Reading) -> str:
    """Such as "35 words fit", or the word where there is no doubt of it."""
    if reading.game.solved:
        return f"solved by guess {len(reading.clues)}, {reading.clues[-1].guess.upper()}"
    if len(reading.words) == 1:
        return f"it must be {named(lexicon, reading.words[0])}"
    return notes.full_count(lexicon, reading.words)


def reason(analysis: Analysis, guess: str) -> str:
    """Such as "solves board 2, and splits 1 and 4"."""
    solves, may_solve, splits, bits = list[int](), list[int](), list[int](), code(guess)
    unsolved = {
        number: each.words for number, each in enumerate(analysis.readings, 1) if not each.game.solved
    }
    must_hit = analysis.game.turns_left <= len(unsolved)
    for number, words in unsolved.items():
        if guess in words and (must_hit or len(words) <= LONG_SHOT):
            (may_solve if words[1:] else solves).append(number)
        elif any(code(word) & bits != code(words[0]) & bits for word in words):
            splits.append(number)
    if len(splits) == len(unsolved) > 2:
        return "splits every board"
    effects = [("solves", solves), ("could solve", may_solve), ("splits", splits)]
    phrases: list[str] = []
    for verb, numbers in effects:
        if numbers:
            joined = listing(map(str, numbers), last="or" if numbers is may_solve else "and")
            noun = "boards" if len(numbers) > 1 and numbers is not may_solve else "board"
            phrases.append(f"{verb} {joined}" if phrases else f"{verb} {noun} {joined}")
    if len(phrases) > 1:
        phrases[-1] = f"and {phrases[-1]}"
    return ", ".join(phrases)


def figures(analysis: Analysis, suggestion: Suggestion) -> str:
    """To one decimal, since most come from a sample. They say nothing of a board that no word fits."""
    if not all(reading.words or reading.game.solved for reading in analysis.readings):
        return "for the boards that some word fits"
    guesses, win_chance = suggestion.expected_guesses, suggestion.win_chance
    to_go = "last guess" if analysis.game.turns_left == 1 else f"about {guesses:.1f} guesses to finish"
    if win_chance is None:
        return to_go
    return f"{to_go} · {'sure' if win_chance == 1 else percent(win_chance)} to win"


def boards_named(numbers: Iterable[int]) -> str:
    """Such as "boards 1 and 4"."""
    names = list(map(str, numbers))
    return f"{'boards' if names[1:] else 'board'} {listing(names)}"


def turns_warning(analysis: Analysis) -> str | None:
    game, unsolved = analysis.game, [each.words for each in analysis.readings if not each.game.solved]
    if not game.in_play:
        return None
    certain = {words[0] for words in unsolved if len(words) == 1}
    needed = len(certain) + sum(len(words) != 1 for words in unsolved)
    left = f"{counted(game.turns_left, 'guess', 'guesses')} left for {counted(len(unsolved), 'board')}"
    win_chance = analysis.advice[0].win_chance if analysis.advice else None
    if game.turns_left < needed:
        return f"Too few turns: {left}. The advice now goes for the likeliest words."
    if game.turns_left == needed > len(certain):
        return f"No turn to spare: {left}, so every guess must solve one."
    if win_chance is not None and win_chance < RISKY:
        return f"Turns are short: {left}, and about {percent(win_chance)} to win."
    return None


def ending(analysis: Analysis) -> str | None:
    game = analysis.game
    used, boards = game.rules.turns - game.turns_left, game.rules.boards
    if game.solved:
        late = f", but the game allows {game.rules.turns}" if game.turns_left < 0 else ""
        return f"{'Both' if boards == 2 else f'All {boards}'} boards solved in {used}{late}."
    if game.in_play:
        return None
    unsolved = (number for number, each in enumerate(analysis.readings, 1) if not each.game.solved)
    return f"All {game.rules.turns} guesses are used, with {boards_named(unsolved)} unsolved."


def unknown_guesses(lexicon: Lexicon, analysis: Analysis) -> list[str]:
    longest = max(analysis.readings, key=lambda reading: len(reading.clues))
    return notes.row_notes(lexicon, longest.game)


def warnings(lexicon: Lexicon, analysis: Analysis) -> list[str]:
    """All that there is to say, apart from the words and the advice."""
    troubles = [
        f"Board {number}: {trouble}"
        for number, reading in enumerate(analysis.readings, 1)
        if (trouble := notes.trouble(reading))
    ]
    found = [*troubles, ending(analysis), turns_warning(analysis), *unknown_guesses(lexicon, analysis)]
    return list(filter(None, found))
