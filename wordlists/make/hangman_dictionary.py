"""enable.txt: every ENABLE word, grouped by length and weight, and the names and phrases that it lacks."""

from collections.abc import Mapping
from math import log2

from solver.hangman.dictionary import LINK, SPARE
from solver.hangman.letters import shape_of
from wordlists.make import sources
from wordlists.make.hangman_names import link_weights, name_weights, phrase_weights
from wordlists.make.hangman_weights import popularity

HEADER = """\
# ENABLE (public domain; Alan Beale and M. Cooper), weighted for hangman. docs/data.md credits the rest.
# Each line is a shape, a weight and the words that have both, split by tabs.
# ENABLE is the shapes of two or more blanks alone. The others serve phrases, or, after +, are spare:
# names, newer words, and set phrases, as letters alone. After & is a word's extra weight inside a phrase.
"""

PHRASE_WORDS = """
    a i aren't can't couldn't didn't doesn't don't hadn't hasn't haven't he'd he'll he's here's i'd i'll i'm
    i've isn't it'll it's let's ma'am o'clock she'd she'll she's shouldn't that's there's they'd they'll
    they're they've wasn't we'd we'll we're we've weren't what's where's who's won't wouldn't you'd you'll
    you're you've ain't
"""
SCALE = 4096
"""The weight of a word of popularity 1. The rarest words have weight 1."""
PHRASE_WORD_WEIGHT = SCALE
FINE_FROM = 64
"""Weights are rounded to a quarter of an octave from here, and to an octave below, which compresses well."""


def make() -> str:
    weights = {word: _rounded(SCALE * popularity(word)) for word in sources.enable()}
    weights |= dict.fromkeys(PHRASE_WORDS.split(), PHRASE_WORD_WEIGHT)
    spare = {word: _octave(weight) for word, weight in (name_weights() | phrase_weights()).items()}
    links = {word: _octave(weight) for word, weight in link_weights().items() if word in weights}
    return HEADER + _lines(weights, "") + _lines(spare, SPARE) + _lines(links, LINK)


def _rounded(weight: float) -> int:
    steps = 4 if weight >= FINE_FROM else 1
    return round(float(2 ** (round(steps * log2(max(weight, 1))) / steps)))


def _octave(weight: float) -> int:
    return 1 << round(log2(max(weight, 1)))


def _lines(weights: Mapping[str, int], mark: str) -> str:
    groups: dict[tuple[str, int], list[str]] = {}
    for word in sorted(weights, key=lambda word: (len(word), shape_of(word), -weights[word], word)):
        groups.setdefault((shape_of(word), weights[word]), []).append(word)
    return "".join(
        f"{mark}{shape}\t{weight}\t{_packed(words) if mark == SPARE else ' '.join(words)}\n"
        for (shape, weight), words in groups.items()
    )


def _packed(words: list[str]) -> str:
    return "".join(filter(str.isalpha, "".join(words)))
