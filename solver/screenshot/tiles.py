"""What each cell of a lattice shows: its colour, its letter, and whether something lies over it."""

from collections.abc import Generator
from typing import NamedTuple

from solver.screenshot.glyphs import Templates, distances, glyph_on
from solver.screenshot.lattice import Lattice
from solver.screenshot.picture import Box, Colour, Picture, Plane, median

_LARGEST_FACE = 100
"""A larger one is read at every second or third pixel."""
_RIM_SLACK = 22
_LEAST_CLEAN_RIM = 0.85
_USUAL_HEIGHTS = 0.85, 1.35
"""A letter's height over the median. Q and J may hang below the line."""


class Tile(NamedTuple):
    colour: Colour
    brightness: int
    covered: bool
    """Part of it is hidden, by a toast or by the picture's edge."""
    inked: bool
    distances: list[int] | None = None
    """From each letter, A to Z. None if it has no ink, or none that is shaped and sized like a letter."""


def read_tiles(
    picture: Picture, lattice: Lattice, templates: Templates
) -> Generator[None, None, list[list[Tile]]]:
    read = []
    for cells in lattice.cells:
        for cell in cells:
            read.append(_tile(picture, cell, templates))
            yield
    usual = median([round(height) for _, height in read if height] or [0])
    lowest, highest = (share * usual for share in _USUAL_HEIGHTS)
    tiles = [
        tile if lowest - 1 <= height <= highest + 1 else tile._replace(distances=None)
        for tile, height in read
    ]
    length = len(lattice.columns)
    return [tiles[start : start + length] for start in range(0, len(tiles), length)]


def _tile(picture: Picture, cell: Box, templates: Templates) -> tuple[Tile, float]:
    """The tile, and its letter's height."""
    margin = max(2, round(min(cell.width, cell.height) * 0.08))
    whole = cell.inset(margin, margin)
    face = whole.within(picture.luma.box)
    if min(face.width, face.height) < 4:
        return Tile((0, 0, 0), 0, covered=True, inked=False), 0
    ring = face.inset(face.width // 16, face.height // 16)
    rims = [_rim(plane, ring) for plane in picture]
    brightness, red, green, blue = map(median, rims)
    clean = sum(abs(level - brightness) <= _RIM_SLACK for level in rims[0]) / len(rims[0])
    covered = clean < _LEAST_CLEAN_RIM or face.area < 0.85 * whole.area
    glyph = glyph_on(_thinned(picture.luma, face), brightness)
    tile = Tile((red, green, blue), brightness, covered, inked=glyph is not None)
    if glyph and glyph.shape:
        return tile._replace(distances=distances(glyph.shape, templates)), glyph.height
    return tile, 0


def _rim(plane: Plane, box: Box) -> bytes:
    """Pixels from all four sides."""
    across = plane.row(box.top, box.left, box.right) + plane.row(box.bottom - 1, box.left, box.right)
    down = plane.column(box.left, box.top, box.bottom) + plane.column(box.right - 1, box.top, box.bottom)
    return (across + down)[:: 1 + box.height // 24]


def _thinned(plane: Plane, box: Box) -> Plane:
    step = 1 + box.height // _LARGEST_FACE
    rows = [plane.row(y, box.left, box.right)[::step] for y in range(box.top, box.bottom, step)]
    return Plane(len(rows[0]), b"".join(rows))
