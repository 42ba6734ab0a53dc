"""Banks with one word a line, and optional `[category]` headings."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from solver.errors import InputError
from solver.hangman.bank import Cell
from solver.hangman.letters import is_guessable, plain

HEADING = re.compile(r"\[([^\[\]]*)\]")

_LINE = re.compile(r"[^\n]+")
_COMMENT = re.compile(r"#|//")
_LIST_MARK = re.compile(r"(?:[-*•]|\d+[.)])\s+")
_TITLE = re.compile(r".*:$|.*\b(?:word ?(?:list|bank)|list of|hangman .|. words\b)")
_LOOKAHEAD = 50


def numbered_lines(text: str) -> Iterator[Cell]:
    """The lines that are not empty. Comments keep their place, without their text."""
    number, end = 1, 0
    for found in _LINE.finditer(text):
        number += found.start() - end
        end = found.end()
        line = _unwrap(found[0])
        yield Cell(number, "" if _COMMENT.match(line) else line)


def _unwrap(line: str) -> str:
    """Drop the empty cells and the quotes that a spreadsheet puts round a lone cell."""
    line = line.strip(" \t,;\u00a0\ufeff")
    if len(line) > 1 and line[0] == line[-1] == '"':
        return line[1:-1].replace('""', '"').strip()
    return line


def list_cells(lines: Iterator[Cell], notes: list[str]) -> Iterator[Cell]:
    head: list[Cell] = []
    for cell in lines:
        yield Cell(cell.line)
        if cell.text and len(head := [*head, cell]) == _LOOKAHEAD:
            break
    titles = _count_titles(head)
    notes.extend(skipped_title(cell.line, cell.text) for cell in head[:titles])
    category = ""
    for line, text, _ in chain(head[titles:], lines):
        if text.startswith("["):
            category, text = _heading(text, line), ""
        yield Cell(line, unbulleted(text), category)


def unbulleted(text: str) -> str:
    return text[mark.end() :] if (mark := _LIST_MARK.match(text)) else text


def skipped_title(line: int, text: str) -> str:
    return f"Line {line} ({text[:40]!r}) was skipped as a title."


def _heading(text: str, line: int) -> str:
    if not (found := HEADING.fullmatch(text.partition(" #")[0].strip())):
        raise InputError(f"Line {line}: {text[:40]!r} is no heading. Write [category] on a line of its own.")
    return found[1]


def _count_titles(head: list[Cell]) -> int:
    """How many of the first lines are a title or a column label, not words."""
    for count, cell in enumerate(islice(head[:-1], 4)):
        is_label = plain(cell.text[:40]) in ("word", "words")
        if (is_label or cell.text.startswith("[")) and all(_is_wordy(above.text) for above in head[:count]):
            return count + is_label
        if cell.text.startswith("["):
            return 0
    if len(head) < 2:
        return 0
    first, second, *rest = head
    set_apart = second.line > first.line + 1 and bool(rest) and rest[0].line == second.line + 1
    if ":" in first.text and ":" not in second.text:
        return 1
    return int(bool(_TITLE.match(plain(first.text[:200]))) or (set_apart and _is_wordy(first.text)))


def _is_wordy(text: str) -> bool:
    """More than a single word."""
    return " " in text or not is_guessable(plain(text[:200]))
