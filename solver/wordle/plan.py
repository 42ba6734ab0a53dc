"""What the helper will advise after each colouring that a guess can get."""

from collections.abc import Generator
from typing import NamedTuple

from solver.wordle.adviser import Adviser
from solver.wordle.groups import split
from solver.wordle.index import encode
from solver.wordle.reading import Reading
from solver.wordle.rules import Clue
from solver.work import quietly

MOST_WORDS = 30
"""With more words in the count, a plan would be too long to read."""


class Step(NamedTuple):
    marks: str
    words: list[str]
    """Those that are then left, likeliest first."""
    next: str | None
    """None if no turn is left, or no word that the game accepts."""


def plan_for(adviser: Adviser, reading: Reading, guess: str) -> Generator[None, None, tuple[Step, ...]]:
    """The colourings that do not win, likeliest first."""
    if adviser.lexicon.counted(reading.words) > MOST_WORDS:
        return ()
    steps = []
    for marks, words, _ in split(adviser.lexicon, guess, (yield from encode(reading.words))):
        if not (clue := Clue(guess, marks)).solved:
            advice = yield from quietly(adviser.advise(reading.game.then(clue), most=1))
            steps.append(Step(marks, words, advice[0].word if advice else None))
    return tuple(steps)
