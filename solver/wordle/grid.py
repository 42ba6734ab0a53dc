"""A board as a picture showed it."""

from typing import NamedTuple

from solver.wordle.rules import Clues


class Grid(NamedTuple):
    clues: Clues
    """The coloured rows, at least one. In a shared grid, which has no letters, each guess is empty."""
    unsure: tuple[tuple[int, int], ...] = ()
    """The row and column, from 0, of each tile whose letter or colour is in doubt."""

    @property
    def length(self) -> int:
        return len(self.clues[0].marks)

    @property
    def lettered(self) -> bool:
        return bool(self.clues[0].guess)
