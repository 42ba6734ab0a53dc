"""Draws a board and reports what the player does to it. The screen decides what that means."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from solver.app.board import Board, typing_fault
from solver.app.pasting import is_more_than_a_word
from solver.web.component import Component
from solver.web.page import Page
from solver.web.view import Element, View, markup
from solver.wordle.rules import COLOURS

_MOVES = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}


class Handlers(NamedTuple):
    """Rows and columns count from 0."""

    typed: Callable[[int, str], None]
    complain: Callable[[str], None]
    pasted: Callable[[str, int], None] | None = None
    tapped: Callable[[int, int], None] | None = None
    entered: Callable[[], None] | None = None


class BoardView(Component):
    EVENTS = ("click", "input", "keydown", "keyup", "focusin", "paste")

    def __init__(self, page: Page, root: Element, handlers: Handlers) -> None:
        if not root.firstElementChild:
            root.append(*page.blank_board.cloneNode(True).children)
        super().__init__(page, root)
        self._handlers, self._length = handlers, page.lexicon.length
        self._rows = [self._equip(row, place) for place, row in enumerate(list(root.children))]
        self._focus_cols = [0] * len(self._rows)
        self._board = Board(())
        root.classList.add("live")

    def _equip(self, row: Element, place: int) -> View:
        row.firstElementChild.setAttribute("data-ref", "field")
        row.append(markup("parts/board"))
        events = {"input": "type", "keydown": "key", "paste": "paste", "keyup": "caret", "focusin": "caret"}
        view = View(row)
        view.patch(
            field={"data-place": place, "data-click": "caret", **{f"data-{k}": v for k, v in events.items()}}
        )
        return view

    def typed_so_far(self) -> list[str]:
        return [row["field"].value for row in self._rows]

    def focus(self, place: int) -> None:
        field = self._rows[place]["field"]
        field.focus()
        field.setSelectionRange(self._length, self._length)

    def focus_tile(self, place: int, col: int) -> None:
        self._focus_cols[place] = col
        self._show_row(place)
        self.root.querySelector(f"[data-row='{place + 1}'][data-col='{col + 1}']").focus()

    def catch_letter(self, event: Any, place: int) -> None:
        """Send a letter that is typed outside any field to this row."""
        key, plain = getattr(event, "key", ""), not (event.ctrlKey or event.metaKey or event.altKey)
        if (
            plain
            and len(key) == 1
            and key.isalpha()
            and not event.target.matches(".field, .row-input:read-write")
        ):
            self.focus(place)  # the browser then types it there

    def show(
        self,
        board: Board,
        *,
        marked: Collection[int] | None = None,
        editable: Collection[int] | None = None,
        suspects: Collection[tuple[int, int]] = (),
    ) -> None:
        """By default all rows can be edited, and every tile with a letter shows its mark."""
        self._board, self._options = board, (marked, editable, suspects)
        for place in range(len(board.rows)):
            self._show_row(place)

    def _show_row(self, place: int) -> None:
        board, (marked, editable, suspects), view = self._board, self._options, self._rows[place]
        row, can_edit, is_next = (
            board.rows[place],
            editable is None or place in editable,
            place == board.next_row,
        )
        field = view["field"]
        if (
            field.value.lower() != row.letters
        ):  # rewriting an input upsets a phone's keyboard, so only if needed
            field.value = row.letters
        caret, greens = (
            min(field.selectionStart, self._length - 1),
            board.greens_above(place) if is_next else {},
        )
        tiles = []
        for col, mark in enumerate(row.marks):
            letter = row.letters[col : col + 1]
            shown = row.pasted or (bool(letter) if marked is None else place in marked)
            can_tap = bool(letter and self._handlers.tapped)
            name = f"Row {place + 1}, letter {col + 1}, {letter.upper() or 'empty'}"
            attributes = {
                "text": letter,
                "data-row": place + 1,
                "data-col": col + 1,
                "data-mark": mark,
                "data-shown": shown,
                "data-tap": can_tap,
                "data-known": greens.get(col, "") if can_edit and not shown else "",
                "data-caret": col == caret,
                "data-suspect": (place, col) in suspects,
                "aria-label": name
                + f", {COLOURS[mark]}" * shown
                + ", looks wrong" * ((place, col) in suspects),
                "aria-hidden": None if letter or shown else "true",
                "tabindex": 0
                if can_tap and col == min(self._focus_cols[place], len(row.letters) - 1)
                else -1,
            }
            tiles.append({"root": attributes})
        view.patch(
            root={
                "data-next": is_next and can_edit,
                "data-edit": can_edit and (is_next or bool(row.letters)),
            },
            field={"readonly": not can_edit, "tabindex": None if can_edit else -1},
            tiles=tiles,
        )

    def on_type(self, field: Element, _event: object) -> None:
        place, text = _place(field), field.value
        grown = len(text) - len(self._board.rows[place].letters)
        if self._handlers.pasted and grown > 1 and is_more_than_a_word(text, self._length):
            self._show_row(place)  # a phone's clipboard key types the text, and sends no paste event
            self._handlers.pasted(text, place)
            return
        self._handlers.typed(place, text)
        if fault := typing_fault(text, self._length):
            self._handlers.complain(fault)

    def on_paste(self, field: Element, event: Any) -> None:
        text = event.clipboardData.getData("text")
        if self._handlers.pasted and (
            len(text.strip()) == self._length or is_more_than_a_word(text, self._length)
        ):
            event.preventDefault()
            self._handlers.pasted(text, _place(field))

    def on_caret(self, field: Element, _event: object) -> None:
        if self._board.rows:
            self._show_row(_place(field))

    def on_key(self, field: Element, event: Any) -> None:
        place, key = _place(field), getattr(event, "key", "")
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if key == "Enter" and self._handlers.entered:
            self._handlers.entered()
        elif key in ("Enter", "ArrowDown", "ArrowUp"):
            self.focus(max(0, min(len(self._rows) - 1, place + (-1 if key == "ArrowUp" else 1))))
        elif (
            self._handlers.tapped
            and self._board.rows[place].full
            and key in map(str, range(1, self._length + 1))
        ):
            self._handlers.tapped(place, int(key) - 1)
        else:
            return
        event.preventDefault()

    def on_tap(self, tile: Element, _event: object) -> None:
        place, col = _tile_place(tile)
        self._focus_cols[place] = col
        if self._handlers.tapped:
            self._handlers.tapped(place, col)

    def on_move(self, tile: Element, event: Any) -> None:
        if event.key not in _MOVES and event.key != "Backspace":
            return
        event.preventDefault()
        (place, col), (down, right) = _tile_place(tile), _MOVES.get(event.key, (0, 0))
        place, col = (
            max(0, min(len(self._rows) - 1, place + down)),
            max(0, min(self._length - 1, col + right)),
        )
        if event.key == "Backspace" or col >= len(self._board.rows[place].letters):
            self.focus(place)
            return
        self.focus_tile(place, col)


def chips(letters: str, marks: str) -> dict[str, object]:
    """The content of a `.chips` element: a clue in small."""
    tiles = [{"text": letters[col : col + 1].upper(), "data-mark": mark} for col, mark in enumerate(marks)]
    return {"aria-label": spoken(letters, marks), "items": [{"root": tile} for tile in tiles]}


def spoken(letters: str, marks: str) -> str:
    return f"{letters.upper()} {', '.join(COLOURS[mark] for mark in marks)}".strip()


def _place(field: Element) -> int:
    return int(field.getAttribute("data-place"))


def _tile_place(tile: Element) -> tuple[int, int]:
    return int(tile.getAttribute("data-row")) - 1, int(tile.getAttribute("data-col")) - 1
