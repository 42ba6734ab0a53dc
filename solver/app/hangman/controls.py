"""Controls that hangman's screens share: the menu of categories, and words a page at a time."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from solver.app.elements import Child, Node, button, div, label, li, p, span, ul
from solver.app.hangman.library import is_masked
from solver.app.hangman.wording import category_name
from solver.app.page import Page, do
from solver.app.storage.slots import Passing, Until
from solver.app.widgets.controls import menu, message
from solver.app.widgets.fields import labelled, text_field
from solver.app.widgets.tables import pager
from solver.app.wording import masked
from solver.hangman.letters import tidy
from solver.messages import _
from solver.words.language import capitals

PAGE = 10
MOST_CATEGORIES = 60

TELLER = Passing("", Until.NEXT_MOVE)
"""The part of a long screen that shows the message, if not its top."""
_SOUGHT = Passing(dict[str, str]())
_TURNED = Passing(dict[str, tuple[object, int]]())
_UNMASKED = Passing(frozenset[str]())


def told_in(page: Page, part: str) -> Child:
    return page[TELLER] == part and message(page)


def category_menu(
    page: Page,
    categories: Sequence[str],
    chosen: str,
    none: str,
    choose: Callable[[Page, str], Page],
    test_id: str = "category-choice",
) -> Child:
    """`none` is the text of the empty choice. One category is no choice."""
    if len(categories) < 2:
        return None
    are_many, sought = len(categories) > MOST_CATEGORIES, page[_SOUGHT].get(test_id, "")
    wanted, chosen = tidy(sought) if are_many else "", chosen if chosen in categories else ""
    found = islice((name for name in categories if wanted in name.lower()), MOST_CATEGORIES)
    options = {name: category_name(name) or none for name in ("", *found, chosen)}

    def typed(page: Page, text: str) -> Page:
        return page.put(_SOUGHT, {**page[_SOUGHT], test_id: text})

    finder = text_field(f"{test_id}-finder", sought, typed, type="search")
    return div(
        labelled(_("Category"), menu(options.items(), chosen, choose, data_testid=test_id)),
        are_many and label(_("Too many to list. Find one by name"), finder, cls="labelled soft"),
        cls="stack tight",
    )


class Line(NamedTuple):
    word: str
    detail: str = ""
    action: Child = None


class Listing(NamedTuple):
    """A line is made only when its page is shown."""

    size: int
    lines: Callable[[int, int], list[Line]]
    """Those from a start to a stop."""
    language: str = "en"
    """Whose offensive words are masked."""


def listing(items: Sequence[Any], line: Callable[[Any], Line], language: str = "en") -> Listing:
    return Listing(len(items), lambda start, stop: [line(item) for item in items[start:stop]], language)


def paged(page: Page, test_id: str, words: Listing, subject: object = None) -> Node:
    """It starts again whenever its `subject` changes. Offensive words are masked until tapped."""
    turned_for, start = page[_TURNED].get(test_id, (subject, 0))
    start = start if turned_for == subject and start < words.size else 0

    def turned(page: Page, to: int) -> Page:
        return page.put(_TURNED, {**page[_TURNED], test_id: (subject, to)})

    lines = [
        _line(page, test_id, f"{test_id}-{number}", line, words.language)
        for number, line in enumerate(words.lines(start, min(start + PAGE, words.size)))
    ]
    none = not words.size and p(_("None."), cls="soft")
    return div(ul(lines, cls="lines"), none, pager(start, words.size, PAGE, turned))


def _line(page: Page, test_id: str, id: str, line: Line, language: str) -> Node:
    shown = span(line.word, id=id, cls="word", tabindex=-1)
    if line.word not in page[_UNMASKED] and is_masked(page, line.word, language):
        text = _("{word} (offensive: show)").format(word=capitals(masked(line.word)))
        shown = button(text, cls="mask", on_click=do(_unmasked, line.word, id))
    detail = line.detail and span(line.detail, cls="soft")
    return li(shown, detail, line.action, data_testid=test_id, data_word=line.word)


def _unmasked(page: Page, word: str, id: str) -> Page:
    return page.put(_UNMASKED, page[_UNMASKED] | {word}).focus(id)
