"""The remembered games, as they are stored.

A record has an identity, which it keeps when it is corrected. Its guesses decide which of the history's parts
holds it, so that a board can find its own game without reading them all.
"""

import re
from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from solver.app.history.past import PLAYED, used_words
from solver.app.remembering import HISTORY_PARTS
from solver.app.storage.saves import Format, Saves, expect
from solver.app.stored_language import read_language, write_language
from solver.language import ENGLISH
from solver.wordle.game import Game
from solver.wordle.notation import parse_boards, written
from solver.wordle.rules import (
    MOST_TURNS,
    Clue,
    Clues,
    Rules,
    rescore,
    rules_for,
    until_solved,
)

_TIME = r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])T[0-9]{2}:[0-9]{2}:[0-9]{2}"

Boards = tuple[Clues, ...]


class Slip(NamedTuple):
    habit: str
    points: int
    """The skill that it lost."""
    turn: int | None = None
    """The guess's number, from 1. Earlier releases did not store it."""


class Scores(NamedTuple):
    """What the game's first review found."""

    skill: int
    luck: int
    helper: int | None
    """The guesses that the helper took, or None if it did not find the answer."""
    slips: tuple[Slip, ...] = ()


class Played(NamedTuple):
    id: str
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
    def whole(self) -> bool:
        """False if it was finished elsewhere, so that only its first guesses and its answer are known."""
        return self.won or len(self.clues) == self.rules.turns

    @property
    def guesses(self) -> list[str]:
        return [clue.guess for clue in self.clues]

    @property
    def day(self) -> str:
        return self.time[:10]

    @property
    def order(self) -> tuple[str, Clues]:
        return self.time, self.clues

    @property
    def moves(self) -> tuple[Boards, bool]:
        """All that a board can know a record by."""
        return self.boards, self.practice


def new_record(game: Game, answer: str | None, time: str, practice: bool = False) -> Played | None:
    """None while a board has no clue, and for a game that has neither an end nor an answer."""
    game = game._replace(boards=tuple(map(until_solved, game.boards)))
    if game.rules.boards > 1:
        answer = None
    elif game.solved:
        answer = game.guesses[-1]
    if not all(game.boards) or (game.in_play and not answer):
        return None
    return Played(_identity(time, written(game), practice), game.boards, game.rules, answer, time, practice)


def _identity(time: str, clues: Sequence[str], practice: bool) -> str:
    """From how the record began, so that every copy of an earlier release's game gets the same one."""
    return sha256(f"{time} {' '.join(clues)} {practice}".encode()).hexdigest()[:12]


def read_game(data: Any) -> Played:
    """Raises what a `Format` expects of damaged data."""
    rules = _read_rules(data["rules"])
    if not 1 <= len(expect(data["clues"], list)) <= rules.turns:
        raise ValueError("not a game")
    word = f"[{re.escape(rules.language.alphabet)}]{{{rules.length}}}"
    if rules.boards == 1:  # most games, and read in half the time
        clue = f"({word})=([byg]{{{rules.length}}})"
        boards: Boards = (tuple(Clue(*_matched(clue, text).groups()) for text in data["clues"]),)
    else:
        boards = parse_boards(data["clues"], rules).boards
    return Played(
        id=_matched("[0-9a-f]{12}", data["id"])[0],
        boards=boards,
        rules=rules,
        answer=None if data["answer"] is None else _matched(word, data["answer"])[0],
        time=_matched(_TIME, data["time"])[0],
        practice=expect(data["practice"], bool),
        scores=None if data["scores"] is None else _read_scores(data["scores"], max(map(len, boards))),
    )


def _read_rules(data: Any) -> Rules:
    length, boards, turns = (expect(data[name], int) for name in ("length", "boards", "turns"))
    language = read_language(data.get("language", ENGLISH.code))
    return rules_for(length, boards, turns, expect(data["hard"], bool), language)


def _read_scores(data: Any, turns: int) -> Scores:
    return Scores(
        skill=_within(data["skill"], 100),
        luck=_within(data["luck"], 100),
        helper=None if data["helper"] is None else _within(data["helper"], MOST_TURNS),
        slips=tuple(
            Slip(expect(habit, str), _within(points, 100), None if turn is None else _within(turn, turns, 1))
            for habit, points, turn in data["slips"]
        ),
    )


def _matched(pattern: str, text: object) -> re.Match[str]:
    if not (match := re.fullmatch(pattern, expect(text, str))):
        raise ValueError(text)
    return match


def _within(value: object, most: int, least: int = 0) -> int:
    if not least <= (number := expect(value, int)) <= most:
        raise ValueError(number)
    return number


def write_game(game: Played) -> dict[str, object]:
    return {
        "id": game.id,
        "time": game.time,
        "answer": game.answer,
        "clues": written(game.game),
        "rules": {**game.rules._asdict(), "language": write_language(game.rules.language)},
        "practice": game.practice,
        "scores": game.scores and game.scores._asdict(),
    }


def from_version_1(data: Any) -> object:
    """A game had no identity, its size was that of its clues, and its slips had no turn."""
    first, scores = data["clues"][0], data["scores"]
    size = {"length": first.index("="), "boards": first.count(",") + 1}
    return {
        **data,
        "id": _identity(data["time"], data["clues"], data["practice"]),
        "rules": {**size, "turns": data["turns"], "hard": data["hard"]},
        "scores": scores and {**scores, "slips": [[*slip, None] for slip in scores["slips"]]},
    }


