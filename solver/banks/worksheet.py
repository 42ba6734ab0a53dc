"""Lists as worksheets lay them out: numbered in other ways, side by side, or with parts of speech.

Each habit is undone only in a file that keeps to it, so `12 Angry Men` stays whole among other films.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, pairwise

from solver.banks.marks import Line, is_comment

_NUMBERED = re.compile(r"(?:[(#]?(\d{1,6})\)?|\(?([a-zA-Z])[.)]) +(?=[^\W\d_])")
_NEXT_ITEM = re.compile(r"[,;]?\s\d{1,3}[.)] +(?=[^\W\d_])")
_COUNTED = re.compile(r"([^\W\d_]+) +\d+")
_CATEGORY = re.compile(r"(?:category|topic|theme)(?: \d+)? ?: *([^\[\]:,]{1,60})", re.IGNORECASE)
_PART_OF_SPEECH = re.compile(
    r" [(\[](?:n|v|adj|adv|prep|conj|pron|noun|verb|adjective|adverb|preposition)\.?[)\]] ?[-–—:=]? *",
    re.IGNORECASE,
)
_WIDE_GAP = re.compile(r"(?<=\w) {2,}(?=\w)")
_COLUMN_GAP = re.compile(r"\w {3,}\w")
"""Two spaces alone may be a slip."""
_DOT_BETWEEN = re.compile(" [•·] ")
_JOINING_WORDS = frozenset({"a", "an", "the", "of", "to", "in", "is", "and", "you", "your", "it", "for"})
_RUN = 8
"""Fewer words on a line may well be a phrase."""

Rewrite = Callable[[Line], list[Line]]


def plain_lines(head: list[Line], rest: Iterable[Line]) -> Iterator[Line]:
    """All the lines, without the habits that the first ones show."""
    for is_kept_to, rewrite in _HABITS:
        if is_kept_to(head):
            head = [each for line in head for each in rewrite(line)]
            rest = chain.from_iterable(map(rewrite, rest))
    return chain(head, rest)


def _mostly(test: Callable[[str], object]) -> Callable[[list[Line]], bool]:
    def is_kept_to(lines: list[Line]) -> bool:
        texts = [line.text[:1000] for line in lines if not is_comment(line)]
        return 2 * sum(map(bool, map(test, texts))) > len(texts)

    return is_kept_to


def _counts_up(lines: list[Line]) -> bool:
    marks = [found for line in lines if not line.is_item and (found := _NUMBERED.match(line.text))]
    numbers = [int(mark[1]) if mark[1] else ord(mark[2].lower()) for mark in marks]
    steps = sum(after == number + 1 for number, after in pairwise(numbers))
    return 2 * len(marks) > len(lines) and 2 * steps >= len(marks)


def _unnumbered(line: Line) -> list[Line]:
    found = None if line.is_item else _NUMBERED.match(line.text)
    return [line._replace(text=line.text[found.end() :], is_item=True) if found else line]


def _has_items_side_by_side(lines: list[Line]) -> bool:
    shared = [bool(_NEXT_ITEM.search(line.text)) for line in lines if line.is_item]
    return any(shared) and 2 * sum(shared) >= len(shared)


def _items(line: Line) -> list[Line]:
    return _pieces(line, _NEXT_ITEM.split(line.text)) if line.is_item else [line]


def _are_counted(lines: list[Line]) -> bool:
    """As in a list of frequencies, and unlike `Apollo 13`."""
    return all(
        is_comment(line) or (_COUNTED.fullmatch(line.text) and not line.text.istitle()) for line in lines
    )


def _uncounted(line: Line) -> list[Line]:
    return [line._replace(text=found[1]) if (found := _COUNTED.fullmatch(line.text)) else line]


def _names_categories(lines: list[Line]) -> bool:
    """A lone one may be the word TOPIC with its clue."""
    names = [not line.is_item and bool(_CATEGORY.fullmatch(line.text)) for line in lines]
    return sum(names) > 1 and (True, True) not in pairwise(names)


def _as_heading(line: Line) -> list[Line]:
    found = None if line.is_item else _CATEGORY.fullmatch(line.text)
    return [line._replace(text=f"[{found[1]}]") if found else line]


def _without_part_of_speech(line: Line) -> list[Line]:
    return [line._replace(text=" - ".join(filter(None, _PART_OF_SPEECH.split(line.text, maxsplit=1))))]


def _as_cells(line: Line) -> list[Line]:
    return [line._replace(text=_WIDE_GAP.sub("\t", line.text))]


def _between_dots(line: Line) -> list[Line]:
    return _pieces(line, _DOT_BETWEEN.split(line.text))


def _are_runs(lines: list[Line]) -> bool:
    """Lines of many words, without the small ones that a saying or a title would have."""
    words = " ".join(line.text[:1000] for line in lines if not is_comment(line)).lower().split()
    is_long = _mostly(lambda text: text.count(" ") >= _RUN - 1 and _is_bare(text))
    return is_long(lines) and 50 * sum(word in _JOINING_WORDS for word in words) < len(words)


def _is_bare(text: str) -> bool:
    return text.replace(" ", "").isalpha() and not text.istitle()


def _run_words(line: Line) -> list[Line]:
    return _pieces(line, line.text.split()) if _is_bare(line.text) else [line]


def _pieces(line: Line, texts: list[str]) -> list[Line]:
    return [line._replace(text=text.strip()) for text in texts if text.strip()]


_HABITS: list[tuple[Callable[[list[Line]], bool], Rewrite]] = [
    (_counts_up, _unnumbered),
    (_has_items_side_by_side, _items),
    (_are_counted, _uncounted),
    (_names_categories, _as_heading),
    (_mostly(_PART_OF_SPEECH.search), _without_part_of_speech),
    (_mostly(_DOT_BETWEEN.search), _between_dots),
    (_mostly(_COLUMN_GAP.search), _as_cells),
    (_are_runs, _run_words),
]
