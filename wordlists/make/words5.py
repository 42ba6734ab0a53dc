"""Assembles words5.tsv. docs/data.md describes the format."""

from wordlists.make import sources
from wordlists.make.everyday import is_everyday
from wordlists.make.meanings import meaning
from wordlists.make.newer import newer_words
from wordlists.make.offensive import offensive_words
from wordlists.make.weights import weight

LENGTH = 5

REFUSED = {"hafis"}
"""In ENABLE, so it is counted, but the game does not accept it."""

GUESS_ONLY = {
    "roate": "an old spelling of rote: to learn by repeating",
    "salet": "a light medieval helmet, also spelt sallet",
    "soare": "an old word for a young hawk",
    "tarse": "an old word for a male falcon",
}
"""Well-known openers that the game accepts and ENABLE lacks. Their meanings are model-written."""

COMMON_ZIPF = 2.0
COMMON_WEIGHT = 100
"""A word gets a meaning if it reaches either. The rest would add to the download and seldom be read."""

HEADER = """\
# Cluewise five-letter words, format 1: word, rank, weight, flags, meaning. See docs/data.md.
# From ENABLE, SCOWL, Letterpress, Norvig's counts, wordfreq (CC BY-SA 4.0), WordNet 3.1, cuss and
# naughty-words. Credits and terms are in wordlists/licenses/.
"""


def all_words() -> list[str]:
    return sorted({word for word in sources.enable() if len(word) == LENGTH} | newer_words(LENGTH))


def make() -> str:
    words = dict.fromkeys(all_words())
    counted = (word for word in sources.norvig_counts() if word in words)
    ranks = {word: str(rank) for rank, word in enumerate(counted, 1)}
    lines = [_line(word, ranks.get(word, "")) for word in words]
    lines += [f"{word}\t\t0\t\t{text}\n" for word, text in GUESS_ONLY.items()]
    return HEADER + "".join(sorted(lines))


def _line(word: str, rank: str) -> str:
    likelihood = 1 if word in REFUSED else weight(word)
    common = likelihood >= COMMON_WEIGHT or sources.zipf().get(word, 0) >= COMMON_ZIPF
    explained = common and word not in offensive_words()
    return f"{word}\t{rank}\t{likelihood}\t{_flags(word)}\t{meaning(word) if explained else ''}\n"


def _flags(word: str) -> str:
    flags = {
        "e": is_everyday(word),
        "n": word not in sources.enable(),
        "o": word in offensive_words(),
        "x": word in REFUSED,
    }
    return "".join(flag for flag, is_set in flags.items() if is_set)
