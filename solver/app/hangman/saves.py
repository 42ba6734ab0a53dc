"""What hangman stores, and the checks on reading it back."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple
from zlib import crc32

from solver.app.hangman import STREAK_NAME
from solver.app.storage.saves import Format, expect
from solver.hangman.board import LIVES
from solver.hangman.draw import DIFFICULTIES
from solver.hangman.letters import ALPHABET, is_guessable, plain
from solver.hangman.pattern import MAX_LENGTH
from solver.hangman.round import Round

BUILT_IN = "built-in"
SHARED = "shared"
TOPIC = "topic-"
"""A bank's identity: the built-in one, the one from a link, a topic's, or what `own_identity` gives."""
MOST_BANKS = 50
BUILT_IN_CHECKSUM = ""

Seen = Mapping[str, tuple[str, ...]]
"""The words that have been played, by their bank's identity."""

_OWN = re.compile(r"own(-[1-9]\d*)?")
_MOST_ISSUED = 100_000
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[.\d]*Z")


class Choices(NamedTuple):
    """What the player wants dealt. Empty text stands for any."""

    bank: str = BUILT_IN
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
    clue: str = ""
    clue_shown: bool = False


class Logged(NamedTuple):
    time: str
    round: Round
    hinted: bool
    odds: float
    """Of the player's first letter."""
    best_odds: float


class SavedBank(NamedTuple):
    name: str
    text: str
    """From `store_bank`."""
    checksum: str
    layout: str = ""
    notes: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()
    """Entries that are played although they are flagged as offensive."""


class Query(NamedTuple):
    """The solver's fields, as typed."""

    pattern: str = ""
    wrong: str = ""
    lives: int = LIVES
    source: str = "dictionary"
    category: str = ""


class LastLink(NamedTuple):
    """The pupils' link that a tab opened last."""

    query: str = ""
    """What follows the `?` of its address."""
    name: str = ""


class Draft(NamedTuple):
    """A list that has been pasted or edited, and not yet kept."""

    text: str = ""
    previewed: bool = False
    edited: str = ""
    """The checksum of the bank that it changes, if any."""
    identity: str = ""


class BankStamp(NamedTuple):
    mark: str = ""
    """Changes with the banks, which are too large to read again just to see whether they have."""
    issued: int = 0
    """How many identities have been given out. None is given twice."""


def own_identity(number: int) -> str:
    return "own" if number == 1 else f"own-{number}"


def _is_bank(identity: object) -> bool:
    return identity == BUILT_IN or _name(identity).startswith(TOPIC) or bool(_OWN.fullmatch(_name(identity)))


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
    _require(data["bank"] == SHARED or _is_bank(data["bank"]))
    return Choices(data["bank"], _name(data["category"]), _difficulty(data["difficulty"]))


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
    return Game(
        _round(data),
        _name(data["bank"]),
        choices,
        difficulty,
        odds,
        hinted=expect(data["hinted"], bool),
        clue=expect(data["clue"], str),
        clue_shown=expect(data["clue_shown"], bool),
    )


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
    return {place: _texts(words) for place, words in expect(data, dict).items()}


def _texts(data: Any) -> tuple[str, ...]:
    return tuple(expect(text, str) for text in expect(data, list))


def _bank(data: Any) -> SavedBank | None:
    if data is None:
        return None
    _require(checksum(expect(data["text"], str)) == data["checksum"])
    return SavedBank(
        _name(data["name"]),
        data["text"],
        data["checksum"],
        layout=_name(data["layout"]),
        notes=_texts(data["notes"]),
        allowed=_texts(data["allowed"]),
    )


def _query(data: Any) -> Query:
    _require(1 <= expect(data["lives"], int) <= len(ALPHABET))
    _require(data["source"] == "dictionary" or _is_bank(data["source"]))
    pattern, wrong = expect(data["pattern"], str), expect(data["wrong"], str)
    return Query(pattern, wrong, data["lives"], data["source"], _name(data["category"]))


def _last_link(data: Any) -> LastLink:
    return LastLink(expect(data["query"], str), expect(data["name"], str))


def _draft(data: Any) -> Draft:
    text, previewed = expect(data["text"], str), expect(data["previewed"], bool)
    return Draft(text, previewed, _name(data["edited"]), _name(data["identity"]))


def _choices_from_1(data: Any) -> Any:
    """Version 1 knew one bank of the user's own."""
    return {"bank": "own" if expect(data["own"], bool) else BUILT_IN} | {
        name: data[name] for name in ("category", "difficulty")
    }


def _game_from_1(data: Any) -> Any:
    return data and data | {"choices": _choices_from_1(data["choices"]), "clue": "", "clue_shown": False}


def _seen_from_1(data: Any) -> Any:
    return {BUILT_IN: data["built_in"], "own": data["own"]}


def _bank_from_1(data: Any) -> Any:
    return data and data | {"layout": "", "notes": [], "allowed": []}


def _stamp(data: Any) -> BankStamp:
    _require(0 <= expect(data["issued"], int) <= _MOST_ISSUED)
    return BankStamp(_name(data["mark"]), data["issued"])


def _stamp_from_1(data: Any) -> Any:
    """Version 1 had slots, which it used again. Each bank takes its slot's name, and the rest are retired."""
    return {"mark": data, "issued": MOST_BANKS}


def _links(data: Any) -> dict[str, dict[str, str]]:
    return {link: {name: expect(kept[name], str) for name in kept} for link, kept in data.items()}


def bank_format(identity: str) -> Format[SavedBank | None]:
    name = f"hangman-bank{identity.removeprefix('own')}"
    return Format(name, None, _bank, lambda bank: bank and bank._asdict(), (_bank_from_1,))


STREAK = Format(STREAK_NAME, 0, _streak, int, plain=True)
CHOICES = Format("hangman-choices", Choices(), _choices, Choices._asdict, (_choices_from_1,))
GAME = Format[Game | None]("hangman-game", None, _game, _write_game, (_game_from_1,))
LOG = Format[tuple[Logged, ...]]("hangman-log", (), _log, lambda log: list(map(_flat, log)))
SEEN = Format[Seen]("hangman-seen", {}, _seen, dict, (_seen_from_1,))
BANKS = {identity: bank_format(identity) for identity in map(own_identity, (1, 2))}
"""The first of the keys that `bank_format` gives."""
BANK_STAMP = Format("hangman-bank-stamp", BankStamp(), _stamp, BankStamp._asdict, (_stamp_from_1,))
LINKS = Format[dict[str, dict[str, str]]]("hangman-links", {}, _links, dict)
"""What each pupils' link has stored, by the link's checksum, with the latest last."""
LINK = Format("hangman-link", "", _name, str)
"""From when a tab held the progress of one link only: that link's checksum."""
LINK_STREAK = Format("hangman-link-streak", 0, _streak, int)
QUERY = Format("hangman-query", Query(), _query, Query._asdict)
LAST_LINK = Format("hangman-last-link", LastLink(), _last_link, LastLink._asdict)
DRAFT = Format("hangman-draft", Draft(), _draft, Draft._asdict)
