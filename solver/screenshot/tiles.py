"""What each cell of a lattice shows: its colour, its letter, and whether something lies over it."""

from collections.abc import Generator
from itertools import compress
from typing import NamedTuple

from solver.screenshot.glyphs import PAPER_SLACK, Accent, Glyph, glyph_on, partly_hidden
from solver.screenshot.lattice import Lattice
from solver.screenshot.picture import Box, Colour, Picture, Plane, median
from solver.screenshot.shapes import DRAWN, Templates, distances, other_script

_LARGEST_FACE = 100
"""A larger one is read at every second or third pixel."""
_SAMPLED_LETTERS, _VIVID = 16, 90
_LEAST_CLEAN, _LEAST_SIDE = 0.85, 0.2
"""Shares of a tile's rim: that is of one colour if nothing covers the tile, and that one side makes."""
_USUAL_HEIGHTS = 0.85, 1.35
"""A letter's height over the median. Q and J may hang below the line."""
_TALLEST_CEDILLA, _LEAST_ACCENT = 1.5, 0.15
"""On that scale too: the height of Ç, and how far an accent rises over the other letters."""


class Tile(NamedTuple):
    colour: Colour
    brightness: int
    covered: bool
    """Part of it is hidden, by a toast or by the picture's edge."""
    inked: bool = False
    distances: list[int] | None = None
    """From each letter of DRAWN. None if it has no ink, or none that is shaped and sized like a letter."""
    accent: Accent = Accent.NONE
    script: str = ""
    """The way that its board runs, if that is not in Latin letters."""


