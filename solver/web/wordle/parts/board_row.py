"""Draws one row of a board: a real text field, with its tiles laid over it."""

from collections.abc import Collection
from typing import NamedTuple

from solver.app.wordle.board import Board, letters_in
from solver.web.view import Element, View, markup
from solver.wordle.rules import COLOURS, GREEN

_FIELD_EVENTS = {
    "data-input": "type",
    "data-compositionend": "type",
    "data-keydown": "key",
    "data-paste": "paste",
    "data-keyup": "caret",
    "data-click": "caret",
    "data-focusin": "enter",
}


class Look(NamedTuple):
    marked: Collection[int] | None = None
    """The rows that show their marks. By default every tile with a letter does."""
    editable: Collection[int] | None = None
    """By default, all rows."""
    suspects: Collection[tuple[int, int]] = ()
    uncoloured: int | None = None
    """A row whose colours the player has still to give."""
    unsure: Collection[tuple[int, int]] = ()
    """The tiles that a picture left in doubt."""
    ghosts: bool = True
    """Whether the next row shows the known greens, faintly."""
    pattern: tuple[int, str] | None = None
    """A row, and text such as `_a__e` to show in place of its letters."""


class RowView(View):
    def __init__(self, root: Element, place: int, tappable: bool) -> None:
        root.firstElementChild.setAttribute("data-ref", "field")
        for painted in root.querySelectorAll(".tiles"):  # by the loader, before Python was there
            painted.remove()
        root.append(markup("wordle/parts/board"))
        super().__init__(root)
        self.field, self._place, self._tappable = self["field"], place, tappable
        self.focus_col = 0
        """The tile that Tab stops at."""
        self.composing = False
        self.patch(field={"aria-label": f"Guess {place + 1}", "data-place": place, **_FIELD_EVENTS})

    def show(self, board: Board, look: Look) -> None:
        place, row = self._place, board.rows[self._place]
        pattern = look.pattern[1] if look.pattern and look.pattern[0] == place else None
        can_edit = look.editable is None or place in look.editable
        is_over = any(clue.solved for clue in board.clues)
        is_next = can_edit and place == board.next_row and (bool(row.letters) or not is_over)
        spare = place >= board.rows_begun and not is_next
        if not (self.composing and letters_in(self.field.value)[: board.length] == row.letters):
            show_letters(self.field, pattern or row.letters)
        caret = min(self.field.selectionStart, board.length - 1)
        greens = board.greens_above(place) if is_next and look.ghosts and not row.pasted else {}
        tiles = [
            {**self._tile(board, look, col), "data-known": greens.get(col), "data-caret": col == caret}
            for col in range(board.length)
        ]
        for tile, char in zip(tiles, pattern or "", strict=False):
            tile["text"] = char
        self.patch(
            root={
                "data-next": is_next,
                "data-spare": spare,
                "data-asking": place == look.uncoloured,
                "data-edit": is_next or (can_edit and bool(row.letters)),
            },
            field={"readonly": not can_edit, "tabindex": None if can_edit and not spare else -1},
            tiles=[{"root": tile} for tile in tiles],
        )

    def _tile(self, board: Board, look: Look, col: int) -> dict[str, object]:
        place, row = self._place, board.rows[self._place]
        letter, mark = row.letters[col : col + 1], row.marks[col]
        suspect, unsure = (place, col) in look.suspects, (place, col) in look.unsure
        if place == look.uncoloured:
            shown = bool(letter) and mark == GREEN
        else:
            shown = row.pasted or (bool(letter) if look.marked is None else place in look.marked)
        can_tap = bool(letter) and self._tappable
        name = [f"Row {place + 1}", f"letter {col + 1}", letter.upper() or "empty"]
        remarks = {
            COLOURS[mark]: shown,
            "no colour yet": can_tap and not shown,
            "looks wrong": suspect,
            "check this tile": unsure,
        }
        return {
            "text": letter,
            "data-row": place + 1,
            "data-col": col + 1,
            "data-mark": mark,
            "data-shown": shown,
            "data-tap": can_tap,
            "data-suspect": suspect,
            "data-unsure": unsure,
            "aria-label": ", ".join([*name, *filter(remarks.get, remarks)]),
            "aria-hidden": None if letter or shown else "true",
            "tabindex": 0 if can_tap and col == min(self.focus_col, len(row.letters) - 1) else -1,
        }


def show_letters(field: Element, letters: str) -> None:
    """Rewriting an input upsets a phone's keyboard, so it is left alone if only its case differs."""
    if field.value.lower() != letters:
        field.value = letters
