"""The solver's advice, which follows its fields, and the moves that change those."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from solver.app.browser import Key
from solver.app.hangman import query as edits
from solver.app.hangman import wording
from solver.app.hangman.answers import answer_count, likely_answers
from solver.app.hangman.controls import Line, Listing
from solver.app.hangman.library import OpenList, open_list
from solver.app.hangman.list_store import find_list
from solver.app.hangman.query import QUERY, Query
from solver.app.jobs import Job, Task, awaited
from solver.app.page import Page
from solver.app.storage.slots import Passing, Until
from solver.app.undo import Undo
from solver.app.wording import percent
from solver.hangman.alphabets import Alphabet, usual_alphabet
from solver.hangman.board import Board
from solver.hangman.dictionary import Dictionary, dictionary_file
from solver.hangman.letters import upper
from solver.hangman.strategy import Advice, Solver
from solver.messages import _
from solver.work import Work

PART_WORDS = 8

UNDO = Undo()
_WRONG_CAME_FIRST = Passing(False)
WRONG_WAS_CLEARED = Passing(False, Until.NEXT_MOVE)
WANTS_FOCUS = Passing(False)
"""Whether the control that had the focus has gone, so that the next advice takes it."""


class Advised(NamedTuple):
    board: Board
    advice: Advice
    remark: str
    named: list[str]
    """The words that the remark gives away."""
    parts: list[tuple[str, list[str], bool]]
    """For each word of a phrase: its heading, its likeliest words, and whether there are more."""
    likely: Listing

    def letter(self, query: Query) -> str:
        """The one that is being recorded, if any is left."""
        if not self.advice.letters:
            return ""
        return query.letter if query.letter in set(self.board.untried) else self.advice.letters[0][0]


def _fetching_dictionary(page: Page, alphabet: Alphabet) -> Task[Dictionary]:
    refusal = _("The dictionary did not download. Check your connection. The word lists work without it.")
    name = dictionary_file(alphabet.language)
    text = (yield from awaited(page.browser.wordlist(name), refusal)) if name else ""
    return Dictionary(text, alphabet.letters)


@lru_cache(maxsize=2)
def _solver(dictionary: Dictionary | None, source: OpenList | None) -> Solver:
    return Solver(dictionary, source.bank if source else None)


def _advising(solver: Solver, query: Query, category: str | None, alphabet: Alphabet) -> Work[Advised]:
    board = edits.board_of(query, alphabet.letters)
    advice = yield from solver.advise(board, category)
    is_solved, parts = board.state == "solved", advice.candidates.parts
    shown_parts = [
        (wording.part_line(place, part), list(dict(part.heaviest(PART_WORDS))), part.size > PART_WORDS)
        for place, part in enumerate(parts if len(parts) > 1 and not is_solved else (), 1)
    ]

    @cache
    def lines(start: int, stop: int) -> list[Line]:
        return [Line(word, percent(chance)) for word, chance in likely_answers(advice, stop)[start:]]

    likely = Listing(0 if is_solved else answer_count(advice), lines, alphabet.language)
    remark, named = wording.remark(board, advice), wording.named_words(advice)
    return Advised(board, advice, remark, named, shown_parts, likely)


def _alphabet(page: Page) -> Alphabet:
    opening = list_job(page)
    return opening.value.bank.alphabet if opening and opening.value else usual_alphabet(page[QUERY].language)


def dictionary_job(page: Page) -> Job[Dictionary]:
    return page.result(_fetching_dictionary, page, _alphabet(page), lasting=True)


def list_job(page: Page) -> Job[OpenList] | None:
    listed = find_list(page, page[QUERY].source)
    return open_list(page, listed) if listed else None


def advice_job(page: Page) -> Job[Advised] | None:
    """None while its words are awaited. A list needs the dictionary only when none of its own words fits."""
    query, dictionary, opening = page[QUERY].settled, dictionary_job(page).value, list_job(page)
    if not (opening.value if opening else dictionary):
        return None
    source = opening.value if opening else None
    category = source.category(query.category) if source else None
    return page.result(_advising, _solver(dictionary, source), query, category, _alphabet(page))


def advised_now(page: Page) -> Advised | None:
    return job.value if (job := advice_job(page)) else None


def _changed(page: Page, query: Query, run: str | None = None) -> Page:
    before = page.put(QUERY, page[QUERY].settled).put(WANTS_FOCUS, False)
    return UNDO.step(before, before.put(QUERY, query.settled), run)


def edited(page: Page, edit: Callable[[Query], Query]) -> Page:
    return _changed(page, edit(page[QUERY]))


def with_fields(page: Page, /, **fields: Any) -> Page:
    return _changed(page, page[QUERY]._replace(**fields))


def pattern_typed(page: Page, text: str) -> Page:
    before, came_first = page[QUERY], page[_WRONG_CAME_FIRST]
    query = edits.with_typed_pattern(before, text, wrong_came_first=came_first)
    page = _changed(page, query, "pattern").put(WRONG_WAS_CLEARED, query.wrong != before.wrong)
    return page.put(_WRONG_CAME_FIRST, came_first and len(text) > len(before.pattern))


def wrong_typed(page: Page, text: str) -> Page:
    page = _changed(page, page[QUERY]._replace(wrong=text), "wrong")
    return page.put(_WRONG_CAME_FIRST, not page[QUERY].pattern.strip())


def key_pressed(page: Page, key: Key) -> Page | None:
    if key.name == "Enter" and key.tag == "textarea":  # the field wraps, but holds one line
        return page
    return None if key.command or page.focused.is_field else letter_chosen(page, key.name.lower())


def letter_chosen(page: Page, letter: str) -> Page | None:
    advised = advised_now(page)
    if not (advised and advised.advice.letters and letter in set(advised.board.untried)):
        return None
    return page.update(QUERY, letter=letter).say(question(letter, page[QUERY])).reveal("blanks")


def place_tapped(page: Page, place: int) -> Page:
    return page.update(QUERY, places=page[QUERY].places ^ {place})


def recorded(page: Page, letter: str) -> Page:
    page = _changed(page, edits.after_guess(page[QUERY], letter, page[QUERY].places))
    return page.put(WANTS_FOCUS, True).put(_WRONG_CAME_FIRST, False)


def question(letter: str, query: Query) -> str:
    if query.places:
        return _("Tap any other blank with {letter}, then:").format(letter=upper(letter))
    return _("Tap each blank where {letter} showed, or:").format(letter=upper(letter))
