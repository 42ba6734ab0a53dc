"""Cuts a WordNet gloss down to one short line."""

import re

_ASIDE = re.compile(r"\s*\([^()]*\)")
_CLAUSE = re.compile(
    r",|:| (?=(?:especially|usually|typically|often|sometimes|such as|that|which|who|whose|where|when|with"
    r"|having|used|consisting|characterized|resembling|containing|found|native|but|as in|as by|as if)\b)"
)
_LOOSE_END = re.compile(
    r"(?:[ ,;:]+(?:a|an|the|and|or|of|to|in|on|at|by|for|from|with|as|that|which|who|is|are|its|but|into"
    r"|especially|usually|typically|often|widely|commonly|formerly|chiefly|such|so|along))*[ ,;:]*$"
)


_PREAMBLE = re.compile(r"(used |especially |primarily |with reference )|of \w+( \w+)?$")


def shorten(gloss: str, room: int) -> str:
    """As much of the definition as fits in `room` characters, without its examples."""
    text, *others = _alternatives(gloss)
    for other in others:
        if len(f"{text}; {other}") > room:
            break
        text += f"; {other}"
    if len(text) > room:
        text = _ASIDE.sub("", text)
    return text if len(text) <= room else _cut(text, room)


def _alternatives(gloss: str) -> list[str]:
    """The parts between semicolons, less any opening note on where the sense applies."""
    text = re.sub(r"`([^']*)'", r"‘\1’", gloss.partition('"')[0])
    text = re.sub(r"^\([^()]*\)[ ;:]*", "", text)
    text = re.sub(r"\([^)]*$|\be\.g\.,? *$", "", text)  # what introduced an example
    parts = [" ".join(part.split()).strip(" ,:") for part in re.split(r";(?![^(]*\))", text)]
    first, *others = filter(None, parts)
    return others if others and _PREAMBLE.match(first) else [first, *others]


def _cut(text: str, room: int) -> str:
    """Ends at a clause if that keeps half the room, or else at a word, with an ellipsis."""
    breaks = [found.start() for found in _CLAUSE.finditer(text) if room / 2 <= found.start() <= room]
    if breaks:
        return _LOOSE_END.sub("", text[: breaks[-1]])
    return _LOOSE_END.sub("", text[:room].rpartition(" ")[0]) + "…"
