"""An index for a game that has refused some words, made from the full one without building it again."""

from itertools import filterfalse

from solver.wordle.index import Index


class RefusingIndex(Index):
    """The words keep their bits, and become like those that the word file flags as refused."""

    def __init__(self, index: Index, refused: frozenset[str]) -> None:
        vars(self).update(vars(index))
        self._full, self._refused, lexicon = index, refused, index.lexicon
        self.lexicon = lexicon._replace(
            weights=lexicon.weights | dict.fromkeys(refused & lexicon.weights.keys(), 0),
            guesses=tuple(filterfalse(refused.__contains__, lexicon.guesses)) or lexicon.guesses,
        )
        self.accepted, self.advisable = index.accepted - refused, index.advisable - refused
        self.probes = index.probes & ~sum(1 << index.words.index(word) for word in refused)

    def listed(self, bits: int) -> list[str]:
        return sorted(self._full.listed(bits), key=self._refused.__contains__)
