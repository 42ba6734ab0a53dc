"""Takes off what Markdown and chats put round a list. Every line keeps its number."""

import re

from solver.banks.document import Notes

BULLET = re.compile(r"(?:[-*+–]\s+|[•◦▪‣·●○☐]\s*|\d{1,6}[.)]\s+|\d{1,6}[.)](?=[^\W\d]))(?:\[[ xX]\]\s+)?")

_FENCE = re.compile(r"^[ \t]*(?:```|~~~)[\w+#-]*[ \t]*$", re.MULTILINE)
_FRONT_MATTER = re.compile(r"---\n(?:\w+:.*\n|[ -] .*\n){1,30}---\n(?=\s*[^\s:]+[^:\n]*\n)")
_ITEM = re.compile(rf"^[ \t]*(?:{BULLET.pattern}|\|)", re.MULTILINE)
_EMPHASIS = re.compile(r"(?<!\w)(\*{1,3}|_{1,3}|`)(?=\w)([^*_`]{1,200})\1(?!\w)")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^()\s]{1,500}\)")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_MAX_FENCES = 2000
_LONGEST_MARKED = 5000


def without_wrapping(text: str, notes: Notes) -> str:
    """Without front matter, and with only the fenced blocks or only the rest, whichever holds the list."""
    if front := _FRONT_MATTER.match(text):
        notes.add("The front matter was skipped.")
        text = _blanked(front[0]) + text[front.end() :]
    if "<!--" in text and "-->" in text:
        text = _COMMENT.sub(lambda comment: _blanked(comment[0]), text)
    if "```" not in text and "~~~" not in text:
        return text
    pieces = _FENCE.split(text, _MAX_FENCES)
    outside, inside = "".join(pieces[::2]), "".join(pieces[1::2])
    if not inside.strip():
        return outside
    if len(_ITEM.findall(outside)) > len(re.findall(r"\w\W*(?:,|$)", inside, re.MULTILINE)):
        notes.add("The fenced code was skipped.")
        pieces[1::2] = map(_blanked, pieces[1::2])
    else:
        if outside.strip():
            notes.add("The text outside the ``` fences was skipped.")
        pieces[::2] = (re.sub(r"(?m)^[^#\n].*", "", piece) for piece in pieces[::2])  # headings stay
    return "".join(pieces)


def without_markup(text: str) -> str:
    """Without bold, italics, code marks and links' addresses."""
    if len(text) > _LONGEST_MARKED:
        return text
    if "*" in text or "_" in text or "`" in text or "](" in text:
        return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text))
    return text


def _blanked(text: str) -> str:
    return "\n" * text.count("\n")
