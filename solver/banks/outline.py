"""Plain text and Markdown: lines of words under headings."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

from solver.banks.document import SAMPLE_ROWS, Document, Notes, Row, gather, quoted
from solver.banks.labels import is_category_like, is_word_list, label, listed_words, role_of
from solver.banks.markdown import without_markup
from solver.banks.marks import (
    BRACKETS,
    HASHES,
    PAIR_MARKS,
    RULE,
    Line,
    Style,
    is_comment,
    lines_of,
    named_heading,
    style_of,
)
from solver.banks.worksheet import plain_lines
from solver.errors import InputError
from solver.hangman.letters import is_guessable, plain
from solver.hangman.pattern import MAX_LENGTH
from solver.work import Work

_TITLE = re.compile(r".*:$|.*\b(?:word ?(?:list|bank)|list of|hangman .|. words\b)")
_UNDERLINE = re.compile("={3,}|-{3,}")
_DECORATION = re.compile(r"^(?:\d+[.)]\s+|[^\w<=(\"']+\s)|\s+\(\d+(?: words)?\)$|\s+[^\w)]+$")
_END = Line(0, "")
_BELOW_HASHES = 7
"""The level of a heading that has no `#`."""


def read_outline(text: str, notes: Notes) -> Work[Document]:
    lines = lines_of(text)
    lines = plain_lines(list(islice(lines, SAMPLE_ROWS)), lines)
    head = list(islice(lines, SAMPLE_ROWS))
    more_names = text.count(":\n") > sum(line.text.endswith(":") for line in head)
    style = style_of(head, more_names)
    rows = yield from gather(outline_rows(head, lines, style, notes), text.count("\n") + 1)
    separator = style.pair_mark or (", " if style.commas else " ")
    return Document(rows, separator=separator, paired=bool(style.pair_mark))


def outline_rows(head: list[Line], rest: Iterable[Line], style: Style, notes: Notes) -> Iterator[Row | None]:
    """`head` holds the first lines, among which there may be titles."""
    titles = _find_titles(head, style)
    headings: dict[int, str] = {}
    outer = inner = ""
    above = -1
    for line, after in pairwise(chain(head, rest, [_END])):
        row = None
        if line.number in titles:
            notes.skipped(line.number, line.text, "a title")
        elif found := _heading(line, after, style, is_apart=line.number > above + 1):
            level, name = found
            headings = {each: headings[each] for each in headings if each < level}
            if level == style.title_level:
                notes.skipped(line.number, name, "a title")
            else:
                headings[level] = _DECORATION.sub("", name[:1000])
            outer, inner = (headings[min(headings)], headings[max(headings)]) if headings else ("", "")
        elif line.text.isalpha() and not style.listed:
            row = Row(line.number, (line.text,), outer, inner)
        elif _is_run_of_words(line.text, is_alone=len(head) == 1):
            notes.add("Spaces were read as standing between the words.")
            yield from (Row(line.number, (word,), outer, inner) for word in line.text.split())
        elif line.text and not is_comment(line) and not RULE.fullmatch(line.text):
            if _is_prose(line, after, style):
                notes.skipped(line.number, line.text, "prose")
            elif any(cells := _cells(line, style)):
                row = Row(line.number, cells, outer, inner)
        above = above if line.number in titles else line.number
        yield row


def _heading(line: Line, after: Line, style: Style, *, is_apart: bool) -> tuple[int, str] | None:
    """The level and the name, if the line is a heading. `is_apart` says that no line is just above it."""
    text = line.text
    if text.startswith("[") and not line.is_item and "](" not in text:
        if not (found := BRACKETS.fullmatch(text)):
            raise InputError(
                f"Line {line.number}: {quoted(text)} is no heading. Write [category] on a line of its own."
            )
        return _BELOW_HASHES, found[1]
    if style.brackets or not text or RULE.fullmatch(text):
        return None
    if is_comment(line):
        found = HASHES.fullmatch(text) if style.hashes else None
        return (len(found[1]), without_markup(found[2])) if found else None
    name = named_heading(line)
    is_short = text.count(" ") < 4 and text[-1] not in ".!?" and "," not in text
    if name is not None and (style.named or style.listed):
        return (_BELOW_HASHES + line.indent, name) if is_short else None
    if style.blocks and is_apart and after.number == line.number + 1:
        return _BELOW_HASHES, text
    is_underlined = after.number == line.number + 1 and _UNDERLINE.fullmatch(after.text)
    if is_underlined and not line.is_item and abs(len(after.text) - len(text)) <= 2:
        return _BELOW_HASHES, text
    is_over_items = after.indent > line.indent + 1 if line.is_item else not style.hashes and not style.named
    if style.listed and is_short and after.is_item and is_over_items:
        return _BELOW_HASHES + line.indent, without_markup(text)
    return None


def _is_run_of_words(text: str, *, is_alone: bool) -> bool:
    """Too long for a phrase, and without any punctuation."""
    is_long = len(text) > MAX_LENGTH or is_alone
    return is_long and text.count(" ") >= 9 and text.replace(" ", "").isalpha()


def _is_prose(line: Line, after: Line, style: Style) -> bool:
    text = line.text
    if line.is_item or text.startswith("|") or is_word_list(text):
        return False
    if style.listed:
        return " " in text or (style.hashes and after.is_item)
    if (
        style.terse
        and not style.pair_mark
        and text.count(" ") >= (3 if text[-1] == "." else 4)
        and "|" not in text
    ):
        return True
    is_sentence = text[-1] in ".:!" and text.count(" ") >= 4 and not style.pair_mark
    return is_sentence and (text[-1] == ":" or style.commas)


def _cells(line: Line, style: Style) -> list[str]:
    text = without_markup(line.text)
    if "\t" in text or text.startswith("|") or " | " in text:
        cells = re.split(r"\t|(?<!\\)\|", text.strip("|"))
        return [cell.strip().replace("\\|", "|") for cell in cells]
    if style.pair_mark and len(pair := PAIR_MARKS[style.pair_mark].split(text, maxsplit=1)) == 2:
        name, value = pair
        return [name.strip(' "'), value.removesuffix(")") if style.pair_mark == " (" else value.strip(' "')]
    if style.commas and '"' in text and len(text) < csv.field_size_limit():
        return [cell.strip() for cell in next(csv.reader([text], skipinitialspace=True))]
    if style.commas or (is_word_list(text) and _is_plainly_a_list(text, style)):
        return listed_words(text)
    return [text]


def _is_plainly_a_list(text: str, style: Style) -> bool:
    """Among lines of one entry each, `ready, steady, go` is a phrase."""
    items = listed_words(text)
    return len(items) > 3 or ((style.named or style.terse) and not any(" " in item for item in items))


def _find_titles(head: list[Line], style: Style) -> set[int]:
    """The numbers of the first lines, if they are a title or a column's label and not words."""
    lines = [line for line in head if line.text and not is_comment(line) and not RULE.fullmatch(line.text)]
    if len(lines) < 2 or (style.hashes and is_comment(head[0])):
        return set()
    for count, line in enumerate(lines[:-1][:4]):
        is_label = role_of(line.text) == "word" and label(line.text).endswith(("word", "words"))
        is_heading = line.text.startswith("[") or (style.named and named_heading(line) is not None)
        if is_label or is_heading:
            above = lines[:count]
            if all(_is_title(each, style) for each in above):
                return {each.number for each in (above if is_heading else lines[: count + 1])}
            break
    return {lines[0].number} if _opens_with_title(lines, style) else set()


