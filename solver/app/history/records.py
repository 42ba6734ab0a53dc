"""A remembered game. A record has an identity, which it keeps when it is corrected."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from hashlib import sha256
from typing import Annotated, Any, NamedTuple, TypeAlias

from solver.app.entry.stored import PuzzleNumber, StoredRules
from solver.app.storage.codec import AS_ARRAY, Via, matching, within
from solver.wordle.game import Game
from solver.wordle.notation import parse_boards, written
from solver.wordle.rules import (
    BOARDS,
    Clue,
    Clues,
    Rules,
    game_of,
    most_turns,
    rescore,
    rules_of,
    until_solved,
    usual_turns,
)

Time: TypeAlias = Annotated[
    str, matching("[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}"), datetime.fromisoformat
]
"""Local, such as `2026-03-14T09:30:00`."""
_Percent: TypeAlias = Annotated[int, within(0, 100)]

MOST_NAME = 40
_RETURNS_AFTER = 30
"""Within so many days, one answer is one puzzle."""

Boards = tuple[Clues, ...]


def time_of(moment: datetime) -> Time:
    return moment.isoformat(timespec="seconds")


class Slip(NamedTuple):
    habit: str
    points: _Percent
    """The skill that it lost."""
    turn: int | None = None
    """The guess's number, from 1. Earlier releases did not store it."""


class Scores(NamedTuple):
    """What the game's first review found."""

    skill: _Percent
    luck: _Percent
    helper: Annotated[int, within(0, most_turns(BOARDS[-1]))] | None
    """The guesses that the helper took, or None if it did not find the answer."""
    slips: tuple[Annotated[Slip, AS_ARRAY], ...] = ()
    turns: tuple[tuple[_Percent, _Percent], ...] = ()
    """Each one's skill and luck. Earlier releases did not store them."""
    any_words: bool = False


class Played(NamedTuple):
    """One player's result at one puzzle of one game. One that came from a chat has no words."""

    id: str
    boards: Boards
    rules: Rules
    answer: str | None
    """None for a game of several boards, and for a lost game whose answer has not been entered."""
    time: Time
    practice: bool = False
    scores: Scores | None = None
    player: str = ""
    """Empty for the device's owner."""
    number: int | None = None
    """The puzzle's, where it has been given."""

    @property
    def counts(self) -> bool:
        """Whether it belongs in the owner's totals."""
        return not (self.player or self.practice)

    @property
    def has_words(self) -> bool:
        return bool(self.clues[0].guess)

    @property
    def kind(self) -> Rules:
        """The same for all the puzzles of one game."""
        rules = self.rules.plain
        game = game_of(rules)
        if game and game.gives_first:  # its length changes daily
            return rules_of(game)
        return rules._replace(turns=game.turns if game else usual_turns(rules.boards))

    @property
    def _first_day(self) -> date | None:
        game = game_of(self.rules)
        if game and game.first_day and self.rules.length == game.lengths[0]:
            return date.fromisoformat(game.first_day)
        return None

    @property
    def played_on(self) -> date:
        """The puzzle's, if its number tells, and otherwise that of the record."""
        first = None if self.number is None else self._first_day
        return first + timedelta(self.number or 0) if first else date.fromisoformat(self.day)

    @property
    def puzzle(self) -> int | None:
        """Its number, or else that of its day."""
        first = self._first_day if self.number is None and not self.practice else None
        return (self.played_on - first).days if first and first <= self.played_on else self.number

    def is_same_puzzle(self, other: "Played") -> bool:
        if self.practice or other.practice or self.kind != other.kind:
            return False
        if self.number is not None and other.number is not None:
            return self.number == other.number
        days, known = abs((self.played_on - other.played_on).days), self.answer or other.answer
        if not (self.has_words and other.has_words):
            return days == 0
        if self.rules.boards > 1:
            pairs = zip(self.boards, other.boards, strict=True)
            return days <= 1 and any(
                ours and ours[-1].solved and ours[-1:] == theirs[-1:] for ours, theirs in pairs
            )
        if self.answer and other.answer:
            return days <= _RETURNS_AFTER and self.answer == other.answer
        lost = other if self.answer else self
        return days <= 1 and (rescore(lost.clues, known) == lost.clues if known else days == 0)

    @property
    def clues(self) -> Clues:
        """Of the board that took longest."""
        return max(self.boards, key=len)

    @property
    def game(self) -> Game:
        return Game(self.rules, self.boards)

    @property
    def won(self) -> bool:
        return all(clues and clues[-1].solved for clues in self.boards)

    @property
    def whole(self) -> bool:
        """False if it was finished elsewhere, so that only its first guesses and its answer are known."""
        return self.won or len(self.clues) == self.rules.turns

    @property
    def result(self) -> str:
        """The guesses that it took, X for a loss, or ? if it was finished elsewhere."""
        return str(len(self.clues)) if self.won else "X" if self.whole else "?"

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


