"""Assembles words4.tsv to words9.tsv. docs/data.md describes the format."""

from wordlists.make import other_lengths, sources, words5
from wordlists.make.everyday import embarrassing_words, is_everyday
from wordlists.make.meanings import meaning
from wordlists.make.offensive import offensive_words

LIKELY = 1000
"""At other lengths only everyday words and those of this weight get a meaning, to keep the files small."""

HEADER = """\
# Cluewise words of {length} letters, format 1: word, rank, weight, flags, meaning. See docs/data.md.
# From ENABLE, SCOWL, Letterpress, Norvig's counts, wordfreq (CC BY-SA 4.0), WordNet 3.1, cuss and
# naughty-words. Some meanings are model-labelled. Credits and terms are in wordlists/licenses/.
"""


def make(length: int) -> str:
    weights = words5.weights() if length == words5.LENGTH else other_lengths.weights(length)
    counted = (word for word in sources.norvig_counts() if weights.get(word))
    ranks = {word: rank for rank, word in enumerate(counted, 1)}
    return HEADER.format(length=length) + "".join(
        f"{word}\t{ranks.get(word, '')}\t{likelihood}\t{_flags(word)}\t{_meaning(word, likelihood)}\n"
        for word, likelihood in sorted(weights.items())
    )


def _flags(word: str) -> str:
    flags = {
        "e": is_everyday(word),
        "n": word not in sources.enable() and word not in words5.GUESS_ONLY,
        "o": word in offensive_words(),
        "b": word in embarrassing_words(),
        "x": word in words5.REFUSED,
    }
    return "".join(flag for flag, is_set in flags.items() if is_set)


def _meaning(word: str, likelihood: int) -> str:
    if word in offensive_words():
        return ""
    if len(word) == words5.LENGTH or likelihood >= LIKELY:
        return meaning(word)
    return meaning(word, brief=True) if is_everyday(word) else ""
