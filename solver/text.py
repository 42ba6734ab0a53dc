"""Turns a user's file into text, whatever saved it."""

import codecs
import re

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_UTF8_PAIR = re.compile(rb"[\xc2-\xc5\xe2][\x80-\xbf]")


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32 where the bytes say so, else Windows-1252."""
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return data.decode(encoding, errors="replace")
    even, odd = data[0:200:2].count(0), data[1:200:2].count(0)
    # In UTF-16, Latin text has a zero in every other byte, and any text has one beside each line break.
    padded_breaks = (
        0 < data.count(b"\n", 0, 200) <= max(data.count(pair, 0, 201) for pair in (b"\n\0", b"\0\n"))
    )
    if max(even, odd) > len(data[:200]) // 4 or (padded_breaks and even != odd):
        return data.decode("utf-16-be" if even > odd else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return _decode_windows(data)


def _decode_windows(data: bytes) -> str:
    """A file that two programs wrote to may have some lines in UTF-8."""
    if not _UTF8_PAIR.search(data):
        return data.decode("cp1252", errors="replace")
    return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
