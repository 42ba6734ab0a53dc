"""Chooses the next letter from the board alone."""

import re
from collections.abc import Mapping
from math import prod
from typing import Literal, NamedTuple

from solver.hangman.bank import Bank
from solver.hangman.belief import Belief, Source, believe
from solver.hangman.board import Board
from solver.hangman.candidates import Candidates, Fits, NearMiss, near_miss
from solver.hangman.dictionary import Dictionary
from solver.hangman.index import Index, build_index
from solver.hangman.letters import BLANK, SEPARATORS, is_guessable, shape_of
from solver.hangman.round import Round
from solver.hangman.search import MAX_CANDIDATES, search
from solver.hangman.spelling import spelling_chances
from solver.hangman.steps import Cache, batches
from solver.work import Work, between

_WORD = re.compile(f"([^{re.escape(SEPARATORS.replace(chr(39), ''))}]+)")
_SAMPLE_LENGTHS = range(4, 13)
_INDEXES_KEPT = 32
_ADVICE_KEPT = 2_000
_SEARCH_STARTS = 0.7
_SEARCH_SHARE = 0.75
"""When the likeliest few candidates hold this much of the weight, the search leaves the others out."""
_PHRASE_SHARE = 0.97
"""A phrase needs more, since its long tail of answers makes a plan for the likeliest few a worse guide."""
_RIVALS, _RIVAL_GAP = 4, 0.15
"""So many letters, at most so much less likely than the likeliest, are compared by what they tell."""
_CAUTION = 1.5
_FAINT = 200
"""A name with less than one part in this many of the weight is neither searched nor shown."""


Basis = Literal["search", "count", "information", "spelling"]


class Advice(NamedTuple):
    letters: list[tuple[str, float]]
    """Each letter worth trying and its chance to hit, the best first. Empty once the game is over."""
    candidates: Candidates
    basis: Basis
    """Exact search, the most likely letter, a likely one that tells more, or other words' spelling."""
    win_chance: float | None = None
    """Known after a search, if the answer is a candidate. Candidates that were left out count as lost."""
    outside: bool = False
    """Whether some word of the candidates is a name or a newer word, since nothing in ENABLE fits there."""
    near: NearMiss | None = None
    """Looked for when nothing fits."""
    names: tuple[tuple[str, float], ...] = ()
    """The likeliest answers that are no candidates, since ENABLE lacks a word of them, and their chances."""
    answers: tuple[tuple[str, float], ...] = ()
    """The likeliest of the candidates and the names together, with the chances that chose the letter."""


def by_chance(chances: Mapping[str, float]) -> list[str]:
    """The letters that may hit, the most likely first, then by the alphabet."""
    return sorted(
        (letter for letter in chances if chances[letter]), key=lambda letter: (-chances[letter], letter)
    )


class Solver:
    """Solves against a bank if it has one, else the dictionary. Keep it: it caches indexes and advice.

    With both, the dictionary advises when no word of the bank fits.
    """

    def __init__(self, dictionary: Dictionary | None = None, bank: Bank | None = None) -> None:
        self._dictionary = dictionary or Dictionary("")
        self._bank = bank
        self._shapes: dict[tuple[str | None, str], dict[str, None]] = {}
        self._indexes: Cache[Index] = Cache(_INDEXES_KEPT)
        self._advice: Cache[Advice] = Cache(_ADVICE_KEPT)

    def advise(self, board: Board, category: str | None = None) -> Work[Advice]:
        """`category` is one of the bank's, or None for all of them."""
        return self._advice.get((board, category), self._advise(board, category))

    def _advise(self, board: Board, category: str | None) -> Work[Advice]:
        pieces = ["", board.pattern, ""] if self._bank else _WORD.split(board.pattern)
        parts, outside = yield from between(0, 0.3, self._fit(pieces[1::2], board, category))
        candidates = Candidates(parts, pieces[::2])
        outside = outside and bool(candidates.count)
        if board.state != "playing":
            return Advice([], candidates, "count", outside=outside)
        if self._bank:
            belief = Belief({(0, 1): [Source(parts[0])]}, pieces[::2])
        else:
            belief = yield from between(0.3, 0.5, believe(self._dictionary, board, pieces))
        if not belief.weight:
            chances = yield from between(0.5, 0.9, self._improvise(board))
            near = yield from between(0.9, 1, self._near_miss(parts, board))
            return Advice(_chart(by_chance(chances), chances), candidates, "spelling", near=near)
        yield _SEARCH_STARTS
        advice = yield from between(_SEARCH_STARTS, 1, _decide(board, candidates, belief))
        return advice._replace(outside=outside)

    def _fit(self, patterns: list[str], board: Board, category: str | None) -> Work[tuple[list[Fits], bool]]:
        """The words for each part, and whether any part has to take them from outside ENABLE."""
        parts, outside = [], False
        for place, pattern in enumerate(patterns):
            start, end = place / len(patterns), (place + 1) / len(patterns)
            index = yield from between(start, end, self._index(shape_of(pattern), category))
            words = index.fitting(pattern, board.tried)
            if not words and not self._bank:
                spare = yield from between(end, end, self._dictionary.index(shape_of(pattern), spare=True))
                if names := spare.fitting(pattern, board.tried):
                    index, words, outside = spare, names, True
            parts.append(Fits(index, words, pattern))
        return parts, outside

    def _near_miss(self, parts: list[Fits], board: Board) -> Work[NearMiss | None]:
        part = next(part for part in parts if not part.words)
        near = near_miss(part.source, part.pattern, board)
        if near or self._bank:
            return near
        spare = yield from self._dictionary.index(shape_of(part.pattern), spare=True)
        return near_miss(spare, part.pattern, board)

    def _index(self, shape: str, category: str | None) -> Work[Index]:
        if not self._bank:
            return self._dictionary.index(shape)
        return self._indexes.get((category, shape), self._bank_index(self._bank, shape, category))

    def _bank_index(self, bank: Bank, shape: str, category: str | None) -> Work[Index]:
        if not self._shapes:
            self._shapes = yield from between(0, 0.7, _sort_by_shape(bank))
        words = list(self._shapes.get((category, shape), ()))
        return (yield from between(0.7, 1, build_index([(1, words)], len(shape))))

    def _improvise(self, board: Board) -> Work[dict[str, float]]:
        patterns = [pattern for pattern in _WORD.findall(board.pattern) if BLANK in pattern]
        each = []
        for place, pattern in enumerate(patterns):
            done = place / len(patterns)
            each.append((yield from between(done, done, self._improvise_word(pattern, board))))
        return _in_any(each)

    def _improvise_word(self, pattern: str, board: Board) -> Work[dict[str, float]]:
        """From the dictionary, else from its names and newer words, else from letter patterns."""
        for spare in (False, True):
            index = yield from self._dictionary.index(shape_of(pattern), spare=spare)
            if words := index.fitting(pattern, board.tried):
                return Fits(index, words, pattern).chances(board.untried)
        samples = []
        for length in sorted(_SAMPLE_LENGTHS, key=lambda length: abs(length - len(pattern)))[:2]:
            samples.append((yield from self._dictionary.index(BLANK * length)))
        return (yield from spelling_chances(pattern, board.untried, samples))


