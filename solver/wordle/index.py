"""The word list, indexed by features.

A word has two features for each letter: where it stands, and that it is there for the nth time. GEESE has
"G in 1", "E in 2", ... and "a G", "an E", "a second E", "a third E", "an S". A guess's marks tell exactly
which features it shares with the answer. So with a word's features as the bits of an integer, its *code*,
`guess & answer` stands for the marks, and no table of marks is ever built.
"""

from collections.abc import Container, Generator, Iterable
from functools import cache, lru_cache, reduce
from itertools import compress
from operator import or_
from string import ascii_lowercase

from solver.wordle.facts import Fact, Kind
from solver.words.lexicon import Lexicon
from solver.work import finish

LETTERS = len(ascii_lowercase)
_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")
_FLAGS_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")


_further: dict[str, int] = {}
"""Numbers the letters beyond A to Z as they are met, so that a word has one code in every alphabet."""


def _feature(slot: int, letter: str, length: int) -> int:
    """Slots count the positions first, then the copies. Further letters follow all the slots of A to Z."""
    if "a" <= letter <= "z":
        return slot * LETTERS + ord(letter) - ord("a")
    return 2 * length * (LETTERS + _further.setdefault(letter, len(_further))) + slot


@cache
def _slots(letter: str, length: int) -> list[int]:
    return [_feature(slot, letter, length) for slot in range(2 * length)]


def features(word: str) -> list[int]:
    found: list[int] = []
    length = len(word)
    for col, letter in enumerate(word):
        slots = _slots(letter, length)
        found += slots[col], slots[length + word.count(letter, 0, col)]
    return found


@lru_cache(maxsize=1 << 14)
def code(word: str) -> int:
    bits, length = 0, len(word)
    for col, letter in enumerate(word):
        slots = _slots(letter, length)
        copy = 1 << slots[length]
        if bits & copy:
            copy = 1 << slots[length + word.count(letter, 0, col)]
        bits |= 1 << slots[col] | copy
    return bits


def encode(words: Iterable[str]) -> Generator[None, None, dict[str, int]]:
    codes = {}
    for count, word in enumerate(words, 1):
        codes[word] = code(word)
        if count % 300 == 0:
            yield
    return codes


class Index:
    """Sets of words as bits. The likeliest word has the lowest bit, so sets list their likeliest first."""

    def __init__(self, lexicon: Lexicon) -> None:
        finish(self._fill(lexicon))

    @classmethod
    def building(cls, lexicon: Lexicon) -> Generator[None, None, "Index"]:
        """The same as calling the class, but with pauses: the longer words are many."""
        index = cls.__new__(cls)
        yield from index._fill(lexicon)
        return index

    def _fill(self, lexicon: Lexicon) -> Generator[None, None, None]:
        self.lexicon, self.length = lexicon, lexicon.length
        weights = dict.fromkeys(lexicon.guesses, 0) | lexicon.weights
        yield
        self.words = lexicon.by_frequency(weights)
        yield
        self.words.sort(key=weights.__getitem__, reverse=True)
        yield
        self.accepted = frozenset(lexicon.guesses)
        self.advisable = self.accepted - lexicon.offensive - lexicon.embarrassing
        yield
        self.answers, self.probes = self._set_of(lexicon.weights), self._set_of(self.advisable)
        yield
        self.everyday = self._set_of(lexicon.everyday) or self.probes
        self.having = yield from self._sets_by_feature()

    def _set_of(self, words: Container[str]) -> int:
        return int(bytes(map(words.__contains__, reversed(self.words))).translate(_FLAGS_TO_DIGITS), 2)

    def _sets_by_feature(self) -> Generator[None, None, list[int]]:
        alphabet, length = self.lexicon.language.alphabet, self.length
        numbers = {ord(letter): number for number, letter in enumerate(alphabet)}
        text = "".join(reversed(self.words)).translate(numbers).encode()
        columns = [text[col::length] for col in range(length)]
        having = [0] * (1 + max(_feature(2 * length - 1, letter, length) for letter in alphabet + "z"))
        for number, letter in enumerate(alphabet):
            yield
            as_digit = b"0" * number + b"1" + b"0" * (255 - number)
            at_least = [-1] + [0] * length
            for col, column in enumerate(columns):
                here = having[_feature(col, letter, length)] = int(column.translate(as_digit), 2)
                for copies in range(length, 0, -1):
                    at_least[copies] |= at_least[copies - 1] & here
            for copies in range(length):
                having[_feature(length + copies, letter, length)] = at_least[copies + 1]
        return having

    def having_letter(self, slot: int, letter: str) -> int:
        """The words with the letter in a position, or, from slot `length` on, with a first or later copy."""
        feature = _feature(slot, letter, self.length)
        return self.having[feature] if feature < len(self.having) else 0

    def having_any(self, wanted: Iterable[int]) -> int:
        return reduce(or_, map(self.having.__getitem__, wanted), 0)

    def obeying(self, facts: Iterable[Fact], among: int) -> int:
        for fact in facts:
            among &= self._obeying(fact)
        return among

    def _obeying(self, fact: Fact) -> int:
        match fact.kind:
            case Kind.AT:
                return self.having_letter(fact.col, fact.letter)
            case Kind.NOT_AT:
                return ~self.having_letter(fact.col, fact.letter)
            case Kind.AT_LEAST:
                return self.having_letter(self.length + fact.copies - 1, fact.letter)
            case Kind.AT_MOST if fact.copies < self.length:
                return ~self.having_letter(self.length + fact.copies, fact.letter)
        return -1

    def listed(self, bits: int) -> list[str]:
        return list(compress(self.words, f"{bits:b}"[::-1].encode().translate(_DIGITS_TO_FLAGS)))
