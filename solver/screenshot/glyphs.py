"""Finds the letter on a face: a tile without its border. `paper` is the fill's brightness."""

from collections.abc import Generator
from enum import Enum, auto
from typing import NamedTuple

from solver.screenshot.picture import Box, Plane
from solver.screenshot.regions import Region, regions
from solver.screenshot.shapes import Frame, Templates, distances, shape_in
from solver.work import finish

PAPER_SLACK = 22
_FAINTEST_INK = 18
_SMALLEST_LETTER = 0.2
"""Of the face's height."""
_LEAST_IN_VIEW = 0.25
_WIDTHS = 0.7, 0.8, 0.9, 1.0, 1.15, 1.35
"""For a letter's height, from I to W."""
_NOT_INK = bytes(level < 110 for level in range(256))
_SMALLEST_WITH_ACCENT = 14
"""The height in pixels of a letter whose accent is sure to show."""
_NARROW_ACCENT, _WIDE_ACCENT = 0.28, 0.42
"""Widths, over the letter's height. Between them, a tilde is told from a speck by being flat."""


class Accent(Enum):
    """What stands over a letter."""

    NONE = auto()
    TOO_SMALL = auto()
    """None is seen, but at this size it may have faded."""
    HIDDEN = auto()
    NARROW = auto()
    """An acute, a grave, or a speck."""
    WIDE = auto()
    """A tilde, a circumflex, or two dots that have run together."""
    DOTS = auto()


class Glyph(NamedTuple):
    shape: str = ""
    """Empty if there is ink but no letter can be told from it, as under a toast."""
    top: float = 0
    height: float = 0
    accent: Accent = Accent.NONE


def glyph_on(face: Plane, paper: int, parted_at: int | None = None) -> Glyph | None:
    """None if the face is blank. Wiping the row `parted_at` frees a letter from an accent that touches it."""
    ink = _ink(face, paper)
    if not ink:
        return None
    if parted_at is not None:
        ink = _painted(ink, Box(0, parted_at, ink.width, parted_at + 1), 0)
    blots = _blots(ink)
    box = _letter_box(ink, blots)
    if not box or box.height < _SMALLEST_LETTER * ink.height:
        return None
    if box.within(ink.box.inset(1, 1)) != box:
        return Glyph()
    letter = ink.crop(box.inset(-1, -1))
    frame = _frame(letter)
    top, height = box.top - 1 + frame.top, frame.bottom - frame.top
    return Glyph(shape_in(letter, frame), top, height, _accent_over(box, blots))


def _accent_over(letter: Box, blots: list[Region]) -> Accent:
    size, middle = letter.height, (letter.left + letter.right) / 2
    marks = [
        box
        for box, _ in blots
        if letter.top - 0.6 * size <= box.top
        and letter.top - 0.3 * size <= box.bottom <= letter.top
        and max(middle - box.left, box.right - middle) <= 0.6 * size
    ]
    if not marks:
        return Accent.NONE if size >= _SMALLEST_WITH_ACCENT else Accent.TOO_SMALL
    lefts, tops, rights, bottoms = zip(*marks, strict=True)
    width, height = max(rights) - min(lefts), max(bottoms) - min(tops)
    if width < _NARROW_ACCENT * size or abs((min(lefts) + max(rights)) / 2 - middle) > 0.1 * size + 0.5:
        return Accent.NARROW
    if len(marks) == 2 and abs(tops[0] - tops[1]) <= 1 and abs(bottoms[0] - bottoms[1]) <= 1:
        return Accent.DOTS
    return Accent.WIDE if width >= min(_WIDE_ACCENT * size, 1.75 * height) else Accent.NARROW


