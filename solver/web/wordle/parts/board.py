"""Draws a board and reports what the player does to it. The screen decides what that means."""

from collections.abc import Callable
from typing import Any, NamedTuple

import js
from pyodide.ffi import create_proxy

from solver.app.entry.keystrokes import as_pattern, divided, foreign_letter, typing_fault
from solver.app.entry.pasting import is_more_than_a_word
from solver.app.entry.rows import Entry, blank_entry
from solver.language import Language, capitals
from solver.web.component import Component, plain_key
from solver.web.page import Page
from solver.web.view import Element
from solver.web.wordle.parts.board_row import Look, RowView, show_letters
from solver.wordle.rules import CLASSIC, COLOURS

__all__ = ["BoardView", "Handlers", "Look", "chips", "is_in_a_field", "show_letters", "spoken", "tile_key"]

_MOVES = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}
_ROWS_AT_A_TIME = 3


class Handlers(NamedTuple):
    """Rows and columns count from 0."""

    typed: Callable[[int, str], None]
    complain: Callable[[str], None]
    pasted: Callable[[str, int], None] | None = None
    tapped: Callable[[int, int], None] | None = None
    entered: Callable[[], bool] | None = None
    """For Enter. It says whether it acted. If not, the focus goes to the next row."""
    foreign: Callable[[Language, int, str], None] | None = None
    """For text that another language would take. The row shows it until the board is next drawn."""


class _Run(NamedTuple):
    """Letters that are being typed one after another into a row."""

    place: int
    overflow: str
    """What came after the row was full, which the field no longer holds."""
    by_page_keys: bool = False


