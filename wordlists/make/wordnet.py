"""WordNet's database files, parsed into each word's senses."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

SynsetId = tuple[str, str]
"""Part of speech (n, v, a or r) and offset."""

_PART_OF_SENSE_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}


class Synset(NamedTuple):
    """One meaning, and the words that share it."""

    id: SynsetId
    topic: int
    """The lexicographer file: 5 is animals, 13 food, 18 people, 20 plants (`man lexnames`)."""
    words: tuple[str, ...]
    """With their capitals, and `_` between the words of a phrase."""
    pointers: tuple[tuple[str, SynsetId], ...]
    """Symbol and target: `@` is a kind of, `@i` an instance of, `~` has the kind, `;u` usage."""
    gloss: str

    @property
    def part(self) -> str:
        return self.id[0]

    def targets(self, *symbols: str) -> list[SynsetId]:
        return [target for symbol, target in self.pointers if symbol in symbols]


class Sense(NamedTuple):
    synset: Synset
    number: int
    """Place among the word's senses in this part of speech, from 1."""
    tags: int
    """Uses of the word in this sense in WordNet's tagged corpus."""


class WordNet(NamedTuple):
    synsets: dict[SynsetId, Synset]
    senses: dict[str, list[Sense]]
    """By lower-case word, so proper names and abbreviations are among them."""

    def common_senses(self, word: str) -> list[Sense]:
        """The senses in which the word is written in lower case."""
        return [sense for sense in self.senses.get(word, []) if word in sense.synset.words]


def parse_wordnet(sense_index: str, data_files: Iterable[str]) -> WordNet:
    lines = (line for text in data_files for line in text.splitlines() if not line.startswith(" "))
    synsets = {synset.id: synset for synset in map(_parse_synset, lines)}
    senses = defaultdict(list)
    for line in sense_index.splitlines():
        key, offset, number, tags = line.split()
        word, _, kind = key.partition("%")
        senses[word].append(Sense(synsets[_PART_OF_SENSE_KEY[kind[0]], offset], int(number), int(tags)))
    return WordNet(synsets, {word: sorted(found, key=_sense_order) for word, found in senses.items()})


def _sense_order(sense: Sense) -> tuple[int, int]:
    return "nvar".index(sense.synset.part), sense.number


def _parse_synset(line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    offset, topic, part, word_count, *rest = head.split()
    end = 2 * int(word_count, 16)
    words = tuple(word.partition("(")[0] for word in rest[:end:2])  # `galore(ip)` notes its position
    starts = range(end + 1, end + 1 + 4 * int(rest[end]), 4)
    pointers = tuple((rest[i], _synset_id(rest[i + 2], rest[i + 1])) for i in starts)
    return Synset(_synset_id(part, offset), int(topic), words, pointers, gloss.strip())


def _synset_id(part: str, offset: str) -> SynsetId:
    return "a" if part == "s" else part, offset  # a "satellite" is an adjective
