"""Turns a user's file into text, whatever saved it."""

import re
from itertools import accumulate

from solver.errors import InputError
from solver.messages import _

MOST_NESTED = 100
_WESTERN = "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"
_OTHERS = "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp932", "cp949", "koi8-r"
ENCODINGS = _WESTERN + _OTHERS


def decode(data: bytes) -> str:
    """As Windows or a Mac saves it. An accent or two are too few to tell a code page by."""
    from chardet import detect

    accents = len(data.translate(None, bytes(range(128))))
    found = detect(data, include_encodings=_WESTERN + _OTHERS * (accents > max(2, len(data) // 100)))
    try:
        return data.decode(found["encoding"] or "utf-8").removeprefix("\ufeff")
    except UnicodeError:
        raise InputError(_("The file holds bytes that are not text. Save it as UTF-8 text.")) from None


def check_nesting(text: str) -> None:
    """Before JSON is parsed: in the page, too deep a recursion is fatal."""
    if text.count("[") + text.count("{") > MOST_NESTED:
        brackets = re.sub(r'"(?:[^"\\\n]++|\\.)*+"|[^][{}"]++|"', "", text)
        if max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0) > MOST_NESTED:
            raise InputError(_("The data is nested too deeply: over {most} levels.").format(most=MOST_NESTED))
