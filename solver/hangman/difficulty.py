"""How often the solver misses on each word of a bank, when it knows the bank but not the category.

Words that have looked alike so far get the same advice, so one walk of the solver's decisions plays them all.
"""

from collections import Counter
from typing import NamedTuple

from solver.hangman.bank import Bank
from solver.hangman.board import LIVES
from solver.hangman.letters import SEPARATORS, is_guessable, shape_of
from solver.hangman.search import MAX_CANDIDATES, Allowance, search
from solver.hangman.steps import BATCH, batches
from solver.work import Work, between

MAX_SEARCHED = 2_000
"""A larger bank is measured by the most likely letter alone, which keeps the time linear."""

_SPLITS_AT_LEAST, _SPLITS_A_WORD, _SPLITS_AT_MOST = 280_000, 1_000, 1_200_000
"""One budget for all the searches of a bank. Ordinary words of mixed lengths need 800 to 950 each."""

_SORTED = 0.1
_SMALL = 50
"""So few words are played to the end between two pauses."""
_WORD_COST = 5
"""Playing a word to the end costs about as much as this many of a batch's items."""


class _Group(NamedTuple):
    words: list[str]
    tried: str
    misses: int


class Measured(NamedTuple):
    misses: dict[str, int]
    exact: bool
    """Whether the budget lasted, so that every word was played as the solver plays it."""


def measure_misses(bank: Bank) -> Work[Measured]:
    """The misses on every guessable word, played on past the sixth."""
    letters, shapes = yield from between(0, _SORTED, _prepare(bank))
    pending = [_Group(words, "", 0) for words in shapes.values()]
    misses: dict[str, int] = {}
    allowance = Allowance(_budget(len(letters)))
    spent = 0
    while pending:
        group = pending.pop()
        done = _SORTED + (1 - _SORTED) * len(misses) / len(letters)
        if len(group.words) == 1:
            misses[group.words[0]] = group.misses
        elif len(group.words) <= _SMALL and allowance.left <= 0:
            _play_out(group, letters, misses)
        else:
            pending += yield from between(done, done, _advance(group, letters, allowance))
        if (spent := spent + len(group.words) * _WORD_COST) > BATCH:
            spent = 0
            yield done
    return Measured(misses, exact=allowance.left > 0)


def _budget(words: int) -> int:
    """Once it is spent, the most likely letter stands in for the search."""
    if words > MAX_SEARCHED:
        return 0
    return min(max(_SPLITS_AT_LEAST, _SPLITS_A_WORD * words), _SPLITS_AT_MOST)


def _prepare(bank: Bank) -> Work[tuple[dict[str, str], dict[str, list[str]]]]:
    """Each word's distinct letters, and the words of each shape."""
    letters: dict[str, str] = {}
    shapes: dict[str, list[str]] = {}
    for done, entries in batches(bank.entries):
        yield done
        for word, _, _ in entries:
            if word not in letters and is_guessable(word, bank.alphabet.letters):
                letters[word] = "".join(set(word).difference(SEPARATORS))
                shapes.setdefault(shape_of(word), []).append(word)
    return letters, shapes


def _play_out(start: _Group, letters: dict[str, str], misses: dict[str, int]) -> None:
    """What `_advance` does without a search, to the end. A large bank spends most of its time here."""
    pending: list[tuple[list[str], str, int]] = [start]
    while pending:
        words, tried, missed = pending.pop()
        text = "".join(map(letters.__getitem__, words))
        letter = max(sorted(set(text).difference(tried)), key=text.count)
        parts: dict[tuple[int, ...], list[str]] = {}
        for word in words:
            parts.setdefault(tuple(map(len, word.split(letter))), []).append(word)
        for part in parts.values():
            if len(part) == 1:
                misses[part[0]] = missed + (letter not in part[0])
            else:
                pending.append((part, tried + letter, missed + (letter not in part[0])))


def _advance(group: _Group, letters: dict[str, str], allowance: Allowance) -> Work[list[_Group]]:
    """The groups that the solver's next letter leaves."""
    letter = yield from _choose(group, letters, allowance)
    parts: dict[tuple[int, ...], list[str]] = {}
    for done, words in batches(group.words):
        if done:
            yield done
        for word in words:
            parts.setdefault(tuple(map(len, word.split(letter))), []).append(word)
    tried = group.tried + letter
    return [_Group(words, tried, group.misses + (letter not in words[0])) for words in parts.values()]


def _choose(group: _Group, letters: dict[str, str], allowance: Allowance) -> Work[str]:
    counts: Counter[str] = Counter()
    for done, words in batches(group.words):
        if done:
            yield done
        counts.update("".join(map(letters.__getitem__, words)))
    ranked = sorted(sorted(counts.keys() - group.tried), key=counts.__getitem__, reverse=True)
    if allowance.left > 0 and group.misses < LIVES and len(group.words) <= MAX_CANDIDATES:
        yield 0
        weighted = [(word, 1) for word in group.words]
        if plan := (yield from search(weighted, "".join(ranked), LIVES - group.misses, allowance)):
            return plan.letter
    return ranked[0]