def play(solver: Solver, start: Round, category: str | None = None) -> Work[Round]:
    """Follow the advice to the end of a round. The solver is shown only the board."""
    state = start
    while not state.over:
        advice = yield from between(0, 0, solver.advise(state.board, category))
        state = state.guess(advice.letters[0][0])
    return state


def _sort_by_shape(bank: Bank) -> Work[dict[tuple[str | None, str], dict[str, None]]]:
    """The distinct guessable words of each shape, for each category and, under None, for all."""
    shapes: dict[tuple[str | None, str], dict[str, None]] = {}
    for done, entries in batches(bank.entries):
        yield done
        for word, category, _ in entries:
            if is_guessable(word, bank.alphabet.letters):
                shape = shape_of(word)
                shapes.setdefault((category, shape), {})[word] = None
                shapes.setdefault((None, shape), {})[word] = None
    return shapes


def _in_any(each: list[dict[str, float]]) -> dict[str, float]:
    """The chance that a letter is in at least one of several independent words."""
    if len(each) < 2:
        return each[0] if each else {}
    return {letter: 1 - prod(1 - chances[letter] for chances in each) for letter in each[0]}


def _decide(board: Board, candidates: Candidates, belief: Belief) -> Work[Advice]:
    chances = belief.chances(board.untried)
    letters = by_chance(chances)
    # An untouched board is the first thing asked, and must be answered at once.
    if not board.tried and candidates.count > MAX_CANDIDATES:
        return Advice(_chart(letters, chances), candidates, "count")
    likeliest = [
        (answer, weight, is_candidate)
        for answer, weight in belief.heaviest(MAX_CANDIDATES)
        if (is_candidate := candidates.holds(answer)) or weight * _FAINT >= belief.weight
    ]
    names = tuple((answer, weight / belief.weight) for answer, weight, listed in likeliest if not listed)
    few = [(answer, weight) for answer, weight, _ in likeliest]
    answers = tuple((answer, weight / belief.weight) for answer, weight in few)

    def led_by(best: str, basis: Basis, win_chance: float | None = None) -> Advice:
        chart = _chart(sorted(letters, key=lambda letter: letter != best), chances)
        return Advice(chart, candidates, basis, win_chance, names=names, answers=answers)

    share = sum(weight for _, weight in few) / belief.weight
    is_phrase = len(candidates.parts) > 1
    is_whole = len(few) - len(names) == candidates.count
    is_few = share >= (_PHRASE_SHARE if is_phrase else _SEARCH_SHARE) and (is_whole or few[0][1] > few[-1][1])
    if is_few and (plan := (yield from search(few, "".join(letters), board.lives_left))):
        return led_by(plan.letter, "search", plan.win_chance * (1 if is_whole else share))
    best = (yield from _most_telling(letters, chances, belief)) if is_phrase else letters[0]
    return led_by(best, "count" if best == letters[0] else "information")


def _most_telling(letters: list[str], chances: dict[str, float], belief: Belief) -> Work[str]:
    """Lives are the cost of information, so the best letter gives the most of it for its risk."""
    rivals = [letter for letter in letters[:_RIVALS] if chances[letter] > chances[letters[0]] - _RIVAL_GAP]
    if len(rivals) == 1 or chances[letters[0]] > _PHRASE_SHARE:
        return letters[0]
    worth = {}
    for letter in rivals:
        worth[letter] = belief.information(letter) / (1 - chances[letter]) ** _CAUTION
        yield 1
    return max(rivals, key=worth.__getitem__)


def _chart(letters: list[str], chances: dict[str, float]) -> list[tuple[str, float]]:
    return [(letter, chances[letter]) for letter in letters]
