"""What a file's own structure says before it is decoded: its size, and whether all of it is there.

A browser offers no way to ask for either, and some show the top of a cut-off picture without complaint.
"""

import re
import struct
from typing import NamedTuple

from solver.errors import InputError
from solver.messages import N_, _

MOST_BYTES = 50_000_000
MOST_PIXELS = 40_000_000
"""An 8K screen has 33 million."""

NO_PICTURE = N_("That file is not a picture that can be opened here. Use a screenshot in PNG, JPEG or WebP.")
CUT_OFF = N_("That picture is cut off or damaged. Take or copy the screenshot again.")
TOO_MANY_BYTES = N_("That file is over the limit of 50 MB. Use a screenshot of the board.")
TOO_MANY_PIXELS = N_(
    "That picture is too large. The limit is 40 million pixels, which is more than an "
    "8K screen has. Crop it to the board."
)

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SCAN = 0xDA
_MOST_SEGMENTS = 2000
_HEAD = 1 << 16


class Header(NamedTuple):
    width: int = 0
    height: int = 0
    whole: bool = True


def check_file(data: bytes) -> str:
    """Refuse what must not be decoded. The result is what to say if the decoder then fails."""
    if len(data) > MOST_BYTES:
        raise InputError(_(TOO_MANY_BYTES))
    try:
        header = _header(data)
    except struct.error:
        raise InputError(_(CUT_OFF)) from None
    if header is None:
        return _(NO_PICTURE)
    check_size(header.width, header.height)
    if not header.whole:
        raise InputError(_(CUT_OFF))
    return _(NO_PICTURE if _is_heif(data) else CUT_OFF)  # few decoders know HEIC


def check_size(width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise InputError(_(TOO_MANY_PIXELS))


def _header(data: bytes) -> Header | None:
    if data.startswith(b"\x89PNG"):
        width, height = struct.unpack_from(">II", data, 16)
        return Header(width, height, whole=data.rfind(b"\0\0\0\0IEND") > 0)
    if data.startswith(b"\xff\xd8\xff"):
        return _jpeg(data)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return _webp(data)
    if data.startswith((b"GIF87a", b"GIF89a")):
        return _gif(data)
    if data.startswith(b"BM") and data[6:10] == bytes(4):
        length, width, height = struct.unpack_from("<I12xii", data, 2)
        return Header(abs(width), abs(height), whole=len(data) >= length)
    return _heif(data) if _is_heif(data) else None


def _jpeg(data: bytes) -> Header:
    """Walks the segments, since one of them may hold a thumbnail with a size and an end of its own."""
    place, width, height = 2, 0, 0
    for _step in range(_MOST_SEGMENTS):
        marker, length = struct.unpack_from(">xBH", data, place)
        if marker == _JPEG_SCAN:
            return Header(width, height, whole=data.rfind(b"\xff\xd9", place) > 0)
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, place + 5)
        place += 1 if marker == 0xFF else 2 + length  # a marker may follow any number of FF bytes
    return Header(width, height, whole=False)


def _gif(data: bytes) -> Header:
    """Walks the blocks to the end of the first frame, which is the one that is read."""

    def colour_table(flags: int) -> int:
        return 6 << (flags & 7) if flags & 0x80 else 0

    width, height, flags = struct.unpack_from("<HHB", data, 6)
    place = 13 + colour_table(flags)
    for _step in range(_MOST_SEGMENTS):
        (kind,) = struct.unpack_from("c", data, place)
        if kind not in b",!":
            break
        place += 11 + colour_table(*struct.unpack_from("B", data, place + 9)) if kind == b"," else 2
        while place < len(data) and data[place]:
            place += 1 + data[place]
        place += 1
        if kind == b",":
            return Header(width, height, whole=place <= len(data))
    return Header(width, height, whole=False)


def _webp(data: bytes) -> Header:
    length, kind = struct.unpack_from("<I4x4s", data, 4)
    whole = len(data) >= length + 8
    if kind == b"VP8X":
        width, height = (int.from_bytes(side, "little") + 1 for side in struct.unpack_from("3s3s", data, 24))
    elif kind == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        width, height = (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    else:
        width, height = (side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
    return Header(width, height, whole)


def _is_heif(data: bytes) -> bool:
    """AVIF and HEIC."""
    return data[4:8] == b"ftyp" and data[8:12] in (b"avif", b"heic", b"heix", b"mif1")


def _heif(data: bytes) -> Header:
    extents = re.findall(rb"\0\0\0\x14ispe\0{4}(.{8})", data[:_HEAD], re.DOTALL)
    sizes = [struct.unpack(">II", extent) for extent in extents]
    width, height = max(sizes, key=lambda size: size[0] * size[1], default=(0, 0))
    place = 0
    for _step in range(_MOST_SEGMENTS):
        if place >= len(data):
            break
        (length,) = struct.unpack_from(">I", data, place)
        if length == 1:
            (length,) = struct.unpack_from(">Q", data, place + 8)
        place = place + length if length else len(data)
    return Header(width, height, whole=place <= len(data))
