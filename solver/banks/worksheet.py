"""Lists as worksheets lay them out: numbered in other ways, side by side, or with parts of speech.

Each habit is undone only in a file that keeps to it, so `12 Angry Men` stays whole among other films.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, pairwise

from solver.banks.labels import is_word_list
from solver.banks.markdown import without_markup
from solver.banks.marks import Line, is_comment

_NUMBERED = re.compile(r"(?:[(#]?(\d{1,6})\)?|\(?([a-zA-Z])[.)]) +(?=[^\W\d_])")
_NEXT_ITEM = re.compile(r"[,;]?\s\d{1,3}[.)] +(?=[^\W\d_])")
_COUNTED = re.compile(r"([^\W\d_]+) +\d+")
_CATEGORY = re.compile(r"(?:category|topic|theme)(?: \d+)? ?: *([^\[\]:,]{1,60})", re.IGNORECASE)
_PART_OF_SPEECH = re.compile(
    r" [(\[](?:n|v|adj|adv|prep|conj|pron|noun|verb|adjective|adverb|preposition)\.?[)\]] ?[-–—:=]? *",
    re.IGNORECASE,
)
_CLUE_IN_BRACKETS = re.compile(r" \((?:hint|clue): *([^()]*)\)$", re.IGNORECASE)
_TERM = re.compile(r"[\w'’-]+(?: [\w'’-]+)?")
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
    return _with_clues(chain(head, rest)) if _has_clues_below(head) else chain(head, rest)


def _has_clues_below(lines: list[Line]) -> bool:
    """As in a glossary, where words and sentences take turns."""
    lines = [line for line in lines if not is_comment(line)]
    pairs = sum(_is_clue_of(line, after) for line, after in pairwise(lines))
    return pairs > 1 and 5 * pairs > 2 * len(lines)


def _is_clue_of(line: Line, after: Line) -> bool:
    word, clue = without_markup(line.text), after.text[:1000]
    if not _TERM.fullmatch(word) or after.is_item or is_comment(after) or is_word_list(clue):
        return False
    is_sentence = clue.count(" ") >= 3 and not _JOINING_WORDS.isdisjoint(clue.lower().split())
    return is_sentence or clue.startswith(": ")


def _with_clues(lines: Iterator[Line]) -> Iterator[Line]:
    is_taken = False
    for line, after in pairwise(chain(lines, [Line(0, "")])):
        if is_taken:
            is_taken = False
        elif is_taken := _is_clue_of(line, after):
            yield line._replace(text=f"{line.text} - {after.text.removeprefix(': ')}")
        else:
            yield line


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


def _without_clue_label(line: Line) -> list[Line]:
    return [line._replace(text=_CLUE_IN_BRACKETS.sub(r" - \1", line.text))]


def _indents_its_words(lines: list[Line]) -> bool:
    """Each line at the margin is a bare name, over several that are indented."""
    tops = [place for place, line in enumerate(lines) if not line.indent]
    are_apart = all(after > place + 1 for place, after in pairwise([*tops, len(lines)]))
    are_bare = all(_TERM.fullmatch(lines[place].text) and not lines[place].is_item for place in tops)
    return tops[:1] == [0] and 1 < len(tops) < len(lines) / 2 and are_apart and are_bare


def _margin_as_heading(line: Line) -> list[Line]:
    return [line if line.indent else line._replace(text=f"{line.text}:")]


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
    (_mostly(_CLUE_IN_BRACKETS.search), _without_clue_label),
    (_indents_its_words, _margin_as_heading),
    (_mostly(_DOT_BETWEEN.search), _between_dots),
    (_mostly(_COLUMN_GAP.search), _as_cells),
    (_are_runs, _run_words),
]
