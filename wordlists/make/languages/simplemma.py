"""Reads one of simplemma's dictionaries, without running the package."""

import lzma
from collections.abc import Iterator

_MAGIC = b"SMFC1"
_SAME_LEMMA, _WHOLE_LEMMA = 254, 255


def lemmas(packed: bytes) -> Iterator[tuple[str, str]]:
    """Each form, stored as a change to the last one, and its lemma, stored as a change to the form."""
    data, at = lzma.decompress(packed), len(_MAGIC) + 1
    step = -1 if data[len(_MAGIC)] & 1 else 1  # some languages are stored backwards

    def number() -> int:
        nonlocal at
        byte, at = data[at], at + 1
        return byte if byte < 0x80 else byte - 0x80 + (number() << 7)

    def piece() -> bytes:
        nonlocal at
        size = number()
        at += size
        return data[at - size : at]

    form = lemma = b""
    for _ in range(number()):
        form = form[: number()] + piece()
        trim, at = data[at], at + 1
        if trim != _SAME_LEMMA:
            lemma = (b"" if trim == _WHOLE_LEMMA else form[: len(form) - trim]) + piece()
        yield form[::step].decode(), lemma[::step].decode()
