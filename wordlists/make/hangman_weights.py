"""How likely each word is to be chosen for hangman: a logistic model of what everyday words are like."""

from wordlists.make import sources
from wordlists.make.inflections import GERUND, PART_OF_SPEECH, PAST, PLURAL, PRESENT, inflections
from wordlists.make.regression import chance

FREQUENCY_TILT = 0.2
CONCRETE_TOPICS = {5, 6, 8, 13, 17, 20, 27}
"""WordNet's animals, artifacts, body parts, foods, natural objects, plants and substances."""

COEFFICIENTS = {
    "base": -12.64,
    "zipf to 3": 1.76,
    "zipf to 4": 2.08,
    "zipf to 5": 1.62,
    "scowl 20": 0.05,
    "scowl 35": 1.84,
    "scowl 50": 1.50,
    "concrete": 0.83,
    "concrete in some sense": 0.89,
    "tagged": 0.31,
    "function word": 2.02,
    "-s": -2.49,
    "-ed": -2.34,
    "-ing": -1.66,
    "-ly": -2.18,
}
"""From hangman_fit.py."""


def features(word: str) -> dict[str, float]:
    zipf, size = sources.zipf().get(word, 0), sources.scowl().get(word, 99)
    senses = sources.wordnet().common_senses(word)
    main = max(senses, key=lambda sense: sense.tags, default=None)
    forms = {form for form, base in inflections(word) if _is_a(base, PART_OF_SPEECH[form])}
    return {
        "base": 1,
        "zipf to 3": min(max(zipf, 1), 3),
        "zipf to 4": min(max(zipf - 3, 0), 1),
        "zipf to 5": min(max(zipf - 4, 0), 1),
        "scowl 20": size <= 20,
        "scowl 35": size <= 35,
        "scowl 50": size <= 50,
        "concrete": main is not None and main.synset.topic in CONCRETE_TOPICS,
        "concrete in some sense": any(sense.synset.topic in CONCRETE_TOPICS for sense in senses),
        "tagged": min(sum(sense.tags for sense in senses), 30) ** 0.5,
        "function word": not senses and not forms and size <= 10,
        "-s": bool(forms & {PLURAL, PRESENT}) and word.endswith("s"),
        "-ed": PAST in forms and word.endswith("ed"),
        "-ing": GERUND in forms,
        "-ly": word.endswith("ly") and _is_a(word, "r"),
    }


def _is_a(word: str, part: str) -> bool:
    return any(sense.synset.part == part for sense in sources.wordnet().common_senses(word))


def popularity(word: str) -> float:
    """The chance to be in a long list of everyday words, tilted because short lists hold commoner ones."""
    zipf = min(max(sources.zipf().get(word, 0), 3), 5.5)
    return float(chance(features(word), COEFFICIENTS) * 10 ** (FREQUENCY_TILT * (zipf - 3)))
