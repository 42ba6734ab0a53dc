"""The names, newer words and set phrases that stand beside ENABLE, on the scale of its weights."""

import re
from collections import Counter
from functools import cache

from solver.files import read_wordlist
from solver.hangman.offensive import is_offensive, parse_offensive
from wordlists.make import sources
from wordlists.make.wordnet import Sense

NAME_WEIGHT = 250
"""Of an unknown word that is used once in a million (Zipf 3)."""
NAME_SLOPE = 0.7
"""Ten times the use gives ten to this power times the weight."""
LEAST_ZIPF = 2.3
LEAST_KNOWN_ZIPF = 2.0
KNOWN = 4
"""How much more a word weighs if WordNet or SCOWL knows it, as wordfreq also counts typos and initials."""
NEWER_SCOWL = 60
PHRASES = 21_500
PHRASE_WEIGHT = 32
LINK_ZIPF = 6.0
LINK_WEIGHT = 256
"""Of a word of that frequency. It grows in step with use."""

_PHRASE = re.compile(r"[a-z]+(?:[ -][a-z]+){1,2}")


def name_weights() -> dict[str, float]:
    """ENABLE's own words are here again if WordNet also has them as names: JOHN, CHINA."""
    weights = {}
    for word, zipf in sources.zipf().items():
        if zipf < LEAST_KNOWN_ZIPF or not (word.isascii() and word.isalpha()) or len(word) < 2:
            continue
        is_known = word in _proper() or (
            word not in sources.enable() and sources.scowl().get(word, 99) <= NEWER_SCOWL
        )
        if word in sources.enable() and not (is_known and sources.scowl().get(word, 99) > 20):
            continue
        is_spoken = bool(re.search("[aeiouy]", word)) and len(word) > 2
        if (is_known or zipf >= LEAST_ZIPF) and (is_spoken or zipf >= 4.5) and not _is_rude(word):
            weights[word] = NAME_WEIGHT * 10 ** (NAME_SLOPE * (min(zipf, 5) - 3)) * (KNOWN if is_known else 1)
    return weights


def link_weights() -> dict[str, float]:
    common = ((word, zipf) for word, zipf in sources.zipf().items() if zipf >= LINK_ZIPF)
    return {word: LINK_WEIGHT * 10 ** (zipf - LINK_ZIPF) for word, zipf in common}


def phrase_weights() -> dict[str, float]:
    """WordNet's likeliest entries of two or three words."""
    fame = {
        phrase: _fame(phrase, senses)
        for entry, senses in sources.wordnet().senses.items()
        if _PHRASE.fullmatch(phrase := entry.replace("_", " ")) and not _is_rude(phrase)
    }
    kept = sorted(fame, key=lambda phrase: (-fame[phrase], phrase))[:PHRASES]
    return {phrase: PHRASE_WEIGHT * fame[phrase] / fame[kept[-1]] for phrase in kept}


def _fame(phrase: str, senses: list[Sense]) -> float:
    """No source counts phrases well, so several signs of use are multiplied."""
    words = re.split("[ -]", phrase)
    rarest = min(sources.zipf().get(word, 0) for word in words)
    is_name = any(sense.synset.targets("@i") for sense in senses)
    on_the_web = _bigrams().get(" ".join(words), 0) / 100_000
    tags = sum(sense.tags for sense in senses)
    fame = 10 ** (0.5 * min(rarest, 3.6)) * (2 if is_name else 1)
    fame *= 1 + 2 * min(on_the_web, 16) ** 0.5
    fame *= 1 + min(tags, 4) ** 0.5
    fame *= 1 if any(re.split("[_-]", sense.synset.words[0].lower()) == words for sense in senses) else 0.6
    is_everyday = any(sense.synset.topic in (6, 13) for sense in senses)  # artifacts and foods
    is_plant = all(sense.synset.topic == 20 for sense in senses)
    return float(fame * (1.5 if is_everyday else 0.5 if is_plant else 1) / (len(words) - 1))


@cache
def _proper() -> frozenset[str]:
    """The words of WordNet's people and places, and its other words that have a capital."""
    return frozenset(
        word.lower()
        for synset in sources.wordnet().synsets.values()
        if synset.topic not in (5, 20)  # the Latin names of animals and plants
        for entry in synset.words
        if synset.targets("@i") or "_" not in entry
        for word in entry.split("_")
        if word.istitle()
    )


@cache
def _bigrams() -> Counter[str]:
    counts: Counter[str] = Counter()
    for line in sources.NORVIG.text("wordsegment/bigrams.txt").splitlines():
        pair, count = line.split("\t")
        counts[pair] += int(count)
    return counts


@cache
def _offensive() -> frozenset[str]:
    return parse_offensive(read_wordlist("hangman-offensive.txt"))


def _is_rude(word: str) -> bool:
    pieces = [word, *re.split("[ -]", word)]
    return is_offensive(word, _offensive()) or not sources.naughty_words().isdisjoint(pieces)
