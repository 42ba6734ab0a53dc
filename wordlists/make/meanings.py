"""A word's meaning in one line: its own everyday sense, or its base's if it is an inflected form."""

from wordlists.make.glosses import shorten
from wordlists.make.inflections import IRREGULAR, PART_OF_SPEECH, Inflection, inflections
from wordlists.make.senses import PARTS, everyday_sense, main_part, picks, use

MAX_LENGTH = 80


def meaning(word: str) -> str:
    """Empty when WordNet has no fit sense for the word or its base."""
    inflection = max(inflections(word), key=_base_use, default=None)
    if inflection and _is_mainly(word, inflection):
        lead = f"{inflection.form} of {inflection.base}: "
        sense = everyday_sense(inflection.base, PART_OF_SPEECH[inflection.form])
    else:
        lead, sense = "", everyday_sense(word)
    return lead + shorten(sense.synset.gloss, MAX_LENGTH - len(lead)) if sense else ""


def _base_use(inflection: Inflection) -> float:
    part = PART_OF_SPEECH[inflection.form]
    if part == "a" and main_part(inflection.base) != "a":
        return 0  # a GAMER is seldom more game
    return use(inflection.base, part)


def _is_mainly(word: str, inflection: Inflection) -> bool:
    """YEARS and FOUND have senses of their own, but are mostly forms of YEAR and FIND. OWNER is not."""
    own_use = sum(use(word, part) for part in PARTS)
    if word in picks() or (own_use and not word.endswith(("s", "ed")) and word not in IRREGULAR):
        return False
    return _base_use(inflection) > own_use
