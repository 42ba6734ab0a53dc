"""A screen whose state is a `Desk`: each move is stored and drawn, and can be undone."""

from collections.abc import Callable

from solver.app.saves import Format
from solver.app.undo import History
from solver.app.wordle import sheet as moves
from solver.app.wordle.helper import Desk, cleared, switched, with_paste
from solver.app.wordle.sheet import Sheet
from solver.errors import InputError
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.view import Element
from solver.web.wordle.words import when_loaded


class DeskScreen(Screen):
    def __init__(self, page: Page, root: Element, stored: Format[Desk]) -> None:
        super().__init__(page, root)
        self._stored, self._history = stored, History(page.boards.load(stored))
        self._tapped: int | None = None
        """The row whose tile was changed by the last move."""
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
        """`paused` is false straight after a tap on a tile, since another may follow."""
        raise NotImplementedError

    def offer(self, text: str, label: str, accept: Callable[[], object]) -> None:
        """Until the next move."""
        self._accept = accept
        self.patch(offer_box=True, offer=text, accept=label)
        self.page.say(text)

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

    def on_setting(self, element: Element, event: object) -> None:
        if self._is_scratch() and element.name == "hard":
            self.change(self.desk._replace(hard=element.checked))
        else:
            super().on_setting(element, event)

    def on_accept(self, *_: object) -> None:
        if self._accept:
            self._accept()

    def on_undo(self, *_: object) -> None:
        self._step_to(self._history.undo())

    def on_redo(self, *_: object) -> None:
        self._step_to(self._history.redo())

    def on_clear(self, *_: object) -> None:
        self.change(cleared(self.desk))
