"""Dordle, Quordle and Octordle: an overview of the boards, one of them large, and one guess for them all."""

from collections.abc import Callable, Sequence
from typing import Any

import js

from solver.app.undo import History
from solver.app.wordle import boards as moves
from solver.app.wordle.boards import Panel
from solver.app.wordle.boards_filling import Placing, pasted, placings
from solver.app.wordle.boards_notes import GAMES
from solver.app.wordle.boards_saves import OPEN_GAMES, SIZES
from solver.errors import InputError
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.parts.remember import OfferPart
from solver.web.view import Element, markup
from solver.web.wordle.boards_view import BoardsView
from solver.web.wordle.parts.board import Handlers, is_in_a_field, tile_key
from solver.web.wordle.parts.screenshot import ScreenshotPart
from solver.wordle.boards import about_a_guess
from solver.wordle.grid import Grid


def build(page: Page) -> Screen:
    return BoardsScreen(page, markup("wordle/boards"))


class BoardsScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        handlers = Handlers(self._type, self._complain, self.text_pasted, self._tap, self._entered)
        self._view = BoardsView(page, root, handlers, colour=self._colour, play=self._play)
        self._screenshot = ScreenshotPart(
            self, self["screenshot"], note_host=self["unsure"], route="boards", take=self._take_picture
        )
        self._offer = OfferPart(page, self["offer"])
        self._size = SIZES[0]
        self._histories: dict[int, History[Panel]] = {}
        """Each game has an undo of its own."""
        self._picture: Sequence[Grid] = ()
        self._placings: list[Placing] = []
        self._typing = 0
        """The row that was typed in last."""

    @property
    def _history(self) -> History[Panel]:
        return self._histories[self._size]

    @property
    def _panel(self) -> Panel:
        return self._history.now

    def show(self) -> None:
        asked = js.location.hash.partition("?")[0].rstrip("/").rpartition("/")[2]
        games = self.page.boards.load(OPEN_GAMES)
        self._open(int(asked) if asked in map(str, SIZES) else games.size)
        self._view.forget()
        self._step_to(self._history, store=self._size != games.size)
        self._screenshot.opened()

    def refresh(self) -> None:
        """It stores nothing, or two tabs on different games would answer each other for ever."""
        self._open(self._size)
        self._view.forget()
        self._step_to(self._history, store=False)

    def _open(self, size: int) -> None:
        """What another tab has stored is taken as one more step."""
        stored = self.page.boards.load(OPEN_GAMES).of_size(size)
        self._size, self._histories[size] = size, self._histories.get(size, History(stored)).then(stored)
        js.history.replaceState(js.history.state, "", f"#/boards/{size}")

    def _change(self, move: Callable[[Panel], Panel], run: object = None) -> None:
        """Every move comes through here: a new state is stored, and drawn."""
        try:
            panel = move(self._panel)
        except InputError as error:
            self._step_to(self._history)
            self.tell(str(error))
            return
        only_looks = panel._replace(shown=self._panel.shown) == self._panel
        self._step_to(self._history._replace(now=panel) if only_looks else self._history.then(panel, run))

    def _step_to(self, history: History[Panel], store: bool = True) -> None:
        self._histories[self._size], self._placings, panel = history, [], history.now
        if store:
            self.page.boards.update(OPEN_GAMES, lambda games: games.with_open(panel))
        usable = {"undo": history.past, "redo": history.future, "clear": panel.turns}
        self.patch(
            message=None,
            question=False,
            **{name: {"aria-disabled": None if can else "true"} for name, can in usable.items()},
        )
        game = panel.game
        self._view.show(panel, self._screenshot.unsure(*game.boards))
        self._offer.show(started=bool(panel.turns), finished=False)

    def _type(self, row: int, text: str) -> None:
        self._typing = row
        self._change(lambda panel: moves.typed(panel, row, text), run=row)

    def _complain(self, fault: str) -> None:
        self.tell(about_a_guess(self._typing + 1, fault))

    def _tap(self, row: int, col: int) -> None:
        self._change(lambda panel: moves.tapped(panel, row, col))

    def _play(self, word: str) -> None:
        self._change(lambda panel: moves.played(panel, word))
        self._view.bring_up()

    def _colour(self, marks: str) -> None:
        def move(panel: Panel) -> Panel:
            panel = moves.coloured(panel, marks)
            return panel if self._view.looks_wrong(panel) else moves.moved_on(panel)

        self._change(move)
        self._view.bring_up()

    def _entered(self) -> None:
        """Enter finishes tiles that were tapped. After a word alone, it only goes to the next row."""
        panel = self._panel
        row = panel.asking(panel.shown)
        if row is not None and panel.turns[row].cells[panel.shown].marks:
            self.on_done()
        elif unfinished := panel.turns[len(panel.guesses) :]:
            self._typing, word = len(panel.guesses), unfinished[0].letters.upper() or "it"
            self._complain(f"{word} is too short: a word has {panel.rules.length} letters.")
        else:
            self._view.focus_next_row()

    def on_done(self, *_: object) -> None:
        panel = self._panel
        if (row := panel.asking(panel.shown)) is not None:
            self._colour(panel.marks(row, panel.shown))
        else:
            self._change(moves.moved_on)
            self._view.bring_up()

    def on_show(self, button: Element, _event: object) -> None:
        self._change(lambda panel: moves.showing(panel, int(button.value)))

    def on_play(self, button: Element, _event: object) -> None:
        self._play(button.value)

    def on_fix(self, button: Element, _event: object) -> None:
        reading = self._view.reading
        clues = reading.repairs[int(button.value)].clues
        self._change(lambda panel: moves.moved_on(moves.with_clues(panel, panel.shown, clues)))
        self._view.bring_up()

    def on_turns(self, select: Element, _event: object) -> None:
        self._change(lambda panel: moves.with_turns(panel, int(select.value)))

    def on_undo(self, *_: object) -> None:
        self._step_to(self._history.undo())

    def on_redo(self, *_: object) -> None:
        self._step_to(self._history.redo())

    def on_clear(self, *_: object) -> None:
        self._change(lambda panel: Panel(panel.rules))
        self._view.bring_up()

    def paste(self, text: str, place: int | None = None) -> None:
        panel, message = pasted(self._panel, text, place)
        self._change(lambda _: panel)
        self.tell(message)

    def _take_picture(self, grids: Sequence[Grid], size_is_known: bool = False) -> str:
        games = self.page.boards.load(OPEN_GAMES)._replace(size=self._size)
        choices = placings(games, grids, size_is_known)
        if len(choices) == 1:
            return self._place(choices[0])
        self._picture, self._placings, size = grids, choices, choices[-1].panel.rules.boards
        larger = min(2 * size, SIZES[-1])
        self.patch(
            question=True,
            larger={"hidden": larger == size, "value": str(larger), "text": f"No, it is {GAMES[larger]}"},
            question_text="Which board is it?" if len(grids) == 1 else "Which boards are they?",
            placings=[{"root": {"text": each.label, "value": str(n)}} for n, each in enumerate(choices)],
        )
        self["question_text"].focus()
        return f"The picture shows {len(grids)} of the {size} boards of {GAMES[size]}."

    def _place(self, placing: Placing) -> str:
        """A board with a doubtful tile is shown first, since the player is asked to check it."""
        panel = placing.panel
        unsure = self._screenshot.unsure(*panel.game.boards)
        doubted = next((board for board, tiles in enumerate(unsure) if tiles), panel.shown)
        self._open(panel.rules.boards)
        self._change(lambda _: moves.showing(panel, doubted))
        self._view.bring_up()
        return placing.message

    def on_place(self, button: Element, _event: object) -> None:
        self.tell(self._place(self._placings[int(button.value)]))

    def on_larger(self, button: Element, _event: object) -> None:
        self._open(int(button.value))
        self._step_to(self._history)
        self.tell(self._take_picture(self._picture, size_is_known=True))

    def on_dismiss(self, *_: object) -> None:
        self._step_to(self._history)
        self._view.bring_up()

    def key_pressed(self, event: Any) -> None:
        key, panel = (getattr(event, "key", None) or "").lower(), self._panel
        col, asking = tile_key(event, panel.rules.length), panel.asking(panel.shown)
        if event.defaultPrevented or event.target.matches(".field, select"):
            return
        if key in ("z", "y") and (event.ctrlKey or event.metaKey):
            event.preventDefault()
            self._step_to(self._history.redo() if key == "y" or event.shiftKey else self._history.undo())
        elif col is not None and asking is not None:
            event.preventDefault()
            self._tap(asking, col)
            self["done"].focus()
        elif not is_in_a_field(event):
            self._view.catch_letter(event)
