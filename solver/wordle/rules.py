"""The game. A guess is scored against the answer and gets marks; a guess with its marks is a clue."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.errors import InputError
from solver.messages import _, colours, ngettext
from solver.words.language import ENGLISH, Language, capitals, stray_error
from solver.words.named_games import NAMED_GAMES, NamedGame
from solver.words.word_set import ENGLISH_WORDS, WORD_SETS, WordSet

GREY, YELLOW, GREEN = MARKS = "b", "y", "g"
LENGTHS = range(4, 10)
BOARDS = (1, 2, 4, 8, 16, 32)
UNTOLD = "?"
"""The first letter of a game that gives it, until it is known."""


class Rules(NamedTuple):
    length: int = 5
    boards: int = 1
    turns: int = 6
    hard: bool = False
    word_set: WordSet = ENGLISH_WORDS
    first: str = ""
    """The letter that the game gives, and that every guess starts with."""
    sequence: bool = False
    """Whether a board shows only once the one before it is solved."""

    @property
    def language(self) -> Language:
        return self.word_set.language

    def told(self, word: str) -> "Rules":
        """Where the game gives a first letter, it is this word's."""
        return self._replace(first=word[:1] or UNTOLD) if self.first else self

    @property
    def plain(self) -> "Rules":
        """Without what belongs to one game, or to the player."""
        return self.told("")._replace(hard=False)


CLASSIC = Rules()


def usual_turns(boards: int, sequence: bool = False) -> int:
    """Each further board brings one more turn, and a sequence one or two more."""
    return CLASSIC.turns + boards - 1 + sequence * min(boards // 4, 2)


def most_turns(boards: int = 1) -> int:
    return max(20, boards + 10)


def rules_of(game: NamedGame) -> Rules:
    word_set, first = WORD_SETS[game.word_set], UNTOLD * game.gives_first
    return Rules(game.lengths[0], game.boards, game.turns, False, word_set, first, game.sequence)


def game_of(rules: Rules) -> NamedGame | None:
    """The one that has these rules, or else has them but for the turns."""
    wanted = rules.word_set.code, rules.boards, bool(rules.first), rules.sequence
    alike = [
        game
        for game in NAMED_GAMES.values()
        if (game.word_set, game.boards, game.gives_first, game.sequence) == wanted
        and rules.length in game.lengths
    ]
    return min(alike, key=lambda game: game.turns != rules.turns, default=None)


def rules_for(
    length: int = CLASSIC.length,
    boards: int = 1,
    turns: int | None = None,
    hard: bool = False,
    word_set: WordSet = ENGLISH_WORDS,
    first: str = "",
    sequence: bool = False,
) -> Rules:
    """Rules that a user asked for."""
    turns = usual_turns(boards, sequence) if turns is None else turns
    if length not in LENGTHS:
        raise InputError(
            _("A word can have {least} to {most} letters, not {length}.").format(
                least=LENGTHS[0], most=LENGTHS[-1], length=length
            )
        )
    if boards not in BOARDS:
        raise InputError(
            _("A game can have 1, 2, 4, 8, 16 or 32 boards, not {boards}.").format(boards=boards)
        )
    if not boards <= turns <= most_turns(boards):
        raise InputError(
            _("This game can have {least} to {most} turns, not {turns}.").format(
                least=boards, most=most_turns(boards), turns=turns
            )
        )
    if hard and boards > 1:
        raise InputError(_("Hard mode is for games of one board."))
    if first and boards > 1:
        raise InputError(_("A given first letter is for games of one board."))
    if sequence and boards == 1:
        raise InputError(_("A sequence needs several boards."))
    if first not in ("", UNTOLD) and (len(first) > 1 or first not in word_set.language.alphabet):
        raise InputError(
            _("The first letter must be one letter of the game, not {text}.").format(text=quoted(first))
        )
    return Rules(length, boards, turns, hard, word_set, first, sequence)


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


def in_marks(clue: str) -> str:
    """With letters for any coloured squares. Beside Sutom's red, blue is absent."""
    if clue.isascii():
        return clue
    squares = dict(zip(map(ord, "🟩🟧🟥🟨🟡🟦⬛⬜"), "gggyy" + "yb"["🟥" in clue] + "bb", strict=True))
    start = next((place for place, char in enumerate(clue) if ord(char) in squares), len(clue))
    word, marks = clue[:start], clue[start:].replace("\ufe0f", "").translate(squares)
    return word + "=" * (bool(marks) and "=" not in word) + marks


def parse_clue(text: str, length: int, language: Language = ENGLISH) -> Clue:
    guess, equals, marks = in_marks(text).partition("=")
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


def wrong_start(word: str, rules: Rules) -> str:
    text = _("{word} does not start with {letter}, as every word of this game does.")
    return text.format(word=capitals(word), letter=capitals(rules.first))


def quoted(text: str) -> str:
    return repr(text if len(text) <= 30 else text[:30] + "...")
