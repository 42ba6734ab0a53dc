"""Finds advice: the stored openers where they apply, else a recent result, else a search."""

from collections.abc import Generator, Mapping

from solver.wordle.book import RATING, Book
from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.rules import Rules
from solver.wordle.search.passes import EFFORTS, SUGGESTIONS, Advice, Effort, Suggestion, advise
from solver.wordle.search.position import Position, prepare
from solver.work import Drafts

_REMEMBERED = 64


class Adviser:
    def __init__(
        self, index: Index, books: Mapping[bool, Book] | None = None, effort: Effort = EFFORTS["normal"]
    ) -> None:
        self.index, self.lexicon, self.effort = index, index.lexicon, effort
        self._books = books or {}
        self._recent: dict[Game, Advice] = {}

    def advise(self, game: Game, most: int = SUGGESTIONS) -> Drafts[Advice]:
        """At least the `most` best guesses, where so many are of any use."""
        if known := self.at_hand(game):
            return known
        position = yield from self.position(game)
        if position is None:
            return ()
        advice = yield from advise(position, self.effort, most)
        if most >= SUGGESTIONS:
            self._recent[game] = advice
            if len(self._recent) > _REMEMBERED:
                del self._recent[next(iter(self._recent))]
        return advice

    def at_hand(self, game: Game) -> Advice:
        """The advice, if it needs no search."""
        return self._stored(game) or self._recent.get(game, ())

    def position(self, game: Game) -> Generator[None, None, Position | None]:
        return prepare(self.index, game)

    def book(self, rules: Rules) -> Book:
        return self._books.get(rules.hard, Book())

    def stored_opener(self, word: str, rules: Rules) -> Suggestion | None:
        return next((opener for opener in self.book(rules).openers if opener.word == word), None)

    def rate_opener(self, word: str, rules: Rules) -> Drafts[Suggestion]:
        """The figures that the stored openers have, for any word. An estimate comes first."""
        if stored := self.stored_opener(word, rules):
            return stored
        estimate = yield from self.estimate_opener(word, rules)
        yield estimate
        position = yield from self.position(Game(rules=rules))
        assert position, "a lexicon has an answer"
        cost = yield from position.cost(position.search(RATING), word)
        return Suggestion(word, *position.outcome(cost))

    def estimate_opener(self, word: str, rules: Rules) -> Generator[None, None, Suggestion]:
        """From group sizes alone, as so many guesses more than the best stored opener."""
        position = yield from self.position(Game(rules=rules))
        assert position, "a lexicon has an answer"
        guesses = position.estimated_guesses(word)
        for best in self.book(rules).openers[:1]:
            guesses = best.expected_guesses + max(0, guesses - position.estimated_guesses(best.word))
        return Suggestion(word, guesses, None)

    def _stored(self, game: Game) -> Advice:
        book = self.book(game.rules)
        if len(game.clues) == 1 and game.letters.empty:
            return tuple(Suggestion(*row) for row in book.replies.get(str(game.clues[0]), ()))
        return book.openers[:SUGGESTIONS] if game.fresh else ()
