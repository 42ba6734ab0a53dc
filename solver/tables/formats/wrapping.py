"""Takes off what a chat or a web page puts round a list."""

import re
from html.parser import HTMLParser

from solver.tables.labels import names_in

_FENCE = re.compile(r"^[ \t]*(?:```|~~~)[\w+#-]*[ \t]*$", re.MULTILINE)
_LINE_TAGS = names_in("li tr p div br h1 h2 h3 h4 h5 h6 title option dt dd table")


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
    has_list = "</li>" in text.lower() or "</td>" in text.lower() or "<script" not in text
    return shown_text(text) if has_list else text


def shown_text(html: str) -> str:
    page = _Page()
    page.feed(html)
    page.close()
    lines = "".join(page.pieces).replace("\u00a0", " ").split("\n")
    return "\n".join(filter(None, map(str.strip, lines)))


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._is_code = self._is_in_cell = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_code = tag in ("script", "style")
        if tag in ("td", "th", "tr"):
            self.pieces.append("\t" * self._is_in_cell)
            self._is_in_cell = tag != "tr"
        self._end_line(tag)

    def handle_endtag(self, tag: str) -> None:
        self._is_code = False
        if tag in ("td", "th", "table"):
            self.pieces.append("\t")
            self._is_in_cell = False
        self._end_line(tag)

    def handle_data(self, data: str) -> None:
        if not self._is_code:
            self.pieces.append(re.sub(r"\s+", " ", data))

    def _end_line(self, tag: str) -> None:
        if tag in _LINE_TAGS:
            self.pieces.append(" " if self._is_in_cell else "\n")
