"""The one move loop. It takes a move from input to redraw: apply, store, undo, redo, keys and other tabs."""

from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec

from solver.app.storage.saves import Format, Saves
from solver.app.undo import History, State
from solver.errors import InputError
from solver.web.page import Page

Arguments = ParamSpec("Arguments")

CHANGED_ELSEWHERE = "Another tab changed this game. Undo brings back what was here."


class Play(Generic[State]):
    def __init__(
        self,
        page: Page,
        stored: Format[State] | None,
        start: State,
        moved: Callable[[], None],
        refused: Callable[[str], None],
    ) -> None:
        """`moved` is called after every move, and `refused` after that with why it was not allowed.

        With no format, nothing is stored.
        """
        self._page, self._format, self._moved, self._refused = page, stored, moved, refused
        self._history = History(start)
        self._saves: Saves | None = None
        """Where the state was last kept."""

    @property
    def now(self) -> State:
        return self._history.now

    @property
    def can_undo(self) -> bool:
        return bool(self._history.past)

    @property
    def can_redo(self) -> bool:
        return bool(self._history.future)

    def apply(
        self,
        move: Callable[Concatenate[State, Arguments], State],
        *args: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> bool:
        """Whether the move was allowed."""
        return self.apply_in(None, lambda state: move(state, *args, **keywords))

    def apply_in(self, run: object, move: Callable[[State], State]) -> bool:
        """Moves of one `run`, such as typing in one row, are undone as one."""
        try:
            state = move(self.now)
        except InputError as error:
            self._moved()
            self._refused(self._page.as_seen(str(error)))
            return False
        self._step_to(self._history.then(state, run))
        return True

    def look(self, state: State) -> None:
        """A change of what is shown, which is no step for Undo."""
        self._step_to(self._history._replace(now=state))

    def amend(self, change: Callable[[State], State]) -> None:
        """A change to every step, such as a setting. The caller draws it."""
        before, self._history = self.now, self._history.each(change)
        if self._written(self.now) != self._written(before):
            self._store()

    def undo(self) -> None:
        self._step_to(self._history.undo())

    def redo(self) -> None:
        self._step_to(self._history.redo())

    def key_pressed(self, event: Any) -> bool:
        """Whether it was Undo or Redo. A box for longer text keeps the browser's own."""
        key = (getattr(event, "key", None) or "").lower()
        if key not in ("z", "y") or not (event.ctrlKey or event.metaKey) or event.target.matches("textarea"):
            return False
        event.preventDefault()
        (self.redo if key == "y" or event.shiftKey else self.undo)()
        return True

    def catch_up(self) -> bool:
        """Take what another screen or tab has stored as one more step, and say whether there was any.

        The caller draws it. When Remember is switched, a state that did not get to its new place stays.
        """
        if not (form := self._format):
            return False
        before, self._saves = self._saves, self._page.boards
        stored = self._saves.load(form)
        if before is None:
            self._history = History(self._page.tab.load(form) if stored is form.default else stored)
            return self.now is not form.default
        if before is not self._saves and stored is form.default:
            self._store()
        elif self._written(stored) != self._written(self.now):
            self._history = self._history.then(stored)
            return True
        return False

    def _step_to(self, history: History[State]) -> None:
        self._history = history
        self._store()
        self._moved()

    def _store(self) -> None:
        """A blank state is stored as nothing, so that it never displaces another tab's game."""
        if not (form := self._format):
            return
        saves = self._saves = self._page.boards
        if self._written(self.now) == self._written(form.default) and not saves.is_damaged(form):
            saves.forget(form.name)
        else:
            saves.save(form, self.now)

    def _written(self, state: State) -> object:
        return self._format and self._format.write(state)
