"""A box to paste into, for phones, where pasting on to the board is hard to discover."""

from collections.abc import Callable

from solver.app.browser import Edit
from solver.app.elements import Node, button, div, p, textarea
from solver.app.page import Page
from solver.app.storage.slots import Format, Passing, Place, Until
from solver.app.widgets.controls import fold, unfolded
from solver.app.widgets.question import asked
from solver.errors import InputError
from solver.messages import _
from solver.wordle.rules import CLASSIC
from solver.wordle.share import further_results, has_grid

_TEXT = Format("pasted", str, "", Place.TAB)
_PROBLEM = Passing("", Until.NEXT_MOVE)
CHAT = Passing("", Until.RELOAD)
"""A paste on its way to the League screen."""


def league_offered(page: Page, text: str) -> Page:
    """For a paste of which only the first result was read."""
    if not (has_grid(text) and further_results(text, CLASSIC)):
        return page
    answer = _("Read them all as a league"), lambda page: page.put(CHAT, text).go("league")
    return asked(page, _("Is that a chat with several results?"), [answer])


def paste_box(page: Page, take: Callable[[Page, str], Page]) -> Node:
    """`take` raises InputError for text that it cannot use, which then stays in the box."""

    def used(page: Page) -> Page:
        shut = unfolded(page.put(_TEXT, ""), "paste", False).focus("paste", scroll=False).scroll_to()
        try:
            return take(shut, page[_TEXT])
        except InputError as error:
            return page.put(_PROBLEM, str(error)).say(str(error))

    def edited(page: Page, edit: Edit) -> Page | None:
        if edit.text == page[_TEXT]:
            return None  # a keyboard that inserts several lines sends an event for each
        return used(page.put(_TEXT, edit.text)) if edit.is_pasted else page.put(_TEXT, edit.text)

    def content() -> Node:
        box = textarea(
            id="paste-text",
            cls="field",
            rows=3,
            value=page[_TEXT],
            aria_label=_("Shared result, or several words"),
            placeholder=_("Tap Share in the game, then paste here. Several words work too."),
            autocomplete="off",
            spellcheck="false",
            on_edit=edited,
        )
        problem = page[_PROBLEM] and p(page[_PROBLEM], cls="bad")
        return div(box, problem, button(_("Use this text"), on_click=used), cls="stack tight")

    return fold(page, "paste", _("Paste a shared result"), content, is_light=True, cls="card")
