"""Chooses a board's words and marks together, by the word list and by whether some answer fits them all.

A cost is the logarithm of how much further a shape is from a letter than from its nearest one. The other
costs are on that scale, so a letter that is clear by more than they add up to is never changed.
"""

from collections.abc import Generator, Iterator
from functools import reduce
from itertools import islice, product
from math import log
from operator import and_, or_
from typing import NamedTuple

from solver.screenshot.shapes import NOISE
from solver.wordle.facts import facts_of
from solver.wordle.grid import Grid
from solver.wordle.index import Index
from solver.wordle.reading import changed_tiles
from solver.wordle.rules import MARKS, Clue, Clues, rescore, until_solved

NOT_A_WORD = 0.25
NO_ANSWER = 0.35
CLOSE_CALL = 0.15
"""Two readings whose costs differ by less are both possible."""
_RAREST_WORD = 0.05
_FURTHEST_LETTER = NOT_A_WORD + NO_ANSWER + CLOSE_CALL
_CLOSE_MATCH = 70
_MOST_WORDS, _MOST_COLOURINGS, _BEAM = 60, 27, 20
_MOST_OFFERED = 4


class Evidence(NamedTuple):
    """About one tile."""

    distances: list[int] | None
    """From each letter of the alphabet."""
    mark: str | None
    """None, for this or the distances, if the picture does not say."""
    doubtful: bool = False

    def costs(self, alphabet: str) -> dict[str, float]:
        if not self.distances:
            return dict.fromkeys(alphabet, 0.0)
        nearest = min(self.distances) + NOISE
        return {
            letter: log((far + NOISE) / nearest) for letter, far in zip(alphabet, self.distances, strict=True)
        }


class Settled(NamedTuple):
    cost: float
    grid: Grid


class _Option(NamedTuple):
    cost: float
    clue: Clue
    answers: int
    """The words that would give this clue, as the index's bits."""


def settle(index: Index, rows: list[list[Evidence]]) -> Generator[None, None, Settled]:
    options = []
    for row in rows:
        options.append((yield from _options(index, row)))
    chosen = yield from _cheapest(options)
    clues = until_solved(tuple(option.clue for option in chosen))
    unsure = set(_contradicted(index, clues, chosen, rows))
    for place, clue in enumerate(clues):
        rivals = _rivals(chosen, place, options[place])
        unsure.update((place, col) for col in _misspelt(index, clue.guess, rows[place]))
        for col, tile in enumerate(rows[place]):
            letter, mark = clue.guess[col], clue.marks[col]
            overruled = tile.costs(_alphabet(index))[letter] > 0
            contested = any((rival.guess[col], rival.marks[col]) != (letter, mark) for rival in rivals)
            if tile.doubtful or not (tile.distances and tile.mark) or overruled or contested:
                unsure.add((place, col))
        yield
    tiles = tuple(sorted(unsure))
    likely = tuple(
        (place, col, _likely(index, options[place], rows[place][col], col)) for place, col in tiles
    )
    return Settled(_total(chosen), Grid(clues, tiles, likely))


def _alphabet(index: Index) -> str:
    return index.lexicon.language.alphabet


def _likely(index: Index, options: list[_Option], tile: Evidence, col: int) -> str:
    """The letters of the row's best words, then those that the tile looks like, or else the commonest."""
    costs = tile.costs(_alphabet(index))
    words = [option.clue.guess for option in options if option.clue.guess in index.lexicon.weights]

    def unlikeliness(letter: str) -> tuple[float, int]:
        return costs[letter], -index.having_letter(col, letter).bit_count()

    others = sorted(costs, key=unlikeliness)
    return "".join(dict.fromkeys([*(word[col] for word in words), *others]))[:_MOST_OFFERED]


def _options(index: Index, row: list[Evidence]) -> Generator[None, None, list[_Option]]:
    colourings = list(islice(product(*(tile.mark or MARKS for tile in row)), _MOST_COLOURINGS))
    everything, options = (1 << len(index.words)) - 1, []
    for cost, word in _words(index, [tile.costs(_alphabet(index)) for tile in row]):
        for marks in colourings:
            clue = Clue(word, "".join(marks))
            options.append(_Option(cost, clue, index.obeying(facts_of((clue,)), everything)))
        yield
    return options


