"""Tells boards from other lattices, and the rows that were played from those that are typed or empty."""

from collections.abc import Iterator
from itertools import takewhile
from string import ascii_lowercase
from typing import NamedTuple

from solver.screenshot.colours import SAME_GREY, is_coloured, least_chroma
from solver.screenshot.lattice import Lattice
from solver.screenshot.picture import Plane, median
from solver.screenshot.tiles import Tile

_NO_LETTER = 200
"""A shape this far from every template is taken for something else."""
_KEYBOARD_ROWS = 3
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "azertyuiop", "qsdfghjklm", "yxcvbnm", ascii_lowercase)
_KEY_RUNS = {keys[start : start + 4] for keys in _KEY_ROWS for start in range(len(keys) - 3)}
_KEY_RUNS -= {"azer", "erty", "qwer", "rstu", "wert"}  # as in RAZER, QWERTY and OVERSTUFF


class Board(NamedTuple):
    lattice: Lattice
    rows: list[list[Tile]]
    """Those that were played."""
    lettered: bool = True
    maybe_typed: bool = False
    """The last row looks the same whether it is all grey or only typed."""
    typed: list[Tile] | None = None
    """A whole row that was left out because it looks typed."""
    cut_off: bool = False
    """Whether a played row was left out, since the picture's edge hides its letters."""
    is_faded: bool = False
    """Whether it has been played, but shows that in no colours, as in a grey picture."""

    @property
    def has_colour(self) -> bool:
        return any(is_coloured(tile) for row in self.rows for tile in row)


def likeliest_letters(row: list[Tile]) -> str:
    """Of A to Z."""
    return "".join(
        min(zip(tile.distances, ascii_lowercase, strict=False))[1] if tile.distances else "?" for tile in row
    )


def boards_in(luma: Plane, lattice: Lattice, rows: list[list[Tile]]) -> Iterator[Board]:
    """A lattice holds several boards if they are stacked with only their empty rows between them."""
    if not any(map(_is_lettered, rows)):
        if _is_shared_grid(lattice, rows):
            yield Board(lattice, rows, lettered=False)
        elif len(rows) >= 4 and not any(tile.inked for row in rows[1:] for tile in row):
            yield Board(lattice, [], lettered=False)
        return
    if len(rows) <= _KEYBOARD_ROWS and any(is_keys(likeliest_letters(row)) for row in rows):
        return
    edges = [0] * _is_cut_off(luma, lattice, rows, 0) + [-1] * _is_cut_off(luma, lattice, rows, -1)
    lost = [
        place % len(rows) for place in edges if any(tile.inked or is_coloured(tile) for tile in rows[place])
    ]
    start, rows = int(0 in edges), rows[: -1 if -1 in edges else None]
    while start < len(rows):
        run = list(takewhile(_is_used, rows[start:]))
        if any(map(_is_lettered, run)):
            below = [tile.brightness for row in rows[start + len(run) :] for tile in row if not tile.inked]
            blank = median(below) if below else _gap_brightness(luma, lattice)
            if len(lattice.rows) > 1 or not _is_example(run[0], blank):
                board = _played(lattice._replace(rows=lattice.rows[start:]), run, blank)
                cut_off = start - 1 in lost or start + len(run) in lost
                yield board._replace(cut_off=cut_off, is_faded=_is_faded(run, blank))
        start += len(run) + 1


def _is_cut_off(luma: Plane, lattice: Lattice, rows: list[list[Tile]], place: int) -> bool:
    """Whether the row runs off the picture, and too little of its letters is left to read them."""
    cell = lattice.cell(lattice.columns[0], lattice.rows[place])
    runs_off = cell.top < 0 or cell.bottom > luma.height
    return runs_off and all(tile.covered for tile in rows[place]) and not _is_lettered(rows[place])


def _is_lettered(row: list[Tile]) -> bool:
    letters = sum(min(tile.distances or [_NO_LETTER]) < _NO_LETTER for tile in row)
    is_under_toast = row[0].distances and row[-1].distances and any(tile.covered for tile in row)
    return 2 * letters > len(row) or (letters > 1 and bool(is_under_toast))


def _is_used(row: list[Tile]) -> bool:
    """Confetti may ink a tile or two of an empty row, and a toast may blank some of a played one."""
    signs = sum(tile.inked or tile.covered for tile in row)
    if any(tile.inked and is_coloured(tile) for tile in row) and signs > 1:
        return True
    return signs == len(row) or (signs > 1 and row[0].inked and row[-1].inked)


def is_keys(letters: str) -> bool:
    return any(run in letters for run in _KEY_RUNS)


def _is_example(row: list[Tile], blank: int) -> bool:
    """The game's instructions show lone rows with one tile coloured and the others only typed."""
    return sum(_is_shade(tile, blank) for tile in row) >= len(row) - 1


def _is_shade(tile: Tile, brightness: int) -> bool:
    return abs(tile.brightness - brightness) <= SAME_GREY


def _played(lattice: Lattice, rows: list[list[Tile]], blank: int) -> Board:
    """Only the last row can be typed and not yet played. `blank` is an empty tile's brightness."""
    *earlier, last = rows
    least = least_chroma([tile for row in rows for tile in row])
    if any(is_coloured(tile, least) for tile in last):
        return Board(lattice, rows)
    greys = [
        tile.brightness for row in earlier for tile in row if not (tile.covered or is_coloured(tile, least))
    ]
    looks_blank = 2 * sum(_is_shade(tile, blank) for tile in last) > len(last)
    looks_grey = (
        2 * sum(_is_shade(tile, median(greys)) for tile in last) > len(last) if greys else not looks_blank
    )
    return (
        Board(lattice, rows, maybe_typed=looks_blank) if looks_grey else Board(lattice, earlier, typed=last)
    )


def _is_faded(rows: list[list[Tile]], blank: int) -> bool:
    """A truly all-grey board has one shade, but for a typed row, and it is seldom an empty tile's."""
    if any(is_coloured(tile) for row in rows for tile in row):
        return False
    played = rows[:-1] if all(_is_shade(tile, blank) or tile.covered for tile in rows[-1]) else rows
    shades = [tile.brightness for row in played for tile in row if not tile.covered]
    looks_unplayed = len(played) > 1 and all(abs(shade - blank) <= SAME_GREY for shade in shades)
    return bool(shades) and (max(shades) - min(shades) > 1.5 * SAME_GREY or looks_unplayed)


def _is_shared_grid(lattice: Lattice, rows: list[list[Tile]]) -> bool:
    """Squares with nothing on them, some of them coloured."""
    tiles = [tile for row in rows for tile in row]
    is_square = 0.8 < lattice.width / lattice.height < 1.25
    is_plain = sum(tile.inked or tile.covered for tile in tiles) <= len(tiles) / 10
    is_plain = is_plain and not any(min(tile.distances) < _NO_LETTER for tile in tiles if tile.distances)
    return is_square and is_plain and any(map(is_coloured, tiles))


def _gap_brightness(luma: Plane, lattice: Lattice) -> int:
    seen = lattice.box.within(luma.box)
    return median(luma.column(int((lattice.columns[1] + lattice.columns[2]) / 2), seen.top, seen.bottom))
