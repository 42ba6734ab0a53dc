"""Draws a board and reports what the player does to it. The screen decides what that means."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from solver.app.wordle.board import Board, letters_in, typing_fault
from solver.app.wordle.pasting import is_more_than_a_word
from solver.web.component import Component, plain_key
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


class Look(NamedTuple):
    marked: Collection[int] | None = None
    """The rows that show their marks. By default every tile with a letter does."""
    editable: Collection[int] | None = None
    """By default, all rows."""
    suspects: Collection[tuple[int, int]] = ()


class BoardView(Component):
    EVENTS = ("click", "input", "keydown", "keyup", "focusin", "paste")

    def __init__(self, page: Page, root: Element, handlers: Handlers) -> None:
        if not root.firstElementChild:
            root.append(*page.blank_board.cloneNode(True).children)
        super().__init__(page, root)
        self._handlers, self._length = handlers, page.lexicon.length
        self._rows = [self._equip(row, place) for place, row in enumerate(list(root.children))]
        self._focus_cols = [0] * len(self._rows)
        self._board, self._look = Board(()), Look()
        root.classList.add("live")

    def _equip(self, row: Element, place: int) -> View:
        row.firstElementChild.setAttribute("data-ref", "field")
        row.append(markup("wordle/parts/board"))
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
        key = plain_key(event)
        if len(key) == 1 and key.isalpha() and not event.target.matches(".field, .row-input:read-write"):
            self.focus(place)  # the browser then types it there

    def show(self, board: Board, look: Look) -> None:
        self._board, self._look = board, look
        for place in range(len(board.rows)):
            self._show_row(place)

    def _show_row(self, place: int) -> None:
        board, view, row = self._board, self._rows[place], self._board.rows[place]
        spare = not (row.letters or row.pasted) and any(clue.solved for clue in board.clues)
        can_edit = self._look.editable is None or place in self._look.editable
        is_next = can_edit and place == board.next_row and not spare
        show_letters(view["field"], row.letters)
        caret = min(view["field"].selectionStart, self._length - 1)
        greens = board.greens_above(place) if is_next and not row.pasted else {}
        view.patch(
            root={
                "data-next": is_next,
                "data-spare": spare,
                "data-edit": is_next or (can_edit and bool(row.letters)),
            },
            field={"readonly": not can_edit, "tabindex": None if can_edit else -1},
            tiles=[
                {
                    "root": {
                        **self._tile(place, col),
                        "data-known": greens.get(col),
                        "data-caret": col == caret,
                    }
                }
                for col in range(self._length)
            ],
        )

    def _tile(self, place: int, col: int) -> dict[str, object]:
        row, (marked, _, suspects) = self._board.rows[place], self._look
        letter, mark, suspect = row.letters[col : col + 1], row.marks[col], (place, col) in suspects
        shown = row.pasted or (bool(letter) if marked is None else place in marked)
        can_tap = bool(letter and self._handlers.tapped)
        tab_stop = can_tap and col == min(self._focus_cols[place], len(row.letters) - 1)
        name = f"Row {place + 1}, letter {col + 1}, {letter.upper() or 'empty'}"
        return {
            "text": letter,
            "data-row": place + 1,
            "data-col": col + 1,
            "data-mark": mark,
            "data-shown": shown,
            "data-tap": can_tap,
            "data-suspect": suspect,
            "aria-label": name + f", {COLOURS[mark]}" * shown + ", looks wrong" * suspect,
            "aria-hidden": None if letter or shown else "true",
            "tabindex": 0 if tab_stop else -1,
        }

    def on_type(self, field: Element, _event: object) -> None:
        place, text = _place(field), field.value
        before = self._board.rows[place].letters
        if self._handlers.pasted and len(text) > len(before) + 1 and is_more_than_a_word(text, self._length):
            self._show_row(place)  # a phone's clipboard key types the text, and sends no paste event
            self._handlers.pasted(text, place)
        elif self._runs_on(place, text):
            self._handlers.typed(place + 1, text[-1])
            self.focus(place + 1)
        else:
            self._handlers.typed(place, text)
            if fault := typing_fault(text, self._length):
                self._handlers.complain(fault)

    def _runs_on(self, place: int, text: str) -> bool:
        """Whether one letter has been added to a full row, and an empty row below can take it."""
        row, *below = self._board.rows[place:]
        has_room = bool(below) and not below[0].letters and self._look.editable is None
        return has_room and row.full and text[:-1].lower() == row.letters and bool(letters_in(text[-1]))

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
        place, key = _place(field), plain_key(event)
        digits = [str(col + 1) for col in range(self._length)]
        if key == "Enter" and self._handlers.entered:
            self._handlers.entered()
        elif key in ("Enter", "ArrowDown", "ArrowUp"):
            self.focus(max(0, min(len(self._rows) - 1, place + (-1 if key == "ArrowUp" else 1))))
        elif key == "Backspace" and place and not field.value and self._look.editable is None:
            self.focus(place - 1)
        elif key in digits and self._handlers.tapped and self._board.rows[place].full:
            self._handlers.tapped(place, digits.index(key))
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


def show_letters(field: Element, letters: str) -> None:
    """Rewriting an input upsets a phone's keyboard, so it is left alone if only its case differs."""
    if field.value.lower() != letters:
        field.value = letters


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
