"""The one door: a game goes in, and its reading, advice and warnings come out.

The page, the command line and the library all come through here.
"""

from typing import NamedTuple

from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.groups import Trap, find_trap
from solver.wordle.index import Index
from solver.wordle.plan import Step, plan_for
from solver.wordle.reading import MOST_REPAIRS, Reading, Repair, candidates, read
from solver.wordle.rules import MARKS, rescore
from solver.wordle.search.passes import Advice
from solver.work import Drafts, relayed


class Analysis(NamedTuple):
    game: Game
    readings: tuple[Reading, ...]
    """One for each board."""
    advice: Advice = ()
    trap: Trap | None = None
    plan: tuple[Step, ...] = ()
    """For the best guess, on one board with few words."""

    @property
    def reading(self) -> Reading:
        return self.readings[0]

    @property
    def final(self) -> bool:
        """Whether it is known that no work can add to it: stored openers, before any trap can be seen."""
        return self.game.fresh and bool(self.advice) and self.advice[0].win_chance is not None

    @property
    def unrated(self) -> bool:
        """Whether the advised word is settled, but its figures would take several times as long again."""
        is_searched = self.game.rules.boards == 1 and not self.game.fresh
        return is_searched and bool(self.advice) and self.advice[0].win_chance is None


def analyse(
    adviser: Adviser, game: Game, suspect: int | None = None, col: int | None = None
) -> Drafts[Analysis]:
    """The first draft comes at once, with the readings and any advice that needs no search.

    Later drafts differ only in their advice. The trap and the plan come last. If the marks do not fit, the
    clue `suspect` is blamed before the others, and its tile `col` before any other.
    """
    boards = list(map(game.alone, range(len(game.boards))))
    distinct = {alone: read(adviser.index, alone, suspect) for alone in set(boards)}
    readings = tuple(map(distinct.__getitem__, boards))
    if suspect is not None and col is not None:
        readings = tuple(_blaming_tile(adviser.index, each, suspect, col) for each in readings)
    first = Analysis(game, readings, adviser.at_hand(game))
    yield first
    advice = yield from relayed(
        adviser.advise(game), lambda draft: (draft and first._replace(advice=draft)) or None
    )
    advised = first._replace(advice=advice)
    if game.fresh or game.rules.boards > 1:
        return advised
    yield advised
    position = yield from adviser.position(game)
    trap = find_trap(position, [each.word for each in advice]) if position else None
    plan = (yield from plan_for(adviser, first.reading, advice[0].word)) if advice else ()
    return advised._replace(trap=trap, plan=plan)


def _blaming_tile(index: Index, reading: Reading, row: int, col: int) -> Reading:
    """Where the words on show assume another repair, that one stays first."""
    if not reading.repairs or row >= len(reading.clues):
        return reading
    first, marks = [], reading.clues[row].marks
    for mark in MARKS:
        mended = reading.clues[row]._replace(marks=marks[:col] + mark + marks[col + 1 :])
        clues = (*reading.clues[:row], mended, *reading.clues[row + 1 :])
        words = candidates(index, reading.game._replace(boards=(clues,)))
        if (
            words
            and rescore(clues, words[0]) == clues
            and (not reading.words or Repair(clues, words) in reading.repairs)
        ):
            first.append(Repair(clues, words))
    first.sort(key=lambda repair: -sum(map(index.lexicon.weights.__getitem__, repair.words)))
    return reading._replace(
        repairs=[*first, *(each for each in reading.repairs if each not in first)][:MOST_REPAIRS]
    )


def at_once(work: Drafts[Analysis]) -> Analysis:
    """Take the first draft from `analyse`. The rest of the work can then be run, or dropped."""
    first = next(work)
    assert first
    return first
