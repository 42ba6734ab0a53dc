"""What hangman stores, and the checks on reading it back."""

import re
from typing import Any, NamedTuple
from zlib import crc32

from solver.app.hangman import STREAK_NAME
from solver.app.saves import Format, expect
from solver.hangman.board import LIVES, MAX_LENGTH
from solver.hangman.draw import DIFFICULTIES
from solver.hangman.letters import ALPHABET, is_guessable, plain
from solver.hangman.round import Round

BUILT_IN = ""
"""The built-in bank's checksum."""

_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")


class Choices(NamedTuple):
    """What the player wants dealt. Empty text stands for any."""

    own: bool = False
    category: str = ""
    difficulty: str = ""


class Game(NamedTuple):
    round: Round
    bank: str
    """The checksum of the bank it was dealt from."""
    choices: Choices
    difficulty: str
    """The one chosen, or the nearest that had words."""
    odds: tuple[float, ...]
    """The chance that each of A to Z hits as the first guess in this category."""
    hinted: bool = False


class Logged(NamedTuple):
    time: str
    round: Round
    hinted: bool
    odds: float
    """Of the player's first letter."""
    best_odds: float


class Seen(NamedTuple):
    """The words that have been dealt from each bank."""

    built_in: tuple[str, ...] = ()
    own: tuple[str, ...] = ()


class SavedBank(NamedTuple):
    name: str
    text: str
    """From `store_bank`."""
    checksum: str


class Query(NamedTuple):
    """The solver's fields, as typed."""

    pattern: str = ""
    wrong: str = ""
    lives: int = LIVES
    source: str = "dictionary"
    category: str = ""


SOURCES = ("dictionary", "built-in", "own")


def checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("not what hangman stores")


def _name(value: object) -> str:
    _require(len(text := expect(value, str)) <= MAX_LENGTH)
    return text


def _difficulty(value: object) -> str:
    _require(value in ("", *DIFFICULTIES))
    return expect(value, str)


def _chance(value: Any) -> float:
    _require(type(value) in (int, float) and 0 <= value <= 1)
    return float(value)


def _streak(data: Any) -> int:
    _require((streak := expect(data, int)) >= 0)
    return streak


def _choices(data: Any) -> Choices:
    return Choices(expect(data["own"], bool), _name(data["category"]), _difficulty(data["difficulty"]))


def _round(data: Any) -> Round:
    state = Round(_name(data["answer"]), _name(data["category"]), _name(data["tried"]))
    _require(is_guessable(plain(state.answer)))
    _require(len(set(state.tried).intersection(ALPHABET)) == len(state.tried))
    _require(not state._replace(tried=state.tried[:-1]).over)
    return state


def _game(data: Any) -> Game | None:
    if data is None:
        return None
    _require(len(odds := tuple(map(_chance, data["odds"]))) == len(ALPHABET))
    choices, difficulty = _choices(data["choices"]), _difficulty(data["difficulty"])
    return Game(_round(data), _name(data["bank"]), choices, difficulty, odds, expect(data["hinted"], bool))


def _flat(record: Game | Logged) -> dict[str, object]:
    fields = record._asdict()
    del fields["round"]
    return record.round._asdict() | fields


def _write_game(game: Game | None) -> object:
    return game and _flat(game) | {"choices": game.choices._asdict()}


def _logged(data: Any) -> Logged:
    _require((state := _round(data)).over and _TIME.fullmatch(data["time"]))
    hinted = expect(data["hinted"], bool)
    return Logged(data["time"], state, hinted, _chance(data["odds"]), _chance(data["best_odds"]))


def _log(data: Any) -> tuple[Logged, ...]:
    return tuple(map(_logged, expect(data, list)))


def _seen(data: Any) -> Seen:
    return Seen(*(tuple(map(_name, expect(data[bank], list))) for bank in Seen._fields))


def _bank(data: Any) -> SavedBank | None:
    if data is None:
        return None
    _require(checksum(expect(data["text"], str)) == data["checksum"])
    return SavedBank(_name(data["name"]), data["text"], data["checksum"])


def _query(data: Any) -> Query:
    _require(1 <= expect(data["lives"], int) <= len(ALPHABET) and data["source"] in SOURCES)
    pattern, wrong = expect(data["pattern"], str), expect(data["wrong"], str)
    return Query(pattern, wrong, data["lives"], data["source"], _name(data["category"]))


STREAK = Format(STREAK_NAME, 0, _streak, int, plain=True)
CHOICES = Format("hangman-choices", Choices(), _choices, Choices._asdict)
GAME = Format[Game | None]("hangman-game", None, _game, _write_game)
LOG = Format[tuple[Logged, ...]]("hangman-log", (), _log, lambda log: list(map(_flat, log)))
SEEN = Format("hangman-seen", Seen(), _seen, Seen._asdict)
BANK = Format[SavedBank | None]("hangman-bank", None, _bank, lambda bank: bank and bank._asdict())
BANK_STAMP = Format("hangman-bank-stamp", "", _name, str)
"""Changes with the bank, which is too large to read again just to see whether it has."""
QUERY = Format("hangman-query", Query(), _query, Query._asdict)
