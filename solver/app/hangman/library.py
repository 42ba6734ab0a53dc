"""The built-in bank, the user's own and the dictionary, each with what has been worked out about it."""

from collections.abc import Callable

from solver.app.hangman.saves import BANK, BANK_STAMP, BUILT_IN, SEEN, SavedBank, checksum
from solver.app.saves import Shelf
from solver.banks import read_bank
from solver.hangman.audit import Audit, audit_bank
from solver.hangman.bank import Bank, parse_meanings, restore_bank, store_bank
from solver.hangman.board import MAX_LENGTH
from solver.hangman.cache import Cache
from solver.hangman.dictionary import Dictionary
from solver.hangman.draw import Deck
from solver.hangman.letters import plain
from solver.hangman.offensive import parse_offensive
from solver.hangman.progress import stage
from solver.hangman.round import Round
from solver.hangman.strategy import Solver
from solver.work import Work

BUILT_IN_NAME = "Built-in bank"

_ODDS_KEPT = 64


class OpenBank:
    def __init__(
        self, name: str, checksum: str, bank: Bank, offensive: frozenset[str], dictionary: Dictionary | None
    ) -> None:
        self.name, self.checksum, self.bank = name, checksum, bank
        self.deck, self.solver = Deck(bank, offensive), Solver(dictionary, bank)
        self._offensive = offensive
        self._audit: Cache[Audit] = Cache(1)
        self._odds: Cache[dict[str, float]] = Cache(_ODDS_KEPT)

    def category(self, name: str) -> str | None:
        """None stands for all of them, and for a name that belonged to another bank."""
        return name if name in self.bank.categories else None

    def audit(self) -> Work[Audit]:
        return self._audit.get(None, audit_bank(self.bank, self._offensive))

    def odds(self, category: str) -> Work[dict[str, float]]:
        return self._odds.get(category, self.deck.first_letter_odds(category))


class Library:
    def __init__(self, shelf: Shelf, read_wordlist: Callable[[str], str]) -> None:
        self._shelf, self._read = shelf, read_wordlist
        self.offensive = parse_offensive(read_wordlist("hangman-offensive.txt"))
        self.dictionary: Dictionary | None = None
        self.solver = Solver()
        """For words that come from no bank."""
        self._meanings = parse_meanings(read_wordlist("bank-meanings.tsv"))
        self._built_in: OpenBank | None = None
        self._own: OpenBank | None = None
        self._stamp: str | None = None
        self._saved: SavedBank | None = None
        self._unstored: SavedBank | None = None

    @property
    def saved(self) -> SavedBank | None:
        """The user's own bank, which another tab may have changed."""
        if (stamp := self._shelf.load(BANK_STAMP)) != self._stamp:
            self._stamp, self._saved = stamp, self._shelf.load(BANK)
        return self._saved

    @property
    def for_this_visit(self) -> bool:
        """Whether the storage refused the user's own bank."""
        return self._unstored is not None and self._unstored is self.saved

    def checksum(self, own: bool) -> str:
        """Of the bank that `open` would give."""
        return saved.checksum if own and (saved := self.saved) else BUILT_IN

    def open(self, own: bool) -> Work[OpenBank]:
        """The user's own bank if it is asked for and exists, else the built-in one."""
        if own and (saved := self.saved):
            if not self._own or (self._own.name, self._own.checksum) != (saved.name, saved.checksum):
                yield 0
                self._own = self._opened(saved.name, saved.checksum, (yield from restore_bank(saved.text)))
            return self._own
        if not self._built_in:
            bank = yield from read_bank(self._read("bank.txt").encode())
            self._built_in = self._opened(BUILT_IN_NAME, BUILT_IN, bank)
        return self._built_in

    def add(self, name: str, data: bytes) -> Work[OpenBank]:
        """Make a file the user's own bank. Nothing changes unless all of it can be read."""
        bank = yield from stage(read_bank(data), 0, 0.9)
        text = yield from stage(store_bank(bank), 0.9, 1)
        saved = SavedBank(name[:MAX_LENGTH], text, checksum(text))
        yield 1
        self._keep(saved)
        self._own = self._opened(saved.name, saved.checksum, bank)
        return self._own

    def remove(self) -> None:
        self._keep(None)
        self._own = None

    def use_dictionary(self, text: str) -> None:
        self.dictionary = Dictionary(text)
        self.solver = Solver(self.dictionary)
        for each in filter(None, (self._built_in, self._own)):
            each.solver = Solver(self.dictionary, each.bank)

    def meaning(self, state: Round, fallback: Callable[[str], str]) -> str:
        """The built-in meaning in the round's category, else the fallback's, else that in any category."""
        word = plain(state.answer)
        others = (meaning for (each, _), meaning in self._meanings.items() if each == word)
        return self._meanings.get((word, state.category)) or fallback(word) or next(others, "")

    def _opened(self, name: str, checksum: str, bank: Bank) -> OpenBank:
        return OpenBank(name, checksum, bank, self.offensive, self.dictionary)

    def _keep(self, saved: SavedBank | None) -> None:
        self._unstored = None if self._shelf.save(BANK, saved) else saved
        self._stamp, self._saved = checksum(saved.name + saved.checksum) if saved else "", saved
        self._shelf.save(BANK_STAMP, self._stamp)
        self._shelf.update(SEEN, lambda seen: seen._replace(own=()))
