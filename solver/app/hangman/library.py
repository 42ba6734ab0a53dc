"""Opens the word lists, and keeps what has been worked out about the last few."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from solver.app.board.words import classic
from solver.app.browser import Browser
from solver.app.hangman.list_store import TOPICS, WordList, kept_lists
from solver.app.hangman.saves import BUILT_IN, SHARED
from solver.app.jobs import Job
from solver.app.page import Page
from solver.banks import read_text
from solver.banks.link import open_fragment
from solver.hangman.audit import Audit, audit_bank
from solver.hangman.bank import Bank, parse_meanings, restore_bank
from solver.hangman.cache import Cache
from solver.hangman.draw import Deck
from solver.hangman.letters import plain
from solver.hangman.offensive import is_offensive, parse_offensive
from solver.hangman.round import Round
from solver.hangman.strategy import Solver
from solver.work import Work

_ODDS_KEPT = 64


class OpenList:
    def __init__(
        self, bank: Bank, offensive: frozenset[str], allowed: tuple[str, ...] = (), link_name: str = ""
    ) -> None:
        self.bank, self.offensive, self.link_name = bank, offensive, link_name
        self._allowed = frozenset(allowed)
        self.deck, self.solver = Deck(bank, offensive, self._allowed), Solver(bank=bank)
        self._audit: Cache[Audit] = Cache(1)
        self._odds: Cache[dict[str, float]] = Cache(_ODDS_KEPT)

    def category(self, name: str) -> str | None:
        """None stands for all of them, and for a name that belonged to another list."""
        return name if name in self.bank.categories else None

    def audit(self) -> Work[Audit]:
        return self._audit.get(None, audit_bank(self.bank, self.offensive, self._allowed))

    def odds(self, category: str) -> Work[dict[str, float]]:
        return self._odds.get(category, self.deck.first_letter_odds(category))


_packed_files: Cache[Bank] = Cache(2)
_packed_lists: Cache[OpenList] = Cache(len(TOPICS) + 1)
_own_words: Cache[Bank] = Cache(1)
_own_lists: Cache[OpenList] = Cache(2)
"""Few, since a list can be large."""


def open_list(page: Page, listed: WordList) -> Job[OpenList]:
    return page.result(opening, page, listed, eager=True)


def opening(page: Page, listed: WordList) -> Work[OpenList]:
    if listed.identity == BUILT_IN or listed.identity in TOPICS:
        return _packed_lists.get(listed.identity, _packed(page.browser, listed.identity))
    return _own_lists.get((listed.identity, listed.edition, listed.saved.layout), _own(page.browser, listed))


def _packed(browser: Browser, identity: str) -> Work[OpenList]:
    name = "bank.txt" if identity == BUILT_IN else "hangman-topics.txt"
    whole = yield from _packed_files.get(name, read_text(browser.packed_wordlist(name)))
    if identity == BUILT_IN:
        return OpenList(whole, offensive_words(browser))
    category = TOPICS[identity][0].lower()
    entries = tuple(entry for entry in whole.entries if entry.category == category)
    return OpenList(Bank(entries, (category,)), frozenset())


def _own(browser: Browser, listed: WordList) -> Work[OpenList]:
    """A link's sender chose every word, so none of those is held back as offensive."""
    saved = listed.saved
    if listed.identity == SHARED:
        name, bank = yield from open_fragment(saved.text)
        return OpenList(bank, frozenset(), link_name=name)
    bank = yield from _own_words.get(saved.checksum, restore_bank(saved.text))
    return OpenList(replace(bank, layout=saved.layout), offensive_words(browser), saved.allowed)


def offensive_words(browser: Browser) -> frozenset[str]:
    words: frozenset[str] = _parsed_file(browser.packed_wordlist, "hangman-offensive.txt", parse_offensive)
    return words


@lru_cache(maxsize=2)
def _parsed_file(read: Callable[[str], str], name: str, parse: Callable[[str], Any]) -> Any:
    return parse(read(name))


def is_masked(page: Page, word: str) -> bool:
    """Whether the page hides a word until it is tapped."""
    if not is_offensive(word := plain(word), offensive_words(page.browser)):
        return False
    return not any(word in saved.allowed for saved in kept_lists(page).values() if saved)


def meaning(page: Page, state: Round) -> str:
    """The built-in meaning in the round's category, else the everyday one, else that in any category."""
    meanings: dict[tuple[str, str], str] = _parsed_file(
        page.browser.packed_wordlist, "bank-meanings.tsv", parse_meanings
    )
    word = plain(state.answer)
    others = (text for (each, _category), text in meanings.items() if each == word)
    return meanings.get((word, state.category)) or classic().index.lexicon.meaning(word) or next(others, "")
