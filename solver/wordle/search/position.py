"""One moment of a game, prepared for searching."""

from collections.abc import Generator, Sequence
from math import log

from solver.wordle.facts import first_letter
from solver.wordle.game import Game
from solver.wordle.index import Index, code, encode
from solver.wordle.reading import candidates
from solver.wordle.search.lookahead import (
    GUESS,
    NO_CEILING,
    Breadth,
    Costing,
    Search,
    unpack,
    worth_an_odd_word,
)
from solver.wordle.search.shortlist import LATE, LATE_LOSS_PRICE, LOSS_PRICE, Shortlister, crowding

SEARCHED_WHOLE = 120
"""With more candidates than this, the search leaves out a tail of very unlikely ones."""

_MANY = 5000
_SAMPLE, _GROUPS_A_GUESS = 2500, 30
"""Of an own list's candidates past `_MANY`, so many are searched. A guess parts them into about so many."""
_WORDS_A_GUESS = 200
"""A shortlist is ordered on the heaviest candidates only: so many for each guess that it is to hold."""

TAIL_SHARE, TAIL_WORD = 100, 20
"""The tail holds at most 1/100 of the weight, in words at most 1/20 as heavy as the heaviest."""


def prepare(
    index: Index, game: Game, everyday: bool = False, with_tail: bool = False
) -> Generator[None, None, "Position | None"]:
    """None where there is nothing to advise: the game is over, or no word that the game accepts fits."""
    words = list(
        filter(index.accepted.__contains__, filter(index.lexicon.weights.get, candidates(index, game)))
    )
    if not (words and game.in_play):
        return None
    if len(words) > _MANY:
        yield
        if game.rules.word_set.is_own:
            codes = yield from encode(words[at * len(words) // _SAMPLE] for at in range(_SAMPLE))
            return Position(index, game, codes, False, everyday, log(len(words) / _SAMPLE, _GROUPS_A_GUESS))
    codes = yield from encode(words if with_tail else _core(index, words))
    return Position(index, game, codes, whole=len(codes) == len(words), everyday=everyday)


class Position:
    def __init__(
        self, index: Index, game: Game, codes: dict[str, int], whole: bool, everyday: bool, unseen: float = 0
    ) -> None:
        """`codes` has the candidates to search, likeliest first; `whole` says that none was left out.

        Where they are only a sample, `unseen` is the guesses that the others are reckoned to add.
        """
        self.index, self._whole, self._unseen = index, whole, unseen
        self.turns = game.turns_left
        self._loss_price = LOSS_PRICE if self.turns > LATE else LATE_LOSS_PRICE
        self.words, self.codes = list(codes), tuple(codes.values())
        self.weights = [index.lexicon.weights[word] for word in codes]
        self.shortlister = Shortlister(index, codes, game.rules.hard, everyday)
        binding = (fact for fact in game.facts() if game.rules.hard and fact.binds_in_hard_mode)
        self._allowed = index.obeying([*binding, *first_letter(game.rules)], index.probes)
        self.legal = self._allowed & self.shortlister.preferred
        """The guesses that may be advised to test letters."""
        self.odd = self._allowed & ~self.legal
        """The others that the game allows, which few people know."""

    def search(self, breadth: Breadth) -> Search:
        return Search(self.shortlister, breadth, self._loss_price)

    def cost(self, search: Search, guess: str, ceiling: int = NO_CEILING) -> Costing:
        return search.cost_of(code(guess), self.codes, self.turns, self._allowed, ceiling)

    def outcome(self, cost: int) -> tuple[float, float | None]:
        """Expected guesses, and the chance to win. With a tail left out, no win is called certain."""
        (guesses, lost), total = unpack(cost, self._loss_price), sum(self.weights)
        if self._unseen:
            return guesses / total + self._unseen, None
        return guesses / total, min(1 - lost / total, 1.0 if self._whole else 0.9999)

    def rough_guesses(self, guess: str) -> float:
        """What the sizes of its groups suggest, with no search."""
        bits, groups = code(guess), dict[int, list[int]]()
        for word, weight in zip(self.codes, self.weights, strict=True):
            groups.setdefault(word & bits, []).append(weight)
        groups.pop(bits, None)
        return 1 + sum(sum(group) * (1 + crowding(group)) for group in groups.values()) / sum(self.weights)

    def shortlist(self, breadth: Breadth) -> Generator[None, None, list[str]]:
        """The guesses worth trying now, the most promising first, and always some candidates."""
        shortlister, most = self.shortlister, breadth.first
        guesses = list(shortlister.sayable(self.codes, self.turns)[: 2 * most])
        if self.turns > 1 and len(self.codes) > 2:
            probes = yield from shortlister.probes(self.codes, self.legal, 6 * most, breadth.pair_limit)
            best, few = (yield from self._ordered(guesses + probes, most, breadth)), 1 + most // 8
            if len(shortlister.weight.keys() & best) < few:
                answers = list(filter(shortlister.weight.__contains__, guesses + probes))
                best += yield from self._ordered(answers, few, breadth)
            guesses = list(dict.fromkeys(best))
        else:
            guesses = guesses[:most]
        return [shortlister.names[guess] for guess in guesses]

    def odd_shortlist(self, breadth: Breadth) -> Generator[None, None, list[str]]:
        shortlister = self.shortlister
        guesses = yield from shortlister.probes(self.codes, self.odd, 6 * breadth.first, breadth.pair_limit)
        return [
            shortlister.names[guess] for guess in (yield from self._ordered(guesses, breadth.first, breadth))
        ]

    def _ordered(self, guesses: list[int], most: int, breadth: Breadth) -> Generator[None, None, list[int]]:
        words = self.codes if self.turns == LATE else self.codes[: _WORDS_A_GUESS * breadth.first]
        return self.shortlister.ordered(filter(self._helps, guesses), words, self.turns, most)

    def worth_an_odd_word(self, cost: int, odd_cost: int) -> bool:
        return worth_an_odd_word(cost % GUESS - odd_cost % GUESS, sum(self.weights), self.turns)

    def may_be_answer(self, word: str) -> bool:
        return code(word) in self.shortlister.weight

    def _helps(self, guess: int) -> bool:
        marks = self.codes[0] & guess
        return marks == guess or any(word & guess != marks for word in self.codes)


def _core(index: Index, words: Sequence[str]) -> Sequence[str]:
    weights = list(map(index.lexicon.weights.__getitem__, words))
    spare, light, kept = sum(weights) // TAIL_SHARE, weights[0] // TAIL_WORD, len(words)
    while kept > SEARCHED_WHOLE and weights[kept - 1] <= min(spare, light):
        kept -= 1
        spare -= weights[kept]
    return words[:kept]
