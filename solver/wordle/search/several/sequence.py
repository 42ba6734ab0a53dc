"""Advice where a board shows only once the one before is solved.

The hidden boards will show every guess in colour, so a guess also earns by how it splits all the likely
words.
"""

from collections.abc import Generator, Iterable, Sequence

from solver.wordle.game import Game
from solver.wordle.index import code, encode
from solver.wordle.search.lookahead import Breadth
from solver.wordle.search.passes import Advice, Suggestion
from solver.wordle.search.position import Position
from solver.wordle.search.shortlist import Shortlister, crowding

_SHORTLIST = Breadth(first=16, later=1, pair_limit=30)
_LIKELY_WORDS, _GATHERERS = 1200, 24
_FADING = 0.4
"""The share of a hidden board's crowding that is left after each word that is solved before it."""


def advise(
    game: Game, position: Position, openers: Sequence[str], most: int
) -> Generator[None, None, Advice]:
    """`position` is that of the open board. The figures are estimates, with no chance to win."""
    future = yield from _Future.of(game, position)
    spare = game.turns_left - 1 - future.boards
    if spare <= 0 or len(position.words) == 1:
        return (yield from future.rated(position.words[:most]))
    if openers:
        return (yield from future.rated(openers[:most]))
    guesses = [*(yield from position.shortlist(_SHORTLIST)), *(yield from future.gatherers())]
    rated = yield from future.rated(dict.fromkeys(guesses))
    return tuple(sorted(rated, key=lambda each: each.expected_guesses))[:most]


def judge(game: Game, position: Position, guess: str) -> Generator[None, None, Suggestion]:
    return (yield from (yield from _Future.of(game, position)).rated([guess]))[0]


class _Future:
    """The likely words, in the groups that the guesses so far cannot tell apart."""

    def __init__(self, game: Game, position: Position, codes: dict[str, int]) -> None:
        self._position, self._words = position, Shortlister(position.index, codes, hard=False)
        self.boards = len(game.boards) - game.on_show
        tested, groups = 0, dict[int, list[int]]()
        for guess in game.guesses:
            tested |= code(guess)
        for word in codes.values():
            groups.setdefault(word & tested, []).append(word)
        self._tested, self._total = tested, sum(self._words.weight.values())
        self._crowded = [word for group in groups.values() if group[1:] for word in group]

    @classmethod
    def of(cls, game: Game, position: Position) -> Generator[None, None, "_Future"]:
        index = position.index
        likely = filter(index.lexicon.weights.get, index.words[:_LIKELY_WORDS])
        return cls(game, position, (yield from encode(likely)))

    def gatherers(self) -> Generator[None, None, list[str]]:
        """Of the guesses that help the open board, those with the most that is yet untested."""
        shortlister, position = self._position.shortlister, self._position
        probes = yield from shortlister.probes(
            position.codes, position.legal, 4 * _GATHERERS, _SHORTLIST.pair_limit
        )
        probes.sort(key=lambda guess: (guess & self._tested).bit_count())
        return [shortlister.names[guess] for guess in probes[:_GATHERERS]]

    def rated(self, guesses: Iterable[str]) -> Generator[None, None, Advice]:
        share, found = sum(_FADING**later for later in range(1, self.boards + 1)), []
        for guess in guesses:
            now = self._position.rough_guesses(guess)
            later = self._crowding(guess) * share / _FADING ** self._solving(guess)
            found.append(Suggestion(guess, now + self.boards + later, None))
            yield
        return tuple(found)

    def _solving(self, guess: str) -> float:
        """The chance that the guess is the open board's answer, so that no other comes before the next."""
        return self._position.shortlister.weight.get(code(guess), 0) / sum(self._position.weights)

    def _crowding(self, guess: str) -> float:
        tested, groups = self._tested | code(guess), dict[int, list[int]]()
        for word in self._crowded:
            groups.setdefault(word & tested, []).append(self._words.weight[word])
        return sum(sum(group) * crowding(group) for group in groups.values() if group[1:]) / self._total