def read_tiles(
    picture: Picture, lattice: Lattice, templates: Templates | None
) -> Generator[None, None, list[list[Tile]]]:
    """With no templates, any ink is as like one letter as another."""
    margin = max(2, round(min(lattice.width, lattice.height) * 0.08))
    seen, boxes = [], []
    for box in (cell.inset(margin, margin) for row in lattice.cells for cell in row):
        tile = _fill(picture, box)
        face = _face(picture.luma, box, tile.brightness)
        seen.append((tile, face, glyph_on(face, tile.brightness)))
        boxes.append(box)
        yield
    whole = [glyph for tile, _, glyph in seen if glyph and glyph.shape and not tile.covered]
    usual = sorted(whole, key=lambda glyph: glyph.height)[len(whole) // 2] if whole else Glyph()
    sample = [glyph.shape for glyph in whole[:_SAMPLED_LETTERS]]
    script = other_script(sample, templates) if templates and len(sample) > 2 else ""
    tiles = []
    for tile, face, glyph in seen:
        if glyph and templates and not script:
            tile = yield from _with_letter(tile, face, glyph, usual, templates)
        elif glyph:
            tile = tile._replace(distances=[0] * len(DRAWN))
        tiles.append(tile._replace(inked=glyph is not None, script=script))
        yield
    if not any(_is_vivid(tile.colour) for tile in tiles):
        tiles = _by_their_ink(picture, tiles, boxes)
    length = len(lattice.columns)
    return [tiles[start : start + length] for start in range(0, len(tiles), length)]


def _by_their_ink(picture: Picture, tiles: list[Tile], boxes: list[Box]) -> list[Tile]:
    """Some games colour the letter and not its tile. Letters that are all of one colour are only text."""
    inks = {
        n: _ink_colour(picture, boxes[n], tile)
        for n, tile in enumerate(tiles)
        if tile.inked and not tile.covered
    }
    vivid = {n: colour for n, colour in inks.items() if _is_vivid(colour)}
    if len(vivid) == len(inks) and all(
        max(each) - min(each) < _VIVID for each in zip(*vivid.values(), strict=True)
    ):
        return tiles
    return [tile._replace(colour=vivid.get(n, tile.colour)) for n, tile in enumerate(tiles)]


def _ink_colour(picture: Picture, face: Box, tile: Tile) -> Colour:
    """The median of the pixels that stand out most, since the edges of small text have coloured fringes."""
    middle = face.inset(face.width // 5, face.height // 5).within(picture.luma.box)
    luma, *planes = (plane.crop(middle).data for plane in picture)
    strongest = max(abs(level - tile.brightness) for level in set(luma))
    is_ink = luma.translate(bytes(abs(level - tile.brightness) >= 0.7 * strongest for level in range(256)))
    red, green, blue = (median(compress(plane, is_ink)) for plane in planes)
    return red, green, blue


def _is_vivid(colour: Colour) -> bool:
    return max(colour) - min(colour) >= _VIVID


def _with_letter(
    tile: Tile, face: Plane, glyph: Glyph, usual: Glyph, templates: Templates
) -> Generator[None, None, Tile]:
    rise = min(usual.top - glyph.top, glyph.height - usual.height)
    if glyph.shape and not tile.covered and rise > _LEAST_ACCENT * usual.height:
        glyph = glyph_on(face, tile.brightness, parted_at=max(0, round(usual.top) - 1)) or glyph
    lowest, highest = (share * usual.height for share in _USUAL_HEIGHTS)
    found = None
    if glyph.shape and lowest - 1 <= glyph.height <= _TALLEST_CEDILLA * usual.height + 1:
        found = distances(glyph.shape, templates)
        if glyph.height > highest + 1 and (tile.covered or found[DRAWN.index("ç")] > min(found)):
            found = None
    if not found and tile.covered and usual.shape:
        found = yield from partly_hidden(face, tile.brightness, usual, templates)
    return tile._replace(distances=found, accent=Accent.HIDDEN if tile.covered else glyph.accent)


def _fill(picture: Picture, face: Box) -> Tile:
    """The colour is that of a ring round the letter."""
    ring = face.inset(face.width // 16, face.height // 16).within(picture.luma.box)
    if not ring.area:
        return Tile((0, 0, 0), 0, covered=True)
    rims = [_rim(plane, ring) for plane in picture]
    tile, share = _main_colour(rims)
    if share >= _LEAST_CLEAN:
        return tile._replace(covered=face.within(picture.luma.box).area < _LEAST_CLEAN * face.area)
    is_other = [abs(level - tile.brightness) > PAPER_SLACK for level in rims[0]]
    other, other_share = _main_colour([bytes(compress(rim, is_other)) for rim in rims])
    if other_share * (1 - share) < _LEAST_SIDE:
        return tile
    return max(tile, other, key=_unlike_a_toast)


def _main_colour(rims: list[bytes]) -> tuple[Tile, float]:
    """A covered tile of the median colour, and the share of the pixels that have that colour."""
    brightness, red, green, blue = map(median, rims)
    alike = sum([abs(level - brightness) <= PAPER_SLACK for level in rims[0]])
    return Tile((red, green, blue), brightness, covered=True), alike / len(rims[0])


def _unlike_a_toast(tile: Tile) -> int:
    """Toasts are nearly white or nearly black."""
    return max(tile.colour) - min(tile.colour) - abs(tile.brightness - 128)


def _rim(plane: Plane, box: Box) -> bytes:
    """Pixels from all four sides."""
    across = plane.row(box.top, box.left, box.right) + plane.row(box.bottom - 1, box.left, box.right)
    down = plane.column(box.left, box.top, box.bottom) + plane.column(box.right - 1, box.top, box.bottom)
    return (across + down)[:: 1 + box.height // 24]


def _face(luma: Plane, box: Box, paper: int) -> Plane:
    """What lies outside the picture is drawn as a toast would be."""
    seen, outside = box.within(luma.box), bytes([255 if paper < 128 else 0])
    step = 1 + box.height // _LARGEST_FACE
    before, after = outside * (seen.left - box.left), outside * (box.right - seen.right)
    rows = [
        before + luma.row(y, seen.left, seen.right) + after
        if seen.area and seen.top <= y < seen.bottom
        else outside * box.width
        for y in range(box.top, box.bottom, step)
    ]
    return Plane(len(rows[0][::step]), b"".join([row[::step] for row in rows]))
