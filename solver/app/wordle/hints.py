"""Hints that give away a little more each time. They know the clues, never the answer."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from solver.app.wording import counted, percent
from solver.app.wordle.wording import named
from solver.lexicon import Lexicon
from solver.wordle.facts import known_greens
from solver.wordle.reading import Reading

HINTS = ("Does a letter repeat?", "A letter to try", "A meaning", "The first letter", "The word")
BLANK = "_____"
_SMALL_WORDS = ("the", "and", "for", "not", "are", "can", "has", "was", "its")
"""Blanking one of these would show how the word starts."""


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
            or (len(token) > 2 and word.startswith(token) and token not in _SMALL_WORDS)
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
        if chance > 0.5:
            return _claim("a letter repeats", chance)
        return _claim("no letter repeats", 1 - chance)

    def letter(self) -> str:
        tried = {letter for clue in self._clues for letter in clue.guess}
        if found := self._commonest(lambda word: set(word) - tried):
            return f"Try {found[0].upper()}. {_claim('the word has one', found[1])}"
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

    def _commonest(self, traits: Callable[[str], Iterable[str]]) -> tuple[str, float] | None:
        weights = Counter[str]()
        for word, weight in self._weights.items():
            for trait in traits(word):
                weights[trait] += weight
        best = max(sorted(weights), key=weights.__getitem__, default=None)
        return (best, weights[best] / self._total) if best else None


def _vowels(word: str) -> int:
    return sum(map(word.count, "aeiou"))


def _claim(text: str, chance: float) -> str:
    """Only what is certain is stated as a fact."""
    if chance < 1:
        text = f"{'most likely' if chance > 0.5 else 'perhaps'} {text}"
    return f"{text[0].upper()}{text[1:]}. {_sure(chance)}"


def _sure(chance: float) -> str:
    return f"({percent(chance)} sure)"
