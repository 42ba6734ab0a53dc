"""How likely a word is to be set: a logistic model of its features, tempered."""

from wordlists.make.features import features
from wordlists.make.regression import chance

COEFFICIENTS = {
    "constant": -9.32,
    "zipf_to_2.5": 1.35,
    "zipf_to_4": 1.22,
    "family_zipf_to_3": 0.18,
    "scowl_35": 1.14,
    "scowl_50": 1.31,
    "scowl_60": 0.81,
    "log_senses": 0.47,
    "log_tags": 0.37,
    "regular_s": -7.14,
    "single_final_s": -2.28,
    "regular_ed": -6.08,
    "irregular": 1.94,
    "un_or_ly": 1.39,
    "also_a_name": -0.64,
    "british": -2.69,
    "newer": -1.68,
    "offensive": -4.66,
}
"""Log odds, as printed by `python -m wordlists.make.fit`."""

TEMPER = 0.8
"""Chances are raised to this power, as later answers are rarer words than most of those fitted."""

MAX_WEIGHT = 10_000


def weight(word: str) -> int:
    return to_weight(chance(features(word), COEFFICIENTS))


def to_weight(chance: float) -> int:
    """At least 1, so that no word is ever ruled out."""
    return max(1, round(MAX_WEIGHT * float(chance**TEMPER)))