Part = dict[str, Played]
"""By identity."""
_PARTS = [
    Format[Part](
        name,
        {},
        lambda data: {game.id: game for game in map(read_game, data)},
        lambda part: list(map(write_game, part.values())),
        upgrades=(lambda games: list(map(from_version_1, games)),),
    )
    for name in HISTORY_PARTS
]
WAITING = Format[dict[str, Played]](
    "history-waiting",
    {},
    lambda data: {board: read_game(game) for board, game in data.items()},
    lambda waiting: {board: write_game(game) for board, game in waiting.items()},
)
"""The finished game on each board while Remember is off. It is stored with the open boards."""


def _part_number(game: Played) -> int:
    """Stored games depend on this staying as it is."""
    return sum("".join(game.guesses).encode()) % len(_PARTS)


class Added(NamedTuple):
    new: int
    unsaved: int
    """Of those, how many the storage refused. They last until the page closes."""


class GameLog:
    """Each change says whether the storage took it."""

    def __init__(self, device: Saves) -> None:
        self._device = device

    def stored(self, game: Played) -> Played | None:
        """The record as it is now, unless it has been deleted or given other guesses."""
        return self._device.load(_PARTS[_part_number(game)]).get(game.id)

    def find(self, game: Played) -> Played | None:
        """The newest record with just these guesses and colours."""
        part = self._device.load(_PARTS[_part_number(game)])
        same = (each for each in part.values() if each.moves == game.moves)
        return max(same, key=lambda each: each.time, default=None)

    def of_same_puzzle(self, game: Played) -> Played | None:
        """A real game that had this one's answer on the same day."""
        is_new = game.rules.language == ENGLISH and game.answer not in self._device.load(PLAYED)
        if game.practice or is_new or not game.answer:
            return None
        games = (each for form in _PARTS for each in self._device.load(form).values())
        puzzle = game.answer, game.day, False
        return next((each for each in games if (each.answer, each.day, each.practice) == puzzle), None)

    def games(self) -> Generator[None, None, list[Played]]:
        """The newest first."""
        games: list[Played] = []
        for form in _PARTS:
            games += self._device.load(form).values()
            yield
        return sorted(games, key=lambda game: game.order, reverse=True)

    def past_before(self, game: Played) -> Generator[None, None, frozenset[str]]:
        """The past answers that a game is judged with: neither its own, nor those of later games."""
        if game.practice or game.rules.language != ENGLISH or not (used := used_words(self._device)):
            return frozenset()
        games = yield from self.games()
        later = _real_answers(each for each in games if each.time > game.time)
        earlier = _real_answers(each for each in games if each.time < game.time)
        own = {clues[-1].guess for clues in game.boards if clues[-1].solved} | {game.answer}
        return used - (later.keys() - earlier.keys()) - own

    def put(self, game: Played) -> bool:
        return self._change(_part_number(game), {game.id: game})

    def remove(self, game: Played) -> bool:
        return self._change(_part_number(game), {game.id: None})

    def correct(self, old: Played, new: Played) -> bool:
        """The record keeps its identity and its time, and waits to be scored again."""
        new = new._replace(id=old.id, time=old.time, scores=None)
        return self.put(new) and (_part_number(old) == _part_number(new) or self.remove(old))

    def keep_unfinished(self, game: Game, answer: str, time: str) -> bool:
        """Keep a game of one board that was finished elsewhere, from its first guesses and its answer.

        False too if there is no guess, or the answer does not fit the clues.
        """
        record = new_record(game, answer, time) if game.rules.boards == 1 else None
        if not record or len(answer) != game.rules.length or rescore(record.clues, answer) != record.clues:
            return False
        there = self.find(record)
        if there and there.answer is None:
            return self.correct(there, record)
        return bool(there and (there.answer, there.day) == (answer, record.day)) or self.put(record)

    def put_scores(self, game: Played, scores: Scores) -> None:
        """Only a record that has none takes them, and only if it is still the game that was reviewed."""
        there = self.stored(game)
        if there and there == game._replace(scores=None):
            self.put(there._replace(scores=scores))

    def add_all(self, games: Sequence[Played]) -> Generator[None, None, Added]:
        """Those that are there already stay as they are, unless they lacked their answer.

        A game that was entered on two devices has two identities, so it is also known by its moves.
        """
        there = {game.id: game for game in (yield from self.games())}
        coming = {game.id: game for game in games}
        twins = {game.moves: game for game in there.values() if game.id not in coming}
        by_part: dict[int, Part] = {}
        for count, game in enumerate(coming.values()):
            if count % 200 == 0:
                yield
            old = there.get(game.id) or twins.get(game.moves)
            if old and not (game.answer and not old.answer and old.moves == game.moves):
                continue
            game = old._replace(answer=game.answer) if old else game
            by_part.setdefault(_part_number(game), {})[game.id] = game
        new = unsaved = 0
        for number, part in by_part.items():
            fresh = len(part.keys() - there.keys())
            new += fresh
            unsaved += 0 if self._change(number, {**part}) else fresh
            yield
        return Added(new, unsaved)

    def _change(self, number: int, changes: dict[str, Played | None]) -> bool:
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
    """Past answers are those of the English game."""
    real = (game for game in games if game and not game.practice and game.rules.language == ENGLISH)
    return Counter(game.answer for game in real if game.answer)
