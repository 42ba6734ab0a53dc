"""The weighted words to solve against when there is no bank: ENABLE, or those of another language."""

import re

from solver.hangman.index import Index, Run, build_index
from solver.hangman.letters import ALPHABET, BLANK, plain
from solver.hangman.steps import Cache
from solver.words.language import LANGUAGES
from solver.work import Work

SPARE = "+"
"""Marks the shapes of names, newer words and set phrases, which are listed only when no ENABLE word fits."""
LINK = "&"
"""Marks the shapes of the commonest words, with the extra weight that they have inside a phrase."""

_BLANKS = re.compile(f"{BLANK}+")
_POSSESSIVE = "'_"
_POSSESSIVE_RARITY = 16
_PLURAL_RARITY = 4
_INDEXES_KEPT = 96


def dictionary_file(language: str) -> str | None:
    if language not in LANGUAGES:
        return None
    return "enable.txt" if language == "en" else f"words-{language}.txt"


class Dictionary:
    def __init__(self, text: str, letters: str = ALPHABET) -> None:
        """Takes lines of `shape, weight, words`, or a language's of `length, weight, flags, words`.

        The words stay unsplit until their shape is first asked for.
        """
        self._lines: dict[str, list[tuple[int, str]]] = {}
        self._cache: Cache[Index] = Cache(_INDEXES_KEPT)
        self._letters = letters
        for line in text.splitlines():
            if not line.startswith("#"):
                shape, weight, *_flags, words = line.split("\t")
                shape = BLANK * int(shape) if shape.isdigit() else shape
                self._lines.setdefault(shape, []).append((int(weight), words))

    def index(self, shape: str, *, spare: bool = False) -> Work[Index]:
        key = SPARE + shape if spare else shape
        return self._cache.get(key, self._build(key, len(shape)))

    def links(self, shape: str) -> Work[Index]:
        return self._cache.get(LINK + shape, build_index(self._runs(LINK + shape), len(shape)))

    def _build(self, key: str, length: int) -> Work[Index]:
        runs = self._runs(key)
        yield 0
        if key.endswith(_POSSESSIVE):
            listed = {word for _, words in runs for word in words}
            for weight, stems in self._runs(key.removesuffix(_POSSESSIVE)):
                owners = [word for stem in stems if (word := f"{stem}'s") not in listed]
                runs.append((weight // _POSSESSIVE_RARITY + 1, owners))
                yield 0
        elif " " in key and key.endswith(BLANK):
            for weight, phrases in self._runs(key[:-1]):
                plurals = [f"{phrase}s" for phrase in phrases if phrase[-1] not in "sxy"]
                runs.append((weight // _PLURAL_RARITY + 1, plurals))
        return (yield from build_index(runs, length))

    def _runs(self, key: str) -> list[Run]:
        lines = self._lines.get(key, ())
        if key.startswith(SPARE):
            return [(weight, _unpack(letters, key.removeprefix(SPARE))) for weight, letters in lines]
        return [(weight, self._words(text, len(key))) for weight, text in lines]

    def _words(self, text: str, length: int) -> list[str]:
        if text.isascii():
            return text.split()
        return [word for word in plain(text, self._letters).split() if len(word) == length]


def _unpack(letters: str, shape: str) -> list[str]:
    """Spare words are stored as their letters alone, run together, since the shape tells the rest."""
    pieces = "".join(f"({'.' * len(run)})" for run in _BLANKS.findall(shape))
    form = _BLANKS.sub("%s", shape)
    return [form % words for words in re.findall(pieces, letters)]
