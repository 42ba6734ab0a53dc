"""The words to solve against when there is no bank: all of ENABLE, weighted, indexed a length at a time."""

from solver.hangman.cache import Cache
from solver.hangman.index import Index, Run, build_index
from solver.work import Work

SPARE = "+"
"""Marks the shapes of names and newer words, which count only when no ENABLE word fits."""

_POSSESSIVE = "'_"
_POSSESSIVE_RARITY = 16
_INDEXES_KEPT = 32


class Dictionary:
    def __init__(self, text: str) -> None:
        """Takes lines of `shape, weight, words`, split by tabs. The words stay unsplit until needed."""
        self._lines: dict[str, list[tuple[int, str]]] = {}
        self._cache: Cache[Index] = Cache(_INDEXES_KEPT)
        for line in text.splitlines():
            if not line.startswith("#"):
                shape, weight, words = line.split("\t")
                self._lines.setdefault(shape, []).append((int(weight), words))

    def index(self, shape: str, *, spare: bool = False) -> Work[Index]:
        key = SPARE + shape if spare else shape
        return self._cache.get(key, self._build(key, len(shape)))

    def _build(self, key: str, length: int) -> Work[Index]:
        runs = self._runs(key)
        yield 0
        if key.endswith(_POSSESSIVE):
            listed = {word for _, words in runs for word in words}
            for weight, stems in self._runs(key.removesuffix(_POSSESSIVE)):
                owners = [word for stem in stems if (word := f"{stem}'s") not in listed]
                runs.append((weight // _POSSESSIVE_RARITY + 1, owners))
                yield 0
        return (yield from build_index(runs, length))

    def _runs(self, key: str) -> list[Run]:
        return [(weight, words.split()) for weight, words in self._lines.get(key, ())]
