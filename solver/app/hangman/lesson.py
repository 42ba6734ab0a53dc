"""A list played as a set: each word once, then another try at those that were missed."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from solver.app.hangman.saves import Choices
from solver.app.hangman.score import MOST_STARS
from solver.app.storage.saves import Format, expect
from solver.hangman.letters import is_guessable, plain

WHOLE_UP_TO = 100
LONG_LIST_SET = 20
TOPIC_SET = 10
KEPT = 12
"""Lessons whose progress is stored, the latest played."""


class Word(NamedTuple):
    answer: str
    category: str
    clue: str
    tries: int = 0
    won: bool = False
    stars: int = 0
    """Of the first try. A word that has been shown earns no more."""


class Lesson(NamedTuple):
    words: tuple[Word, ...]
    order: tuple[int, ...]
    """The words of this pass: all of them, or on another try those that were missed."""
    done: int = 0

    @property
    def finished(self) -> bool:
        return self.done == len(self.order)

    @property
    def next(self) -> Word:
        return self.words[self.order[self.done]]

    @property
    def is_another_try(self) -> bool:
        return self.words[self.order[0]].tries > min(self.done, 1)

    @property
    def missed(self) -> tuple[int, ...]:
        return tuple(place for place, word in enumerate(self.words) if word.tries and not word.won)

    def after(self, *, won: bool, stars: int) -> "Lesson":
        """The next word has been played."""
        word, words = self.next, list(self.words)
        words[self.order[self.done]] = word._replace(
            tries=word.tries + 1, won=won, stars=word.stars if word.tries else stars
        )
        return Lesson(tuple(words), self.order, self.done + 1)

    def another_try(self) -> "Lesson":
        return Lesson(self.words, self.missed) if self.finished and self.missed else self


def new_lesson(words: Sequence[Word]) -> Lesson:
    return Lesson(tuple(words), tuple(range(len(words))))


def lesson_key(checksum: str, choices: Choices) -> str:
    """A list that is edited or narrowed is another lesson."""
    return "\t".join([checksum, *choices])


def with_lesson(lessons: Mapping[str, Lesson], key: str, lesson: Lesson) -> dict[str, Lesson]:
    others = [each for each in lessons.items() if each[0] != key]
    return dict([*others, (key, lesson)][-KEPT:])


def _word(data: Any) -> Word:
    answer, category, clue = (expect(data[name], str) for name in ("answer", "category", "clue"))
    tries, won, stars = expect(data["tries"], int), expect(data["won"], bool), expect(data["stars"], int)
    word = Word(answer, category, clue, tries, won, stars)
    if not (is_guessable(plain(word.answer)) and word.tries >= 0 and 0 <= word.stars <= MOST_STARS):
        raise ValueError("not a lesson's word")
    return word


def _lesson(data: Any) -> Lesson:
    words, order = tuple(map(_word, data["words"])), tuple(expect(place, int) for place in data["order"])
    if not (0 <= min(order) <= max(order) < len(words) and 0 <= expect(data["done"], int) <= len(order)):
        raise ValueError("not a lesson")
    return Lesson(words, order, data["done"])


def _read(data: Any) -> dict[str, Lesson]:
    return {key: _lesson(lesson) for key, lesson in expect(data, dict).items()}


def _write(lessons: Mapping[str, Lesson]) -> object:
    return {
        key: lesson._asdict() | {"words": [word._asdict() for word in lesson.words]}
        for key, lesson in lessons.items()
    }


LESSONS = Format[dict[str, Lesson]]("hangman-lessons", {}, _read, _write)
