"""The shape of the letter on a tile, and how far it is from each letter of the templates.

A shape is the letter's bounding box cut into cells, each with 0 to 4 quarters of ink. A cell is held as that
many set bits, so that the distance between two shapes is the count of bits in their exclusive or.
"""

from itertools import accumulate, pairwise
from string import ascii_lowercase
from struct import pack, unpack
from typing import NamedTuple, TypeAlias

from solver.screenshot.picture import Box, Plane
from solver.screenshot.regions import regions
from solver.work import finish

COLUMNS, ROWS = 14, 16
_NARROWEST = 0.7
"""A narrower letter is centred in a box of this width for its height, and not stretched to fill it."""
_FAINTEST_INK = 18
_SMALLEST_LETTER = 0.2
"""Of the face's height."""

_SYMBOLS = ascii_lowercase[:25].encode()
"""In text, one symbol stands for two cells."""
_BITS = bytes.maketrans(_SYMBOLS, bytes((2**a - 1) << 4 | 2**b - 1 for a in range(5) for b in range(5)))
_NOT_INK = bytes(level < 110 for level in range(256))

Templates: TypeAlias = list[list[int]]
"""For each letter, its shape in each font."""


class Glyph(NamedTuple):
    shape: str
    """Empty if there is ink but no letter can be told from it, as under a toast."""
    height: float = 0


def parse_templates(text: str) -> Templates:
    """Lines of a font's name and its shapes from A to Z, split by tabs."""
    fonts = [line.split("\t")[1:] for line in text.splitlines() if not line.startswith("#")]
    return [list(map(_bits, shapes)) for shapes in zip(*fonts, strict=True)]


def distances(shape: str, templates: Templates) -> list[int]:
    """To the nearest template of each letter, in quarters of a cell."""
    differing = _bits(shape).__xor__
    return [min(map(int.bit_count, map(differing, shapes))) for shapes in templates]


def _bits(shape: str) -> int:
    return int.from_bytes(shape.encode().translate(_BITS))


def glyph_on(face: Plane, paper: int) -> Glyph | None:
    """None if the face, which is a tile without its rim, is blank. `paper` is the brightness of its fill."""
    ink = _ink(face, paper)
    if ink is None:
        return None
    blots = finish(regions(Plane(ink.width, ink.data.translate(_NOT_INK)), shortest=1, longest=ink.width))
    middle = ink.box.inset(ink.width // 3, ink.height // 3)
    central = [blot for blot in blots if blot.box.within(middle).area]
    if not central:
        return None
    box = max(central, key=lambda blot: blot.pixels).box
    for other, _ in blots:  # a thin stroke may have broken
        beside = box.inset(-max(2, box.height // 8), -1)
        if other.within(beside).area and other.height > box.height / 2:
            box = Box(*map(min, box[:2], other[:2]), *map(max, box[2:], other[2:]))
    if box.height < _SMALLEST_LETTER * ink.height:
        return None
    if box.within(ink.box.inset(1, 1)) != box:
        return Glyph("")
    return _shape(ink.crop(box.inset(-1, -1)))


def _ink(face: Plane, paper: int) -> Plane | None:
    """From 0 for the paper to 255 for the letter, be it lighter or darker."""
    levels = sorted(face.crop(face.box.inset(face.width // 4, face.height // 5)).data)
    stray = len(levels) // 40
    contrast = max(levels[stray] - paper, levels[-1 - stray] - paper, key=abs)
    if abs(contrast) < _FAINTEST_INK:
        return None
    scale = bytes([min(255, max(0, (level - paper) * 255 // contrast)) for level in range(256)])
    return Plane(face.width, face.data.translate(scale))


def _shape(ink: Plane) -> Glyph:
    """The letter has one pixel of margin. How dark its outermost pixels are places it within a pixel."""
    rows = [ink.row(y, 0, ink.width) for y in range(ink.height)]
    top, bottom = _extent([max(rows[y]) for y in (0, 1, -2, -1)], ink.height)
    ends = (0, 1, ink.width - 2, ink.width - 1)
    left, right = _extent([max(ink.column(x, 0, ink.height)) for x in ends], ink.width)
    widening = max(0, _NARROWEST * (bottom - top) - (right - left)) / 2
    left, right = left - widening, right + widening
    bands = _resampled([tuple(row) for row in rows], top, bottom, ROWS)
    columns = _resampled(list(zip(*bands, strict=True)), left, right, COLUMNS)
    full = 255 * _STEPS**2 * (bottom - top) / ROWS * (right - left) / COLUMNS
    cells = [min(4, int(4 * total / full + 0.5)) for column in columns for total in column]
    symbols = bytes([_SYMBOLS[5 * a + b] for a, b in zip(cells[::2], cells[1::2], strict=True)])
    return Glyph(symbols.decode(), bottom - top)


def _extent(darkest: list[int], size: int) -> tuple[float, float]:
    before, first, last, after = darkest
    start, stop = 2 - (before + first) / 255, size - 2 + (last + after) / 255
    return start, max(stop, start + 1)


_STEPS = 32
"""A line's place is rounded to this fraction of a pixel."""


def _resampled(lines: list[tuple[int, ...]], start: float, stop: float, count: int) -> list[tuple[int, ...]]:
    """The sums of the lines in `count` equal bands, times _STEPS. A line is added as one big integer."""
    form = f"<{len(lines[0])}I"
    packed = [int.from_bytes(pack(form, *line), "little") for line in lines]
    totals = [0, *accumulate(packed)]
    packed.append(0)
    bounds = []
    for band in range(count + 1):
        place = min(len(lines), max(0, start + (stop - start) * band / count))
        whole, part = divmod(round(place * _STEPS), _STEPS)
        bounds.append(totals[whole] * _STEPS + packed[whole] * part)
    size = 4 * len(lines[0])
    return [unpack(form, (after - before).to_bytes(size, "little")) for before, after in pairwise(bounds)]
