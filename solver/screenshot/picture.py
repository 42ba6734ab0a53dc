"""Pixels, as the browser's canvas or Pillow hands them over."""

from collections.abc import Generator, Iterable
from math import ceil, sqrt
from typing import NamedTuple, TypeAlias

WORKING_PIXELS = 2_400_000
"""A larger picture is shrunk before it is read. A screen of 1920 × 1200 is not."""
STRIP_PIXELS = 100_000
"""How many are handled between two yields."""

Colour: TypeAlias = tuple[int, int, int]

_LUMA_SHARES = [bytes(round(level * share) for level in range(256)) for share in (0.298, 0.587, 0.114)]


class Box(NamedTuple):
    """`right` and `bottom` are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def area(self) -> int:
        return max(0, self.width) * max(0, self.height)

    def inset(self, across: int, down: int) -> "Box":
        return Box(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def within(self, other: "Box") -> "Box":
        """The part of it that is in the other. Its area may be 0."""
        return Box(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )


class Plane(NamedTuple):
    """One byte for each pixel, row after row."""

    width: int
    data: bytes

    @property
    def height(self) -> int:
        return len(self.data) // self.width

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def row(self, y: int, left: int, right: int) -> bytes:
        return self.data[y * self.width + left : y * self.width + right]

    def column(self, x: int, top: int, bottom: int) -> bytes:
        return self.data[top * self.width + x : bottom * self.width : self.width]

    def crop(self, box: Box) -> "Plane":
        starts = range(box.top * self.width + box.left, box.bottom * self.width, self.width)
        data, width = self.data, box.width
        return Plane(width, b"".join([data[start : start + width] for start in starts]))


class Picture(NamedTuple):
    luma: Plane
    """Brightness, in which all shapes are found: JPEG keeps it sharp, and blurs the colours."""
    red: Plane
    green: Plane
    blue: Plane


def working_size(width: int, height: int) -> tuple[int, int]:
    """The size at which to hand a picture over. Shrinking by a whole number keeps thin lines even."""
    factor = ceil(sqrt(width * height / WORKING_PIXELS))
    return max(1, width // factor), max(1, height // factor)


def strip_height(width: int) -> int:
    return max(1, STRIP_PIXELS // width)


def picture_of(width: int, strips: Iterable[bytes]) -> Generator[None, None, Picture]:
    """From strips of opaque RGBA pixels, each `strip_height` rows high."""
    planes: list[list[bytes]] = [[], [], [], []]
    for strip in strips:
        channels = strip[0::4], strip[1::4], strip[2::4]
        # The shares add up to at most 255, so no byte of the sum carries into the next.
        luma = sum(map(int.from_bytes, map(bytes.translate, channels, _LUMA_SHARES)))
        for plane, piece in zip(planes, (luma.to_bytes(len(strip) // 4), *channels), strict=True):
            plane.append(piece)
        yield
    return Picture(*(Plane(width, b"".join(plane)) for plane in planes))


def median(values: Iterable[int]) -> int:
    ordered = sorted(values)
    return ordered[len(ordered) // 2]
