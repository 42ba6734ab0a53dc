"""How likely a word is to be set: a logistic model of its features, plus a share for being familiar."""

from wordlists.make.features import features, is_familiar
from wordlists.make.regression import chance

COEFFICIENTS = {
    "constant": -6.98,
    "zipf_to_2.5": 1.09,
    "zipf_to_4": 1.73,
    "ing_zipf_to_3": 0.30,
    "zipf_abroad": -0.35,
    "scowl_rarity": -0.68,
    "scowl_50": 0.53,
    "log_senses": 0.36,
    "log_tags": 0.31,
    "log_glosses_to_3": 0.37,
    "log_capitalised": -0.21,
    "plant_or_substance": -1.05,
    "regular_s": -8.15,
    "single_final_s": -1.75,
    "regular_ed": -7.19,
    "irregular": 1.49,
    "un_or_ly": 1.39,
    "double_then_y": -0.67,
    "british": -2.35,
    "newer": -1.73,
    "offensive": -3.35,
    "naughty": -1.77,
}
"""Log odds, as printed by `python -m wordlists.make.fit`."""

FAMILIAR = 0.15
"""Added to the chance of every familiar word, as later answers are rarer words than most of those fitted."""

MAX_WEIGHT = 10_000


def weight(word: str) -> int:
    return to_weight(chance(features(word), COEFFICIENTS), familiar=is_familiar(word))


def to_weight(chance: float, *, familiar: bool) -> int:
    """At least 1, so that no word is ever ruled out."""
    return max(1, round(MAX_WEIGHT * (chance + FAMILIAR * familiar) / (1 + FAMILIAR)))
