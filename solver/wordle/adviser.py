"""One door to advice: the stored openers where they apply, else a recent result, else a search."""

from collections.abc import Generator, Mapping

from solver.wordle.advice import EFFORTS, SUGGESTIONS, Advice, Effort, Suggestion, advise
from solver.wordle.book import MODES, RATING, Book
from solver.wordle.index import Index
from solver.wordle.position import prepare
from solver.wordle.rules import Clues
from solver.work import Drafts

_REMEMBERED = 64


class Adviser:
    def __init__(
        self, index: Index, books: Mapping[bool, Book] | None = None, effort: Effort = EFFORTS["normal"]
    ) -> None:
        self.index, self.lexicon, self.effort = index, index.lexicon, effort
        self.books = books or dict.fromkeys(MODES, Book())
        self._recent: dict[tuple[Clues, bool], Advice] = {}

    def advise(self, clues: Clues, hard: bool, most: int = SUGGESTIONS) -> Drafts[Advice]:
        """At least the `most` best guesses, where so many are of any use."""
        if known := self.at_hand(clues, hard):
            return known
        position = yield from prepare(self.index, clues, hard)
        if position is None:
            return ()
        advice = yield from advise(position, self.effort, most)
        if most >= SUGGESTIONS:
            self._recent[clues, hard] = advice
            if len(self._recent) > _REMEMBERED:
                del self._recent[next(iter(self._recent))]
        return advice

    def at_hand(self, clues: Clues, hard: bool) -> Advice:
        """The advice, if it needs no search."""
        return self._stored(clues, hard) or self._recent.get((clues, hard), ())

    def stored_opener(self, word: str, hard: bool) -> Suggestion | None:
        return next((opener for opener in self.books[hard].openers if opener.word == word), None)

    def rate_opener(self, word: str, hard: bool) -> Drafts[Suggestion]:
        """The figures that the stored openers have, for any word. An estimate comes first."""
        if stored := self.stored_opener(word, hard):
            return stored
        estimate = yield from self.estimate_opener(word, hard)
        yield estimate
        position = yield from prepare(self.index, (), hard)
        assert position, "a lexicon has an answer"
        cost = yield from position.cost(position.search(RATING), word)
        return Suggestion(word, *position.outcome(cost))

    def estimate_opener(self, word: str, hard: bool) -> Generator[None, None, Suggestion]:
        """From group sizes alone, as so many guesses more than the best stored opener."""
        position = yield from prepare(self.index, (), hard)
        assert position, "a lexicon has an answer"
        guesses = position.estimated_guesses(word)
        for best in self.books[hard].openers[:1]:
            guesses = best.expected_guesses + max(0, guesses - position.estimated_guesses(best.word))
        return Suggestion(word, guesses, None)

    def _stored(self, clues: Clues, hard: bool) -> Advice:
        book = self.books[hard]
        if len(clues) == 1:
            return tuple(Suggestion(*row) for row in book.replies.get(str(clues[0]), ()))
        return () if clues else book.openers[:SUGGESTIONS]
