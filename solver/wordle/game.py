"""A game so far: its rules, and all that the player has been told. One board is the case of one."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from solver.wordle.facts import Fact, facts_of, first_letter
from solver.wordle.letters import NO_LETTERS, Letters
from solver.wordle.rules import CLASSIC, Clue, Clues, Rules


class Game(NamedTuple):
    rules: Rules = CLASSIC
    boards: tuple[Clues, ...] = ((),)
    """A board's clues end with the one that solves it. One that a sequence has yet to show has none."""
    letters: Letters = NO_LETTERS
    """Known apart from the clues. They use no turn, so `rules.turns` leaves out the turns that they took."""

    @classmethod
    def of(cls, clues: Clues, rules: Rules = CLASSIC, letters: Letters = NO_LETTERS) -> "Game":
        """A game of one board."""
        return cls(rules, (clues,), letters)

    @property
    def clues(self) -> Clues:
        """Of a game of one board."""
        (clues,) = self.boards
        return clues

    @property
    def guesses(self) -> list[str]:
        return [clue.guess for clue in max(self.boards, key=len)]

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
        return not any(self.boards) and self.letters.empty

    def facts(self) -> Iterator[Fact]:
        """About the answer of a game of one board."""
        return chain(facts_of(self.clues), self.given_facts())

    def given_facts(self) -> Iterator[Fact]:
        """Those that no guess gave."""
        return chain(first_letter(self.rules), self.letters.facts())

    @property
    def on_show(self) -> int:
        """How many boards the player can see."""
        if not self.rules.sequence:
            return len(self.boards)
        unsolved = (n for n, clues in enumerate(self.boards, 1) if not any(clue.solved for clue in clues))
        return next(unsolved, len(self.boards))

    def after_turn(self, turn: int) -> "Game":
        """As the player saw it then."""
        game = self._replace(boards=tuple(clues[:turn] for clues in self.boards))
        return game._replace(boards=game.boards[: game.on_show] + ((),) * (len(self.boards) - game.on_show))

    def alone(self, board: int) -> "Game":
        """One board, from 0, as a game of its own."""
        return Game.of(self.boards[board], self.rules._replace(boards=1, sequence=False), self.letters)

    def then(self, clue: Clue) -> "Game":
        """A game of one board, a turn later."""
        return self._replace(boards=((*self.clues, clue),))
