"""Words, weights and meanings, parsed from text. docs/data.md describes the format."""

from bisect import bisect_left
from collections.abc import Collection, Generator, Iterable, Mapping, Sequence
from hashlib import sha256
from itertools import accumulate, compress, filterfalse, repeat
from typing import NamedTuple, TypeVar

from solver.language import ENGLISH, Language
from solver.work import finish

Cell = TypeVar("Cell")

REPEATS = 0.1
"""The share of the game's answers that have been set before."""

_LIKELY_SHARE, _FAMILIAR = 0.9, 0.7
_CHARACTERS_PER_STEP = 1 << 15


class Lexicon(NamedTuple):
    """Words of one length, and what is known about each."""

    weights: dict[str, int]
    """Every possible answer, and how likely it is to be set. Whole numbers keep every sum exact.

    A word that the game refuses is counted like the others, but weighs nothing."""
    guesses: tuple[str, ...]
    """The words that may be advised: those the game accepts."""
    ranks: dict[str, int]
    """Place in frequency order, from 1. Words too rare to have been counted are absent."""
    meanings: dict[str, str]
    newer: frozenset[str] = frozenset()
    offensive: frozenset[str] = frozenset()
    everyday: frozenset[str] = frozenset()
    """The words that most people know."""
    past: frozenset[str] = frozenset()
    """The words that the player lists as already set."""
    embarrassing: frozenset[str] = frozenset()
    """Listed like any other, but advised only as the likely answer."""
    language: Language = ENGLISH
    spellings: Mapping[str, str] = {}
    """The words that are written with accents that the game leaves out."""

    @property
    def digest(self) -> str:
        """Of all that advice depends on, which ties stored openers to it."""
        words = (self.weights, self.guesses, sorted(self.offensive), sorted(self.everyday))
        return sha256(f"{[*map(' '.join, words)]}{[*self.weights.values()]}".encode()).hexdigest()

    def after(self, past: frozenset[str]) -> "Lexicon":
        """With past answers weighed down, by half at least, until together they have the share of repeats."""
        used = {word: weight for word in past if (weight := self.weights.get(word))}
        held = sum(used.values())
        factor = min(0.5, REPEATS / (1 - REPEATS) * (sum(self.weights.values()) - held) / max(held, 1))
        lighter = {word: max(1, round(weight * factor)) for word, weight in used.items()}
        return self._replace(weights=self.weights | lighter, past=past)

    @property
    def length(self) -> int:
        return len(self.guesses[0])

    def knows(self, word: str) -> bool:
        return word in self.weights or word in self.guesses

    def is_familiar(self, word: str) -> bool:
        """An everyday word, or one that is about as likely to be set."""
        if word in self.everyday or not self.everyday:
            return True
        return self.weights.get(word, 0) >= _FAMILIAR * max(self.weights.values())

    def least_likely(self, words: Sequence[str]) -> int:
        """The lowest weight of the *likely* words: the fewest that hold nine tenths of the chance.

        `words` come likeliest first.
        """
        wanted = _LIKELY_SHARE * self.weight_of(words)
        weights = list(map(self.weights.__getitem__, words))
        return weights[bisect_left(list(accumulate(weights)), wanted)] if words else 0

    def meaning(self, word: str) -> str:
        return self.meanings.get(word, "")

    def spelling(self, word: str) -> str:
        return self.spellings.get(word, word)

    def counted(self, words: Collection[str]) -> int:
        """How many of these possible answers are in the count, which leaves newer words out."""
        if not self.newer or len(words) == len(self.weights):
            return len(words) - sum(map(self.weights.__contains__, self.newer))
        return len(words) - len(self.newer.intersection(words))

    def weight_of(self, words: Collection[str]) -> int:
        """Of possible answers. A fresh board has them all, and needs none looked up."""
        weights = self.weights
        return sum(weights.values() if len(words) == len(weights) else map(weights.__getitem__, words))

    def by_frequency(self, words: Collection[str]) -> list[str]:
        """The most frequent first, then the alphabet."""
        ranks = self.ranks
        uncounted = sorted(filterfalse(ranks.__contains__, words))
        return sorted(filter(ranks.__contains__, words), key=ranks.__getitem__) + uncounted


def parse_lexicon(text: str, language: Language = ENGLISH) -> Lexicon:
    return finish(parsing(text, language))


def parsing(text: str, language: Language = ENGLISH) -> Generator[None, None, Lexicon]:
    """Read lines of `word, rank, weight, flags, meaning`, split by tabs, after any `#` comment lines.

    Meanings are English only. In other languages the last field is the spelling, where that differs.
    The page waits for this, so it works on the columns of many lines at once, which keeps the loops in C.
    """
    start = 0
    while text.startswith("#", start):
        start = text.index("\n", start) + 1
    words: list[str] = []
    weights, ranks, flagged, notes = dict[str, int](), dict[str, int](), dict[str, str](), dict[str, str]()
    while start < len(text):
        end = text.find("\n", start + _CHARACTERS_PER_STEP) + 1 or len(text)
        cells = text[start:end].removesuffix("\n").replace("\n", "\t").split("\t")
        some, rank_cells, weight_cells, flag_cells, note_cells = (cells[column::5] for column in range(5))
        words += some
        weights.update(_filled(some, list(map(int, weight_cells))))
        ranks.update(zip(compress(some, rank_cells), map(int, filter(None, rank_cells)), strict=True))
        flagged.update(_filled(some, flag_cells))
        notes.update(_filled(some, note_cells))
        start = end
        yield
    everyday, newer, offensive, refused, embarrassing = (
        frozenset(compress(flagged, map(str.__contains__, flagged.values(), repeat(flag))))
        for flag in "enoxb"
    )
    yield
    weights.update(dict.fromkeys(refused, 0))
    guesses = tuple(filterfalse(refused.__contains__, words))
    return Lexicon(
        weights,
        guesses,
        ranks,
        notes if language == ENGLISH else {},
        newer,
        offensive,
        everyday,
        embarrassing=embarrassing,
        language=language,
        spellings={} if language == ENGLISH else notes,
    )


def _filled(words: list[str], column: list[Cell]) -> Iterable[tuple[str, Cell]]:
    """The words whose cell is neither empty nor zero."""
    return compress(zip(words, column, strict=True), column)


def plain_lexicon(
    answers: Iterable[str], guesses: Iterable[str] = (), language: Language = ENGLISH
) -> Lexicon:
    """Equally likely answers, all of which may be guessed, with no meanings."""
    weights = dict.fromkeys(sorted(answers), 1)
    return Lexicon(weights, tuple(sorted({*weights, *guesses})), {}, {}, language=language)
