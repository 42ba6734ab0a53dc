"""What is known of each letter, as the game's keyboard shows it."""

from solver.wordle.letters import BLANK, NO_LETTERS, Letters
from solver.wordle.rules import GREEN, GREY, MARKS, YELLOW, Clues


def key_marks(clues: Clues, letters: Letters = NO_LETTERS) -> dict[str, str]:
    """The best mark that each letter has had."""
    seen = [
        *(tile for guess, marks in clues for tile in zip(guess, marks, strict=True)),
        *((letter, GREY) for letter in letters.greys),
        *((letter, YELLOW) for letter, _ in letters.yellows),
        *((letter, GREEN) for letter in letters.greens if letter != BLANK),
    ]
    return dict(sorted(seen, key=lambda tile: MARKS.index(tile[1])))
