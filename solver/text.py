"""Turns a user's file into text, whatever saved it."""

from solver.errors import InputError
from solver.messages import _


def decode(data: bytes) -> str:
    from chardet import EncodingEra, detect

    found = detect(data, encoding_era=EncodingEra.ALL & ~EncodingEra.MAINFRAME, prefer_superset=True)
    try:
        return data.decode(found["encoding"] or "utf-8").removeprefix("\ufeff")
    except UnicodeError:
        raise InputError(_("The file holds bytes that are not text. Save it as UTF-8 text.")) from None
