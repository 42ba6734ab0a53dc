"""Takes off what a chat or a web page puts round a list."""

import re
from html import unescape

_FENCE = re.compile(r"^[ \t]*(?:```|~~~)[\w+#-]*[ \t]*$", re.MULTILINE)
_TAG = re.compile(
    r"<(script|style)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)|<[/!]?([a-z]+)[^<>]{0,500}>",
    re.DOTALL | re.IGNORECASE,
)
_LINE_TAGS = frozenset({"li", "tr", "p", "div", "br", "h", "title", "option", "dt", "dd"})


def unfenced(text: str) -> str:
    """Only the fenced blocks and the headings, unless the list is outside. Every line keeps its number."""
    if "```" not in text and "~~~" not in text:
        return text
    pieces = _FENCE.split(text, 2000)
    outside, inside = "".join(pieces[::2]), "".join(pieces[1::2])
    items = sum(line.lstrip()[:1] in tuple("-*|123456789") for line in outside.split("\n"))
    dropped = int(items > inside.count(",") + len(inside.split("\n")) - len(pieces) or not inside.strip())
    pieces[dropped::2] = (
        "\n".join(line if line.startswith("#") and not dropped else "" for line in piece.split("\n"))
        for piece in pieces[dropped::2]
    )
    return "".join(pieces)


def page_text(text: str) -> str:
    """What a page with a list or a table shows: a line for each item, with tabs between the cells."""
    if sum(text.count(tag) + text.count(tag.upper()) for tag in ("</li>", "</td>", "</p>")) < 3:
        return text

    def shown(tag: re.Match[str]) -> str:
        name = (tag[2] or "p").lower()
        return "\n" if name in _LINE_TAGS else "\t" * (tag[0].lower() in ("</td>", "</th>"))

    lines = unescape(_TAG.sub(shown, text.replace("\n", " "))).replace("\u00a0", " ").split("\n")
    page = "\n".join(filter(None, map(str.strip, lines)))
    has_list = "</li>" in text.lower() or "</td>" in text.lower() or "<script" not in text
    return page if has_list else text
