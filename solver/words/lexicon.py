"""Words, weights and meanings, parsed from text. docs/data.md describes the format."""

from bisect import bisect_left
from collections.abc import Collection, Generator, Iterable, Mapping, Sequence
from hashlib import sha256
from itertools import accumulate, compress, filterfalse, repeat
from typing import NamedTuple, TypeVar

from solver.words.language import Language
from solver.words.word_set import ENGLISH_WORDS, WordSet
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
    word_set: WordSet = ENGLISH_WORDS
    spellings: Mapping[str, str] = {}
    """The words that are written with accents that the game leaves out."""

    @property
    def language(self) -> Language:
        return self.word_set.language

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


def words_file(length: int, word_set: WordSet = ENGLISH_WORDS) -> str:
    """Only English has a file for each length."""
    return f"words{length}.tsv" if word_set == ENGLISH_WORDS else f"words-{word_set.language.code}.txt"


def parse_lexicon(text: str) -> Lexicon:
    """An English file."""
    return finish(_parsing_english(text))


def parsing(text: str, length: int, word_set: WordSet) -> Generator[None, None, Lexicon]:
    """The text of its `words_file`."""
    return _parsing_english(text) if word_set == ENGLISH_WORDS else _parsing_groups(text, length, word_set)


def _parsing_english(text: str) -> Generator[None, None, Lexicon]:
    """Read lines of `length, weight, flags, words`. A second spelling's, as `5-ae`, overrule others."""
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
    return Lexicon(weights, guesses, ranks, notes, newer, offensive, everyday, embarrassing=embarrassing)


def _parsing_groups(text: str, length: int, word_set: WordSet) -> Generator[None, None, Lexicon]:
    """Read lines of `length, weight, flags, words`. Those for a second spelling, as `5-ae`, overrule
    others."""
    language = word_set.language
    keys = f"{length}\t", f"{length}{word_set.code.removeprefix(language.code)}\t"
    weights, flags, spellings = dict[str, int](), dict[str, str](), dict[str, str]()
    for line in text.splitlines():
        if line.startswith(keys):
            _length, weight, flag, written = line.split("\t")
            pairs = zip(language.fold(written).split(), written.split(), strict=True)
            words = {word: spelling for word, spelling in pairs if len(word) == length}
            weights |= dict.fromkeys(words, int(weight))
            flags |= dict.fromkeys(words, flag)
            spellings |= {word: spelling for word, spelling in words.items() if word != spelling}
            yield
    everyday, offensive, embarrassing = (
        frozenset(compress(flags, map(flag.__eq__, flags.values()))) for flag in "eob"
    )
    yield
    return plain_lexicon((), weights, word_set)._replace(
        ranks={
            word: rank for rank, word in enumerate(sorted(weights, key=weights.__getitem__, reverse=True), 1)
        },
        weights=weights,
        offensive=offensive,
        everyday=everyday,
        embarrassing=embarrassing,
        spellings=spellings,
    )


def _filled(words: list[str], column: list[Cell]) -> Iterable[tuple[str, Cell]]:
    """The words whose cell is neither empty nor zero."""
    return compress(zip(words, column, strict=True), column)


def plain_lexicon(
    answers: Iterable[str], guesses: Iterable[str] = (), word_set: WordSet = ENGLISH_WORDS
) -> Lexicon:
    """Equally likely answers, all of which may be guessed, with no meanings."""
    weights = dict.fromkeys(sorted(answers), 1)
    return Lexicon(weights, tuple(sorted({*weights, *guesses})), {}, {}, word_set=word_set)
