"""All that the answer may be: ENABLE's words, the names and newer words beside them, and set phrases.

The letters are chosen against all three. Only the first are counted and listed as candidates, while any fit.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log2
from typing import NamedTuple

from solver.hangman.board import Board
from solver.hangman.candidates import Fits, heaviest_phrases
from solver.hangman.dictionary import Dictionary
from solver.hangman.index import Index
from solver.hangman.letters import BLANK, shape_of
from solver.work import Work

ALONE = 64
"""How much an ENABLE word's weight counts, beside a name's, when it is the whole answer."""
IN_PHRASE = 4
"""How much its flattened weight counts in a phrase, where names and less usual words are more at home."""
LINKING = 16
"""How much the extra weight of THE, OF and their like counts, before a phrase's last word."""
SET_PHRASE = 2**27
"""A set phrase stands against a product of weights, so its own counts this much for each further word."""
LONGEST_PHRASE = 3
_UNLIKELY_PIECE = 0.03

Span = tuple[int, int]
"""The first part of the pattern that something fills, and the part after its last."""


class Source(NamedTuple):
    fits: Fits
    times: int = 1
    """How much its weights count."""


class Belief:
    """An answer's weight is the product of its pieces', summed over the ways to cut it into pieces."""

    def __init__(self, sources: Mapping[Span, Sequence[Source]], gaps: Sequence[str]) -> None:
        """`gaps` holds the separators before, between and after the parts."""
        self._gaps = gaps
        self._sources = {
            span: [each for each in sources[span] if each.fits.words] for span in sorted(sources)
        }
        self._weights = {
            span: sum(fits.weight * times for fits, times in each) for span, each in self._sources.items()
        }
        self.weight = self._total(self._weights)

    def chances(self, letters: str) -> dict[str, float]:
        """Each letter's chance to hit."""
        without = {letter: dict(self._weights) for letter in letters}
        for span, sources in self._sources.items():
            for fits, times in sources:
                for letter, weight in fits.weights_with(letters).items():
                    without[letter][span] -= weight * times
        return {
            letter: (self.weight - self._total(weights)) / self.weight for letter, weights in without.items()
        }

    def information(self, letter: str) -> float:
        """Roughly the bits that a letter would tell: each blank is taken as a question of its own."""
        bits = 0.0
        for span, sources in self._sources.items():
            share = 1 - self._total(self._weights | {span: 0}) / self.weight
            if share < _UNLIKELY_PIECE:
                continue
            for place, char in enumerate(sources[0].fits.pattern):
                if char == BLANK:
                    there = sum(fits.weight_at(place, letter) * times for fits, times in sources)
                    bits += share * _entropy(there / self._weights[span])
        return bits

    def heaviest(self, limit: int) -> list[tuple[str, int]]:
        starts: list[Counter[str]] = [Counter() for _ in self._gaps]
        starts[0][self._gaps[0]] = 1
        for (start, end), sources in self._sources.items():
            pieces: Counter[str] = Counter()
            for fits, times in sources:
                for piece, weight in fits.heaviest(limit):
                    pieces[piece] += weight * times
            choices = [starts[start].most_common(limit), pieces.most_common(limit)]
            starts[end].update(dict(heaviest_phrases(choices, ["", "", self._gaps[end]], limit)))
        return starts[-1].most_common(limit)

    def _total(self, weights: Mapping[Span, int]) -> int:
        starts = [1] + [0] * (len(self._gaps) - 1)
        for span in self._sources:
            starts[span[1]] += starts[span[0]] * weights[span]
        return starts[-1]


def _entropy(chance: float) -> float:
    return -sum(each * log2(each) for each in (chance, 1 - chance) if each > 0)


def believe(dictionary: Dictionary, board: Board, pieces: Sequence[str]) -> Work[Belief]:
    """`pieces` is the pattern cut into gaps and parts by turns."""

    def source(index: Index, pattern: str, times: int = 1) -> Source:
        return Source(Fits(index, index.fitting(pattern, board.tried), pattern), times)

    patterns, sources = pieces[1::2], {}
    for start, pattern in enumerate(patterns):
        yield start / len(patterns)
        words = yield from dictionary.index(shape_of(pattern))
        names = yield from dictionary.index(shape_of(pattern), spare=True)
        each = [source(names, pattern)]
        if len(patterns) == 1:
            each.append(source(words, pattern, ALONE))
        else:
            each.append(source(words.flattened, pattern, IN_PHRASE))
        if start + 1 < len(patterns):
            each.append(source((yield from dictionary.links(shape_of(pattern))), pattern, LINKING))
        sources[start, start + 1] = each
        for end in range(start + 2, min(start + LONGEST_PHRASE, len(patterns)) + 1):
            stretch = "".join(pieces[2 * start + 1 : 2 * end])
            phrases = yield from dictionary.index(shape_of(stretch), spare=True)
            sources[start, end] = [source(phrases, stretch, SET_PHRASE ** (end - start - 1))]
    return Belief(sources, pieces[::2])
