"""Words of one shape as bit sets: bit i stands for word i, so filtering and counting run in C."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solver.hangman.letters import ALPHABET, BLANK
from solver.work import Work

Run = tuple[int, Sequence[str]]
"""A weight, and the words that have it."""

_ONES = {letter: bytes(b"01"[code == ord(letter)] for code in range(256)) for letter in ALPHABET}
_STEP = 100_000
"""Characters scanned between yields."""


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

    def fitting(self, pattern: str, tried: frozenset[str]) -> int:
        """A guess reveals every copy of its letter, so no tried letter can fill a blank."""
        fits = self.everything
        for char, column in zip(pattern, self.at, strict=True):
            if char == BLANK:
                for letter in tried:
                    fits ^= fits & column.get(letter, 0)
            elif char in ALPHABET:
                fits &= column.get(char, 0)
        return fits

    def weight(self, words: int) -> int:
        return sum((words & plane).bit_count() << digit for digit, plane in enumerate(self.planes))

    def members(self, words: int) -> Iterator[tuple[str, int]]:
        """The words of a set with their weights, heaviest first."""
        digits = bin(words)[:1:-1]
        place = -1
        while (place := digits.find("1", place + 1)) >= 0:
            yield self.words[place], self.weights[place]


def build_index(runs: Sequence[Run], length: int) -> Work[Index]:
    """Index plain words of one shape."""
    words: list[str] = []
    weights: list[int] = []
    planes = [0] * max((weight.bit_length() for weight, _ in runs), default=0)
    for weight, run in sorted(runs, key=lambda run: -run[0]):
        span = ((1 << len(run)) - 1) << len(words)
        planes = [plane | span if weight >> digit & 1 else plane for digit, plane in enumerate(planes)]
        words += run
        weights += [weight] * len(run)
    text = "".join(words).encode()
    at: list[dict[str, int]] = [{} for _ in range(length)]
    having = dict.fromkeys(ALPHABET, 0)
    scanned = 0
    for position in range(length):
        column = text[position::length][::-1]  # the first word is the last digit
        for letter in ALPHABET:
            if ord(letter) in column:
                at[position][letter] = int(column.translate(_ONES[letter]), 2)
                having[letter] |= at[position][letter]
            if (scanned := scanned + len(words)) > _STEP:
                scanned = 0
                yield position / length
    return Index(words, weights, at, having, planes)
