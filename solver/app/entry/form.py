"""The form for letters without guesses, as the player has typed it."""

from typing import NamedTuple

from solver.app.entry.keystrokes import as_pattern, letters_in
from solver.errors import InputError
from solver.wordle.letters import BLANK, NO_LETTERS, Letters, parse_letters
from solver.words.language import ENGLISH, Language


class Form(NamedTuple):
    """Each field is written as its flag is on the command line."""

    green: str = ""
    yellow: str = ""
    grey: str = ""

    @property
    def greens(self) -> dict[int, str]:
        return {col: letter for col, letter in enumerate(self.green) if letter != BLANK}

    def read(self, length: int, language: Language = ENGLISH) -> tuple[Letters, list[str]]:
        """The letters of the fields that can be read, and what is wrong with the others."""
        if not any(self):
            return NO_LETTERS, []
        readable, faults = self, []
        for name, text in self._asdict().items():
            try:
                parse_letters(*Form(**{name: text}), length, language)
            except InputError as error:
                readable = readable._replace(**{name: ""})
                faults.append(str(error))
        return parse_letters(*readable, length, language), faults


def with_green(form: Form, length: int, col: int, text: str, language: Language = ENGLISH) -> Form:
    """`text` is what a green box holds: a letter, the old and a new one, or a whole pattern."""
    greens, letters = form.green.ljust(length, BLANK), letters_in(text, language)
    whole = as_pattern(text, length, language) or letters
    if len(whole) != length:
        letter = letters.replace(greens[col], "", 1)[-1:] or letters[-1:] or BLANK
        whole = greens[:col] + letter + greens[col + 1 :]
    return form._replace(green=whole if whole.strip(BLANK) else "")


def with_grey_switched(form: Form, letter: str, language: Language = ENGLISH) -> Form:
    greys = letters_in(form.grey, language)
    return form._replace(grey=greys.replace(letter, "") if letter in greys else greys + letter)


def with_place_switched(form: Form, length: int, letter: str, col: int, language: Language = ENGLISH) -> Form:
    """Rule a place out for a yellow letter, or let it in again."""
    letters = form.read(length, language)[0]
    yellows = (
        (each, tuple(sorted({*cols} ^ {col})) if each == letter else cols) for each, cols in letters.yellows
    )
    return form._replace(yellow=letters._replace(yellows=tuple(yellows)).written_yellows)


def with_copies(form: Form, length: int, letter: str, copies: int, language: Language = ENGLISH) -> Form:
    """Say how many of a yellow letter the word has, at least."""
    letters = form.read(length, language)[0]
    counts = tuple((dict(letters.copies) | {letter: copies}).items())
    repeated = tuple(pair for pair in letters.repeated if pair[0] != letter)
    return form._replace(yellow=letters._replace(copies=counts, repeated=repeated).written_yellows)
