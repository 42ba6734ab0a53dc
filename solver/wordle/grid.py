"""A board as a picture showed it."""

from typing import NamedTuple

from solver.wordle.rules import Clues
from solver.words.named_games import NamedGame
from solver.words.word_set import ENGLISH_WORDS, WordSet


class Grid(NamedTuple):
    clues: Clues
    """The coloured rows, at least one. In a shared grid, which has no letters, each guess is empty."""
    unsure: tuple[tuple[int, int], ...] = ()
    """The row and column, from 0, of each tile whose letter or colour is in doubt."""
    likely: tuple[tuple[int, int, str], ...] = ()
    """Such a tile's row and column, and the letters that it may show, likeliest first."""
    cut_off: bool = False
    """Whether a played row was left out, since the picture's edge hides its letters."""
    word_set: WordSet = ENGLISH_WORDS
    """The one it was read in, which is not the player's if the picture plainly shows another."""
    game: NamedGame | None = None
    """The one whose colours it has, where no other language's game has them."""

    @property
    def length(self) -> int:
        return len(self.clues[0].marks)

    @property
    def lettered(self) -> bool:
        return bool(self.clues[0].guess)
