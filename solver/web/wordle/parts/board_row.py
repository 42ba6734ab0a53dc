"""Draws one row of a board: a real text field, with its tiles laid over it."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from solver.app.entry.keystrokes import letters_in
from solver.app.entry.rows import Entry, Tile
from solver.language import capitals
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
    only_row: int | None = None
    """The one row that can be typed in, which is past the last if none can. By default all can."""
    suspects: Collection[Tile] = ()
    ghosts: bool = True
    """Whether the next row shows the known greens, faintly."""
    pattern: tuple[int, str] | None = None
    """A row, and text such as `_a__e` to show in place of its letters."""


class RowView(View):
    def __init__(self, root: Element, place: int, tappable: bool, as_seen: Callable[[str], str]) -> None:
        root.firstElementChild.setAttribute("data-ref", "field")
        for painted in root.querySelectorAll(".tiles"):  # by the loader, before Python was there
            painted.remove()
        root.append(markup("wordle/parts/board"))
        super().__init__(root)
        self.field, self._place, self._tappable = self["field"], place, tappable
        self._as_seen, self.focus_col = as_seen, 0
        """The tile that Tab stops at."""
        self.composing = False
        self.patch(field={"aria-label": f"Guess {place + 1}", "data-place": place, **_FIELD_EVENTS})

    def show(self, entry: Entry, look: Look, is_over: bool) -> None:
        place, row, length = self._place, entry.rows[self._place], entry.rules.length
        pattern = look.pattern[1] if look.pattern and look.pattern[0] == place else None
        can_edit = look.only_row in (None, place)
        is_next = can_edit and place == entry.next_row and (bool(row.letters) or not is_over)
        spare = place >= entry.rows_begun and not is_next
        if not (
            self.composing and letters_in(self.field.value, entry.rules.language)[:length] == row.letters
        ):
            show_letters(self.field, pattern or row.letters)
        caret = min(self.field.selectionStart, length - 1)
        greens = entry.greens_above(place, entry.shown) if is_next and look.ghosts and not row.pasted else {}
        marks, is_given = entry.marks(place, entry.shown), bool(entry.given(place, entry.shown))
        tiles = [
            {
                **self._tile(entry, look, col, mark, is_given),
                "data-known": tile_text(greens.get(col, "")) or None,
                "data-caret": col == caret,
            }
            for col, mark in enumerate(marks)
        ]
        for tile, char in zip(tiles, pattern or "", strict=False):
            tile["text"] = tile_text(char)
        self.patch(
            root={
                "data-next": is_next,
                "data-spare": spare,
                "data-asking": self._tappable and bool(row.letters) and not is_given,
                "data-edit": is_next or (can_edit and bool(row.letters)),
            },
            field={"readonly": not can_edit, "tabindex": None if can_edit and not spare else -1},
            tiles=[{"root": tile} for tile in tiles],
        )

    def _tile(self, entry: Entry, look: Look, col: int, mark: str, is_given: bool) -> dict[str, object]:
        place, row = self._place, entry.rows[self._place]
        letter = row.letters[col : col + 1]
        suspect, unsure = (place, col) in look.suspects, col in row.colours[entry.shown].unsure
        can_tap = bool(letter) and self._tappable
        shown = (row.pasted or bool(letter)) if is_given else (can_tap and mark == GREEN)
        name = [f"Row {place + 1}", f"letter {col + 1}", capitals(letter) or "empty"]
        remarks = {
            self._as_seen(COLOURS[mark]): shown,
            "no colour yet": can_tap and not shown,
            "looks wrong": suspect,
            "check this tile": unsure,
        }
        return {
            "text": tile_text(letter),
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


def tile_text(letter: str) -> str:
    """The stylesheet puts it in capitals, and would make SS of ß."""
    return letter.replace("ß", "ẞ")


def show_letters(field: Element, letters: str) -> None:
    """Rewriting an input upsets a phone's keyboard, so it is left alone if only its case differs."""
    if field.value.lower() != letters:
        field.value = letters
