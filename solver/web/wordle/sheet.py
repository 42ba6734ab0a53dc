"""What the helper and the letter form share: a board, its undo, and the way from a move to its results."""

from collections.abc import Callable
from typing import Any

import js

from solver.app.saves import Format
from solver.app.undo import History
from solver.app.wordle import notes
from solver.app.wordle import sheet as moves
from solver.app.wordle.board import differing_tiles, remarked
from solver.app.wordle.helper import Desk, cleared, switched, with_paste
from solver.app.wordle.sheet import Sheet
from solver.app.wordle.standing import Standing, offered_colourings, standing
from solver.errors import InputError
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.pause import Pause
from solver.web.view import Element, markup
from solver.web.wordle.parts.board import BoardView, Handlers, Look, is_in_a_field, tile_key
from solver.web.wordle.parts.colourings import ColouringsPart
from solver.web.wordle.parts.keyboard import KeyboardPart
from solver.web.wordle.parts.results import ResultsPart
from solver.web.wordle.words import adviser_of, is_loaded, when_loaded
from solver.wordle.adviser import Adviser
from solver.wordle.analysis import Analysis, analyse, at_once
from solver.wordle.reading import NO_READING


class SheetScreen(Screen):
    """Its markup has a `.side` that holds a `board`, and a place for the `results`."""

    def __init__(self, page: Page, root: Element, stored: Format[Desk], hints_name: str) -> None:
        root.querySelector(".side").append(markup("wordle/sheet"))
        super().__init__(page, root)
        self._stored, self._history = stored, History(page.boards.load(stored))
        self._board = BoardView(
            page, self["board"], Handlers(self._type, self.tell, self.text_pasted, self._tap)
        )
        self._results = ResultsPart(page, self["results"], self._play, hints_name)
        self._results["notices"].replaceWith(self["notices"])
        self._colourings = ColouringsPart(page, self["colourings"], self._colour)
        self._keyboard = KeyboardPart(page, self["keyboard"], self._press)
        self._pause = Pause(page)
        self._tapped: int | None = None
        """The row whose tile was changed last."""
        self._standing: Standing | None = None
        self._reading = NO_READING
        self._accept: Callable[[], object] | None = None

    @property
    def desk(self) -> Desk:
        return self._history.now

    @property
    def sheet(self) -> Sheet:
        return self._history.now.sheet

    def show(self) -> None:
        """What another screen or tab has stored is taken as one more step."""
        if not self._is_scratch():
            hard = self.page.settings.hard
            history = self._history.each(lambda desk: desk._replace(hard=hard))
            self._history = history.then(self.page.boards.load(self._stored)._replace(hard=hard))
        self._standing = None
        self._pause.cancel()
        self._draw()

    def _is_scratch(self) -> bool:
        """Whether the board is one that must change nothing that is stored."""
        return False

    def change(self, desk: Desk, run: object = None, tapped: int | None = None) -> None:
        """Every move comes through here: a new state is stored, and drawn."""
        self._step_to(self._history.then(desk, run), tapped)

    def change_sheet(self, move: Callable[[Sheet], Sheet], run: object = None) -> bool:
        """Whether the move was allowed. If not, the player is told why."""
        try:
            sheet = move(self.sheet)
        except InputError as error:
            self._draw()
            self.tell(str(error))
            return False
        self.change(self.desk._replace(sheet=sheet), run)
        return True

    def _step_to(self, history: History[Desk], tapped: int | None = None) -> None:
        self._history, self._tapped = history, tapped
        if not self._is_scratch():
            self.page.boards.save(self._stored, self.desk)
            if self.desk.hard != self.page.settings.hard:
                self.page.change_settings(hard=self.desk.hard)
        self.patch(message=None, offer_box=False)
        self._draw(paused=tapped is None)

    def _draw(self, paused: bool = True) -> None:
        desk, sheet, settings = self.desk, self.sheet, self.page.settings
        if not is_loaded(desk.rules.length):
            self._board.show(sheet.board, self._look())
            when_loaded(self.page, desk.rules.length, self._draw_if_open)
            return
        adviser = adviser_of(self.page, desk.rules.length)
        now = standing(adviser.index, sheet, desk.hard, self._tapped, paused)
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
        self._ask_for_colours(adviser)
        game = sheet.game(desk.hard)
        self._keyboard.show(sheet.coloured_clues(), game.letters)
        remarks = notes.row_notes(adviser.lexicon, game, sheet.board.numbers)
        usable = {"undo": self._history.past, "redo": self._history.future, "clear": not sheet.blank}
        self.patch(
            root={"data-fresh": game.fresh, "data-asking": sheet.asking is not None},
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

    def _ask_for_colours(self, adviser: Adviser) -> None:
        if (place := self.sheet.asking) is None:
            self._colourings.show("", [])
            return
        row, hidden = self.sheet.board.rows[place], self.page.settings.no_spoilers
        offered = [] if hidden else offered_colourings(adviser.index, self.sheet, self.desk.hard)
        self._colourings.show(row.letters, offered, plain=row.marks)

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

        if self.page.settings.no_spoilers:
            self.page.tasks.cancel("advice")
            settled(first._replace(advice=()))
        else:
            drafted(first)
            self.page.tasks.run("advice", work, settled, drafted)

    def offer(self, text: str, label: str, accept: Callable[[], object]) -> None:
        """Until the next move."""
        self._accept = accept
        self.patch(offer_box=True, offer=text, accept=label)
        self.page.say(text)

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

    def choose_game(self, length: int, turns: int) -> None:
        if length == self.desk.rules.length:
            self.change_sheet(lambda sheet: moves.with_turns(sheet, turns))
        else:
            when_loaded(self.page, length, lambda: self.change(switched(self.desk, length)))

    def paste(self, text: str, place: int | None = None) -> None:
        self._paste_on(self.desk, text, place)

    def _paste_on(self, desk: Desk, text: str, place: int | None) -> None:
        desk, message = with_paste(desk, text, place)
        self.change(desk)
        self.tell(message)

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

    def on_setting(self, element: Element, event: object) -> None:
        if self._is_scratch() and element.name == "hard":
            self.change(self.desk._replace(hard=element.checked))
        else:
            super().on_setting(element, event)

    def on_accept(self, *_: object) -> None:
        if self._accept:
            self._accept()

    def on_fix(self, button: Element, _event: object) -> None:
        assert self._standing, "a fix is offered only for results"
        counted, clues = self._standing.board, self._reading.repairs[int(button.value)].clues
        board = remarked(self.sheet.board, clues + self.sheet.board.clues[len(clues) :])
        self.change_sheet(lambda sheet: sheet._replace(board=board))
        self._bring_up(*differing_tiles(counted, clues)[0])

    def on_undo(self, *_: object) -> None:
        self._step_to(self._history.undo())

    def on_redo(self, *_: object) -> None:
        self._step_to(self._history.redo())

    def on_clear(self, *_: object) -> None:
        self.change(cleared(self.desk))
