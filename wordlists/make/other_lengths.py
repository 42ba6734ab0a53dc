"""Weights for words of four and of six to nine letters, where there are no answers to fit a model to.

Two setters are imagined, and given equal odds. One has the taste of Wordle's own: the five-letter model,
carried over. The other goes down a frequency list. Both stop at a couple of thousand words, and pass over
nearly all plurals and -ED forms.
"""

from collections.abc import Collection, Mapping
from math import exp, fsum, log, log10

from wordlists.make import hangman_weights, sources
from wordlists.make.features import features, is_familiar
from wordlists.make.inflections import GERUND, PART_OF_SPEECH, PAST, PLURAL, PRESENT, inflections
from wordlists.make.offensive import offensive_words
from wordlists.make.regression import chance
from wordlists.make.weights import COEFFICIENTS, MAX_WEIGHT

ANSWERS = 2315
"""The length of Wordle's original list. There are many more long words, so a setter can be choosier."""

REGULAR_FORMS = 0.015
"""The share of answers that are regular plurals or -ED forms."""

FAMILIAR = 0.03
"""Added to the chance of every familiar word, as a friend who sets a puzzle keeps to no list."""

CORPUS_SPREAD = 0.2
"""The setter's frequency list is not ours. Two lists differ on a word by about this much, in Zipf units."""

STRUCK_OUT = 2.5
"""The most frequency that counts for an offensive word, or one that an American spelling checker lacks.

BOSTON is a card game, but its frequency is the city's.
"""

TASTE = COEFFICIENTS | {
    # These are rare and welcome at five letters, but longer words take the affixes freely.
    "un_or_ly": 0,
    "irregular": 0,
    # Regular forms are weighed among themselves, and then given their share.
    "regular_s": 0,
    "regular_ed": 0,
    "single_final_s": 0,
    # Five letters leave too little room for -ING to be measured there.
    "ing": hangman_weights.COEFFICIENTS["-ing"],
}


def weights(length: int) -> dict[str, int]:
    words = sorted(word for word in sources.enable() if len(word) == length)
    regular = set(filter(is_regular_form, words))
    others = [word for word in words if word not in regular]
    taste = {word: _taste(word) for word in words}
    kept = min(ANSWERS, fsum(_as_chance(taste[word]) for word in others))
    by_taste = _chances(taste, among=others, kept=kept)
    by_frequency = _chances({word: _frequency(word) for word in words}, among=others, kept=kept)
    chances = {word: (by_taste[word] + by_frequency[word]) / 2 for word in words}
    plain = {word: chances[word] + FAMILIAR * is_familiar(word) for word in others}
    room = fsum(plain.values()) * REGULAR_FORMS / (1 - REGULAR_FORMS)
    markdown = room / fsum(chances[word] for word in regular)
    return {word: _rounded(plain.get(word, chances[word] * markdown)) for word in words}


def is_regular_form(word: str) -> bool:
    """Whether it is an -S or -ED form. NEWS and PHYSICS only look so: NEW is no noun, and PHYSIC is rare."""
    if not word.endswith(("s", "ed")):
        return False
    bases = _bases(word, PLURAL, PRESENT, PAST)
    if not sources.wordnet().common_senses(word) and sources.scowl().get(word, 99) > 20:
        return any(inflections(word)) or not word.endswith(("ss", "us", "is", "eed"))
    zipf = sources.zipf()
    return any(zipf.get(base, 0) > zipf.get(word, 0) - 1 for base in bases)


def _bases(word: str, *forms: str) -> list[str]:
    """What the word is one of these forms of, where the base has the right part of speech."""
    return [
        base
        for form, base in inflections(word)
        if form in forms
        if any(sense.synset.part == PART_OF_SPEECH[form] for sense in sources.wordnet().common_senses(base))
    ]


def _taste(word: str) -> float:
    """Log odds that Wordle's setter would keep the word."""
    likelihood = chance(features(word) | {"ing": bool(_bases(word, GERUND))}, TASTE)
    return log(likelihood / (1 - likelihood))


def _frequency(word: str) -> float:
    """Log odds, give or take a constant, that the word is high on a frequency list and is not struck out."""
    # Norvig's corpus has a million million words, and he counted those seen over 12,000 times.
    on_the_web = log10(sources.norvig_counts().get(word, 10_000)) - 3
    zipf = (on_the_web + sources.zipf().get(word, 0)) / 2
    if sources.scowl().get(word, 99) > 50 or word in offensive_words():
        zipf = min(zipf, STRUCK_OUT)
    return zipf / CORPUS_SPREAD + (TASTE["ing"] if _bases(word, GERUND) else 0)


def _chances(log_odds: Mapping[str, float], *, among: Collection[str], kept: float) -> dict[str, float]:
    """Each word's chance, with the bar set so that `kept` of the words `among` are expected to pass it."""
    low, high = -30.0, 30.0
    for _ in range(20):
        bar = (low + high) / 2
        if fsum(_as_chance(log_odds[word] - bar) for word in among) > kept:
            low = bar
        else:
            high = bar
    return {word: _as_chance(odds - bar) for word, odds in log_odds.items()}


def _as_chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def _rounded(likelihood: float) -> int:
    """Two figures, which compress well, and at least 1, so that no word is ruled out."""
    return max(1, round(float(f"{MAX_WEIGHT * likelihood / (1 + FAMILIAR):.2g}")))
