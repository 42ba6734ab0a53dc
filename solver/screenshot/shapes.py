"""Letters as small grids of ink, and their distances from the templates.

A shape is a letter's bounding box cut into cells, each with 0 to 4 quarters of ink. A cell is held as that
many set bits, so that the distance between two shapes is the count of bits in their exclusive or.
"""

from itertools import accumulate, pairwise
from string import ascii_lowercase
from struct import pack, unpack
from typing import NamedTuple

from solver.screenshot.picture import Plane

DRAWN = ascii_lowercase + "çß"
"""The letters that have templates. Accents over a letter are found apart from it."""
NOISE = 20
"""Added to distances that are compared, since two drawings of one letter differ by about this much."""
COLUMNS, ROWS = 14, 16
NARROWEST = 0.7
"""A narrower letter is centred in a frame of this width for its height, and not stretched to fill it."""
_STEPS = 32
"""A frame is placed to this fraction of a pixel."""

_SYMBOLS = ascii_lowercase[:25].encode()
"""In text, one symbol stands for two cells."""
_PAIRS = [(first, second) for first in range(5) for second in range(5)]
_BITS = bytes.maketrans(_SYMBOLS, bytes((2**a - 1) << 4 | 2**b - 1 for a, b in _PAIRS))
_FULL_CELLS = bytes.maketrans(_SYMBOLS, bytes((a // 4 * 0xF0) | (b // 4 * 0x0F) for a, b in _PAIRS))

LEFT_TO_RIGHT, RIGHT_TO_LEFT = "><"
"""They start the lines of the fonts of other scripts."""
_UNLIKE = 110


class Templates(NamedTuple):
    letters: list[list[int]]
    """For each letter of DRAWN, its shape in each font."""
    others: dict[str, list[int]]
    """The shapes of other scripts, by the way that they run."""


class Frame(NamedTuple):
    """A letter's bounding box, to a fraction of a pixel."""

    left: float
    top: float
    right: float
    bottom: float


def parse_templates(text: str) -> Templates:
    """Lines of a font's name and its shapes of DRAWN, split by tabs. A space splits a letter's two forms."""
    fonts, others = [], {LEFT_TO_RIGHT: list[int](), RIGHT_TO_LEFT: list[int]()}
    for name, *shapes in (line.split("\t") for line in text.splitlines() if not line.startswith("#")):
        if name[0] in others:
            others[name[0]] += map(_bits, shapes)
        else:
            fonts.append(shapes)
    return Templates(
        [list(map(_bits, " ".join(shapes).split())) for shapes in zip(*fonts, strict=True)], others
    )


def other_script(shapes: list[str], templates: Templates) -> str:
    """The way that plainly non-Latin letters run. Greek and Cyrillic share many shapes with Latin."""
    latin = [min(distances(shape, templates)) for shape in shapes]
    far = {
        way: [min((bits ^ each).bit_count() for each in known) for bits in map(_bits, shapes)]
        for way, known in templates.others.items()
    }
    unlike = sum(
        ours > max(_UNLIKE, 1.7 * theirs) for ours, theirs in zip(latin, far[LEFT_TO_RIGHT], strict=True)
    )
    if sum(far[RIGHT_TO_LEFT]) < 0.9 * sum(map(min, latin, far[LEFT_TO_RIGHT])):
        return RIGHT_TO_LEFT
    return LEFT_TO_RIGHT if unlike > max(1, len(shapes) // 8) else ""


def distances(shape: str, templates: Templates, in_view: str | None = None) -> list[int]:
    """To the nearest template of each letter. With `in_view`, only the cells that are full in it count."""
    bits = _bits(shape)
    counted = _bits(in_view, _FULL_CELLS) if in_view else -1
    return [min([((bits ^ other) & counted).bit_count() for other in shapes]) for shapes in templates.letters]


def _bits(shape: str, table: bytes = _BITS) -> int:
    return int.from_bytes(shape.encode().translate(table))


def shape_in(ink: Plane, frame: Frame) -> str:
    left, top, right, bottom = frame
    widening = max(0, NARROWEST * (bottom - top) - (right - left)) / 2
    left, right = left - widening, right + widening
    rows = [tuple(ink.row(y, 0, ink.width)) for y in range(ink.height)]
    bands = _resampled(rows, top, bottom, ROWS)
    columns = _resampled(list(zip(*bands, strict=True)), left, right, COLUMNS)
    full = 255 * _STEPS**2 * (bottom - top) / ROWS * (right - left) / COLUMNS
    cells = [min(4, int(4 * total / full + 0.5)) for column in columns for total in column]
    return bytes([_SYMBOLS[5 * a + b] for a, b in zip(cells[::2], cells[1::2], strict=True)]).decode()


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
