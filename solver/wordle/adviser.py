"""Finds advice: the stored openers where they apply, else a recent result, else a search."""

from collections.abc import Generator
from math import inf

from solver.wordle.book import GLANCE, Book, Books, replies_count_tail
from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.refusals import RefusingIndex
from solver.wordle.rules import CLASSIC, UNTOLD, Rules
from solver.wordle.search.passes import EFFORTS, SUGGESTIONS, Advice, Effort, Suggestion, advise, compare
from solver.wordle.search.position import Position, prepare
from solver.work import Drafts

_REMEMBERED, _VARIANTS = 64, 4
_TURNS_FOR_AN_OPENER = 4
"""In a shorter game the first guess is searched for like any other."""
_EARLY = 5
"""With so many turns left, a game is still early."""


class Adviser:
    def __init__(
        self,
        index: Index,
        books: Books | None = None,
        effort: Effort = EFFORTS["normal"],
        everyday: bool = True,
    ) -> None:
        """With `everyday`, a guess that only tests letters is a well-known word, unless another wins more."""
        self.index, self.lexicon, self.effort, self.everyday = index, index.lexicon, effort, everyday
        self._books = books or {}
        self._recent: dict[Game, Advice] = {}
        self._variants: dict[tuple[bool, frozenset[str]], Adviser] = {}
        self._refusers: dict[frozenset[str], Adviser] = {}

    def preferring(self, everyday: bool = True, past: frozenset[str] = frozenset()) -> "Adviser":
        """An adviser on the same words, for a player's choice of words and list of past answers."""
        if everyday == self.everyday and not past:
            return self
        if (everyday, past) not in self._variants:
            if len(self._variants) >= _VARIANTS:
                self._variants.clear()
            index = Index(self.lexicon.after(past)) if past else self.index
            books = {key: book.inexact() if past else book for key, book in self._books.items()}
            self._variants[everyday, past] = Adviser(index, books, self.effort, everyday)
        return self._variants[everyday, past]

    def refusing(self, words: frozenset[str]) -> "Adviser":
        """An adviser for a game that has refused these words. They stay in the count, with no chance."""
        if not (words := words & self.index.accepted):
            return self
        if words not in self._refusers:
            if len(self._refusers) >= _VARIANTS:
                self._refusers.clear()
            books = {key: _without(book, words) for key, book in self._books.items()}
            self._refusers[words] = Adviser(
                RefusingIndex(self.index, words), books, self.effort, self.everyday
            )
        return self._refusers[words]

    def advise(self, game: Game, most: int = SUGGESTIONS) -> Drafts[Advice]:
        """At least the `most` best guesses, where so many are of any use. No draft has another first word."""
        if game.rules.first == UNTOLD:
            return ()
        known = self.at_hand(game)
        if known and (known[0].win_chance is not None or game in self._recent):
            return known
        advice = yield from self._search(game, [each.word for each in known], most)
        if most >= SUGGESTIONS:
            self._recent[game] = advice
            if len(self._recent) > _REMEMBERED:
                del self._recent[next(iter(self._recent))]
        return advice

    def _search(self, game: Game, openers: list[str], most: int) -> Drafts[Advice]:
        if game.rules.boards > 1:
            from solver.wordle.search.several import advice  # here, so that the helper starts without it

            book = self.book(game.rules)
            openers = book.several.get(min(game.rules.boards, advice.MOST_FITTED)) or [
                each.word for each in book.openers
            ]
            return (yield from advice.advise(game, self.position, self.effort, openers, most))
        position = yield from self.position(game)
        if position is None:
            return ()
        if openers:
            rated = yield from compare(position, openers, GLANCE)
            return tuple(sorted(rated, key=lambda each: each.word != openers[0]))  # which is already on show
        effort = self.effort
        if game.fresh:
            return (yield from advise(position, effort._replace(when_safe=effort.budget), most))
        return (yield from advise(position, effort, most, effort.early if game.turns_left >= _EARLY else inf))

    def at_hand(self, game: Game) -> Advice:
        """The advice that needs no search. It has no win chances if a search has still to find them."""
        return self._recent.get(game) or self._stored(game)

    def position(self, game: Game) -> Generator[None, None, Position | None]:
        """With the words that its advice rests on, so that the figures of other guesses compare."""
        is_stored_reply = bool(game.clues and self._stored(game))
        return prepare(self.index, game, self.everyday, is_stored_reply and replies_count_tail(game.rules))

    def book(self, rules: Rules) -> Book:
        book = Book() if rules.first else self._books.get((self.everyday, rules.hard), Book())
        return book if rules.turns == CLASSIC.turns else book.inexact()

    def stored_opener(self, word: str, rules: Rules) -> Suggestion | None:
        book = self.book(rules)
        return next((opener for opener in book.openers if book.exact and opener.word == word), None)

    def rate_opener(self, word: str, rules: Rules) -> Drafts[Suggestion]:
        """Figures for any first guess that compare with those of the advised ones."""
        return self.stored_opener(word, rules) or (yield from self.glance_at_opener(word, rules))

    def glance_at_opener(self, word: str, rules: Rules) -> Generator[None, None, Suggestion]:
        position = yield from self.position(Game(rules=rules))
        assert position, "a lexicon has an answer"
        (rated,) = yield from compare(position, [word], GLANCE)
        book = self.book(rules)
        return rated._replace(expected_guesses=rated.expected_guesses - book.gain) if book.exact else rated

    def _stored(self, game: Game) -> Advice:
        book = self.book(game.rules)
        if game.rules.boards > 1 or not game.letters.empty:
            return ()
        if len(game.clues) == 1:
            return tuple(Suggestion(*row) for row in book.replies.get(str(game.clues[0]), ()))
        if game.clues or game.turns_left < _TURNS_FOR_AN_OPENER:
            return ()
        openers = book.openers[:SUGGESTIONS]
        return openers if book.exact else tuple(opener._replace(win_chance=None) for opener in openers)


def _without(book: Book, words: frozenset[str]) -> Book:
    openers = tuple(opener for opener in book.openers if opener.word not in words)
    several = {boards: [word for word in best if word not in words] for boards, best in book.several.items()}
    return book.inexact()._replace(openers=openers, several=several)
