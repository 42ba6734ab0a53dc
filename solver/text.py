"""Turns a user's file into text, whatever saved it."""

from solver.errors import InputError
from solver.messages import _

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # The default threshold suits prose. It takes a row of emoji or a table's borders for noise.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False).best()
    if match is None:
        raise InputError(_("The file holds bytes that are not text. Save it as UTF-8 text."))
    return str(match)
