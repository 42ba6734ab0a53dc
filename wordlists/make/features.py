"""The properties of a word from which its weight is worked out. None depends on any list of answers."""

from math import log2

from wordlists.make import sources
from wordlists.make.inflections import IRREGULAR, PAST, PRESENT, inflections
from wordlists.make.offensive import offensive_words


def features(word: str) -> dict[str, float]:
    return {"constant": 1, **_commonness(word), **_form(word), **_standing(word)}


def _commonness(word: str) -> dict[str, float]:
    zipf = sources.zipf().get(word, 0)
    senses = sources.wordnet().common_senses(word)
    return {
        "zipf_to_2.5": min(zipf, 2.5),
        "zipf_to_4": min(zipf, 4),
        "family_zipf_to_3": min(_family_zipf(word), 3),
        "scowl_35": _scowl_size(word) <= 35,
        "scowl_50": _scowl_size(word) <= 50,
        "scowl_60": _scowl_size(word) <= 60,
        "log_senses": log2(1 + len(senses)),
        "log_tags": log2(1 + sum(sense.tags for sense in senses)),
    }


def _form(word: str) -> dict[str, float]:
    forms = {inflection.form for inflection in inflections(word)}
    # CHAOS and GENUS only look like forms of CHAO and GENU.
    own_word = word[-2] in "aiou" and bool(sources.wordnet().common_senses(word))
    return {
        "regular_s": PRESENT in forms and not own_word,
        "single_final_s": word.endswith("s") and not word.endswith("ss"),
        "regular_ed": PAST in forms and word.endswith("ed") and not word.endswith(("eed", "ied")),
        "irregular": word in IRREGULAR or word.endswith("ied"),
        "un_or_ly": word.startswith("un") or word.endswith("ly"),
    }


def _standing(word: str) -> dict[str, float]:
    return {
        # A rare word with a possessive in use owes its frequency to a name.
        "also_a_name": _scowl_size(word) > 35 and f"{word}'s" in sources.zipf(),
        "british": word in sources.scowl("british") and word not in sources.scowl(),
        "newer": word not in sources.enable(),
        "offensive": word in offensive_words(),
    }


def _scowl_size(word: str) -> int:
    return sources.scowl().get(word) or sources.scowl("british").get(word, 99)


def _family_zipf(word: str) -> float:
    """The frequency of the word's commonest derived form. Names and foreign words have none."""
    endings = ("s", "es", "d", "ed", "ing", "ly")
    family = {*(word + ending for ending in endings), word[:-1] + "ing", word[:-1] + "ies"}
    return max((sources.zipf().get(form, 0) for form in family & sources.enable()), default=0)
