"""Hints that give away a little more each time. They know the clues, never the answer."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from solver.app.saves import Format, expect
from solver.app.wording import counted, percent
from solver.app.wordle.wording import named
from solver.lexicon import Lexicon
from solver.wordle.facts import Kind
from solver.wordle.game import Game
from solver.wordle.reading import Reading

HINTS = ("Does a letter repeat?", "A letter to try", "A meaning", "The first letter", "The word")
BLANK = "_____"
_SMALL_WORDS = ("the", "and", "for", "not", "are", "can", "has", "was", "its")
"""Blanking one of these would show how the word starts."""


class Taken(NamedTuple):
    """How many hints the player has taken, and for which clues. New clues start them again."""

    clues: str = ""
    hints: int = 0

    def on(self, game: Game) -> int:
        return self.hints if self.clues == _told(game) else 0

    def one_more(self, game: Game) -> "Taken":
        return Taken(_told(game), min(self.on(game) + 1, len(HINTS)))


def _told(game: Game) -> str:
    letters = game.letters
    told = [
        str(game.rules.length),
        *map(str, game.clues),
        letters.greens,
        letters.written_yellows,
        letters.greys,
    ]
    return " ".join(filter(None, told))


def _read_taken(data: Any) -> Taken:
    return Taken(expect(data["clues"], str), range(len(HINTS) + 1).index(expect(data["hints"], int)))


def taken_format(name: str) -> Format[Taken]:
    return Format(name, Taken(), _read_taken, Taken._asdict)


def hint(lexicon: Lexicon, reading: Reading, level: int) -> str:
    """The hint at this place in HINTS, with how sure it is. At least one word must fit.

    All five are true of one word, the likeliest, so that they make one trail.
    """
    field = _Field(lexicon, reading)
    return (field.repeats, field.letter, field.meaning, field.first_letter, field.word)[level]()


def blanked(meaning: str, word: str) -> str:
    """The meaning without the word, its base form, or anything else that is spelt much like them."""
    base = re.match(r"[\w -]+ of (\w+)(?::|$)", meaning)
    stems = {word[:-1], *([base[1][: max(3, len(base[1]) - 1)]] if base else [])}

    def gives_away(token: str) -> bool:
        return (
            word in token
            or token.startswith(tuple(stems))
            or (len(token) > 2 and word.startswith(token) and token not in _SMALL_WORDS)
        )

    return re.sub(r"[A-Za-z]+", lambda token: BLANK if gives_away(token[0].lower()) else token[0], meaning)


class _Field:
    def __init__(self, lexicon: Lexicon, reading: Reading) -> None:
        self._lexicon, self._facts = lexicon, list(reading.game.facts())
        self._weights = {word: lexicon.weights[word] or 1 for word in reading.words}
        self._total = sum(self._weights.values())
        self._likeliest = next(
            (word for word in reading.words if word not in lexicon.offensive), reading.words[0]
        )

    def repeats(self) -> str:
        repeats = _repeats(self._likeliest)
        chance = self._chance(lambda word: _repeats(word) == repeats)
        return _claim("a letter repeats" if repeats else "no letter repeats", chance)

    def letter(self) -> str:
        """Of the likeliest word's letters, the surest."""
        if untried := sorted(set(self._likeliest) - {fact.letter for fact in self._facts}):
            letter = max(untried, key=self._chance_of_letter)
            return f"Try {letter.upper()}. {_claim('the word has one', self._chance_of_letter(letter))}"
        greens = {fact.col for fact in self._facts if fact.kind is Kind.AT}
        if open_cols := [col for col in range(self._lexicon.length) if col not in greens]:
            col = max(open_cols, key=self._chance_of_place)
            return (
                f"No new letter is needed. Try {self._likeliest[col].upper()} in place {col + 1}. "
                f"{_sure(self._chance_of_place(col))}"
            )
        return f"You have a green in every place: put them together. {_sure(1)}"

    def meaning(self) -> str:
        word = self._likeliest
        if meaning := self._lexicon.meaning(word):
            return _claim(f"it means “{blanked(meaning, word)}”", self._chance(word.__eq__))
        chance = self._chance(lambda other: _vowels(other) == _vowels(word))
        return f"No meaning is on file. {_claim('it has ' + counted(_vowels(word), 'vowel'), chance)}"

    def first_letter(self) -> str:
        first = self._likeliest[0]
        return _claim(f"it starts with {first.upper()}", self._chance(lambda word: word[0] == first))

    def word(self) -> str:
        return _claim(f"it is {named(self._lexicon, self._likeliest)}", self._chance(self._likeliest.__eq__))

    def _chance(self, holds: Callable[[str], bool]) -> float:
        return sum(weight for word, weight in self._weights.items() if holds(word)) / self._total

    def _chance_of_letter(self, letter: str) -> float:
        return self._chance(lambda word: letter in word)

    def _chance_of_place(self, col: int) -> float:
        return self._chance(lambda word: word[col] == self._likeliest[col])


def _repeats(word: str) -> bool:
    return len(set(word)) < len(word)


def _vowels(word: str) -> int:
    return sum(map(word.count, "aeiou"))


def _claim(text: str, chance: float) -> str:
    """Only what is certain is stated as a fact."""
    if chance < 1:
        text = f"{'most likely' if chance > 0.5 else 'perhaps'} {text}"
    return f"{text[0].upper()}{text[1:]}. {_sure(chance)}"


def _sure(chance: float) -> str:
    return f"({percent(chance)} sure)"
