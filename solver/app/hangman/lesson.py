"""A list played as a set: each word once, then another try at those that were missed."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import Annotated, NamedTuple, TypeAlias

from solver.app.storage.codec import within
from solver.hangman.round import Round
from solver.tables.table import has_letters

MOST_STARS = 3
MISSES_A_STAR = 2
KEPT = 12

Count: TypeAlias = Annotated[int, within(0, inf)]


class Word(NamedTuple):
    answer: Annotated[str, has_letters]
    category: str
    clue: str
    tries: Count = 0
    won: bool = False
    stars: Annotated[int, within(0, MOST_STARS)] = 0
    """Of the first try. A word that has been shown earns no more."""


class Lesson(NamedTuple):
    """The built-in list has no end, so its lesson has no words, and only holds its teams' picks."""

    words: tuple[Word, ...] = ()
    order: tuple[Count, ...] = ()
    """The words of this pass: all of them, or on another try those that were missed."""
    done: Count = 0
    edition: str = ""
    """Of its list, when it last agreed with that."""
    picks: tuple[Count, ...] = ()
    """The blanks that each letter filled, while two teams picked by turns."""

    @property
    def is_sound(self) -> bool:
        return self.done <= len(self.order) and max(self.order, default=-1) < len(self.words)

    @property
    def finished(self) -> bool:
        return bool(self.words) and self.done == len(self.order)

    @property
    def missed(self) -> tuple[int, ...]:
        return tuple(place for place, word in enumerate(self.words) if word.tries and not word.won)

    @property
    def stars(self) -> int:
        return sum(word.stars for word in self.words)

    @property
    def points(self) -> tuple[int, int]:
        return sum(self.picks[::2]), sum(self.picks[1::2])

    @property
    def turn(self) -> int:
        return len(self.picks) % 2

    def word_of(self, state: Round) -> Word | None:
        """None if the round is no part of this lesson."""
        place = self.done - state.over
        word = self.words[self.order[place]] if 0 <= place < len(self.order) else None
        return word if word and word.answer == state.answer else None

    def is_another_try(self, state: Round) -> bool:
        return bool((word := self.word_of(state)) and word.tries > state.over)

    def after(self, *, won: bool, stars: int) -> "Lesson":
        """The next word has been played."""
        words, place = list(self.words), self.order[self.done]
        tries = words[place].tries
        words[place] = words[place]._replace(tries=tries + 1, won=won, stars=0 if tries else stars)
        return self._replace(words=tuple(words), done=self.done + 1)

    def another_try(self) -> "Lesson":
        return self._replace(order=self.missed, done=0) if self.finished and self.missed else self

    def revised(self, now: Sequence[Word | None], added: Sequence[Word]) -> "Lesson":
        """`now` has each word as the list now gives it, or None if it is gone. Added words come last."""
        kept = {
            place: old._replace(answer=new.answer, category=new.category, clue=new.clue)
            for place, (old, new) in enumerate(zip(self.words, now, strict=True))
            if new
        }
        moved = {place: new_place for new_place, place in enumerate(kept)}
        order = [moved[place] for place in self.order if place in kept]
        return self._replace(
            words=(*kept.values(), *added),
            order=(*order, *range(len(kept), len(kept) + len(added))),
            done=sum(place in kept for place in self.order[: self.done]),
        )


def with_lesson(lessons: Mapping[str, Lesson], key: str, lesson: Lesson) -> dict[str, Lesson]:
    """The latest played are kept, and one that was only looked at goes before any that was begun."""
    others = {name: each for name, each in lessons.items() if name != key}
    if len(others) >= KEPT:
        del others[min(others, key=lambda name: any(word.tries for word in others[name].words))]
    return others if lesson == Lesson() else others | {key: lesson}


def stars_left(state: Round, hints: str) -> int:
    """What the round has earned, or will if nothing more goes wrong."""
    return 0 if state.lost else max(MOST_STARS - state.misses // MISSES_A_STAR - len(hints), 0)
