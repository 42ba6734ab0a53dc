"""The properties of a word from which its weight is worked out. None depends on any list of answers."""

import re
from collections import Counter
from functools import cache
from math import log2
from statistics import fmean

from wordlists.make import sources
from wordlists.make.inflections import IRREGULAR, PAST, PRESENT, inflections
from wordlists.make.newer import IN_USE
from wordlists.make.offensive import offensive_words

OTHER_LANGUAGES = ("de", "es", "fi", "fr", "it", "nl", "pl", "pt", "sv")

PLANTS_AND_SUBSTANCES = {20, 27}
"""WordNet topics."""


def features(word: str) -> dict[str, float]:
    return {"constant": 1, **_commonness(word), **_use(word), **_form(word), **_standing(word)}


def is_familiar(word: str) -> bool:
    """An American spelling checker knows it, it is in use, and it is of no kind that the game avoids."""
    known = sources.scowl().get(word, 99) <= 60 and sources.zipf().get(word, 0) >= IN_USE
    return known and not (_is_regular_s(word) or _is_regular_ed(word) or word in offensive_words())


def _commonness(word: str) -> dict[str, float]:
    zipf = sources.zipf().get(word, 0)
    size = sources.scowl().get(word) or sources.scowl("british").get(word, 99)
    return {
        "zipf_to_2.5": min(zipf, 2.5),
        "zipf_to_4": min(zipf, 4),
        "ing_zipf_to_3": min(_ing_zipf(word), 3),
        # Names and foreign words are frequent in other languages too.
        "zipf_abroad": fmean(sources.zipf_in(language).get(word, 0) for language in OTHER_LANGUAGES),
        "scowl_rarity": (min(max(size, 35), 70) - 35) / 10,
        "scowl_50": size <= 50,
    }


def _use(word: str) -> dict[str, float]:
    senses = sources.wordnet().common_senses(word)
    technical = sum(sense.synset.topic in PLANTS_AND_SUBSTANCES for sense in senses)
    return {
        "log_senses": log2(1 + len(senses)),
        "log_tags": log2(1 + sum(sense.tags for sense in senses)),
        "log_glosses_to_3": min(log2(1 + _wordnet_mentions()[word]), 3),
        "log_capitalised": log2(1 + _wordnet_mentions()[word.capitalize()]),
        "plant_or_substance": technical / max(len(senses), 1),
    }


def _form(word: str) -> dict[str, float]:
    return {
        "regular_s": _is_regular_s(word),
        "single_final_s": word.endswith("s") and not word.endswith("ss"),
        "regular_ed": _is_regular_ed(word),
        "irregular": word in IRREGULAR or word.endswith("ied"),
        "un_or_ly": word.startswith("un") or word.endswith("ly"),
        "double_then_y": word.endswith("y") and word[-2] == word[-3],
    }


def _standing(word: str) -> dict[str, float]:
    return {
        "british": word in sources.scowl("british") and word not in sources.scowl(),
        "newer": word not in sources.enable(),
        "offensive": word in offensive_words(),
        "naughty": word in sources.naughty_words(),
    }


def _is_regular_s(word: str) -> bool:
    if re.search("[^aious]s$", word):
        return True
    # CHAOS and GENUS only look like forms of CHAO and GENU.
    return _has_form(word, PRESENT) and not sources.wordnet().common_senses(word)


def _is_regular_ed(word: str) -> bool:
    return word.endswith("ed") and not word.endswith(("eed", "ied")) and _has_form(word, PAST)


def _has_form(word: str, form: str) -> bool:
    return any(inflection.form == form for inflection in inflections(word))


def _ing_zipf(word: str) -> float:
    """The frequency of the word's -ING form, which only a living verb has."""
    forms = {stem + "ing" for stem in (word, word.removesuffix("e"), word + word[-1])}
    return max((sources.zipf().get(form, 0) for form in forms & sources.enable()), default=0)


@cache
def _wordnet_mentions() -> Counter[str]:
    """Uses in WordNet's glosses, capitals kept, and capitalised uses in its headwords."""
    mentions: Counter[str] = Counter()
    for synset in sources.wordnet().synsets.values():
        mentions.update(re.findall("[A-Za-z]+", synset.gloss))
        mentions.update(re.findall("[A-Z][a-z]+", " ".join(synset.words)))
    return mentions
