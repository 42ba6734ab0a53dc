"""Words of one shape as bit sets: bit i stands for word i, so filtering and counting run in C."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, groupby

from solver.hangman.letters import BLANK, SEPARATORS
from solver.work import Work

Run = tuple[int, Sequence[str]]
"""A weight, and the words that have it."""

_ONES = [b"0" * code + b"1" + b"0" * (255 - code) for code in range(256)]
_STEP = 100_000
"""Characters scanned between yields."""
_FLATNESS = 0.7
_FLAT_SCALE = 4


@dataclass(frozen=True)
class Index:
    words: list[str]
    """Heaviest first."""
    weights: list[int]
    at: list[dict[str, int]]
    """For each position, the words that have each letter there."""
    having: dict[str, int]
    planes: list[int]
    """For each binary digit, the words whose weight has it."""

    @property
    def everything(self) -> int:
        return (1 << len(self.words)) - 1

    @cached_property
    def known(self) -> frozenset[str]:
        return frozenset(self.words)

    @cached_property
    def flattened(self) -> "Index":
        """The same words, with the rare ones less far behind."""
        sizes = [
            (round(_FLAT_SCALE * weight**_FLATNESS), len(list(run))) for weight, run in groupby(self.weights)
        ]
        weights, planes = _weigh(sizes)
        return replace(self, weights=weights, planes=planes)

    def fitting(self, pattern: str, tried: frozenset[str]) -> int:
        """A guess reveals every copy of its letter, so no tried letter can fill a blank."""
        fits = self.everything
        for char, column in zip(pattern, self.at, strict=True):
            if char == BLANK:
                for letter in tried:
                    fits ^= fits & column.get(letter, 0)
            elif char not in SEPARATORS:
                fits &= column.get(char, 0)
        return fits

    def weight(self, words: int) -> int:
        return sum((words & plane).bit_count() << digit for digit, plane in enumerate(self.planes))

    def weights_with(self, words: int, letters: str) -> dict[str, int]:
        """The weight of those words of a set that have each letter."""
        if words == self.everything:
            return {letter: self._untouched.get(letter, 0) for letter in letters}
        return self._weights_with(words, letters)

    @cached_property
    def _untouched(self) -> dict[str, int]:
        return self._weights_with(self.everything, "".join(self.having))

    def _weights_with(self, words: int, letters: str) -> dict[str, int]:
        planes = [(digit, part) for digit, plane in enumerate(self.planes) if (part := words & plane)]
        weights = dict.fromkeys(letters, 0)
        for letter in letters:
            if having := words & self.having.get(letter, 0):
                weights[letter] = sum([(having & plane).bit_count() << digit for digit, plane in planes])
        return weights

    def members(self, words: int) -> Iterator[tuple[str, int]]:
        """The words of a set with their weights, heaviest first."""
        digits = bin(words)[:1:-1]
        place = -1
        while (place := digits.find("1", place + 1)) >= 0:
            yield self.words[place], self.weights[place]


def build_index(runs: Sequence[Run], length: int) -> Work[Index]:
    """Index plain words of one shape."""
    runs = sorted(runs, key=lambda run: -run[0])
    words = list(chain.from_iterable(run for _, run in runs))
    weights, planes = _weigh([(weight, len(run)) for weight, run in runs])
    joined = "".join(words)
    chars = sorted(set(joined))
    codes = {char: ord(char) if joined.isascii() else code for code, char in enumerate(chars)}
    text = joined.encode() if joined.isascii() else joined.translate(str.maketrans(codes)).encode("latin-1")
    at: list[dict[str, int]] = [{} for _ in range(length)]
    having = {char: 0 for char in chars if char not in SEPARATORS}
    scanned = 0
    for position in range(length):
        column = text[position::length][::-1]  # the first word is the last digit
        for letter in having:
            if codes[letter] in column:
                at[position][letter] = int(column.translate(_ONES[codes[letter]]), 2)
                having[letter] |= at[position][letter]
            if (scanned := scanned + len(words)) > _STEP:
                scanned = 0
                yield position / length
    return Index(words, weights, at, having, planes)


def _weigh(sizes: Sequence[tuple[int, int]]) -> tuple[list[int], list[int]]:
    """An index's weights and planes, from each weight and how many words have it."""
    weights: list[int] = []
    planes = [0] * max((weight.bit_length() for weight, _ in sizes), default=0)
    for weight, size in sizes:
        span = ((1 << size) - 1) << len(weights)
        planes = [plane | span if weight >> digit & 1 else plane for digit, plane in enumerate(planes)]
        weights += [weight] * size
    return weights, planes
