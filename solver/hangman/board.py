"""What a player can see: the pattern and the wrong letters. This is all that the strategy is given."""

import re
from typing import Literal, NamedTuple

from solver.errors import InputError
from solver.hangman.alphabets import APART
from solver.hangman.letters import ALPHABET, BLANK, plain, upper
from solver.hangman.pattern import parse_pattern
from solver.messages import _

LIVES = 6


class Board(NamedTuple):
    pattern: str
    wrong: str = ""
    lives: int = LIVES
    """The number of wrong guesses that loses the game."""
    letters: str = ALPHABET

    @property
    def lives_left(self) -> int:
        return max(self.lives - len(self.wrong), 0)

    @property
    def state(self) -> Literal["playing", "solved", "lost"]:
        if BLANK not in self.pattern:
            return "solved"
        return "playing" if self.lives_left else "lost"

    @property
    def tried(self) -> frozenset[str]:
        return frozenset(self.pattern + self.wrong).intersection(self.letters)

    @property
    def untried(self) -> str:
        return "".join(letter for letter in self.letters if letter not in self.pattern + self.wrong)


def parse_board(pattern: str, wrong: str = "", lives: int = LIVES, letters: str = ALPHABET) -> Board:
    """Read a board as people type it: any case, accents, and any of the usual blanks."""
    if not 1 <= lives <= len(ALPHABET):
        text = _("Lives must be from 1 to {most}, not {lives}.")
        raise InputError(text.format(most=len(ALPHABET), lives=lives))
    board = Board(parse_pattern(pattern, letters), _parse_wrong(wrong, letters), lives, letters)
    for letter in board.wrong:
        if letter in board.pattern:
            text = _("{letter} is in the pattern, so it cannot also be a wrong letter.")
            raise InputError(text.format(letter=upper(letter)))
    return board


def _parse_wrong(text: str, letters: str) -> str:
    keys = letters + "".join(APART.intersection(text.lower()).difference(letters, ALPHABET))
    wrong = re.sub(r"[ ,;]", "", plain(text, keys))
    for char in wrong:
        if char not in keys:
            refusal = _("The wrong letters cannot hold {stray!r}, which has no key.")
            raise InputError(refusal.format(stray=char))
    return "".join(dict.fromkeys(wrong))