def _words(index: Index, costs: list[dict[str, float]]) -> list[tuple[float, str]]:
    """The likeliest listed words, and the letters as they look, with each change of one that is close."""
    fitting = reduce(and_, (_resembling(index, col, letters) for col, letters in enumerate(costs)))
    listed = index.listed(fitting)[: 5 * _MOST_WORDS]
    extra = {word: _RAREST_WORD * place / len(listed) for place, word in enumerate(listed)}
    seen = "".join(min(letters, key=letters.__getitem__) for letters in costs)
    extra.setdefault(seen, NOT_A_WORD)
    for col, letters in enumerate(costs):
        for letter, cost in letters.items():
            if cost < CLOSE_CALL:
                extra.setdefault(seen[:col] + letter + seen[col + 1 :], NOT_A_WORD)

    def cost_of(word: str) -> float:
        return extra[word] + sum(costs[col][letter] for col, letter in enumerate(word))

    return sorted((cost_of(word), word) for word in extra)[:_MOST_WORDS]


def _cheapest(rows: list[list[_Option]]) -> Generator[None, None, tuple[_Option, ...]]:
    """A beam search. The clearest rows go first, and so narrow the answers for the others."""
    order = sorted(range(len(rows)), key=lambda place: len(rows[place]))
    beam: list[tuple[float, int, tuple[_Option, ...]]] = [(0, -1, ())]
    for place in order:
        longer = []
        for cost, answers, chosen in beam:
            for option in rows[place]:
                left = answers & option.answers
                ends_answers = NO_ANSWER if answers and not left else 0
                longer.append((cost + option.cost + ends_answers, left, (*chosen, option)))
            longer = sorted(longer, key=lambda state: state[0])[:_BEAM]
            yield
        beam = longer
    return tuple(beam[0][2][order.index(place)] for place in range(len(rows)))


def _answers(chosen: tuple[_Option, ...]) -> int:
    return reduce(and_, (option.answers for option in chosen), -1)


def _total(chosen: tuple[_Option, ...]) -> float:
    return sum(option.cost for option in chosen) + (0 if _answers(chosen) else NO_ANSWER)


def _rivals(chosen: tuple[_Option, ...], place: int, options: list[_Option]) -> list[Clue]:
    """The readings of one row that are nearly as good, with the other rows as chosen."""
    answers = _answers(chosen[:place] + chosen[place + 1 :])

    def cost(option: _Option) -> float:
        return option.cost + (0 if answers & option.answers else NO_ANSWER)

    limit = cost(chosen[place]) + CLOSE_CALL
    return [option.clue for option in options if cost(option) < limit]


def _misspelt(index: Index, word: str, row: list[Evidence]) -> Iterator[int]:
    """Where an unlisted word is one letter from a listed one, and that letter looks loose or reads oddly."""
    having = [index.having_letter(col, letter) for col, letter in enumerate(word)]
    if reduce(and_, having):
        return
    for col, tile in enumerate(row):
        neighbours = reduce(and_, having[:col] + having[col + 1 :])
        is_odd = not all(having[col] & beside for beside in having[max(0, col - 1) : col + 2])
        is_loose = min(tile.distances or [0]) > _CLOSE_MATCH
        if neighbours and (
            is_odd or (is_loose and neighbours & _resembling(index, col, tile.costs(_alphabet(index))))
        ):
            yield col


def _resembling(index: Index, col: int, costs: dict[str, float]) -> int:
    """The words whose letter in this column the tile might show."""
    return reduce(or_, (index.having_letter(col, each) for each in costs if costs[each] < _FURTHEST_LETTER))


def _contradicted(
    index: Index, clues: Clues, chosen: tuple[_Option, ...], rows: list[list[Evidence]]
) -> list[tuple[int, int]]:
    """If no word gives these marks, something may be misread: the tiles to suspect."""
    if _answers(chosen[: len(clues)]):
        return []
    if clues[-1].solved:  # the answer need not be in the list
        return changed_tiles(clues, rescore(clues, clues[-1].guess))
    tiles = [(place, col) for place in range(len(clues)) for col in range(index.length)]
    return [min(tiles, key=lambda tile: sorted(rows[tile[0]][tile[1]].costs(_alphabet(index)).values())[1])]
