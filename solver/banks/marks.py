"""The marks that give plain text and Markdown their structure, and which of them one file uses."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from solver.banks.labels import is_category_like, is_word_list
from solver.banks.markdown import BULLET, without_markup

BRACKETS = re.compile(r"\[([^\[\]]*)\](?:\s+#.*)?")
HASHES = re.compile(r"(#{1,6})\s+(.*[^#\s])[#\s]*")
RULE = re.compile(r"[-=_*|:+ ]{3,}")
"""A horizontal rule, a heading's underline, or the line below a table's header."""
PAIR_MARKS = {
    " - ": re.compile(r"\s-{1,2}\s|(?<=\w)- |\s?[–—→]\s?|\s[-=]>\s"),
    ": ": re.compile(r":(?!//)"),
    " = ": re.compile("="),
    " (": re.compile(r"\s\((?=[^()]*\)$)"),
}

_LINE = re.compile(r"\S[^\n]*")
_NAMED = re.compile(
    r"([^:,;\t|]{1,60}):|\*\*([^*]{1,60})\*\*:?|__([^_]{1,60})__:?|[=*-]{2,9} ?(\w[^=*]{0,60}?) ?[=*-]{2,9}"
)
_CELL_MARK = re.compile(r"[\t;|]|,(?! )")


class Line(NamedTuple):
    number: int
    text: str
    """Without its bullet."""
    indent: int = 0
    is_item: bool = False
    """Whether it has a bullet or a number."""


def lines_of(text: str) -> Iterator[Line]:
    """The lines that are not blank."""
    number, end = 1, 0
    for found in _LINE.finditer(text):
        gap = text[end : found.start()]
        number += gap.count("\n")
        end = found.end()
        yield line_of(number, found[0], len(gap) - gap.rfind("\n") - 1)


def line_of(number: int, text: str, indent: int = 0) -> Line:
    """Drops the empty cells and the quotes that a spreadsheet puts round a lone cell."""
    text = text.strip(" \t,;\ufeff")
    if text.isalpha():
        return Line(number, text, indent)
    bullet = BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        text = text[1:-1].replace('""', '"').strip()
        if not bullet and (bullet := BULLET.match(text)):
            text = text[bullet.end() :]
    return Line(number, text, indent, bool(bullet))


def is_comment(line: Line) -> bool:
    return not line.is_item and line.text.startswith(("#", "//"))


def named_heading(line: Line) -> str | None:
    """The name in `Animals:`, `**Animals**` or `== Animals ==`."""
    found = _NAMED.fullmatch(line.text)
    if not found or (line.is_item and not found[1]):
        return None
    return without_markup(found[found.lastindex or 1]).strip(" :")


class Style(NamedTuple):
    """What the marks mean in one file."""

    brackets: bool
    hashes: bool
    """Whether `#` starts a heading, and not a comment."""
    title_level: int
    """How many `#` the document's own title has, or 0."""
    named: bool
    """Whether lines such as `Animals:` are headings."""
    blocks: bool
    """Whether a bare heading stands on top of each block of lines."""
    listed: bool
    """Whether the words have bullets or stand in tables, so that other lines are prose."""
    terse: bool
    """Whether it is Markdown whose entries are short, so that a long line is prose."""
    pair_mark: str | None
    commas: bool
    """Whether commas stand between words."""

    @property
    def is_outline(self) -> bool:
        return self.brackets or self.named or self.blocks or self.listed or bool(self.pair_mark)


def style_of(sample: Iterable[Line], more_names: bool = False) -> Style:
    """`more_names` says that a line further on ends in a colon."""
    lines = [line for line in sample if line.text and not RULE.fullmatch(line.text)]
    brackets = any(BRACKETS.fullmatch(line.text) and not line.is_item for line in lines)
    levels = [] if brackets else _heading_levels(lines)
    lines = [line for line in lines if not is_comment(line) and not BRACKETS.fullmatch(line.text)]
    body = [line for line in lines if named_heading(line) is None]
    names = sum(named_heading(a) is not None and named_heading(b) is None for a, b in pairwise(lines))
    items = [line for line in body if line.is_item or line.text.startswith("|")]
    listed = len(items) > 1 and (2 * len(items) >= len(body) or bool(levels))
    texts = [without_markup(line.text) for line in (items if listed else body) if line.text[0] != "|"]
    named = not brackets and (names > 1 or (names == 1 and more_names))
    return Style(
        brackets=brackets,
        hashes=bool(levels),
        title_level=_title_level(levels),
        named=named,
        blocks=not (brackets or levels or named or listed) and _has_headed_blocks(lines),
        listed=listed,
        terse=bool(levels)
        and 2 * sum(text.count(" ") < 2 or is_word_list(text) for text in texts) >= len(texts),
        pair_mark=_pair_mark(texts),
        commas=2 * sum(map(is_word_list, texts)) > len(texts),
    )


def _heading_levels(lines: list[Line]) -> list[int]:
    """Empty if the `#` lines are comments: a lone one, long ones, or some that start among the words."""
    marked = [(HASHES.fullmatch(line.text), after) for line, after in pairwise(lines) if is_comment(line)]
    levels = [len(found[1]) for found, _ in marked if found]
    over_words = [found[2] for found, after in marked if found and not is_comment(after)]
    if levels and max(levels) > 1:
        return levels
    is_short = all(len(name.split()) <= 4 for name in over_words)
    return levels if len(over_words) > 1 and is_short and is_comment(lines[0]) else []


def _has_headed_blocks(lines: list[Line]) -> bool:
    """Blank lines part the blocks, and each one's top line stands out, by a plural or by capitals."""
    blocks = [
        [line.text for _, line in run]
        for _, run in groupby(enumerate(lines), lambda at: at[1].number - at[0])
    ]
    blocks = [block for block in blocks if len(block) > 1]
    below = [text for block in blocks for text in block[1:]]
    if len(blocks) < 2 or any(_CELL_MARK.search(top) or "," in top for top, *_ in blocks):
        return False
    return any(
        all(stands_out(top) for top, *_ in blocks) and 2 * sum(map(stands_out, below)) < len(below)
        for stands_out in (is_category_like, str.isupper, str.istitle)
    )


def _title_level(levels: list[int]) -> int:
    is_alone_on_top = len(levels) > 1 and levels[0] < min(levels[1:])
    return levels[0] if is_alone_on_top and (levels[0] == 1 or len(levels) > 2) else 0


def _pair_mark(texts: list[str]) -> str | None:
    """The mark that splits most lines into a name and a value, before any mark of a table's cells."""

    def splits(mark: str) -> int:
        found = (PAIR_MARKS[mark].search(text[:200]) for text in texts)
        return sum(
            bool(each and each.start() and not _CELL_MARK.search(each.string, 0, each.start()))
            for each in found
        )

    mark = max(PAIR_MARKS, key=splits)
    return mark if 2 * splits(mark) > len(texts) else None
