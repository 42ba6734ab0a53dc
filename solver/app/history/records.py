"""A remembered game. A record has an identity, which it keeps when it is corrected."""

import re
from collections.abc import Sequence
from datetime import datetime
from hashlib import sha256
from typing import Annotated, Any, NamedTuple, TypeAlias

from solver.app.entry.stored import StoredRules
from solver.app.storage.codec import AS_ARRAY, Via, matching, within
from solver.wordle.game import Game
from solver.wordle.notation import parse_boards, written
from solver.wordle.rules import BOARDS, Clue, Clues, Rules, most_turns, until_solved

Time: TypeAlias = Annotated[
    str, matching("[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])T[0-9]{2}:[0-9]{2}:[0-9]{2}")
]
"""Local, such as `2026-03-14T09:30:00`."""
_Percent: TypeAlias = Annotated[int, within(0, 100)]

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


class Played(NamedTuple):
    id: str
    boards: Boards
    rules: Rules
    answer: str | None
    """None for a game of several boards, and for a lost game whose answer has not been entered."""
    time: Time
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
        return all(clues and clues[-1].solved for clues in self.boards)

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
    game = Game(
        game.rules.told("".join(game.guesses[:1])), tuple(map(until_solved, game.boards)), game.letters
    )
    if game.rules.boards > 1:
        answer = None
    elif game.solved:
        answer = game.guesses[-1]
    if not all(game.boards[: game.on_show]) or (game.in_play and not answer):
        return None
    return Played(_identity(time, written(game), practice), game.boards, game.rules, answer, time, practice)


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

    @property
    def is_sound(self) -> bool:
        (length, boards, turns, *_rest), language = self.rules, self.rules.language
        word, slips = (
            f"[{re.escape(language.alphabet)}]{{{length}}}",
            self.scores.slips if self.scores else (),
        )
        return (
            1 <= len(self.clues) <= turns
            and (boards > 1 or all(map(re.compile(f"{word}=[byg]{{{length}}}").fullmatch, self.clues)))
            and (self.answer is None or bool(re.fullmatch(word, self.answer)))
            and all(slip.turn is None or 1 <= slip.turn <= len(self.clues) for slip in slips)
        )


def _played(stored: _Stored) -> Played:
    if stored.rules.boards == 1:  # most games, and read in half the time
        boards: Boards = (tuple(Clue(*text.split("=")) for text in stored.clues),)
    else:
        boards = parse_boards(stored.clues, stored.rules).boards
    return Played(stored.id, boards, stored.rules, stored.answer, stored.time, stored.practice, stored.scores)


def _stored(game: Played) -> _Stored:
    return _Stored(
        game.id, game.time, game.answer, written(game.game), game.rules, game.practice, game.scores
    )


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
