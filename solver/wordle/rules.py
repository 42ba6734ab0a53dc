"""The game. A guess is scored against the answer and gets marks; a guess with its marks is a clue."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solver.errors import InputError
from solver.language import ENGLISH, Language, capitals, stray_error
from solver.messages import _, colours, ngettext

GREY, YELLOW, GREEN = MARKS = "b", "y", "g"
LENGTHS = range(4, 9)
BOARDS = (1, 2, 4, 8)
MOST_TURNS = 20


class Rules(NamedTuple):
    length: int = 5
    boards: int = 1
    turns: int = 6
    hard: bool = False
    language: Language = ENGLISH


CLASSIC = Rules()


def lengths_of(language: Language) -> Sequence[int]:
    return (CLASSIC.length,) if language.built_in and language != ENGLISH else LENGTHS


def rules_for(
    length: int = CLASSIC.length,
    boards: int = 1,
    turns: int | None = None,
    hard: bool = False,
    language: Language = ENGLISH,
) -> Rules:
    """Rules that a user asked for. Each further board brings one more turn, unless the turns are given."""
    turns = CLASSIC.turns + boards - 1 if turns is None else turns
    if length not in LENGTHS:
        raise InputError(
            _("A word can have {least} to {most} letters, not {length}.").format(
                least=LENGTHS[0], most=LENGTHS[-1], length=length
            )
        )
    if length not in lengths_of(language):
        raise InputError(
            _(
                "Cluewise has {language} words of {usual} letters only. "
                "For {length} letters, load a list of your own."
            ).format(language=language.shown_name, usual=CLASSIC.length, length=length)
        )
    if boards not in BOARDS:
        raise InputError(_("A game can have 1, 2, 4 or 8 boards, not {boards}.").format(boards=boards))
    if not boards <= turns <= MOST_TURNS:
        raise InputError(
            _("This game can have {least} to {most} turns, not {turns}.").format(
                least=boards, most=MOST_TURNS, turns=turns
            )
        )
    if hard and boards > 1:
        raise InputError(_("Hard mode is for games of one board."))
    return Rules(length, boards, turns, hard, language)


class Clue(NamedTuple):
    guess: str
    marks: str

    def __str__(self) -> str:
        return f"{self.guess}={self.marks}"

    @property
    def solved(self) -> bool:
        return set(self.marks) == {GREEN}

    def shown(self, letter: str) -> int:
        """How many copies of the letter are green or yellow."""
        return sum(g == letter and mark != GREY for g, mark in zip(self.guess, self.marks, strict=True))


Clues = tuple[Clue, ...]


def score(guess: str, answer: str) -> str:
    """The marks the game gives: greens first, then yellows from the left while spare copies last."""
    spare = [a for g, a in zip(guess, answer, strict=True) if g != a]
    marks = ""
    for g, a in zip(guess, answer, strict=True):
        if g == a:
            marks += GREEN
        elif g in spare:
            spare.remove(g)
            marks += YELLOW
        else:
            marks += GREY
    return marks


def clues_for(guesses: Iterable[str], answer: str) -> Clues:
    return tuple(Clue(guess, score(guess, answer)) for guess in guesses)


def rescore(clues: Clues, answer: str) -> Clues:
    """The same guesses, with the marks they would get if this were the answer."""
    return clues_for((clue.guess for clue in clues), answer)


def until_solved(clues: Clues) -> Clues:
    return clues[: next((row for row, clue in enumerate(clues, 1) if clue.solved), len(clues))]


def unfinished(text: str, length: int, language: Language = ENGLISH) -> bool:
    """Whether more letters could still make the text a word."""
    return len(word := language.fold(text).strip()) < length and not language.stray(word)


def parse_word(text: str, length: int, language: Language = ENGLISH) -> str:
    word = language.fold(text).strip()
    if stray := language.stray(word):
        lead = _("{text} has {stray!r} in it.").format(text=quoted(text), stray=stray)
        raise stray_error(lead, stray, language)
    if len(word) != length:
        raise InputError(
            ngettext(
                "{text} has {count} letter, not {length}.",
                "{text} has {count} letters, not {length}.",
                len(word),
            ).format(text=quoted(text), count=len(word), length=length)
        )
    return word


def parse_clue(text: str, length: int, language: Language = ENGLISH) -> Clue:
    guess, equals, marks = text.partition("=")
    if not equals:
        raise InputError(_("{text} has no marks. Write a clue like crane=bybbg.").format(text=quoted(text)))
    word, marks = parse_word(guess, length, language), marks.strip().lower()
    if len(marks) != length or not set(marks) <= set(MARKS):
        raise InputError(
            _(
                "The marks for {word}, {marks}, must be {length} of b (grey), y ({yellow}) and g ({green})."
            ).format(word=capitals(word), marks=quoted(marks), length=length, **colours())
        )
    return Clue(word, marks)


def quoted(text: str) -> str:
    return repr(text if len(text) <= 30 else text[:30] + "...")
