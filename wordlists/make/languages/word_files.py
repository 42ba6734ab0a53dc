"""Assembles words-es.tsv and its fellows from two logistic models, whose coefficients fit.py finds."""

import json
from pathlib import Path

from solver.language import LANGUAGES
from wordlists.make.languages.features import Vocabulary
from wordlists.make.regression import chance

COEFFICIENTS = Path(__file__).with_name("coefficients.json")
"""For each language, a model of the words that its game sets, and one of those that it accepts."""

HEAVIEST = 10_000
WORTH_LISTING = 0.003
"""A word that the spelling dictionary lacks, or has only as a name, needs this chance of being set."""
SAFE, VERY_SAFE = 0.95, 0.975
"""The chance of being accepted that a word needs to be advised as a test, and to count as everyday."""
LIKELY = 0.2
"""A word with this chance of being set may be advised even if it is not safe."""
EVERYDAY_ZIPF = 2.7

_TERMS = {"es": "MPL 1.1", "pt": "MPL 2.0", "fr": "MPL 2.0", "it": "GPL 3.0", "nl": "BSD", "de": "GPL 3.0"}
_HEADER = """\
# Cluewise's {name} words, format 1: word, rank, weight, flags, spelling. See docs/data.md.
# Changed from dictionary-{code} ({terms}), with wordfreq (CC BY-SA 4.0), simplemma and other lists.
# Credits and terms are in wordlists/licenses/.
"""


def make(code: str) -> str:
    vocabulary, models = Vocabulary(LANGUAGES[code]), json.loads(COEFFICIENTS.read_text("utf-8"))
    accepting = models[code].get("accepted") or models["it"]["accepted"]  # no Spanish list is known
    rows = {}
    for word in vocabulary.words:
        features = vocabulary.features(word)
        likelihood = chance(features, models[code]["set"])
        if word in vocabulary.dictionary or likelihood >= WORTH_LISTING:
            spelling = vocabulary.spelling(word)
            flags = _flags(vocabulary, word, likelihood, chance(features, accepting))
            rows[word] = f"{_weight(likelihood)}\t{flags}\t{spelling * (spelling != word)}"
    counted = sorted(filter(vocabulary.zipf, rows), key=vocabulary.zipf, reverse=True)
    ranks = {word: rank for rank, word in enumerate(counted, 1)}
    header = _HEADER.format(name=vocabulary.language.name, code=code, terms=_TERMS[code])
    return header + "".join(f"{word}\t{ranks.get(word, '')}\t{row}\n" for word, row in rows.items())


def _weight(likelihood: float) -> int:
    """Two figures compress well."""
    return max(1, round(float(f"{HEAVIEST * likelihood:.2g}")))


def _flags(vocabulary: Vocabulary, word: str, likelihood: float, accepted: float) -> str:
    if word in vocabulary.offensive:
        return "o"
    if (accepted < SAFE and likelihood < LIKELY) or word not in vocabulary.dictionary:
        return "b"
    return "e" * (accepted >= VERY_SAFE and vocabulary.zipf(word) >= EVERYDAY_ZIPF)
