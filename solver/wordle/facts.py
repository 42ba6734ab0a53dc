"""What the clues say about the answer, as facts that remember the tile they came from.

The clues are read by counting: a grey caps a letter at the copies shown green or yellow in any row. For
marks that the game can give, that is exactly the game's rule. For a common kind of wrong tap it still
leaves the words that the player meant.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from solver.wordle.rules import GREEN, GREY, UNTOLD, Clues, Rules

NO_ROW = -1
"""The row of a fact that was given as a letter, with no guess."""


class Kind(Enum):
    AT = auto()
    NOT_AT = auto()
    AT_LEAST = auto()
    AT_MOST = auto()


class Fact(NamedTuple):
    kind: Kind
    letter: str
    row: int
    col: int
    copies: int = 0

    @property
    def binds_in_hard_mode(self) -> bool:
        """Greens stay and shown letters are used. Greys may return, and a yellow may stay where it was."""
        return self.kind in (Kind.AT, Kind.AT_LEAST)

    def holds(self, word: str) -> bool:
        match self.kind:
            case Kind.AT:
                return word[self.col] == self.letter
            case Kind.NOT_AT:
                return word[self.col] != self.letter
            case Kind.AT_LEAST:
                return word.count(self.letter) >= self.copies
            case Kind.AT_MOST:
                return word.count(self.letter) <= self.copies


def facts_of(clues: Clues) -> Iterator[Fact]:
    """Every fact, in the order of the tiles."""
    for row, clue in enumerate(clues):
        for col, (letter, mark) in enumerate(zip(clue.guess, clue.marks, strict=True)):
            if mark == GREY:
                yield Fact(Kind.AT_MOST, letter, row, col, max(other.shown(letter) for other in clues))
            yield Fact(Kind.AT if mark == GREEN else Kind.NOT_AT, letter, row, col)
            if mark != GREY:
                yield Fact(Kind.AT_LEAST, letter, row, col, clue.shown(letter))


def first_letter(rules: Rules) -> list[Fact]:
    """It binds every guess, in any mode."""
    return [] if rules.first in ("", UNTOLD) else [Fact(Kind.AT, rules.first, NO_ROW, 0)]


def broken_facts(word: str, clues: Clues) -> list[Fact]:
    return [fact for fact in facts_of(clues) if not fact.holds(word)]
