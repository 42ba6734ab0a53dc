"""Hints that give away a little more each time. They know the clues, never the answer."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from solver.app.wording import counted, named, percent
from solver.lexicon import Lexicon
from solver.wordle.facts import known_greens
from solver.wordle.reading import Reading

HINTS = ("Does a letter repeat?", "A letter to try", "A meaning", "The first letter", "The word")
BLANK = "_____"


def hint(lexicon: Lexicon, reading: Reading, level: int) -> str:
    """The hint at this place in HINTS, with how sure it is. At least one word must fit."""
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
            or (len(token) > 2 and word.startswith(token) and token != "the")
        )

    return re.sub(r"[A-Za-z]+", lambda token: BLANK if gives_away(token[0].lower()) else token[0], meaning)


class _Field:
    def __init__(self, lexicon: Lexicon, reading: Reading) -> None:
        self._lexicon, self._clues = lexicon, reading.clues
        self._weights = {word: lexicon.weights[word] for word in reading.words}
        self._total = sum(self._weights.values())
        self._likeliest = next(
            (word for word in reading.words if word not in lexicon.offensive), reading.words[0]
        )

    def repeats(self) -> str:
        chance = self._chance(lambda word: len(set(word)) < len(word))
        return (
            f"A letter repeats. {_sure(chance)}"
            if chance > 0.5
            else f"No letter repeats. {_sure(1 - chance)}"
        )

    def letter(self) -> str:
        tried = {letter for clue in self._clues for letter in clue.guess}
        if found := self._commonest(lambda word: set(word) - tried):
            return f"Try {found[0].upper()}: the word has one. {_sure(found[1])}"
        greens = known_greens(self._clues)
        open_cols = [col for col in range(self._lexicon.length) if col not in greens]
        if found := self._commonest(
            lambda word: (f"{word[col].upper()} in place {col + 1}" for col in open_cols)
        ):
            return f"You have tried all its letters. Try {found[0]}. {_sure(found[1])}"
        return f"You have a green in every place: put them together. {_sure(1)}"

    def meaning(self) -> str:
        word = self._likeliest
        if meaning := self._lexicon.meaning(word):
            return f"It means “{blanked(meaning, word)}”. {_sure(self._weights[word] / self._total)}"
        chance = self._chance(lambda other: _vowels(other) == _vowels(word))
        return f"No meaning is on file, but it has {counted(_vowels(word), 'vowel')}. {_sure(chance)}"

    def first_letter(self) -> str:
        first = self._likeliest[0]
        return f"It starts with {first.upper()}. {_sure(self._chance(lambda word: word[0] == first))}"

    def word(self) -> str:
        chance = self._weights[self._likeliest] / self._total
        return f"It is {named(self._lexicon, self._likeliest)}. {_sure(chance)}"

    def _chance(self, holds: Callable[[str], bool]) -> float:
        return sum(weight for word, weight in self._weights.items() if holds(word)) / self._total

    def _commonest(self, traits: Callable[[str], Iterable[str]]) -> tuple[str, float] | None:
        weights = Counter[str]()
        for word, weight in self._weights.items():
            for trait in traits(word):
                weights[trait] += weight
        best = max(sorted(weights), key=weights.__getitem__, default=None)
        return (best, weights[best] / self._total) if best else None


def _vowels(word: str) -> int:
    return sum(map(word.count, "aeiou"))


def _sure(chance: float) -> str:
    return f"({percent(chance)} sure)"
