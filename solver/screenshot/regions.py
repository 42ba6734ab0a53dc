"""Connected regions of pixels, and among them the flat boxes that may be tiles."""

import re
from collections.abc import Generator
from typing import NamedTuple

from solver.screenshot.picture import Box, Plane, strip_height

SMALLEST_TILE = 10
NARROWEST, WIDEST = 0.72, 2.6
"""A tile's width over its height. Keys are narrower, and the tiles of games with many boards are wide."""
_LEAST_FILL = 0.3
"""A tile's letter, and a JPEG's noise round it, leave a large hole."""
_MOST_BOXES = 6400
"""Enough for 32 boards."""
_RUNS_BETWEEN_YIELDS = 600

_SQUEEZE = 2.3
_SQUEEZED = bytes(round(level / _SQUEEZE) for level in range(256))
"""Levels up to 111, so that 128 + one level - another - a step of up to 16 stays within a byte."""


class Region(NamedTuple):
    box: Box
    pixels: int


class _Growing:
    __slots__ = ("bottom", "joined", "left", "pixels", "right", "top")

    def __init__(self, left: int, right: int, top: int) -> None:
        self.left, self.right, self.top, self.bottom, self.pixels = left, right, top, top, 0
        self.joined: _Growing | None = None

    def absorb(self, other: "_Growing") -> None:
        other.joined = self
        self.left, self.right = min(self.left, other.left), max(self.right, other.right)
        self.top = min(self.top, other.top)
        self.pixels += other.pixels


def regions(
    mask: Plane, shortest: int, longest: int, least_height: int = 1
) -> Generator[None, None, list[Region]]:
    """The connected regions of zeros, made of the runs in each row that have a length in this range."""
    find_runs = re.compile(b"\0" * shortest + b"\0*").finditer
    found: list[_Growing] = []
    above: list[tuple[int, int, _Growing]] = []
    y, height, effort = 0, mask.height, 0
    while y < height:
        row, bottom = mask.row(y, 0, mask.width), y + 1
        while bottom < height and mask.data.startswith(row, bottom * mask.width):
            bottom += 1  # equal rows are taken as one
        here, first, count = [], 0, len(above)
        for run in find_runs(row):
            left, right = run.span()
            if right - left > longest:
                continue
            while first < count and above[first][1] <= left:
                first += 1
            region, touched = None, first
            while touched < count and above[touched][0] < right:
                other = above[touched][2]
                while other.joined:
                    other = other.joined
                if region is None:
                    region = other
                elif other is not region:
                    region.absorb(other)
                touched += 1
            if region is None:
                found.append(region := _Growing(left, right, y))
            if left < region.left:
                region.left = left
            if right > region.right:
                region.right = right
            region.bottom = bottom
            region.pixels += (right - left) * (bottom - y)
            here.append((left, right, region))
        above, y = here, bottom
        effort += len(here) + mask.width // 200
        if effort > _RUNS_BETWEEN_YIELDS:
            effort = 0
            yield
    return [
        Region(Box(each.left, each.top, each.right, each.bottom), each.pixels)
        for each in found
        if each.bottom - each.top >= least_height and not each.joined
    ]


def flat_boxes(luma: Plane, step: int) -> Generator[None, None, list[Box]]:
    """The tile-shaped regions in which brightness never jumps by more than `step`, largest first."""
    edges = yield from _edges(luma, round(step / _SQUEEZE))
    # A board has at least four columns, so longer runs are background. Without them it encloses nothing.
    flat = yield from regions(edges, shortest=2, longest=luma.width * 2 // 7, least_height=SMALLEST_TILE - 2)
    boxes = [
        box.inset(-1, -1)  # the pixels next to an edge count as edge
        for box, pixels in flat
        if NARROWEST <= (box.width + 2) / (box.height + 2) <= WIDEST and pixels >= _LEAST_FILL * box.area
    ]
    return sorted(boxes, key=lambda box: -box.area)[:_MOST_BOXES]


def _edges(luma: Plane, step: int) -> Generator[None, None, Plane]:
    """Not zero where a pixel's two neighbours, across or down, differ by more than the step.

    A strip is one big integer with a pixel in each byte. After `128 + a - b - (step + 1)`, a byte's top bit
    says whether a exceeds b by more than the step.
    """
    width, rows = luma.width, strip_height(luma.width)
    padded = luma.data[:width] + luma.data + luma.data[-width:]
    size = (rows + 2) * width
    top_bits, bias = (int.from_bytes(bytes([level]) * size) for level in (128, 127 - step))
    pieces = []
    for start in range(0, len(luma.data), rows * width):
        strip = padded[start : start + size]
        levels = int.from_bytes(strip.translate(_SQUEEZED), "little")
        west, east, south = levels >> 8 * (width - 1), levels >> 8 * (width + 1), levels >> 16 * width
        across, down = west - east, levels - south
        jumps = ((bias + across) | (bias - across) | (bias + down) | (bias - down)) & top_bits
        pieces.append(jumps.to_bytes(size, "little")[: len(strip) - 2 * width])
        yield
    return Plane(width, b"".join(pieces))