def new_record(
    game: Game, answer: str | None, time: str, practice: bool = False, number: int | None = None
) -> Played | None:
    """None while a board has no clue, and for a game that has neither an end nor an answer."""
    rules = game.rules.told("".join(game.guesses[:1]))
    game = Game(rules, tuple(map(until_solved, game.boards)), game.letters)
    if game.rules.boards > 1:
        answer = None
    elif game.solved:
        answer = game.guesses[-1] or None
    if not all(game.boards[: game.on_show]) or (game.in_play and not answer):
        return None
    identity = _identity(time, written(game), practice)
    return Played(identity, game.boards, game.rules, answer, time, practice, number=number)


def _identity(time: str, clues: Sequence[str], practice: bool) -> str:
    """From how the record began, so that every copy of an earlier release's game gets the same one."""
    return sha256(f"{time} {' '.join(clues)} {practice}".encode()).hexdigest()[:12]


class _Stored(NamedTuple):
    """As docs/my-games.md shows it."""

    id: Annotated[str, matching("[0-9a-f]{12}")]
    time: Time
    answer: str | None
    clues: list[str]
    rules: StoredRules
    practice: bool
    scores: Scores | None
    player: Annotated[str, matching(f".{{0,{MOST_NAME}}}")] = ""
    number: PuzzleNumber = None

    @property
    def is_sound(self) -> bool:
        (length, boards, turns, *_rest), language = self.rules, self.rules.language
        word = f"[{re.escape(language.alphabet)}]{{{length}}}"
        slips = self.scores.slips if self.scores else ()
        guess = "" if self.clues[:1] and self.clues[0].startswith("=") else word
        return (
            1 <= len(self.clues) <= turns
            and (boards > 1 or all(map(re.compile(f"{guess}=[byg]{{{length}}}").fullmatch, self.clues)))
            and (self.answer is None or bool(re.fullmatch(word, self.answer)))
            and all(slip.turn is None or 1 <= slip.turn <= len(self.clues) for slip in slips)
        )


def _played(stored: _Stored) -> Played:
    if stored.rules.boards == 1:  # most games, and read in half the time
        boards: Boards = (tuple(Clue(*text.split("=")) for text in stored.clues),)
    else:
        boards = parse_boards(stored.clues, stored.rules).boards
    return Played(stored.id, boards, stored.rules, stored.answer, stored.time, *stored[-4:])


def _stored(game: Played) -> _Stored:
    return _Stored(game.id, game.time, game.answer, written(game.game), game.rules, *game[-4:])


Record: TypeAlias = Annotated[Played, Via(_Stored, _played, _stored)]
"""For the codec."""


def from_version_1(data: Any) -> object:
    """A game had no identity, its size was that of its clues, and its slips had no turn."""
    first, scores = data["clues"][0], data["scores"]
    size = {"length": first.index("="), "boards": first.count(",") + 1}
    return {
        **{name: data[name] for name in ("time", "answer", "clues", "practice")},
        "id": _identity(data["time"], data["clues"], data["practice"]),
        "rules": {**size, "turns": data["turns"], "hard": data["hard"]},
        "scores": scores and {**scores, "slips": [[*slip, None] for slip in scores["slips"]]},
    }
