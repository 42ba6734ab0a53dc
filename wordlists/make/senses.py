"""Chooses a word's everyday sense from among WordNet's."""

import re
from functools import cache
from pathlib import Path

from wordlists.make import sources
from wordlists.make.wordnet import Sense

PARTS = "nvar"
"""Noun, verb, adjective and adverb."""

_OFFENSIVE_USAGES = {"obscenity", "ethnic_slur", "disparagement"}
_OFFENSIVE_GLOSS = re.compile(
    r"offensive (term|name|slang)|(obscene|vulgar|slang) (term|word|slang)|derogatory|disparaging (term|name)"
    r"|street names?|homosexual|sexual intercourse|prostitute|whore|promiscuous|masturbat|mental(ly)? retard"
    r"|subnormal|seductive|effeminate|sexually (active|attractive)"
)
_BY_PRODUCT = re.compile(r"\b(wood|flesh|fur) of\b|prepared as food|^music\b.* for dancing")


def everyday_sense(word: str, parts: str = PARTS) -> Sense | None:
    """The picked sense if there is one, or else the best in the word's main part of speech."""
    if word in picks():
        for sense in _fit_senses(word, parts):
            if picks()[word] in sense.synset.gloss:
                return sense
    senses = _fit_senses(word, main_part(word, parts))
    return min(senses, key=lambda sense: _obscurity(word, sense), default=None)


def main_part(word: str, parts: str = PARTS) -> str:
    return max(parts, key=lambda part: use(word, part))


def use(word: str, part: str) -> float:
    """Evidence that the word is used as this part of speech.

    A verb's tags count for half, as they include its -ED and -ING forms. Nouns and adjectives have a
    head start, so that one stray tag does not decide.
    """
    senses = _fit_senses(word, part)
    if not senses:
        return 0
    evidence = sum(sense.tags for sense in senses) + len(senses) / 2
    return evidence / 2 if part == "v" else evidence + (part != "r")


@cache
def picks() -> dict[str, str]:
    """Words the rule gets wrong, each with a phrase from the gloss to show instead."""
    lines = Path(__file__).with_name("picks.tsv").read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines if not line.startswith("#"))


def _obscurity(word: str, sense: Sense) -> tuple[bool, int, bool, int]:
    """Sort key. Untagged senses are in no useful order, so there prefer one listed under this word."""
    synset = sense.synset
    # The tagged corpus is full of baseball reports, and lists maple the timber before maple the tree.
    sidelined = "baseball" in synset.gloss or "baseball" in _labels(sense, ";c")
    sidelined |= bool(_BY_PRODUCT.search(synset.gloss))
    return sidelined, -sense.tags, not sense.tags and synset.words[0] != word, sense.number


def _fit_senses(word: str, parts: str) -> list[Sense]:
    """Without names and abbreviations, which have capitals, and without offensive senses."""
    senses = sources.wordnet().common_senses(word)
    return [sense for sense in senses if sense.synset.part in parts and not _is_offensive(sense)]


def _is_offensive(sense: Sense) -> bool:
    definition = sense.synset.gloss.partition('"')[0]
    return bool(_OFFENSIVE_USAGES & _labels(sense, ";u") or _OFFENSIVE_GLOSS.search(definition))


def _labels(sense: Sense, symbol: str) -> set[str]:
    synsets = sources.wordnet().synsets
    return {word for target in sense.synset.targets(symbol) for word in synsets[target].words}