class BoardView(Component):
    EVENTS = ("click", "input", "compositionend", "keydown", "keyup", "focusin", "paste")

    def __init__(self, page: Page, root: Element, handlers: Handlers) -> None:
        super().__init__(page, root)
        self._handlers, self._entry, self._look = handlers, blank_entry(), Look()
        self._is_over, self._wanted, self._count = False, 0, 0
        self._tapped_row: int | None = None
        self._has_grown = False
        """Until then it has not scrolled, and asking would cost a layout."""
        self._rows = [self._row(row, place) for place, row in enumerate(list(root.children))]
        self._run: _Run | None = None
        self._fed: int | None = None
        """The row that an input method is filling from the row above, where it still composes."""
        root.classList.add("live")

    def _row(self, element: Element, place: int) -> RowView:
        return RowView(element, place, bool(self._handlers.tapped), self.page.as_seen)

    def has_focus(self, place: int) -> bool:
        return place < len(self._rows) and bool(self._rows[place].field.matches(":focus"))

    def focus(self, place: int) -> None:
        field = self._rows[min(place, len(self._rows) - 1)].field
        field.focus()
        field.setSelectionRange(len(field.value), len(field.value))

    def focus_tile(self, place: int, col: int) -> None:
        self._rows[place].focus_col = col
        self._show_row(place)
        self._rows[place]["tiles"].querySelectorAll("button")[col].focus()

    def catch_letter(self, event: Any, place: int) -> None:
        """Send a letter that is typed outside any field to this row."""
        key = plain_key(event)
        if len(key) == 1 and (key.isalpha() or key == "_") and not is_in_a_field(event):
            self.focus(place)  # the browser then types it there

    def show(self, entry: Entry, look: Look) -> None:
        """Of several boards, one that is solved ends at its answer."""
        if entry != self._entry:
            self._run = None
            words = [row.letters for row in entry.rows], entry.shown
            is_same_game = words == ([row.letters for row in self._entry.rows], self._entry.shown)
            self._tapped_row = self._tapped_row if is_same_game else None
        rules, self._entry, self._look, self._is_over = entry.rules, entry, look, entry.solved(entry.shown)
        count = entry.counted(entry.shown)[-1] + 1 if self._is_over and rules.boards > 1 else rules.turns
        in_use = max(entry.rows_begun, 0 if self._is_over or entry.next_row is None else entry.next_row + 1)
        self._count = count
        while len(self._rows) > count:
            self._rows.pop().root.remove()
        for place in range(len(self._rows)):
            self._show_row(place)
        self._add_rows(up_to=max(in_use + 1, CLASSIC.turns))
        self._has_grown |= in_use > 1
        sizes = {"--length": rules.length, "--rows": min(in_use, count), "--turns": rules.turns}
        self.patch(root={**sizes, "data-wide": rules.length > 6, "data-long": rules.turns > CLASSIC.turns})
        doubted = (place for place, _ in (*look.suspects, *entry.unsure(entry.shown)))
        last = in_use - 1 if look.only_row is None else look.only_row
        self._wanted = min(next(doubted, last) if entry.asking is None else entry.asking, count - 1)
        self.keep_in_view()

    def _add_rows(self, up_to: int) -> None:
        """The other empty rows of a long game follow a few at a time, since all would stall the page."""
        while (place := len(self._rows)) < min(up_to, self._count):
            self._rows.append(self._row(self.root.appendChild(self.page.blank_row.cloneNode(True)), place))
            self._show_row(place)
        if place < self._count:
            self.page.tasks.soon("rows", lambda: self._add_rows(len(self._rows) + _ROWS_AT_A_TIME))

    def keep_in_view(self) -> None:
        """Where the board has too little room, scroll no more than the row in question needs.

        A row that is being tapped stays under the finger, unless the board has shrunk and cut it off.
        """
        tapped = self._tapped_row if self._tapped_row in range(len(self._rows)) else None
        board, row = self.root, self._rows[self._wanted if tapped is None else tapped].root
        if tapped is not None and row.offsetTop + row.offsetHeight / 4 < board.scrollTop + board.clientHeight:
            return
        if tapped or self._wanted or (self._has_grown and board.scrollTop):
            top = row.offsetTop
            board.scrollTop = max(min(board.scrollTop, top), top + row.offsetHeight - board.clientHeight)

    def follow_resizes(self) -> None:
        """For a board that gives up room to what opens beside it. A row with the focus is left in place."""

        def resized(*_: object) -> None:
            if not self.root.matches(":focus-within"):
                self.keep_in_view()

        js.ResizeObserver.new(create_proxy(resized)).observe(self.root)

    def _show_row(self, place: int) -> None:
        self._rows[place].show(self._entry, self._look, self._is_over)

    def on_type(self, field: Element, event: Any) -> None:
        view = self._rows[place := _place(field)]
        was_composing, view.composing = view.composing, bool(getattr(event, "isComposing", False))
        if was_composing or event.type != "compositionend":
            self.take(place, field.value, is_composed=was_composing or view.composing)

    def press(self, key: str) -> None:
        """One of the page's own keys. They type as real keys do, but leave a phone's keyboard shut."""
        entry, run = self._entry, self._run if self._run and self._run.by_page_keys else None
        place = run.place if run else entry.next_row if self._look.only_row is None else self._look.only_row
        if (
            key == "Backspace"
            and self._look.only_row is None
            and (place is None or not entry.rows[place].letters)
        ):
            place = max(entry.whole_rows, default=None)
        if key == "Enter":
            self._enter(place)
        elif place is not None and place < len(entry.rows):
            letters = entry.rows[place].letters
            self.take(place, letters[:-1] if key == "Backspace" else letters + key)
            self._run = self._run and self._run._replace(by_page_keys=True)

    def take(self, place: int, text: str, is_composed: bool = False) -> None:
        """What a row's field now holds."""
        letters, length = self._entry.rows[place].letters, self._entry.rules.length
        language = self._entry.rules.language
        in_one_piece = len(text) > len(letters) + 1 and not is_composed
        if self._handlers.pasted and in_one_piece and is_more_than_a_word(text, length):
            self._show_row(place)  # a phone's clipboard key types the text, and sends no paste event
            self._handlers.pasted(text, place)
            return
        if self._handlers.foreign and (found := foreign_letter(text, language)):
            held = "".join(filter(str.isalpha, language.fold(text)))[:length]
            self._look = self._look._replace(pattern=(place, held))
            self._show_row(place)
            self._handlers.complain(found[0])
            self._handlers.foreign(found[1], place, held)
            return
        run = self._run if self._run and self._run.place == place else None
        if run and len(text) > length and language.fold(text[:length]) == letters and not in_one_piece:
            text = text[:length] + run.overflow + text[length:]
        own, onward = divided(text, letters, length, not (run or in_one_piece), language)
        if onward and self._can_run_on(place):
            self._run_on(place, onward)
            return
        self._handlers.typed(place, text)
        if place < len(self._rows):
            kept = run.overflow if run else ""
            self._run = _Run(place, kept if self._rows[place].composing else text[length : 2 * length])
        is_pattern = self._look.pattern and as_pattern(own, length, language)
        if (fault := typing_fault(text, length, language)) and not is_pattern:
            self._handlers.complain(fault)

    def _can_run_on(self, place: int) -> bool:
        below = self._entry.rows[place + 1 : len(self._rows)]
        is_free = bool(below) and (not below[0].letters or self._fed == place + 1)
        return is_free and self._look.only_row is None

    def _run_on(self, place: int, letters: str) -> None:
        """Moving the focus would break a word that an input method is composing, so it waits for the end."""
        had_focus = self.has_focus(place)
        self._handlers.typed(place + 1, letters)
        if self._rows[place].composing:
            self._fed = place + 1
            return
        if had_focus:
            self.focus(place + 1)
        self._fed, self._run = None, _Run(place + 1, "")

    def _enter(self, place: int | None) -> bool:
        """Whether the row is finished with, and the screen had no use for the key."""
        self._run, length = None, self._entry.rules.length
        if self._handlers.entered and self._handlers.entered():
            return False
        letters = "" if place is None else self._entry.rows[place].letters
        if 0 < len(letters) < length:
            self._handlers.complain(f"{capitals(letters)} is too short: a word has {length} letters.")
        return not 0 < len(letters) < length

    def on_paste(self, field: Element, event: Any) -> None:
        text, length = event.clipboardData.getData("text"), self._entry.rules.length
        if self._handlers.pasted and (len(text.strip()) >= length or is_more_than_a_word(text, length)):
            event.preventDefault()
            self._handlers.pasted(text, _place(field))

    def on_enter(self, field: Element, event: object) -> None:
        if self._run and self._run.place != _place(field):
            self._run = None
        self.on_caret(field, event)

    def on_caret(self, field: Element, _event: object) -> None:
        self._show_row(_place(field))

    def on_key(self, field: Element, event: Any) -> None:
        place, key = _place(field), plain_key(event)
        col = tile_key(event, self._entry.rules.length)
        if getattr(event, "isComposing", False):
            return
        if key == "Enter":
            if self._enter(place):
                self.focus(self._reachable(place + 1))
        elif key in ("ArrowDown", "ArrowUp"):
            self.focus(self._reachable(place + (-1 if key == "ArrowUp" else 1)))
        elif key == "Backspace" and place and not field.value and self._look.only_row is None:
            self.focus(place - 1)
        elif col is not None and self._handlers.tapped and self._entry.is_whole(place):
            self._handlers.tapped(place, col)
        else:
            return
        event.preventDefault()

    def _reachable(self, place: int) -> int:
        """The nearest row that is no further down than the first free one."""
        return max(0, min(place, self._entry.rows_begun, len(self._rows) - 1))

    def on_tap(self, tile: Element, _event: object) -> None:
        place, col = _tile_place(tile)
        self._rows[place].focus_col = col
        if self._handlers.tapped and tile.hasAttribute("data-tap"):
            self._tapped_row = place
            self._handlers.tapped(place, col)

    def on_move(self, tile: Element, event: Any) -> None:
        if event.key not in _MOVES and event.key != "Backspace":
            return
        event.preventDefault()
        (place, col), (down, right) = _tile_place(tile), _MOVES.get(event.key, (0, 0))
        place, col = self._reachable(place + down), max(0, min(self._entry.rules.length - 1, col + right))
        if event.key == "Backspace" or col >= len(self._entry.rows[place].letters):
            self.focus(place)
            return
        self.focus_tile(place, col)


def is_in_a_field(event: Any) -> bool:
    return bool(event.target.matches("input:read-write, textarea, select"))


def tile_key(event: Any, length: int) -> int | None:
    """The column that a digit key stands for."""
    digits = [str(col + 1) for col in range(length)]
    return digits.index(key) if (key := plain_key(event)) in digits else None


def chips(page: Page, letters: str, marks: str) -> dict[str, object]:
    """The content of a `.chips` element: a clue in small."""
    tiles = [{"text": capitals(letters[col : col + 1]), "data-mark": mark} for col, mark in enumerate(marks)]
    return {"aria-label": spoken(page, letters, marks), "items": [{"root": tile} for tile in tiles]}


def spoken(page: Page, letters: str, marks: str) -> str:
    return page.as_seen(f"{capitals(letters)} {', '.join(COLOURS[mark] for mark in marks)}".strip())


def _place(field: Element) -> int:
    return int(field.getAttribute("data-place"))


def _tile_place(tile: Element) -> tuple[int, int]:
    return int(tile.getAttribute("data-row")) - 1, int(tile.getAttribute("data-col")) - 1
