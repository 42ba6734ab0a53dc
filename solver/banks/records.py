"""Text that labels each part of an entry, as in `Word: cat` over `Hint: It purrs`."""

import re
from collections.abc import Iterator
from itertools import islice

from solver.banks.document import SAMPLE_CHARACTERS, SAMPLE_ROWS, Document, Notes, Row, gather
from solver.banks.labels import Role, listed_words, role_of
from solver.banks.markdown import without_markup
from solver.banks.marks import RULE, lines_of
from solver.work import Work

_LABEL = re.compile(
    r"(?:^|(?<=[,;|–—-] ))"
    r"(words?|answer|term|phrase|hint|clue|definition|meaning|question|category|topic|[qa])"
    r"(?: ?\d+)?: *",
    re.IGNORECASE,
)
_SHORT: dict[str, Role] = {"q": "clue", "a": "word"}
_NESTED = re.compile(r"^\s*- \w+: .*\n +\w+:|: *[\[{\"'|>]", re.MULTILINE)
"""YAML, or a literal of source code."""


def looks_like_records(text: str) -> bool:
    sample = text[:SAMPLE_CHARACTERS]
    lines = [
        _fields(line.text) for line in islice(lines_of(sample), SAMPLE_ROWS) if not RULE.match(line.text)
    ]
    roles = [_role(name) for fields in lines for name, value in fields if value]
    words = roles.count("word")
    is_labelled = 3 * sum(map(bool, lines)) > 2 * len(lines)
    return is_labelled and 1 < words < len(roles) and not _NESTED.search(sample)


def read_records(text: str, notes: Notes) -> Work[Document]:
    rows = yield from gather(_rows(text, notes), text.count("\n") + 1)
    return Document(rows, layout="word-clue" if any(len(row.cells) > 1 for row in rows) else "list")


def _role(name: str) -> Role:
    return _SHORT.get(name) or role_of(name) or "clue"


def _fields(text: str) -> list[tuple[str, str]]:
    """The line's labels with their values. Empty unless it starts with one."""
    before, *parts = _LABEL.split(without_markup(text))
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return [] if before else [(name.lower(), value.rstrip(" ,;|–—-")) for name, value in pairs]


def _records(text: str, notes: Notes) -> Iterator[tuple[int, dict[Role, tuple[str, str]]] | None]:
    """A record ends where the first label comes again. None stands for a line that ends none."""
    record: dict[Role, tuple[str, str]] = {}
    start, first, heads = 0, None, False  # `heads`: each category stands above its words
    for line in lines_of(text):
        yield None
        if not (fields := _fields(line.text)) and not RULE.fullmatch(line.text):
            notes.skipped(line.number, line.text, "unlabelled")
        for name, value in fields:
            role = _role(name)
            if role != "category":
                first = first or role
            elif first is None:
                heads = True
            if "word" in record and (role in (first, "word") or (role == "category" and heads)):
                yield start, record
                record = {}
            if role == "clue" and role in record:
                value = f"{record[role][1]}; {value}"[:1000]
            record[role], start = (name, value), line.number if role == "word" else start
    if "word" in record:
        yield start, record


def _rows(text: str, notes: Notes) -> Iterator[Row | None]:
    category = ""
    for found in _records(text, notes):
        yield None
        if found:
            line, record = found
            category = record.get("category", ("", category))[1]
            name, value = record["word"]
            clues = [record["clue"][1]] if "clue" in record else []
            for word in filter(None, listed_words(value) if name == "words" else [value]):
                yield Row(line, (word, *clues), category, category)
