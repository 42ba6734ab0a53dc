"""The remembered games, as they are stored.

A game is known by its clues, so the same one is never there twice, whether it came from the helper, the
review or a file. Its clues also decide which of the history's parts holds it.
"""

import re
from collections import Counter
from collections.abc import Generator, Iterable
from typing import Any, NamedTuple

from solver.app.remembering import HISTORY_PARTS
from solver.app.saves import Format, Saves, expect
from solver.app.wordle.history.past import PLAYED
from solver.wordle.game import Game
from solver.wordle.notation import parse_boards, written
from solver.wordle.rules import LENGTHS, MOST_TURNS, Clue, Clues, Rules, rules_for, until_solved

_TIME = r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])T[0-9]{2}:[0-9]{2}:[0-9]{2}"

Boards = tuple[Clues, ...]


class Scores(NamedTuple):
    """What the game's review found."""

    skill: int
    luck: int
    helper: int | None
    """The guesses that the helper took, or None if it did not find the answer."""
    slips: tuple[tuple[str, int], ...] = ()
    """Each one's habit, and the skill points that it lost."""


class Played(NamedTuple):
    boards: Boards
    rules: Rules
    answer: str | None
    """None for a game of several boards, and for a lost game whose answer has not been entered."""
    time: str
    """Local, such as `2026-03-14T09:30:00`."""
    practice: bool = False
    scores: Scores | None = None

    @property
    def clues(self) -> Clues:
        """Of the board that took longest."""
        return max(self.boards, key=len)

    @property
    def game(self) -> Game:
        return Game(self.rules, self.boards)

    @property
    def won(self) -> bool:
        return all(clues[-1].solved for clues in self.boards)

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


def finished_game(game: Game, answer: str | None, time: str, practice: bool) -> Played | None:
    game = game._replace(boards=tuple(map(until_solved, game.boards)))
    if not (game.solved or game.turns_left == 0):
        return None
    if game.solved and game.rules.boards == 1:
        answer = game.guesses[-1]
    return Played(game.boards, game.rules, answer, time, practice)


def read_game(data: Any) -> Played:
    """Raises what a `Format` expects of damaged data."""
    length, turns = expect(data["clues"], list)[0].index("="), expect(data["turns"], int)
    if length not in LENGTHS or not len(data["clues"]) <= turns <= MOST_TURNS:
        raise ValueError("not a game")
    word = f"[a-z]{{{length}}}"
    rules = rules_for(length, data["clues"][0].count(",") + 1, turns, expect(data["hard"], bool))
    if rules.boards == 1:  # most games, and read in half the time
        clue = f"({word})=([byg]{{{length}}})"
        boards: Boards = (tuple(Clue(*_matched(clue, text).groups()) for text in data["clues"]),)
    else:
        boards = parse_boards(data["clues"], rules).boards
    return Played(
        boards=boards,
        rules=rules,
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
        "clues": written(game.game),
        "turns": game.rules.turns,
        "hard": game.rules.hard,
        "practice": game.practice,
        "scores": game.scores and game.scores._asdict(),
    }


Part = dict[Boards, Played]
_PARTS = [
    Format[Part](
        name,
        {},
        lambda data: {game.boards: game for game in map(read_game, data)},
        lambda part: list(map(write_game, part.values())),
    )
    for name in HISTORY_PARTS
]


def _part_number(boards: Boards) -> int:
    """Stored games depend on this staying as it is."""
    return sum("".join(clue.guess for clue in max(boards, key=len)).encode()) % len(_PARTS)


class Added(NamedTuple):
    new: int
    unsaved: int
    """Of those, how many the storage refused. They last until the page closes."""


class GameLog:
    """Each change says whether the storage took it."""

    def __init__(self, device: Saves) -> None:
        self._device = device

    def find(self, boards: Boards) -> Played | None:
        return self._device.load(_PARTS[_part_number(boards)]).get(boards)

    def games(self) -> Generator[None, None, list[Played]]:
        """The newest first."""
        games: list[Played] = []
        for form in _PARTS:
            games += self._device.load(form).values()
            yield
        return sorted(games, key=lambda game: game.order, reverse=True)

    def put(self, game: Played) -> bool:
        """In place of any game with the same clues."""
        return self._change(_part_number(game.boards), {game.boards: game})

    def remove(self, game: Played) -> bool:
        return self._change(_part_number(game.boards), {game.boards: None})

    def keep(self, game: Played) -> bool:
        """A game that is already there stays as it is, but for a new answer."""
        old = self.find(game.boards)
        if old is None:
            return self.put(game)
        return game.answer in (None, old.answer) or self.put(old._replace(answer=game.answer, scores=None))

    def put_scores(self, boards: Boards, rules: Rules, answer: str, scores: Scores) -> None:
        """If the reviewed game is there, it takes the scores, and the rules that they were given under."""
        old = self.find(boards)
        if old and old.answer == answer and (old.rules, old.scores) != (rules, scores):
            self.put(old._replace(rules=rules, scores=scores))

    def add_all(self, games: Iterable[Played]) -> Generator[None, None, Added]:
        """Those that are there already stay as they are, unless they lacked their answer."""
        by_part: dict[int, Part] = {}
        for count, game in enumerate(games):
            by_part.setdefault(_part_number(game.boards), {}).setdefault(game.boards, game)
            if count % 200 == 0:
                yield
        new = unsaved = 0
        for number, part in by_part.items():
            there = self._device.load(_PARTS[number])
            yield
            fresh = {boards: game for boards, game in part.items() if boards not in there}
            answered = {
                boards: game
                for boards, game in part.items()
                if game.answer and not there.get(boards, game).answer
            }
            new += len(fresh)
            if (fresh or answered) and not self._change(number, {**fresh, **answered}):
                unsaved += len(fresh)
            yield
        return Added(new, unsaved)

    def _change(self, number: int, changes: dict[Boards, Played | None]) -> bool:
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
