"""The rules. A move returns a new round."""

from typing import NamedTuple

from solver.hangman.board import LIVES, Board
from solver.hangman.letters import ALPHABET, BLANK, plain, reveal, tidy


class Round(NamedTuple):
    answer: str
    category: str = ""
    tried: str = ""
    """The letters that counted, in order."""
    letters: str = ALPHABET

    @property
    def word(self) -> str:
        """The answer as its keys spell it."""
        return plain(self.answer, self.letters)

    def guess(self, key: str) -> "Round":
        """A repeated letter, a key that is no letter, and any key after the end change nothing."""
        letter = plain(key, self.letters)
        if len(letter) != 1 or letter not in self.letters or letter in self.tried or self.over:
            return self
        return self._replace(tried=self.tried + letter)

    @property
    def board(self) -> Board:
        word = self.word
        wrong = "".join(letter for letter in self.tried if letter not in word)
        return Board(reveal(word, self.tried), wrong, letters=self.letters)

    @property
    def shown(self) -> str:
        """The pattern, with the answer's accents."""
        pairs = zip(self.board.pattern, tidy(self.answer, self.letters), strict=False)
        return "".join(BLANK if seen == BLANK else char for seen, char in pairs)

    @property
    def misses(self) -> int:
        return len(self.board.wrong)

    @property
    def won(self) -> bool:
        return BLANK not in self.board.pattern

    @property
    def lost(self) -> bool:
        return self.misses >= LIVES

    @property
    def over(self) -> bool:
        return self.won or self.lost
