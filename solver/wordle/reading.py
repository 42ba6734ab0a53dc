"""Which words fit the clues, and, when a tile was tapped wrongly, what the player probably meant."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, islice, product
from typing import NamedTuple

from solver.wordle.facts import facts_of
from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.rules import GREY, MARKS, YELLOW, Clue, Clues, rescore

MOST_REPAIRS = 3
SLIP_ODDS = 20
"""A repair of one more tile needs this many times the weight to rank as high."""


class Repair(NamedTuple):
    clues: Clues
    words: list[str]
    """What would fit, likeliest first."""


class Reading(NamedTuple):
    game: Game
    """Of one board."""
    words: list[str]
    """The candidates, newer words among them, likeliest first."""
    repairs: list[Repair]
    """Best first. Empty when the clues fit as entered, or when nothing near them does."""
    answer: str | None
    """The word that got all greens, if the other rows allow it. It need not be in the list."""

    @property
    def clues(self) -> Clues:
        return self.game.clues

    @property
    def in_play(self) -> bool:
        return self.game.in_play


def candidates(index: Index, game: Game) -> list[str]:
    return index.listed(index.obeying(game.facts(), index.answers))


def read(index: Index, game: Game, suspect: int | None = None) -> Reading:
    """`suspect` is the place of a clue to blame before any other, such as the one being entered."""
    clues, words = game.clues, candidates(index, game)
    winner = next((clue.guess for clue in clues if clue.solved), None)
    witness = words[0] if words else winner  # one word fits exactly only if they all do
    if witness and rescore(clues, witness) == clues:
        return Reading(game, words, [], winner)
    repairs = _rescored(index, game, words) if words else list(_nearby(index, game))
    repairs.sort(key=lambda repair: (-_likelihood(index, clues, repair), repair.clues))
    if winner and not repairs:
        repairs = [Repair(rescore(clues, winner), [winner])]
    return Reading(game, words, _blaming(suspect, clues, repairs)[:MOST_REPAIRS], None)


def _blaming(suspect: int | None, clues: Clues, repairs: list[Repair]) -> list[Repair]:
    """Repairs of that clue alone go first, but leave a place for the best other one."""
    alone = (each for each in repairs if {row for row, _ in changed_tiles(clues, each.clues)} == {suspect})
    first = list(islice(alone, MOST_REPAIRS - 1))
    return first + [repair for repair in repairs if repair not in first]


def changed_tiles(before: Clues, after: Clues) -> list[tuple[int, int]]:
    return [
        (row, col)
        for row, (old, new) in enumerate(zip(before, after, strict=True))
        for col, mark in enumerate(old.marks)
        if mark != new.marks[col]
    ]


def _likelihood(index: Index, clues: Clues, repair: Repair) -> float:
    weight = sum(map(index.lexicon.weights.__getitem__, repair.words))
    slips: int = SLIP_ODDS ** len(changed_tiles(clues, repair.clues))
    return weight / slips


def _rescored(index: Index, game: Game, words: list[str]) -> list[Repair]:
    """The marks that the game would have given for the words that counting leaves."""
    repairs = []
    while words:
        fixed = rescore(game.clues, words[0])
        repairs.append(Repair(fixed, candidates(index, game._replace(boards=(fixed,)))))
        covered = set(repairs[-1].words)
        words = [word for word in words if word not in covered]
    return repairs


def _nearby(index: Index, game: Game) -> Iterator[Repair]:
    """Every change of one or two tiles that lets some word fit."""
    clues = game.clues

    def extend(done: Clues, fitting: int, changes_left: int) -> Iterator[Repair]:
        if len(done) == len(clues):
            yield Repair(done, index.listed(fitting))
            return
        for changes in range(changes_left + 1):
            for clue in _retapped(clues[len(done)], changes):
                if still := fitting & exactly(clue):
                    yield from extend((*done, clue), still, changes_left - changes)

    @lru_cache(maxsize=512)
    def exactly(clue: Clue) -> int:
        return index.obeying(facts_of((clue,)), index.answers) if _in_order(clue) else 0

    allowed = index.obeying(game.given_facts(), index.answers)
    return extend((), allowed, 2) if allowed else iter(())


def _retapped(clue: Clue, changes: int) -> Iterator[Clue]:
    for cols in combinations(range(len(clue.marks)), changes):
        choices = [
            [other for other in MARKS if other != mark] if col in cols else [mark]
            for col, mark in enumerate(clue.marks)
        ]
        yield from (Clue(clue.guess, "".join(marks)) for marks in product(*choices))


def _in_order(clue: Clue) -> bool:
    """The game never makes a letter yellow to the right of a grey copy of it."""
    tiles = list(zip(clue.guess, clue.marks, strict=True))
    return not any(
        mark == YELLOW and (letter, GREY) in tiles[:col] for col, (letter, mark) in enumerate(tiles)
    )
