"""The word lists that the Wordle screens advise from. Each is loaded when a view first asks for it."""

from collections import Counter
from importlib import import_module

from solver.app.elements import Child, a, button, div, p
from solver.app.history.past import used_words
from solver.app.jobs import Job, Task, awaited, installed
from solver.app.lists.shelf import own_list
from solver.app.page import Page
from solver.app.widgets.controls import failure, working
from solver.messages import _
from solver.wordle.adviser import Adviser
from solver.wordle.book import openers_file, parse_books
from solver.wordle.index import Index
from solver.wordle.rules import CLASSIC, Rules
from solver.words.lexicon import parse_lexicon, parsing, words_file
from solver.words.word_set import ENGLISH_WORDS, WordSet

loaded: dict[tuple[int, str], tuple[object, Adviser]] = {}
"""By length and language, with the edition of the list that each was made from."""
_loads = Counter[tuple[int, str]]()
"""Part of a job's arguments, so that a finished job is not taken for the one that brings an edition back."""


def load_classic(words: str, openers: str) -> Adviser:
    """Before any screen is drawn."""
    lexicon = parse_lexicon(words)
    adviser = Adviser(Index(lexicon), parse_books(openers, lexicon))
    loaded[CLASSIC.length, ENGLISH_WORDS.code] = None, adviser
    return adviser


def classic() -> Adviser:
    """English, five letters, with none of the player's choices."""
    return loaded[CLASSIC.length, ENGLISH_WORDS.code][1]


def adviser_of(page: Page, rules: Rules) -> Adviser | None:
    """With the player's choices. None until the words have arrived, which `awaiting_words` sees to."""
    adviser = _at_hand(page, rules.length, rules.word_set)
    return adviser and preferred(adviser, not page.settings.any_words, used_words(page))


def preferred(adviser: Adviser, everyday: bool, past: frozenset[str]) -> Adviser:
    """Past answers are those of the daily game, so they count only at its length and in English."""
    return adviser.preferring(everyday, past if adviser is classic() else frozenset())


def awaiting_words(page: Page, rules: Rules) -> Child:
    """Loads the words if they are not at hand, and shows how far that is, or why it failed."""
    length, word_set = rules.length, rules.word_set
    if _at_hand(page, length, word_set):
        return None
    edition, loads = _edition(page, word_set), _loads[length, word_set.code]
    job: Job[Adviser] = page.result(_loading, page, length, word_set, edition, loads, lasting=True)
    if not word_set.is_own:
        return failure(job)
    if job.error:
        ways = div(
            a(_("Your word lists"), href="#/lists", cls="way"),
            button(_("Play in English"), on_click=lambda page: page.with_word_set(ENGLISH_WORDS).go("wordle"))
            if word_set.code == page.word_set.code
            else button(_("Back to Solve"), on_click=lambda page: page.go("wordle")),
            cls="line",
        )
        return div(p(job.error), ways, cls="note stack tight", role="alert", data_testid="list-loading")
    doing = _("Opening “{list}”…")
    return div(working(job, doing.format(list=word_set.name)), data_testid="list-loading")


def loading(page: Page, length: int, word_set: WordSet = ENGLISH_WORDS) -> Task[Adviser]:
    """For a job. The adviser has none of the player's choices."""
    return _loading(page, length, word_set, _edition(page, word_set))


def _edition(page: Page, word_set: WordSet) -> object:
    return (word_set.is_own and own_list(page, word_set.code)) or None


def _at_hand(page: Page, length: int, word_set: WordSet) -> Adviser | None:
    edition, adviser = loaded.get((length, word_set.code), (None, None))
    return adviser if edition == _edition(page, word_set) else None


def _loading(page: Page, length: int, word_set: WordSet, edition: object, _count: int = 0) -> Task[Adviser]:
    if adviser := _at_hand(page, length, word_set):
        return adviser
    if not word_set.is_own:
        adviser = yield from _fetching(page, length, word_set)
    else:  # imported by name, which keeps it out of what the page starts with
        yield from installed(page.browser, "screens")
        adviser = yield from import_module("solver.app.lists.advising").making_adviser(page, length, word_set)
    assert adviser
    loaded[length, word_set.code] = edition, adviser
    _loads[length, word_set.code] += 1
    return adviser


def _fetching(page: Page, length: int, word_set: WordSet) -> Task[Adviser]:
    if word_set == ENGLISH_WORDS:
        refusal = _("The words of {length} letters could not be fetched. Check the connection and try again.")
    else:
        refusal = _("The {language} words could not be fetched. Check the connection and try again.")
    refusal = refusal.format(length=length, language=word_set.shown_name)
    words = page.browser.wordlist(words_file(length, word_set))
    openers = page.browser.wordlist(openers_file(length, word_set))
    lexicon = yield from parsing((yield from awaited(words, refusal)), length, word_set)
    index = yield from Index.building(lexicon)
    return Adviser(index, parse_books((yield from awaited(openers, refusal)), lexicon))
