"""The remembered games, as they are stored.

A game is known by its clues, so the same one is never there twice, whether it came from the helper, the
review or a file. Its clues also decide which of the history's parts holds it.
"""

import re
from collections import Counter
from collections.abc import Generator, Iterable
from typing import Any, NamedTuple

from solver.app.remembering import HISTORY_PARTS
from solver.app.saves import Format, Shelf, expect
from solver.app.wordle.past import PLAYED
from solver.wordle.rules import LENGTHS, MOST_TURNS, Clue, Clues, Rules, until_solved

_TIME = r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])T[0-9]{2}:[0-9]{2}:[0-9]{2}"


class Scores(NamedTuple):
    """What the game's review found."""

    skill: int
    luck: int
    helper: int | None
    """The guesses that the helper took, or None if it did not find the answer."""
    slips: tuple[tuple[str, int], ...] = ()
    """Each one's habit, and the skill points that it lost."""


class Played(NamedTuple):
    clues: Clues
    rules: Rules
    answer: str | None
    """None for a lost game whose answer has not been entered."""
    time: str
    """Local, such as `2026-03-14T09:30:00`."""
    practice: bool = False
    scores: Scores | None = None

    @property
    def won(self) -> bool:
        return self.clues[-1].solved

    @property
    def guesses(self) -> list[str]:
        return [clue.guess for clue in self.clues]

    @property
    def order(self) -> tuple[str, Clues]:
        return self.time, self.clues

    def is_version_of(self, other: "Played") -> bool:
        """Whether one could be the other with a word or a colour corrected."""
        shared = min(len(self.clues), len(other.clues))
        same_answer = self.answer is not None and self.answer == other.answer
        same_marks = [clue.marks for clue in self.clues] == [clue.marks for clue in other.clues]
        changed = sum(ours != theirs for ours, theirs in zip(self.guesses, other.guesses, strict=False))
        return same_answer or (changed == 0 and shared > 1) or (same_marks and changed == 1 and shared > 2)


def finished_game(clues: Clues, rules: Rules, answer: str | None, time: str, practice: bool) -> Played | None:
    clues = until_solved(clues)
    if clues and clues[-1].solved:
        return Played(clues, rules, clues[-1].guess, time, practice)
    return Played(clues, rules, answer, time, practice) if len(clues) == rules.turns else None


def read_game(data: Any) -> Played:
    """Raises what a `Format` expects of damaged data."""
    length, turns = expect(data["clues"], list)[0].index("="), expect(data["turns"], int)
    if length not in LENGTHS or not len(data["clues"]) <= turns <= MOST_TURNS:
        raise ValueError("not a game")
    word = f"[a-z]{{{length}}}"
    clue = f"({word})=([byg]{{{length}}})"
    return Played(
        clues=tuple(Clue(*_matched(clue, text).groups()) for text in data["clues"]),
        rules=Rules(length=length, turns=turns, hard=expect(data["hard"], bool)),
        answer=None if data["answer"] is None else _matched(word, data["answer"])[0],
        time=_matched(_TIME, data["time"])[0],
        practice=expect(data["practice"], bool),
        scores=None if data["scores"] is None else _read_scores(data["scores"]),
    )


def _read_scores(data: Any) -> Scores:
    return Scores(
        skill=_within(data["skill"], 100),
        luck=_within(data["luck"], 100),
        helper=None if data["helper"] is None else _within(data["helper"], MOST_TURNS),
        slips=tuple((expect(habit, str), _within(points, 100)) for habit, points in data["slips"]),
    )


def _matched(pattern: str, text: object) -> re.Match[str]:
    if not (match := re.fullmatch(pattern, expect(text, str))):
        raise ValueError(text)
    return match


def _within(value: object, most: int) -> int:
    if not 0 <= (number := expect(value, int)) <= most:
        raise ValueError(number)
    return number


def write_game(game: Played) -> dict[str, object]:
    return {
        "time": game.time,
        "answer": game.answer,
        "clues": list(map(str, game.clues)),
        "turns": game.rules.turns,
        "hard": game.rules.hard,
        "practice": game.practice,
        "scores": game.scores and game.scores._asdict(),
    }


Part = dict[Clues, Played]
_PARTS = [
    Format[Part](
        name,
        {},
        lambda data: {game.clues: game for game in map(read_game, data)},
        lambda part: list(map(write_game, part.values())),
    )
    for name in HISTORY_PARTS
]


def _part_number(clues: Clues) -> int:
    """Stored games depend on this staying as it is."""
    return sum("".join(clue.guess for clue in clues).encode()) % len(_PARTS)


class Added(NamedTuple):
    new: int
    unsaved: int
    """Of those, how many the storage refused. They last until the page closes."""


class GameLog:
    """Each change says whether the storage took it."""

    def __init__(self, device: Shelf) -> None:
        self._device = device

    def find(self, clues: Clues) -> Played | None:
        return self._device.load(_PARTS[_part_number(clues)]).get(clues)

    def games(self) -> Generator[None, None, list[Played]]:
        """The newest first."""
        games: list[Played] = []
        for form in _PARTS:
            games += self._device.load(form).values()
            yield
        return sorted(games, key=lambda game: game.order, reverse=True)

    def put(self, game: Played) -> bool:
        """In place of any game with the same clues."""
        return self._change(_part_number(game.clues), {game.clues: game})

    def remove(self, game: Played) -> bool:
        return self._change(_part_number(game.clues), {game.clues: None})

    def keep(self, game: Played) -> bool:
        """A game that is already there stays as it is, but for a new answer."""
        old = self.find(game.clues)
        if old is None:
            return self.put(game)
        return game.answer in (None, old.answer) or self.put(old._replace(answer=game.answer, scores=None))

    def put_scores(self, clues: Clues, rules: Rules, answer: str, scores: Scores) -> None:
        """If the reviewed game is there, it takes the scores, and the rules that they were given under."""
        old = self.find(clues)
        if old and old.answer == answer and (old.rules, old.scores) != (rules, scores):
            self.put(old._replace(rules=rules, scores=scores))

    def add_all(self, games: Iterable[Played]) -> Generator[None, None, Added]:
        """Those that are there already stay as they are, unless they lacked their answer."""
        by_part: dict[int, Part] = {}
        for count, game in enumerate(games):
            by_part.setdefault(_part_number(game.clues), {}).setdefault(game.clues, game)
            if count % 200 == 0:
                yield
        new = unsaved = 0
        for number, part in by_part.items():
            there = self._device.load(_PARTS[number])
            yield
            fresh = {clues: game for clues, game in part.items() if clues not in there}
            answered = {
                clues: game
                for clues, game in part.items()
                if game.answer and not there.get(clues, game).answer
            }
            new += len(fresh)
            if (fresh or answered) and not self._change(number, {**fresh, **answered}):
                unsaved += len(fresh)
            yield
        return Added(new, unsaved)

    def _change(self, number: int, changes: dict[Clues, Played | None]) -> bool:
        """None removes a game."""
        old = self._device.load(_PARTS[number])
        saved = self._device.save(
            _PARTS[number], {key: game for key, game in (old | changes).items() if game}
        )
        gone, come = _real_answers(map(old.get, changes)), _real_answers(changes.values())
        if gone != come:
            self._device.update(PLAYED, lambda words: tuple((Counter(words) - gone + come).elements()))
        return saved


def _real_answers(games: Iterable[Played | None]) -> Counter[str]:
    return Counter(game.answer for game in games if game and game.answer and not game.practice)