def partly_hidden(
    face: Plane, paper: int, usual: Glyph, templates: Templates
) -> Generator[None, None, list[int] | None]:
    """Distances by what a toast leaves in view of a letter as high as the usual one, whatever its width."""
    hidden = _hidden_box(face, paper)
    ink = _ink(_painted(face, hidden, paper), paper)
    box = _letter_box(ink, _blots(ink)) if ink else None
    top, bottom, middle = usual.top, usual.top + usual.height, face.width / 2
    frames = [
        Frame(middle - w * usual.height / 2, top, middle + w * usual.height / 2, bottom) for w in _WIDTHS
    ]
    widest = Box(*map(round, frames[-1]))
    if not ink or not box or hidden.within(widest).area > (1 - _LEAST_IN_VIEW) * widest.area:
        return None
    frames = [frame for frame in frames if frame.left - 1 <= box.left and box.right <= frame.right + 1]
    in_view = _painted(Plane(face.width, b"\xff" * len(face.data)), hidden, 0)
    tries = []
    for frame in [*frames, Frame(box.left, top, box.right, bottom)]:
        tries.append(distances(shape_in(ink, frame), templates, in_view=shape_in(in_view, frame)))
        yield
    return list(map(min, zip(*tries, strict=True)))


def _hidden_box(face: Plane, paper: int) -> Box:
    """Where a rectangle that reaches in from outside lies, judged by the face's four sides."""

    def span(one: bytes, other: bytes) -> tuple[int, int]:
        pairs = enumerate(zip(one, other, strict=True))
        foreign = [place for place, (a, b) in pairs if max(abs(a - paper), abs(b - paper)) > PAPER_SLACK]
        return (foreign[0] - 1, foreign[-1] + 2) if foreign else (0, 0)

    width, height = face.width, face.height
    left, right = span(face.row(0, 0, width), face.row(height - 1, 0, width))
    top, bottom = span(face.column(0, 0, height), face.column(width - 1, 0, height))
    return Box(left, top, right, bottom).within(face.box)


def _painted(plane: Plane, box: Box, level: int) -> Plane:
    data = bytearray(plane.data)
    for y in range(box.top, box.bottom):
        data[y * plane.width + box.left : y * plane.width + box.right] = bytes([level]) * box.width
    return Plane(plane.width, bytes(data))


def _ink(face: Plane, paper: int) -> Plane | None:
    """From 0 for the paper to 255 for the letter, be it lighter or darker."""
    levels = sorted(face.crop(face.box.inset(face.width // 4, face.height // 5)).data)
    stray = len(levels) // 40
    contrast = max(levels[stray] - paper, levels[-1 - stray] - paper, key=abs)
    if abs(contrast) < _FAINTEST_INK:
        return None
    scale = bytes([min(255, max(0, (level - paper) * 255 // contrast)) for level in range(256)])
    return Plane(face.width, face.data.translate(scale))


def _blots(ink: Plane) -> list[Region]:
    return finish(regions(Plane(ink.width, ink.data.translate(_NOT_INK)), shortest=1, longest=ink.width))


def _letter_box(ink: Plane, blots: list[Region]) -> Box | None:
    """Round the largest blot near the middle, which leaves out confetti and marks in the corners."""
    middle = ink.box.inset(ink.width // 3, ink.height // 3)
    central = [blot for blot in blots if blot.box.within(middle).area]
    if not central:
        return None
    box = max(central, key=lambda blot: blot.pixels).box
    for other, _ in blots:  # a thin stroke may have broken
        beside = box.inset(-max(2, box.height // 8), -1)
        if other.within(beside).area and other.height > box.height / 2:
            box = Box(*map(min, box[:2], other[:2]), *map(max, box[2:], other[2:]))
    return box


def _frame(letter: Plane) -> Frame:
    """The letter has one pixel of margin. How dark its outermost pixels are places it within a pixel."""

    def extent(lines: list[bytes], size: int) -> tuple[float, float]:
        before, first, last, after = map(max, lines)
        start, stop = 2 - (before + first) / 255, size - 2 + (last + after) / 255
        return start, max(stop, start + 1)

    width, height = letter.width, letter.height
    left, right = extent([letter.column(x, 0, height) for x in (0, 1, width - 2, width - 1)], width)
    top, bottom = extent([letter.row(y, 0, width) for y in (0, 1, height - 2, height - 1)], height)
    return Frame(left, top, right, bottom)
