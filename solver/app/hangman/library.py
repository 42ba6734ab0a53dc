"""Opens the word lists, and keeps what has been worked out about the last few."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from solver.app.board.words import classic
from solver.app.browser import Browser
from solver.app.hangman.list_store import TOPICS, WordList, built_in_language
from solver.app.hangman.saves import SHARED
from solver.app.jobs import Job
from solver.app.lists.shelf import kept_lists
from solver.app.page import Page
from solver.banks import BUILT_IN_FILES, read_text
from solver.banks.link import open_fragment
from solver.hangman.alphabets import usual_alphabet
from solver.hangman.audit import Audit, audit_bank
from solver.hangman.bank import Bank, parse_meanings, restore_bank
from solver.hangman.draw import Deck
from solver.hangman.letters import plain
from solver.hangman.offensive import is_offensive, offensive_in
from solver.hangman.round import Round
from solver.hangman.steps import Cache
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
    if built_in_language(listed.identity) or listed.identity in TOPICS:
        return _packed_lists.get(listed.identity, _packed(page.browser, listed.identity))
    return _own_lists.get((listed.identity, listed.edition, listed.saved.layout), _own(page.browser, listed))


def _packed(browser: Browser, identity: str) -> Work[OpenList]:
    language = built_in_language(identity)
    name = BUILT_IN_FILES[language] if language else "hangman-topics.txt"
    whole = yield from _packed_files.get(name, read_text(browser.packed_wordlist(name), language or "en"))
    if language:
        return OpenList(whole, offensive_words(browser, language))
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
    offensive = offensive_words(browser, bank.alphabet.language)
    return OpenList(replace(bank, layout=saved.layout), offensive, saved.allowed)


def offensive_words(browser: Browser, language: str) -> frozenset[str]:
    return _offensive(language, browser.packed_wordlist)


_offensive = lru_cache(maxsize=4)(offensive_in)


@lru_cache(maxsize=1)
def _meanings(read: Callable[[str], str]) -> dict[tuple[str, str], str]:
    return parse_meanings(read("bank-meanings.tsv"))


def is_masked(page: Page, word: str, language: str) -> bool:
    """Whether the page hides a word until it is tapped."""
    word = plain(word, usual_alphabet(language).letters)
    if not is_offensive(word, offensive_words(page.browser, language)):
        return False
    return not any(word in saved.allowed for saved in kept_lists(page).values() if saved)


def meaning(page: Page, state: Round) -> str:
    """The built-in meaning in the round's category, else the everyday one, else that in any category."""
    meanings = _meanings(page.browser.packed_wordlist)
    word = plain(state.answer)
    others = (text for (each, _category), text in meanings.items() if each == word)
    return meanings.get((word, state.category)) or classic().index.lexicon.meaning(word) or next(others, "")
