"""The helper: a board, and the ways to fill it."""

from collections.abc import Sequence

import js

from solver.app.settings import SETTINGS
from solver.app.undo import History
from solver.app.wordle import sheet as moves
from solver.app.wordle.early import with_early_marks
from solver.app.wordle.entry import as_pattern
from solver.app.wordle.helper import (
    BOARD,
    LETTERS,
    Desk,
    example,
    other_word,
    switched,
    switched_for,
    with_greens,
)
from solver.app.wordle.past import PAST, PLAYED
from solver.app.wordle.pasting import is_more_than_a_word
from solver.app.wordle.screenshot import what_was_read, with_grid
from solver.errors import InputError
from solver.web import picture
from solver.web.address import query
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.view import Element, markup
from solver.web.wordle.parts.board import Look
from solver.web.wordle.parts.finished import FinishedPart
from solver.web.wordle.parts.paste import PastePart
from solver.web.wordle.parts.picker import PickerPart
from solver.web.wordle.parts.screenshot import ScreenshotPart
from solver.web.wordle.sheet import SheetScreen
from solver.web.wordle.words import when_loaded
from solver.wordle.grid import Grid
from solver.wordle.share import has_grid, shared_rules

_DRAWN_FROM = BOARD, SETTINGS, PAST, PLAYED


def build(page: Page) -> Screen:
    root = js.document.getElementById("wordle")
    root.querySelector(".side").append(markup("wordle/helper"))
    return WordleScreen(page, root)


class WordleScreen(SheetScreen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root, BOARD, hints_name="hints")
        self._picker = PickerPart(page, self["picker"], self.choose_game)
        self._screenshot = ScreenshotPart(
            self, self["screenshot"], note_host=self["notices"], route="wordle", take=self._take_picture
        )
        self["notices"].prepend(self["example"])
        self._finished = FinishedPart(page, self._results["after_ending"])
        self._length_drawn = 0
        PastePart(page, self["setup"], self.paste)
        self._pattern: tuple[int, str] | None = None
        """Text such as `_a__e`, for the next draw to leave in its row while the letter form is offered."""
        self._example = ""
        self._own: History[Desk] | None = None
        """The player's own steps, put aside while an example from the guide is on the board."""

    def show(self) -> None:
        self._follow_address()
        self._finished.reopen()
        super().show()
        for row in picture.early_rows():
            self._take_early(row)
        self._screenshot.opened()

    def _follow_address(self) -> None:
        """`?example=crane:bybbg,speed:bybbb&hard=1` opens a board that is never stored."""
        asked = query()
        if asked.get("example", "") == self._example:
            return
        self._example = asked.get("example", "")
        self._history, self._own = self._own or self._history, None
        if self._example:
            try:
                desk = example(self._example, hard="hard" in asked)
                self._own, self._history = self._history, History(desk)
            except InputError as error:
                self.page.notify(f"That example cannot be opened. {error}")
        self.patch(example=bool(self._own))

    def _is_scratch(self) -> bool:
        return self._own is not None

    def _take_early(self, row: picture.EarlyRow) -> None:
        """Done while Python was loading. Only a saved row that was on show is written over."""
        rows = self.sheet.board.rows
        is_saved_row = row.place is not None and row.place < len(rows) and rows[row.place].begun
        free = next((place for place, each in enumerate(rows) if not each.begun), None)
        place = row.place if is_saved_row else free
        if place is None:
            self.tell(f"Every row is full, so {(row.text or '').upper()} was not entered.")
            return
        if row.text and is_more_than_a_word(row.text, self.desk.rules.length):
            self.text_pasted(row.text, place)
        elif row.text is not None:
            self._type(place, row.text)
        if row.marks:
            self.change(self.desk._replace(sheet=with_early_marks(self.sheet, place, row.marks)))

    def _advised(self) -> None:
        if not self._is_scratch():
            picture.keep(self.page, *_DRAWN_FROM)

    def _look(self) -> Look:
        [unsure] = self._screenshot.unsure([(row.letters, row.marks) for row in self.sheet.board.rows])
        pattern, self._pattern = self._pattern, None
        return super()._look()._replace(unsure=unsure, pattern=pattern)

    def _draw_own(self) -> None:
        rules = self.desk.rules
        self._picker.show(rules)
        if rules.length != self._length_drawn:
            self._length_drawn = rules.length
            self._finished.reopen()
        if self._is_scratch() or self._pause.waiting or self._reading.repairs:
            self._finished.pause()
        else:
            self._finished.show(self.sheet.coloured_clues(), rules)
        self._advised()

    def _type(self, place: int, text: str) -> None:
        length = self.desk.rules.length
        if pattern := as_pattern(text[:length], length):
            self._offer_form(place, pattern)
            return
        super()._type(place, text)
        if word := other_word(self.sheet, text):
            if len(word) > length:
                self._offer_length(word)
            else:  # most likely the start of a word, so long as the player types on
                self._pause.start(lambda: self._offer_length(word))

    def paste(self, text: str, place: int | None = None) -> None:
        pattern = as_pattern(text, self.desk.rules.length)
        if pattern and len(pattern) == self.desk.rules.length:
            self._offer_form((self.sheet.board.next_row or 0) if place is None else place, pattern)
        elif word := other_word(self.sheet, text):
            self._offer_length(word)
        elif (
            has_grid(text)
            and (length := shared_rules(text, self.desk.rules).length) != self.desk.rules.length
        ):
            when_loaded(self.page, length, lambda: self._paste_on(switched(self.desk, length), text, None))
        else:
            super().paste(text, place)

    def _offer_form(self, place: int, pattern: str) -> None:
        def accept() -> None:
            length = self.desk.rules.length
            self.page.boards.update(LETTERS, lambda desk: with_greens(desk, pattern, length))
            if not self.sheet.board.rows[place].full:
                self.change_sheet(lambda sheet: moves.typed(sheet, place, ""))
            js.location.hash = "#/letters"

        self._pattern = place, pattern
        self.change(self.desk)
        self.offer(f"Is {pattern.upper()} a pattern of greens?", "Use the letter form", accept)

    def _offer_length(self, word: str) -> None:
        def accept() -> None:
            self.change(switched_for(self.desk, word))
            self._bring_up(self.sheet.newest)

        self.offer(
            f"Playing with words like {word.upper()}?",
            f"Switch to {len(word)} letters",
            lambda: when_loaded(self.page, len(word), accept),
        )

    def _take_picture(self, grids: Sequence[Grid]) -> str:
        desk = switched(self.desk, grids[0].length)
        board = with_grid(desk.sheet.board, grids[0])
        self.change(desk._replace(sheet=moves.Sheet(board)))
        js.scrollTo(0, 0)
        return what_was_read(board, grids[0])
