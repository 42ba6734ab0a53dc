"""The one door: a game goes in, and its reading, advice and warnings come out.

The page, the command line and the library all come through here.
"""

from typing import NamedTuple

from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.groups import Trap, find_trap
from solver.wordle.reading import Reading, read
from solver.wordle.search.passes import Advice
from solver.work import Drafts, relayed


class Analysis(NamedTuple):
    game: Game
    readings: tuple[Reading, ...]
    """One for each board."""
    advice: Advice = ()
    trap: Trap | None = None

    @property
    def reading(self) -> Reading:
        return self.readings[0]

    @property
    def final(self) -> bool:
        """Whether it is known that no work can add to it: stored openers, before any trap can be seen."""
        return self.game.fresh and bool(self.advice) and self.advice[0].win_chance is not None


def analyse(adviser: Adviser, game: Game, suspect: int | None = None) -> Drafts[Analysis]:
    """The first draft comes at once, with the readings and any advice that needs no search.

    Later drafts differ only in their advice, and the trap comes last. `suspect` is as for `read`.
    """
    readings = tuple(read(adviser.index, game.alone(board), suspect) for board in range(len(game.boards)))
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
    return advised._replace(trap=find_trap(position, [each.word for each in advice]) if position else None)


def at_once(work: Drafts[Analysis]) -> Analysis:
    """Take the first draft from `analyse`. The rest of the work can then be run, or dropped."""
    first = next(work)
    assert first
    return first
