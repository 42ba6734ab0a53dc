"""Deals the game's rounds from a bank."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from solver.errors import InputError
from solver.hangman.audit import coverage_of
from solver.hangman.bank import Bank, Entry
from solver.hangman.difficulty import measure_misses
from solver.hangman.letters import is_guessable
from solver.hangman.offensive import is_barred
from solver.hangman.round import Round
from solver.hangman.steps import batches, filtered
from solver.messages import _
from solver.work import Work, between

DIFFICULTIES = ("easy", "medium", "hard")
"""The solver misses never, once, or more often."""


class Draw(NamedTuple):
    round: Round
    clue: str
    seen: tuple[str, ...]
    """The words that still count as seen. The new one joins them once it is played."""
    difficulty: str | None
    """The one asked for, or the nearest that has words."""
    restarted: bool
    """Whether every word had been seen, so that they now come round again."""


class Deck:
    """A bank's playable entries. Keep it: it remembers their difficulty once that is measured."""

    def __init__(self, bank: Bank, offensive: frozenset[str], allowed: Collection[str] = ()) -> None:
        self._bank = bank
        self._offensive, self._allowed = offensive, allowed
        self._entries: list[Entry] = []
        self._misses: dict[str, int] = {}

    def draw(
        self,
        random: Random,
        seen: Sequence[str] = (),
        category: str | None = None,
        difficulty: str | None = None,
    ) -> Work[Draw]:
        """No word returns until all those of the category and difficulty have been seen."""
        difficulty, pool = yield from between(0, 0.9, self.pool(category, difficulty))
        fresh, kept = yield from between(0.9, 1, unseen(pool, seen))
        entry = random.choice(fresh)
        start = Round(entry.spelling, entry.category, letters=self._bank.alphabet.letters)
        return Draw(start, entry.clue, tuple(kept), difficulty, restarted=len(kept) < len(seen))

    def pool(self, category: str | None, difficulty: str | None) -> Work[tuple[str | None, list[Entry]]]:
        """The nearest difficulty that has words, and its entries."""
        pool = yield from between(0, 0.1, self.playable(category))
        if not pool:
            raise InputError(
                _("The category {name!r} has no word that can be played.").format(name=category)
                if category
                else _("The word list has no word that can be played.")
            )
        if difficulty:
            return (yield from between(0.1, 1, self._nearest(pool, difficulty)))
        return difficulty, pool

    def first_letter_odds(self, category: str | None = None) -> Work[dict[str, float]]:
        """The chance that each letter hits as a round's first guess."""
        pool = yield from between(0, 0.5, self.playable(category))
        words, keys = [entry.word for entry in pool], self._bank.alphabet.letters
        counts = yield from between(0.5, 1, coverage_of(words, keys))
        return {letter: count / max(len(pool), 1) for letter, count in counts.items()}

    def playable(self, category: str | None) -> Work[list[Entry]]:
        if not self._entries:
            self._entries = yield from between(0, 0.9, filtered(self._can_deal, self._bank.entries))
        pool = filtered(lambda entry: category in (None, entry.category), self._entries)
        return (yield from between(0.9, 1, pool))

    def _can_deal(self, entry: Entry) -> bool:
        word, keys = entry.word, self._bank.alphabet.letters
        return is_guessable(word, keys) and not is_barred(word, self._offensive, self._allowed)

    def _nearest(self, pool: list[Entry], difficulty: str) -> Work[tuple[str, list[Entry]]]:
        if not self._misses:
            self._misses = (yield from measure_misses(self._bank)).misses
        levels: dict[int, list[Entry]] = {}
        for _done, entries in batches(pool):
            yield 1
            for entry in entries:
                levels.setdefault(min(self._misses[entry.word], len(DIFFICULTIES) - 1), []).append(entry)
        level = min(levels, key=lambda level: (abs(level - DIFFICULTIES.index(difficulty)), level))
        return DIFFICULTIES[level], levels[level]


def unseen(pool: list[Entry], seen: Sequence[str]) -> Work[tuple[list[Entry], Sequence[str]]]:
    """The entries to draw from, and the words still to remember. A pool that has run out starts again."""
    known = set(seen)
    if fresh := (yield from filtered(lambda entry: entry.word not in known, pool)):
        return fresh, seen
    words = {entry.word for entry in pool}
    last = next(word for word in reversed(seen) if word in words)
    others = [entry for entry in pool if entry.word != last]
    return others or pool, [word for word in seen if word not in words]
