"""A game so far: its rules, and all that the player has been told."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from solver.wordle.facts import Fact, facts_of
from solver.wordle.letters import NO_LETTERS, Letters
from solver.wordle.rules import CLASSIC, Clue, Clues, Rules


class Game(NamedTuple):
    clues: Clues = ()
    """The first board's. A board's clues end with the one that solves it."""
    rules: Rules = CLASSIC
    letters: Letters = NO_LETTERS
    """Known apart from the clues. They use no turn, so `rules.turns` leaves out the turns that they took."""
    other_boards: tuple[Clues, ...] = ()

    @classmethod
    def of_boards(cls, boards: Sequence[Clues], rules: Rules) -> "Game":
        return cls(boards[0], rules, other_boards=tuple(boards[1:]))

    @property
    def boards(self) -> tuple[Clues, ...]:
        return self.clues, *self.other_boards

    @property
    def turns_left(self) -> int:
        return self.rules.turns - max(map(len, self.boards))

    @property
    def solved(self) -> bool:
        return all(any(clue.solved for clue in board) for board in self.boards)

    @property
    def in_play(self) -> bool:
        return self.turns_left > 0 and not self.solved

    @property
    def fresh(self) -> bool:
        """Whether nothing is known yet."""
        return not self.clues and self.letters.empty

    def facts(self) -> Iterator[Fact]:
        """About the first board's answer."""
        return chain(facts_of(self.clues), self.letters.facts())

    def alone(self, board: int) -> "Game":
        """One board, from 0, as a game of its own."""
        return Game(self.boards[board], self.rules._replace(boards=1), self.letters)

    def then(self, clue: Clue) -> "Game":
        """A game of one board, a turn later."""
        return self._replace(clues=(*self.clues, clue))
