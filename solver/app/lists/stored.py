"""Which lists of their own the player has. The words are under other keys, so this is quick to read."""

from typing import Any, NamedTuple

from solver.app.storage.saves import Format, Saves, expect
from solver.language import ENGLISH, Language
from solver.wordle.rules import LENGTHS

MOST_LISTS = 20


class OwnList(NamedTuple):
    slot: int
    """The number in the keys of its words and its openers."""
    language: Language
    length: int
    answers: int
    allowed: int
    """How many more words may be guessed."""
    takes_english: bool = False
    """Whether English words may be guessed too."""


def _read_one(data: Any) -> OwnList:
    code, name, alphabet = (expect(data[key], str) for key in ("code", "name", "alphabet"))
    keyboard = tuple(expect(row, str) for row in expect(data["keyboard"], list))
    slot, length, answers, allowed = (expect(data[k], int) for k in ("slot", "length", "answers", "allowed"))
    if slot not in range(MOST_LISTS) or length not in LENGTHS or not alphabet or not code.startswith("list-"):
        raise ValueError("not a list")
    language = Language(code, name, name, alphabet, keyboard, ENGLISH.foreign)
    return OwnList(slot, language, length, answers, allowed, expect(data["takes_english"], bool))


def _write_one(own: OwnList) -> dict[str, object]:
    data = own._asdict()
    language = data.pop("language")
    return data | {key: getattr(language, key) for key in ("code", "name", "alphabet", "keyboard")}


LISTS = Format[tuple[OwnList, ...]](
    "lists",
    (),
    lambda data: tuple(map(_read_one, expect(data, list))),
    lambda lists: [*map(_write_one, lists)],
)


def own_lists(device: Saves) -> list[tuple[Language, int]]:
    """Each list's language, and the length of its words."""
    return [(own.language, own.length) for own in device.load(LISTS)]


def own_list(device: Saves, code: str) -> OwnList | None:
    return next((own for own in device.load(LISTS) if own.language.code == code), None)
