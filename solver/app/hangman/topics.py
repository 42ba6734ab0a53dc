"""The built-in topics: ten small banks with clues, each a category of one file."""

from collections.abc import Callable
from typing import NamedTuple

from solver.app.hangman.library import OpenBank
from solver.app.hangman.saves import TOPIC, SavedBank
from solver.banks import read_text
from solver.hangman.bank import Bank
from solver.hangman.cache import Cache
from solver.hangman.strategy import Solver
from solver.work import Work


class Topic(NamedTuple):
    name: str
    level: str

    @property
    def opens_with_clue(self) -> bool:
        """Short words are the hardest to guess blind, and beginners get the shortest."""
        return self.level == "easy"


TOPICS = {
    TOPIC + name.lower().replace(" ", "-"): Topic(name, level)
    for level, names in {
        "easy": ("First words", "On the farm", "My body"),
        "medium": ("At school", "Under the sea", "Fairy tales", "Space"),
        "hard": ("Wild weather", "Science lab", "Fiendish words"),
    }.items()
    for name in names
}
"""By their identities, which also serve as their checksums."""


class Topics:
    def __init__(self, read_wordlist: Callable[[str], str]) -> None:
        self._read = read_wordlist
        self._file: Cache[Bank] = Cache(1)
        self._opened: Cache[OpenBank] = Cache(len(TOPICS))

    def open(self, identity: str) -> Work[OpenBank]:
        return self._opened.get(identity, self._open(identity))

    def _open(self, identity: str) -> Work[OpenBank]:
        name = TOPICS[identity].name
        whole = yield from self._file.get(None, read_text(self._read("hangman-topics.txt")))
        entries = tuple(entry for entry in whole.entries if entry.category == name.lower())
        bank = Bank(entries, (name.lower(),))
        return OpenBank(identity, SavedBank(name, "", identity), bank, frozenset(), Solver(bank=bank))
