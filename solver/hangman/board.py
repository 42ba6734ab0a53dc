"""What a player can see: the pattern and the wrong letters. This is all that the strategy is given."""

import re
from typing import NamedTuple

from solver.errors import InputError
from solver.hangman.letters import ALPHABET, BLANK, SEPARATORS, plain, unguessable

LIVES = 6
MAX_LENGTH = 200

_LENGTHS = re.compile(r"\s*[1-9]\d?(?:[ ,'-]+[1-9]\d?)*[ ,'-]*")


class Board(NamedTuple):
    pattern: str
    wrong: str = ""
    lives: int = LIVES
    """The number of wrong guesses that loses the game."""

    @property
    def lives_left(self) -> int:
        return max(self.lives - len(self.wrong), 0)

    @property
    def tried(self) -> frozenset[str]:
        return frozenset(self.pattern + self.wrong).intersection(ALPHABET)

    @property
    def untried(self) -> str:
        return "".join(letter for letter in ALPHABET if letter not in self.pattern + self.wrong)


def parse_board(pattern: str, wrong: str = "", lives: int = LIVES) -> Board:
    """Read a board as people type it: any case, accents, and `_`, `?`, `.` or `*` for a blank."""
    if not 1 <= lives <= len(ALPHABET):
        raise InputError(f"Lives must be from 1 to {len(ALPHABET)}, not {lives}.")
    board = Board(_parse_pattern(pattern), _parse_wrong(wrong), lives)
    for letter in board.wrong:
        if letter in board.pattern:
            raise InputError(f"{letter.upper()} is in the pattern, so it cannot also be a wrong letter.")
    return board


def _parse_pattern(text: str) -> str:
    if _LENGTHS.fullmatch(text):  # as in a crossword: `3 5` is a phrase of two words
        text = re.sub(r"\d+", lambda length: BLANK * int(length[0]), text.replace(",", " ").strip(" '-"))
    else:
        text = _close_up(text)
    pattern = re.sub(r"[?.*]", BLANK, plain(text))
    if BLANK not in pattern and re.search("--|^-.|[a-z]-$", pattern):
        raise InputError("A hyphen stands for a hyphen. Type _ for each blank, as in _a__a_.")
    if strange := unguessable(pattern.replace(BLANK, "")):
        raise InputError(
            f"The pattern cannot hold {strange[0]!r}: use letters, _ for a blank, spaces, - and '."
        )
    if not pattern.strip(SEPARATORS):
        raise InputError("The pattern is empty: type _ for each blank, as in _a__a_.")
    if len(pattern) > MAX_LENGTH:
        raise InputError(f"The pattern is longer than {MAX_LENGTH} characters.")
    return pattern


def _close_up(text: str) -> str:
    """Games print `_ a _   _ _`, with a space after each character and a wider gap between words."""
    if any(len(piece) > 1 for piece in text.split()):
        return text
    return " ".join("".join(word.split()) for word in re.split(r"\s*/\s*|\s{2,}", text))


def _parse_wrong(text: str) -> str:
    wrong = re.sub(r"[ ,;]", "", plain(text))
    for char in wrong:
        if char not in ALPHABET:
            raise InputError(f"The wrong letters cannot hold {char!r}: use only A to Z.")
    return "".join(dict.fromkeys(wrong))
