"""Assembles words-es.txt and its fellows from two logistic models, whose coefficients fit.py finds."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from math import exp, fsum, log, log2
from pathlib import Path
from typing import NamedTuple

from solver.wordle.rules import CLASSIC, LENGTHS, Rules, game_of
from solver.words.word_set import WORD_SETS, WordSet
from wordlists.make.languages import sources
from wordlists.make.languages.features import Vocabulary, is_noise
from wordlists.make.languages.offensive import is_embarrassing, is_obscene, offensive_words
from wordlists.make.regression import chance

COEFFICIENTS = Path(__file__).with_name("coefficients.json")
"""By language or named game, a model of the words that its game sets, and one of those that it accepts."""

HEAVIEST = 10_000
WORTH_LISTING = 0.003
"""A word that the spelling dictionary lacks, or has only as a name, needs this chance of being set."""
MOST_LISTED, MOST_FOR_A_NAMED_GAME = 11_000, 17_000
"""The likeliest, at other lengths than five."""
ANSWERS = 2000
"""Where no game's answers are known, the chances add up to this at most."""
FITTED_TO_A_COPY = {"sutom"}
"""The real game sets more words than the copy whose answers are known, so the language's model has a
third."""
SAFE, VERY_SAFE = 0.95, 0.975
"""The chance of being accepted that a word needs to be advised as a test, and to count as everyday."""
LIKELY = 0.2
"""A word with this chance of being set may be advised even if it is not safe."""
EVERYDAY_ZIPF = 2.7
HANGMAN_LENGTHS, MOST_FOR_HANGMAN = (2, 3, *range(10, 16)), 2500

_HEADER = """\
# Cluewise's {name} words, format 2: length, weight, flag, words. See docs/data.md.
# Changed from dictionary-{code}, with wordfreq, simplemma and other lists. Licence: {terms}.
# Credits and terms are in wordlists/licenses/.
"""


class Entry(NamedTuple):
    spelling: str
    weight: int
    flag: str


def make(code: str) -> str:
    word_set = WORD_SETS[code]
    second = [each for each in WORD_SETS.values() if each.language.code == code and each != word_set]
    lines = [
        _HEADER.format(
            name=word_set.language.name, code=code, terms="CC BY-SA 4.0" if code == "nl" else "GPL 3.0"
        )
    ]
    for length in LENGTHS:
        usual = _entries(word_set, length)
        lines += _lines(str(length), usual)
        for other in second:
            is_fitted = model_name(other, length) != code
            entries = _entries(other, length).items()
            key = f"{length}{other.code.removeprefix(code)}"
            lines += _lines(key, {word: each for word, each in entries if is_fitted or word not in usual})
    for length in HANGMAN_LENGTHS:
        lines += _lines(str(length), _for_hangman(word_set, length))
    return "".join(lines)


def model_name(word_set: WordSet, length: int) -> str:
    """A named game's, if it has its own, and otherwise the language's, which is of five letters."""
    games = (game_of(Rules(length, word_set=word_set, first=first)) for first in ("", "?"))
    return next((game.name for game in games if game and game.name in _models()), word_set.language.code)


@cache
def _models() -> dict[str, dict[str, dict[str, float]]]:
    return dict(json.loads(COEFFICIENTS.read_text("utf-8")))


def _entries(word_set: WordSet, length: int) -> dict[str, Entry]:
    vocabulary, name = Vocabulary(word_set, length), model_name(word_set, length)
    models, is_named = _models()[name], name != word_set.language.code
    accepting = models.get("accepted") or _models()["it"]["accepted"]  # no Spanish list is known
    rows = {word: vocabulary.features(word) for word in vocabulary.words}
    chances = {word: chance(row, models["set"]) for word, row in rows.items()}
    if not is_named and length != CLASSIC.length:
        chances = _thinned(chances)
    elif name in FITTED_TO_A_COPY:
        usual = _thinned({word: chance(row, _models()[word_set.code]["set"]) for word, row in rows.items()})
        chances = {word: (2 * each + usual[word]) / 3 for word, each in chances.items()}
    worthy = (
        word
        for word, each in chances.items()
        if word in vocabulary.dictionary or each >= WORTH_LISTING * (1 if length == CLASSIC.length else 5)
    )
    most = None if length == CLASSIC.length else MOST_FOR_A_NAMED_GAME if is_named else MOST_LISTED
    return {
        word: Entry(
            vocabulary.spelling(word),
            _weight(chances[word], is_fine=length == CLASSIC.length),
            _flag(vocabulary, word, chances[word], chance(rows[word], accepting)),
        )
        for word in sorted(worthy, key=lambda word: -chances[word])[:most]
    }


def _thinned(chances: dict[str, float]) -> dict[str, float]:
    """There are many more long words, so a setter can be choosier."""
    while fsum(chances.values()) > ANSWERS:
        chances = {word: 1 / (1 + exp(0.1 - log(each / (1 - each)))) for word, each in chances.items()}
    return chances


def _for_hangman(word_set: WordSet, length: int) -> dict[str, Entry]:
    """The commonest that simplemma knows, weighted by their frequency. It lists names in capitals."""
    language, found = word_set.language, dict[str, Entry]()
    zipf, lemmas, offensive = (
        sources.zipf(language.code),
        sources.lemmas(language.code),
        offensive_words(language),
    )
    least = 3.5 if length < LENGTHS[0] else 2
    for written in (each for each in zipf if len(each) == length and zipf[each] >= least):
        word, lemma = (
            language.fold(written),
            lemmas.get(written) or (language.code == "de" and lemmas.get(written.title())),
        )
        if (
            lemma
            and len(word) == length
            and not (language.stray(word) or is_noise(word) or word in offensive)
        ):
            likelihood = 10 ** (min(zipf[written], 4.5) / 2 - 2.25) / (1 if lemma.lower() == written else 8)
            found.setdefault(
                word, Entry(written, _weight(likelihood, is_fine=False), "o" * is_obscene(language, word))
            )
    return dict(sorted(found.items(), key=lambda item: -item[1].weight)[:MOST_FOR_HANGMAN])


def _weight(likelihood: float, is_fine: bool) -> int:
    """Few weights make long lines, which compress well: two figures, or half octaves, or at the foot whole
    ones."""
    weight = max(1, HEAVIEST * likelihood)
    steps = 2 if weight > 250 else 1
    return round(
        float(f"{weight:.2g}") if is_fine else min(HEAVIEST, 2 ** (round(steps * log2(weight)) / steps))
    )


def _flag(vocabulary: Vocabulary, word: str, likelihood: float, accepted: float) -> str:
    if word in vocabulary.offensive or is_obscene(vocabulary.language, word):
        return "o"
    is_doubtful = (accepted < SAFE and likelihood < LIKELY) or word not in vocabulary.dictionary
    if is_doubtful or is_embarrassing(vocabulary.language, word):
        return "b"
    return "e" * (accepted >= VERY_SAFE and vocabulary.zipf(word) >= EVERYDAY_ZIPF)


def _lines(key: str, entries: Mapping[str, Entry]) -> Iterator[str]:
    groups = defaultdict[tuple[int, str], list[str]](list)
    for _word, (spelling, weight, flag) in sorted(entries.items()):
        groups[weight, flag].append(spelling)
    for (weight, flag), words in sorted(groups.items(), reverse=True):
        yield f"{key}\t{weight}\t{flag}\t{' '.join(words)}\n"