def _is_title(line: Line, style: Style) -> bool:
    """Whether a line above the first heading or label is a title. Phrases in lower case are words."""
    if line.is_item or not _is_wordy(line.text):
        return False
    is_loose = style.brackets and line.text.islower() and is_guessable(plain(line.text[:200]))
    return not is_loose or bool(_TITLE.match(plain(line.text[:200])))


def _opens_with_title(lines: list[Line], style: Style) -> bool:
    first, second, *rest = lines
    if first.is_item or first.text.startswith(("[", "|")):
        return False
    if (name := named_heading(first)) is not None:
        return not style.named and not (style.listed and is_category_like(name))
    if style.blocks:
        return second.number > first.number + 1
    if style.pair_mark:
        return not PAIR_MARKS[style.pair_mark].search(first.text)
    if style.listed:
        return all(line.is_item for line in lines[1:])
    if ":" in first.text and ":" not in second.text:
        return True
    set_apart = second.number > first.number + 1 and bool(rest) and rest[0].number == second.number + 1
    is_list = style.commas and is_word_list(first.text)
    return not is_list and (
        bool(_TITLE.match(plain(first.text[:200]))) or (set_apart and _is_wordy(first.text))
    )


def _is_wordy(text: str) -> bool:
    """More than a single word."""
    return " " in text or not is_guessable(plain(text[:200]))
