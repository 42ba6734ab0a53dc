from random import Random

import pytest

from solver.app.hangman.dealer import Dealer
from solver.app.hangman.library import Library, to_save
from solver.app.hangman.topics import Topics
from solver.app.storage.saves import Saves, StorageError
from solver.banks import read_text
from solver.files import read_wordlist
from solver.work import finish


class Memory(dict):
    """A storage that refuses any value longer than `room`."""

    room = 10**6

    def put(self, key, text):
        if len(text) > self.room:
            raise StorageError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)


class Tab:
    """One visit to the page."""

    def __init__(self, storage, seed):
        self.warnings = []
        self.saves = Saves(storage, "", self.warnings.append)
        self.library = Library(self.saves, read_wordlist)
        self.table = Dealer(self.saves, self.library, Random(seed), topics=Topics(read_wordlist))

    def load(self, text, name="mine.txt"):
        """Keeps a bank, chooses it for the game, and gives its place."""
        place = self.library.kept.add(finish(to_save(name, finish(read_text(text)))))
        self.choose(bank=place)
        return place

    def choose(self, **changes):
        self.table.choose(self.table.choices._replace(**changes))
        self.table.follow_choices()

    def deal(self):
        self.table.clear()
        finish(self.table.deal())
        return self.table.game

    def press(self, keys):
        for key in keys:
            self.table.guess(self.table.game, key, "2030-01-02T03:04:05.678Z")


@pytest.fixture
def storage():
    return Memory()


@pytest.fixture
def visit(storage):
    """Opens another tab on the same storage."""
    seeds = iter(range(1000))
    return lambda: Tab(storage, next(seeds))


@pytest.fixture
def tab(visit):
    return visit()
