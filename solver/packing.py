"""Bytes as the end of a link. They are packed, not encrypted: anyone who has the link can read them."""

import base64
import re
import zlib


class Oversized(ValueError):
    pass


def packed(data: bytes) -> str:
    """It ends in a letter or a digit, since Markdown drops a link's last `_`. zlib ignores what is added."""
    stream = zlib.compress(data, 9)
    code = base64.urlsafe_b64encode(stream).decode().rstrip("=")
    return code if code[-1].isalnum() else base64.urlsafe_b64encode(stream + bytes(3)).decode().rstrip("=")


def unpacked(query: str, name: str, most_code: int, most_bytes: int) -> bytes:
    """The value of `name=`. Raises ValueError if it is cut off or mistyped, which zlib's checksum tells."""
    code = found[1] if (found := re.search(rf"(?:^|[?&]){name}=([\w-]*)", query, re.ASCII)) else ""
    if len(code) > most_code:
        raise Oversized
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(code + "=="), most_bytes + 1)
    except zlib.error as error:
        raise ValueError(error) from None
    if len(data) > most_bytes:
        raise Oversized
    if not unpacker.eof:
        raise ValueError("cut off")
    return data
