"""The facts about a bank. Counts are of entries, so a word that is listed twice counts twice."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from heapq import nsmallest
from itertools import chain
from typing import NamedTuple
from unicodedata import normalize

from solver.hangman.bank import Bank, Entry
from solver.hangman.difficulty import measure_misses
from solver.hangman.letters import SEPARATORS, is_guessable, unguessable
from solver.hangman.offensive import is_barred
from solver.hangman.steps import batches, filtered
from solver.messages import _
from solver.tables.parts import LeftOut
from solver.work import Work, between

OPENING_LETTERS = 3
LISTED = 10
"""How many of the longest and of the hardest words are named."""

_VOWELS = frozenset("aeiouæøıаеиоуыэюяієαεηιουω")
_NO_SEPARATORS = str.maketrans("", "", SEPARATORS)


class Problem(NamedTuple):
    word: str
    category: str
    kind: str
    """`unguessable`, `offensive` or `duplicate`."""
    reason: str


class Letters(NamedTuple):
    """How the letters fall in one category, or in the whole bank."""

    entries: int
    coverage: dict[str, int]
    """How many entries contain each letter."""
    opening: str
    """Each letter is the best if the earlier ones missed."""
    all_miss: float

    @property
    def commonest(self) -> list[tuple[str, int]]:
        return sorted(self.coverage.items(), key=lambda pair: -pair[1])


@dataclass
class _Tally:
    """What one pass over the entries finds. Its dictionaries of None are ordered sets."""

    homes: dict[str, str] = field(default_factory=dict)
    """Each distinct word's first category."""
    duplicates: dict[str, None] = field(default_factory=dict)
    within: dict[tuple[str, str], None] = field(default_factory=dict)
    """The (word, category) pairs that are listed more than once."""
    across: dict[str, list[str]] = field(default_factory=dict)
    """The categories of each word that has several."""
    lengths: Counter[int] = field(default_factory=Counter)
    no_vowel: dict[str, None] = field(default_factory=dict)
    with_a_or_e: int = 0
    problems: list[Problem] = field(default_factory=list)


class Audit(NamedTuple):
    overall: Letters
    categories: dict[str, Letters]
    distinct: int
    duplicates: list[str]
    duplicates_within: list[tuple[str, str]]
    """Each word that is repeated in a category, with that category."""
    duplicates_across: dict[str, list[str]]
    lengths: dict[int, int]
    """Entries by length, not counting spaces and punctuation."""
    longest: list[str]
    no_vowel: list[str]
    """Words without A, E, I, O or U."""
    with_a_or_e: int
    hardest: list[tuple[str, int]]
    """Words with the solver's misses."""
    hardest_exact: bool
    """False if some words were played by the most likely letter, for want of budget."""
    problems: list[Problem]
    layout: str
    left_out: Sequence[LeftOut]
    language: str


def audit_bank(bank: Bank, offensive: frozenset[str], allowed: Collection[str] = ()) -> Work[Audit]:
    keys = bank.alphabet.letters
    tally, words = yield from between(0, 0.15, _tally(bank.entries, offensive, allowed, keys))
    overall = yield from between(0.15, 0.2, letters_in([entry.word for entry in bank.entries], keys))
    categories = {}
    for place, (name, members) in enumerate(words.items()):
        start, end = (0.2 + 0.05 * step / len(words) for step in (place, place + 1))
        categories[name] = (
            overall if len(words) == 1 else (yield from between(start, end, letters_in(members, keys)))
        )
    longest = yield from between(0.25, 0.3, _top(list(tally.homes), _length))
    misses, exact = yield from between(0.3, 0.98, measure_misses(bank))
    hardest = yield from between(0.98, 1, _top(list(misses), misses.__getitem__))
    return Audit(
        overall=overall,
        categories=categories,
        distinct=len(tally.homes),
        duplicates=list(tally.duplicates),
        duplicates_within=list(tally.within),
        duplicates_across=tally.across,
        lengths=dict(sorted(tally.lengths.items())),
        longest=[word for word in longest if _length(word) == _length(longest[0])],
        no_vowel=list(tally.no_vowel),
        with_a_or_e=tally.with_a_or_e,
        hardest=[(word, misses[word]) for word in hardest],
        hardest_exact=exact,
        problems=tally.problems,
        layout=bank.layout,
        left_out=bank.left_out,
        language=bank.alphabet.language,
    )


