"""A word's everyday meaning in one line, from WordNet."""

import re

from wordlists.make import sources
from wordlists.make.glosses import shorten
from wordlists.make.inflections import IRREGULAR, PART_OF_SPEECH, Inflection, inflections
from wordlists.make.picks import PICKS
from wordlists.make.wordnet import Sense

MAX_LENGTH = 80

_OFFENSIVE_USAGE = {"obscenity", "ethnic_slur", "disparagement"}
_OFFENSIVE_GLOSS = re.compile(
    r"offensive (term|name|slang)|(obscene|vulgar|slang) (term|word|slang)|derogatory|disparaging (term|name)"
    r"|street names?|homosexual|sexual intercourse|prostitute|promiscuous|masturbat|mental(ly)? retard"
    r"|subnormal"
)


def meaning(word: str) -> str:
    """Empty when WordNet has no fit sense for the word or its base."""
    own = everyday_sense(word)
    inflection = _best_inflection(word)
    if inflection and word not in PICKS and (own is None or _is_mainly_inflected(word, inflection)):
        return _pointer(inflection)
    return shorten(own.synset.gloss, MAX_LENGTH) if own else ""


def everyday_sense(word: str, parts: str = "nvar") -> Sense | None:
    """The picked sense if there is one, or else the first in the word's main part of speech."""
    senses = _senses(word, parts)
    picked = [sense for sense in senses if word in PICKS and PICKS[word] in sense.synset.gloss]
    main = max(parts, key=lambda part: _use(word, part))
    return next(iter(picked or _senses(word, main)), None)


def _senses(word: str, parts: str) -> list[Sense]:
    """Without names and abbreviations, which have capitals, and without offensive senses."""
    senses = sources.wordnet().common_senses(word)
    return [sense for sense in senses if sense.synset.part in parts and not _is_offensive(sense)]


def _is_offensive(sense: Sense) -> bool:
    usages = (sources.wordnet().synsets[target] for target in sense.synset.targets(";u"))
    labelled = any(_OFFENSIVE_USAGE.intersection(usage.words) for usage in usages)
    return labelled or bool(_OFFENSIVE_GLOSS.search(sense.synset.gloss.partition('"')[0]))


def _use(word: str, part: str) -> float:
    """Evidence that the word is used as this part of speech.

    A verb's tags count for less, as they include its -ED and -ING forms and the corpus tags verbs more
    fully. Nouns and adjectives have a head start, so one stray tag does not decide.
    """
    senses = _senses(word, part)
    if not senses:
        return 0
    evidence = sum(sense.tags for sense in senses) + len(senses) / 2
    return evidence / 2 if part == "v" else evidence + (part != "r")


def _best_inflection(word: str) -> Inflection | None:
    return max((found for found in inflections(word) if _base_use(found)), key=_base_use, default=None)


def _base_use(inflection: Inflection) -> float:
    return _use(inflection.base, PART_OF_SPEECH[inflection.form])


def _is_mainly_inflected(word: str, inflection: Inflection) -> bool:
    """YEARS and FOUND have senses of their own, but are mostly forms of YEAR and FIND."""
    own_use = sum(_use(word, part) for part in "nvar")
    if not (word.endswith(("s", "ed")) or word in IRREGULAR):
        return False
    return _base_use(inflection) > own_use


def _pointer(inflection: Inflection) -> str:
    lead = f"{inflection.form} of {inflection.base}: "
    sense = everyday_sense(inflection.base, PART_OF_SPEECH[inflection.form])
    assert sense, "an inflection is chosen only if its base has a sense"
    return lead + shorten(sense.synset.gloss, MAX_LENGTH - len(lead))
