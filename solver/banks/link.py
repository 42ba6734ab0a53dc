"""A bank as the end of an address, for pupils. It is packed, not encrypted: anyone who has it can read it."""

import base64
import zlib
from itertools import takewhile
from typing import NamedTuple

from solver.errors import InputError
from solver.hangman.bank import Bank, restore_bank, store_bank
from solver.hangman.letters import is_guessable
from solver.hangman.pattern import MAX_LENGTH
from solver.messages import N_, _, ngettext
from solver.work import Work

MAX_CODE = 8_000
"""Characters. Mail and chat programs break longer links."""

_MAX_UNPACKED = 200_000
_BROKEN = N_("This link is cut off or damaged. Ask for the whole link again, or scan its QR code.")
_OVERSIZED = N_("This link holds more words than a link may. Ask for a shorter list.")


class Shared(NamedTuple):
    name: str
    bank: Bank


def fragment_of(shared: Shared) -> Work[str]:
    """What follows the `#`, which a browser never sends to a server."""
    text = yield from store_bank(shared.bank)
    data = f"{' '.join(shared.name.split())}\n{text}".encode(errors="replace")
    if len(data) <= _MAX_UNPACKED:
        code = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
        if len(code) <= MAX_CODE:
            return f"/hangman?w={code}"
    count = len(shared.bank.entries)
    raise InputError(
        ngettext(
            "{count:,} word is too many for a link, which holds about 1,500 words, "
            "or 300 with clues. Share one category, or export the list and send that.",
            "{count:,} words are too many for a link, which holds about 1,500 words, "
            "or 300 with clues. Share one category, or export the list and send that.",
            count,
        ).format(count=count)
    )


def is_shared(fragment: str) -> bool:
    return "?" in fragment


def open_fragment(fragment: str) -> Work[Shared]:
    """zlib's checksum tells a link that is cut off or mistyped."""
    rest = fragment.replace("?", "&").partition("&w=")[2]
    code = "".join(takewhile(lambda char: char.isascii() and (char.isalnum() or char in "-_"), rest))
    if len(code) > MAX_CODE:
        raise InputError(_(_OVERSIZED))
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(code + "=="), _MAX_UNPACKED + 1)
        name, _end, text = data.decode(errors="replace").partition("\n")
        bank = (yield from restore_bank(text)) if unpacker.eof else None
    except (ValueError, zlib.error):
        raise InputError(_(_BROKEN)) from None
    if len(data) > _MAX_UNPACKED:
        raise InputError(_(_OVERSIZED))
    if not bank or not all(is_guessable(entry.word) for entry in bank.entries):
        raise InputError(_(_BROKEN))
    return Shared(name[:MAX_LENGTH], bank)
