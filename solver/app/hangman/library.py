"""The banks and the dictionary, each with what has been worked out about it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from solver.app.hangman.kept import KeptBanks
from solver.app.hangman.saves import BUILT_IN, BUILT_IN_CHECKSUM, SHARED, SavedBank, checksum
from solver.app.storage.saves import Saves
from solver.banks import read_text
from solver.banks.link import Shared
from solver.hangman.audit import Audit, audit_bank
from solver.hangman.bank import Bank, parse_meanings, restore_bank, store_bank
from solver.hangman.cache import Cache
from solver.hangman.dictionary import Dictionary
from solver.hangman.draw import Deck
from solver.hangman.letters import plain
from solver.hangman.offensive import is_offensive, parse_offensive
from solver.hangman.progress import batches
from solver.hangman.round import Round
from solver.hangman.strategy import Solver
from solver.tables.parts import left_out_lines
from solver.work import Work

BUILT_IN_NAME = "Built-in list"

_ODDS_KEPT = 64


class OpenBank:
    def __init__(
        self, place: str, saved: SavedBank, bank: Bank, offensive: frozenset[str], solver: Solver
    ) -> None:
        self.place, self.saved, self.bank, self.solver = place, saved, bank, solver
        self.name, self.checksum = saved.name, saved.checksum
        self._offensive, self._allowed = offensive, frozenset(saved.allowed)
        self.deck = Deck(bank, offensive, self._allowed)
        self._audit: Cache[Audit] = Cache(1)
        self._odds: Cache[dict[str, float]] = Cache(_ODDS_KEPT)

    def category(self, name: str) -> str | None:
        """None stands for all of them, and for a name that belonged to another bank."""
        return name if name in self.bank.categories else None

    def audit(self) -> Work[Audit]:
        return self._audit.get(None, audit_bank(self.bank, self._offensive, self._allowed))

    def flagged(self) -> Work[list[str]]:
        """The entries that count as offensive, allowed or not."""
        words: dict[str, None] = {}
        for done, entries in batches(self.bank.entries):
            yield done
            words |= {word: None for word, _, _ in entries if is_offensive(word, self._offensive)}
        return list(words)

    def odds(self, category: str) -> Work[dict[str, float]]:
        return self._odds.get(category, self.deck.first_letter_odds(category))


def to_save(name: str, bank: Bank) -> Work[SavedBank]:
    text = yield from store_bank(bank)
    return SavedBank(name, text, checksum(text), bank.layout, left_out_lines(bank.left_out))


class Library:
    def __init__(
        self, saves: Saves, read_wordlist: Callable[[str], str], topic_names: Iterable[str] = ()
    ) -> None:
        self._read = read_wordlist
        self.kept = KeptBanks(saves, [BUILT_IN_NAME, *topic_names])
        self.offensive = parse_offensive(read_wordlist("hangman-offensive.txt"))
        self.dictionary: Dictionary | None = None
        self.solver = Solver()
        """For words that come from no bank."""
        self._meanings = parse_meanings(read_wordlist("bank-meanings.tsv"))
        self._built_in: OpenBank | None = None
        self._own: OpenBank | None = None
        """Only the last one stays open, since a bank can be large."""
        self.shared: OpenBank | None = None

    def checksum(self, place: str) -> str:
        """Of the bank that `open` would give."""
        if place == SHARED and self.shared:
            return self.shared.checksum
        return saved.checksum if (saved := self.kept.all.get(place)) else BUILT_IN_CHECKSUM

    def open(self, place: str) -> Work[OpenBank]:
        """The bank at a place, or the built-in one if there is none."""
        if place == SHARED and self.shared:
            return self.shared
        if saved := self.kept.all.get(place):
            if not self._own or (self._own.place, self._own.saved) != (place, saved):
                yield 0
                is_same = self._own and self._own.saved.text == saved.text
                bank = self._own.bank if self._own and is_same else (yield from restore_bank(saved.text))
                bank = replace(bank, layout=saved.layout)
                self._own = self._opened(place, saved, bank, self.offensive)
            return self._own
        if not self._built_in:
            bank = yield from read_text(self._read("bank.txt"))
            saved = SavedBank(BUILT_IN_NAME, "", BUILT_IN_CHECKSUM)
            self._built_in = self._opened(BUILT_IN, saved, bank, self.offensive)
        return self._built_in

    def take_shared(self, shared: Shared, stamp: str) -> None:
        """Its sender chose every word, so none is held back as offensive."""
        self.shared = self._opened(SHARED, SavedBank(shared.name, "", stamp), shared.bank, frozenset())

    def is_masked(self, word: str) -> bool:
        """Whether the page hides a word until it is tapped."""
        word = plain(word)
        is_allowed = (word in saved.allowed for saved in self.kept.all.values() if saved)
        return is_offensive(word, self.offensive) and not any(is_allowed)

    def use_dictionary(self, text: str) -> None:
        self.dictionary = Dictionary(text)
        self.solver = Solver(self.dictionary)
        for each in filter(None, (self._built_in, self._own, self.shared)):
            each.solver = Solver(self.dictionary, each.bank)

    def meaning(self, state: Round, fallback: Callable[[str], str]) -> str:
        """The built-in meaning in the round's category, else the fallback's, else that in any category."""
        word = plain(state.answer)
        others = (meaning for (each, _), meaning in self._meanings.items() if each == word)
        return self._meanings.get((word, state.category)) or fallback(word) or next(others, "")

    def _opened(self, place: str, saved: SavedBank, bank: Bank, offensive: frozenset[str]) -> OpenBank:
        return OpenBank(place, saved, bank, offensive, Solver(self.dictionary, bank))
