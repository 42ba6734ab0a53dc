"""Draws the helper from its entry. The screen decides what a move means, and `Redraw` when to search."""

from collections.abc import Callable, Collection

import js

from solver.app.advice import sentences
from solver.app.advice.refused import REFUSED
from solver.app.entry import moves
from solver.app.entry.rows import Entry, Tile
from solver.app.wording import listing
from solver.language import capitals
from solver.lexicon import Lexicon
from solver.web.component import Screen
from solver.web.parts.tools import ToolsPart
from solver.web.view import Element, View, markup
from solver.web.wordle.parts.board import BoardView, Look
from solver.web.wordle.parts.keyboard import KeyboardPart
from solver.web.wordle.parts.picker import PickerPart
from solver.web.wordle.parts.unsure import UnsurePart
from solver.web.wordle.solve.addresses import Addresses
from solver.web.wordle.solve.browser_language import BrowserLanguagePart
from solver.web.wordle.solve.letter_form import LetterFormPart

TALL_BOARD = 4
"""From this many rows, a phone puts remarks after the answer."""


class HelperView:
    def __init__(
        self,
        screen: Screen,
        board: BoardView,
        keyboard: KeyboardPart,
        picker: PickerPart,
        unsure: UnsurePart,
        browser_language: BrowserLanguagePart,
        form: Callable[[], LetterFormPart],
    ) -> None:
        """The letter form is built when it is first asked for."""
        self._screen, self._page = screen, screen.page
        self._board, self._keyboard, self._picker, self._unsure = board, keyboard, picker, unsure
        self._browser_language, self._form = browser_language, form
        self._tools = ToolsPart(screen.page, screen["bar"])
        self._hard = View(picker["more"].appendChild(markup("wordle/solve/hard_mode")))

    def show(
        self,
        addresses: Addresses,
        lexicon: Lexicon | None,
        suspects: Collection[Tile],
        pattern: tuple[int, str] | None,
    ) -> None:
        """There is no lexicon until the words of this length have arrived."""
        entry, has_form = addresses.play.now.entry, addresses.has_form
        if has_form:
            self._form().show(entry)
        if not addresses.is_example:
            self._browser_language.show(entry)
        _put(self._form().root if has_form else None, self._screen["form"])
        rules, hidden = entry.rules, self._page.settings.no_spoilers
        remarks = [self._page.as_seen(each) for each in _remarks(lexicon, entry)] if lexicon else []
        refused = [capitals(word) for word in sorted(self._page.boards.load(REFUSED))]
        self._keyboard.show(
            rules.language, entry.clues(entry.shown), entry.form.read(rules.length, rules.language)[0]
        )
        self._tools.show(addresses.play, entry.blank)
        self._picker.show(rules, known_letters=has_form)
        self._unsure.show(entry)
        self._hard.patch(root=rules.boards == 1, switch={"checked": rules.hard})
        self._screen.patch(
            root={
                "data-fresh": not (entry.whole_rows or has_form),
                "data-form": has_form,
                "data-begun": bool(entry.rows_begun),
                "data-several": rules.boards > 1,
                "data-asking": entry.asking is not None,
                "data-tall": entry.rows_begun >= TALL_BOARD,
            },
            example=addresses.is_example,
            remarks={"hidden": not remarks, "items": [{"root": remark} for remark in remarks]},
            setup=True,
            left_out=bool(refused),
            refused_words=f"Not advising {listing(refused)}, which the game refused." if refused else None,
            just_a_nudge={"aria-pressed": str(hidden).lower()},
            no_spoilers={"checked": hidden},
        )
        self._board.show(entry, Look(suspects=suspects, ghosts=not hidden, pattern=pattern))

    def place_new_day(self, element: Element, entry: Entry) -> None:
        _put(element, self._screen["earlier" if entry.whole_rows or any(entry.form) else "today"])

    def scroll_to_board(self) -> None:
        """The letter form has the top of a phone's page."""
        js.scrollTo(0, 0)
        if self._screen.root.hasAttribute("data-form"):
            self._screen.root.querySelector(".stage").scrollIntoView(False)


def _remarks(lexicon: Lexicon, entry: Entry) -> list[str]:
    entry = moves.as_shown(entry, above=len(entry.rows))
    rows = [place + 1 for place in entry.coloured(entry.shown)]
    return sentences.row_notes(lexicon, entry.game.alone(entry.shown), rows)


def _put(element: Element | None, host: Element) -> None:
    """Moving an element loses its focus, so one that is in its place is left alone."""
    if element is None:
        host.replaceChildren()
    elif element.parentElement != host:
        host.replaceChildren(element)
