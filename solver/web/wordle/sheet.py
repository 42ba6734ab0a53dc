"""What the helper and the letter form share: a board, and the way from a move to its results."""

from typing import Any

import js

from solver.app.saves import Format
from solver.app.wordle import notes
from solver.app.wordle import sheet as moves
from solver.app.wordle.board import differing_tiles, remarked
from solver.app.wordle.helper import Desk
from solver.app.wordle.review import REVIEW, for_review
from solver.app.wordle.standing import Standing, offered_colourings, standing
from solver.web.page import Page
from solver.web.pause import Pause
from solver.web.view import Element, markup
from solver.web.wordle.desk import DeskScreen
from solver.web.wordle.parts.board import BoardView, Handlers, Look, is_in_a_field, tile_key
from solver.web.wordle.parts.colourings import ColouringsPart
from solver.web.wordle.parts.keyboard import KeyboardPart
from solver.web.wordle.parts.results import ResultsPart
from solver.web.wordle.words import adviser_of, is_loaded, when_loaded
from solver.wordle.adviser import Adviser
from solver.wordle.analysis import Analysis, analyse, at_once
from solver.wordle.reading import NO_READING

TALL_BOARD = 5
"""From this many rows, a phone leaves out some detail to keep the answer in view."""


class SheetScreen(DeskScreen):
    """Its markup has a `.side` that holds a `board`, and a place for the `results`."""

    def __init__(self, page: Page, root: Element, stored: Format[Desk], hints_name: str) -> None:
        root.querySelector(".side").append(markup("wordle/sheet"))
        super().__init__(page, root, stored)
        self._board = BoardView(
            page, self["board"], Handlers(self._type, self.tell, self.text_pasted, self._tap)
        )
        self._results = ResultsPart(page, self["results"], self._play, hints_name)
        self._results["notices"].replaceWith(self["notices"])
        self._colourings = ColouringsPart(page, self["colourings"], self._colour)
        self._keyboard = KeyboardPart(page, self["keyboard"], self._press)
        self._pause = Pause(page)
        self._standing: Standing | None = None
        self._reading = NO_READING

    def show(self) -> None:
        self._standing = None
        self._pause.cancel()
        super().show()

    def _draw(self, paused: bool = True) -> None:
        desk, sheet, settings = self.desk, self.sheet, self.page.settings
        if not is_loaded(desk.rules.length):
            self._board.show(sheet.board, self._look())
            when_loaded(self.page, desk.rules.length, self._draw_if_open)
            return
        adviser = adviser_of(self.page, desk.rules.length)
        now = standing(adviser.index, sheet, desk.hard, self._tapped, paused)
        opening = self._standing is None
        if now != self._standing:
            self._standing = now
            self._analyse(adviser, now)
        if now.settled or sheet.asking is not None:
            self._pause.cancel()
        else:
            self._pause.start(self._draw_if_open)
        repairs = self._reading.repairs if now.settled else []
        suspects = differing_tiles(now.board, repairs[0].clues) if repairs else ()
        self._board.show(sheet.board, self._look()._replace(suspects=suspects))
        self._ask_for_colours(adviser, opening)
        game = sheet.game(desk.hard)
        self._keyboard.show(sheet.coloured_clues(), game.letters)
        remarks = notes.row_notes(adviser.lexicon, game, sheet.board.numbers)
        usable = {"undo": self._history.past, "redo": self._history.future, "clear": not sheet.blank}
        self.patch(
            root={
                "data-fresh": game.fresh,
                "data-asking": sheet.asking is not None,
                "data-tall": sheet.board.rows_begun >= TALL_BOARD,
            },
            remarks={"hidden": not remarks, "items": [{"root": remark} for remark in remarks]},
            hard={"checked": desk.hard},
            no_spoilers={"checked": settings.no_spoilers},
            **{name: {"aria-disabled": None if can else "true"} for name, can in usable.items()},
        )
        self._draw_own()

    def _draw_if_open(self) -> None:
        if self.root.isConnected:
            self._draw()

    def _look(self) -> Look:
        return Look(uncoloured=self.sheet.uncoloured, ghosts=not self.page.settings.no_spoilers)

    def _draw_own(self) -> None:
        """What only one of the screens has."""

    def _advised(self) -> None:
        """The advice on the screen has changed."""

    def _ask_for_colours(self, adviser: Adviser, opening: bool) -> None:
        self.page.tasks.cancel("colourings")
        if (place := self.sheet.asking) is None:
            self._colourings.show("", [])
            return
        row, hidden = self.sheet.board.rows[place], self.page.settings.no_spoilers

        def offer() -> None:
            offered = [] if hidden else offered_colourings(adviser.index, self.sheet, self.desk.hard)
            self._colourings.show(row.letters, offered, plain=row.marks)
            self._advised()

        if place or hidden or opening:
            offer()
        else:  # the first row's colourings come from every word, too much for the keystroke's own task
            self.page.tasks.soon("colourings", offer)

    def _analyse(self, adviser: Adviser, now: Standing) -> None:
        work, lexicon = analyse(adviser, now.game, now.suspect), adviser.lexicon
        first = at_once(work)
        self._reading = first.reading
        question = "" if self.sheet.asking is None else "Which colours? "
        summary = question + self._results.show(lexicon, now, first.reading)

        def drafted(analysis: Analysis) -> None:
            self._results.show_advice(lexicon, analysis, final=False)

        def settled(analysis: Analysis) -> None:
            advice = self._results.show_advice(lexicon, analysis, final=True)
            self._advised()
            if not self["message"].textContent:
                self.page.say(f"{summary} {advice}".strip())

        if self.page.settings.no_spoilers or now.withheld:
            self.page.tasks.cancel("advice")
            settled(first._replace(advice=()))
        elif first.final:
            self.page.tasks.cancel("advice")
            settled(first)
        else:
            drafted(first)
            self.page.tasks.run("advice", work, settled, drafted)

    def _type(self, place: int, text: str) -> None:
        row = moves.row_for(self.sheet, place)
        had_focus = self._board.has_focus(place)
        if (
            self.change_sheet(lambda sheet: moves.typed(sheet, row, text), run=row)
            and row != place
            and had_focus
        ):
            self._board.focus(row)

    def _press(self, key: str) -> None:
        if key == "Enter":
            js.scrollTo(0, 0)
        elif typing := moves.pressed(self.sheet, key):
            self._type(*typing)
            if self.sheet.board.rows[typing[0]].full:  # the keys may be a scroll away from the question
                js.scrollTo(0, 0)

    def _tap(self, place: int, col: int) -> None:
        self.change(self.desk._replace(sheet=moves.tapped(self.sheet, place, col)), tapped=place)

    def _colour(self, marks: str) -> None:
        if (place := self.sheet.asking) is not None:
            self.change_sheet(lambda sheet: moves.coloured(sheet, marks))
            self._bring_up(place)

    def _play(self, word: str) -> None:
        instead = bool(self._standing and self._standing.lags)
        self.change_sheet(lambda sheet: moves.played(sheet, word, instead))
        self._bring_up(self.sheet.newest)

    def _bring_up(self, place: int | None, col: int = 0) -> None:
        """The tapped control has gone, so the focus goes to the row, where it raises no phone's keyboard."""
        js.scrollTo(0, 0)
        if place is not None:
            self._board.focus_tile(place, col)

    def key_pressed(self, event: Any) -> None:
        key, board = (getattr(event, "key", None) or "").lower(), self.sheet.board
        col, newest = tile_key(event, board.length), self.sheet.newest
        if event.defaultPrevented or event.target.matches(".field, select"):
            return
        if key in ("z", "y") and (event.ctrlKey or event.metaKey):
            event.preventDefault()
            self._step_to(self._history.redo() if key == "y" or event.shiftKey else self._history.undo())
        elif col is not None and newest is not None and not (is_in_a_field(event) and event.target.value):
            event.preventDefault()
            self._tap(newest, col)
        elif board.next_row is not None:
            self._board.catch_letter(event, board.next_row)

    def on_fix(self, button: Element, _event: object) -> None:
        assert self._standing, "a fix is offered only for results"
        counted, clues = self._standing.board, self._reading.repairs[int(button.value)].clues
        board = remarked(self.sheet.board, clues + self.sheet.board.clues[len(clues) :])
        self.change_sheet(lambda sheet: sheet._replace(board=board))
        self._bring_up(*differing_tiles(counted, clues)[0])

    def on_review(self, *_: object) -> None:
        game = for_review(self._reading.clues, self._reading.answer, self._reading.game.rules)
        self.page.boards.save(REVIEW, game)
        js.location.hash = "#/review"
