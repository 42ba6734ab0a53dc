"""A bank as the end of an address, for pupils."""

import re
from typing import NamedTuple

from solver.errors import InputError
from solver.hangman.bank import Bank, restore_bank, store_bank
from solver.hangman.letters import is_guessable
from solver.hangman.pattern import MAX_LENGTH
from solver.messages import N_, _, ngettext
from solver.packing import Oversized, packed, unpacked
from solver.work import Work

MAX_CODE = 8_000
"""Characters. Mail and chat programs break longer links."""

_MAX_UNPACKED = 200_000
_FILE_NAME = re.compile(r"\.(?:[a-z]{2,4}|CSV|TXT|XLSX|DOCX|PDF)(?: \d+)?$")
_BROKEN = N_("This link is cut off or damaged. Ask for the whole link again, or scan its QR code.")
_OVERSIZED = N_("This link holds more words than a link may. Ask for a shorter list.")


class Shared(NamedTuple):
    name: str
    bank: Bank


def fragment_of(shared: Shared) -> Work[str]:
    """What follows the `#`, which a browser never sends to a server."""
    text = yield from store_bank(shared.bank)
    data = f"{title_in(' '.join(shared.name.split()))}\n{text}".encode(errors="replace")
    if len(data) <= _MAX_UNPACKED and len(code := packed(data)) <= MAX_CODE:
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
    try:
        data = unpacked(fragment, "w", MAX_CODE, _MAX_UNPACKED)
        name, _end, text = data.decode(errors="replace").partition("\n")
        bank = yield from restore_bank(text)
    except ValueError as error:
        raise InputError(_(_OVERSIZED if isinstance(error, Oversized) else _BROKEN)) from None
    if not all(is_guessable(entry.word, bank.alphabet.letters) for entry in bank.entries):
        raise InputError(_(_BROKEN))
    return Shared(title_in(name[:MAX_LENGTH]), bank)


def title_in(name: str) -> str:
    """A file's name is no title for pupils."""
    return "" if _FILE_NAME.search(name) else name
