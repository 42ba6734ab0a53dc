"""Cuts a WordNet gloss down to one short line."""

import re

_ASIDE = re.compile(r"\s*\([^()]*\)")
_CLAUSE = re.compile(
    r",|:| (?=(?:especially|usually|typically|often|sometimes|such as|that|which|who|whose|where|when|with"
    r"|having|used|consisting|characterized|resembling|containing|found|native|but|as in|as by|as if)\b)"
)
_LOOSE_END = re.compile(
    r"(?:[ ,;:]+(?:a|an|the|and|or|of|to|in|on|at|by|for|from|with|as|that|which|who|is|are|its|but|into"
    r"|especially|usually|typically|often|widely|commonly|formerly|chiefly|such))*[ ,;:]*$"
)


def shorten(gloss: str, room: int) -> str:
    """The definition without its examples, within `room` characters, ending on a clause if it can."""
    text = _definition(gloss)
    if len(text) > room:
        text = _ASIDE.sub("", text)
    if len(text) <= room:
        return text
    breaks = [found.start() for found in _CLAUSE.finditer(text) if room / 2 <= found.start() <= room]
    if breaks:
        return _LOOSE_END.sub("", text[: breaks[-1]])
    return _LOOSE_END.sub("", text[:room].rpartition(" ")[0]) + "…"


def _definition(gloss: str) -> str:
    """The first alternative. Later ones narrow it down or give examples."""
    text = re.sub(r"`([^']*)'", r"‘\1’", gloss.partition('"')[0])
    text = re.sub(r"^\([^()]*\)[ ;:]*", "", text)
    text = re.split(r";(?![^(]*\))", text)[0]
    text = re.sub(r"\([^)]*$|,? e\.g\.,? *$", "", text)  # what introduced an example
    return " ".join(text.split()).strip(" ,:")