def _length(word: str) -> int:
    return len(word if word.isalpha() else word.translate(_NO_SEPARATORS))


def _tally(
    entries: Sequence[Entry], offensive: frozenset[str], allowed: Collection[str], keys: str
) -> Work[tuple[_Tally, dict[str, list[str]]]]:
    """The tally, and the words of each category."""
    tally = _Tally()
    words: dict[str, list[str]] = {}
    elsewhere: set[tuple[str, str]] = set()
    for done, batch in batches(entries):
        yield done
        for word, category, _spelling in batch:
            words.setdefault(category, []).append(word)
            tally.lengths[_length(word)] += 1
            tally.with_a_or_e += "a" in word or "e" in word
            if word in tally.homes:
                _note_duplicate(tally, word, category, elsewhere)
            else:
                _note_word(tally, word, category, keys, barred=is_barred(word, offensive, allowed))
    return tally, words


def _note_word(tally: _Tally, word: str, category: str, keys: str, *, barred: bool) -> None:
    tally.homes[word] = category
    if _VOWELS.isdisjoint(normalize("NFD", word)):
        tally.no_vowel[word] = None
    if not is_guessable(word, keys):
        tally.problems.append(Problem(word, category, "unguessable", why_unguessable(word, keys)))
    if barred:
        tally.problems.append(Problem(word, category, "offensive", _("offensive; never drawn in the game")))


def _note_duplicate(tally: _Tally, word: str, category: str, elsewhere: set[tuple[str, str]]) -> None:
    tally.duplicates[word] = None
    if category != tally.homes[word] and (word, category) not in elsewhere:
        elsewhere.add((word, category))
        tally.across.setdefault(word, [tally.homes[word]]).append(category)
    elif (word, category) not in tally.within:
        tally.within[word, category] = None
        reason = _("duplicate in {category}").format(category=category)
        tally.problems.append(Problem(word, category, "duplicate", reason))


def why_unguessable(word: str, keys: str) -> str:
    if not (strange := unguessable(word, keys)):
        return _("no letter to be guessed")
    if strange.isdigit():
        return _("digits cannot be guessed: {digits}").format(digits=" ".join(strange))
    return _("characters cannot be guessed: {characters}").format(characters=" ".join(strange))


def letters_in(words: list[str], keys: str) -> Work[Letters]:
    coverage = counts = yield from between(0, 0.6, coverage_of(words, keys))
    opening, left = "", words
    for _turn in range(min(OPENING_LETTERS, len(keys))):
        opening += _best(counts, coverage, opening)
        left = yield from between(0.6, 0.6, filtered(set(opening).isdisjoint, left))
        counts = yield from between(0.6, 0.6, coverage_of(left, keys))
    return Letters(len(words), coverage, opening, len(left) / len(words))


def _best(counts: Mapping[str, int], coverage: Mapping[str, int], taken: str) -> str:
    """Once every word is hit, the rest of the opening is the commonest letters."""
    letters = [letter for letter in coverage if letter not in taken]
    return max(letters, key=lambda letter: (counts[letter], coverage[letter]))


def coverage_of(words: list[str], keys: str) -> Work[dict[str, int]]:
    """How many of the words have each letter."""
    counts: Counter[str] = Counter()
    for done, batch in batches(words):
        yield done
        counts.update(chain.from_iterable(map(set, batch)))
    return {letter: counts[letter] for letter in keys}


def _top(words: list[str], score: Callable[[str], int]) -> Work[list[str]]:
    """The highest scorers, by the alphabet on a tie."""
    top: list[str] = []
    for done, batch in batches(words):
        yield done
        top = nsmallest(LISTED, [*top, *batch], key=lambda word: (-score(word), word))
    return top
