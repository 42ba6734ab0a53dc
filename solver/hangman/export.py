"""An audit as JSON or CSV text."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from solver.hangman.audit import Audit, Letters
from solver.hangman.letters import tidy
from solver.hangman.steps import BATCH
from solver.work import Work

_HEADER = ("section", "category", "item", "value", "percent")
_FORMULA_STARTS = ("=", "+", "-", "@")
_LOOKS_LIKE_A_VALUE = ("true", "false")
_AFTER_SEMICOLON = re.compile(r"(?<=;)(?=[ \"]*[=+@-])")

Row = tuple[str, str, str | int, str | int, float | None]


def audit_facts(audit: Audit) -> Work[dict[str, Any]]:
    """Categories are keyed in lower case. The work cannot tell its progress."""
    problems = []
    for count, problem in enumerate(audit.problems):
        problems.append(problem._asdict() | {"category": tidy(problem.category)})
        if count % BATCH == 0:
            yield 0
    categories = {}
    for name, letters in audit.categories.items():
        categories[tidy(name)] = _letter_facts(letters) | {"name": name}
        yield 0
    return {
        **_letter_facts(audit.overall),
        "layout": audit.layout,
        "language": audit.language,
        "left_out": [each._asdict() for each in audit.left_out],
        "distinct": audit.distinct,
        "duplicates": audit.duplicates,
        "duplicates_within": [(word, tidy(name)) for word, name in audit.duplicates_within],
        "duplicates_across": {word: [*map(tidy, names)] for word, names in audit.duplicates_across.items()},
        "lengths": audit.lengths,
        "longest": audit.longest,
        "no_vowel": audit.no_vowel,
        "with_a_or_e": audit.with_a_or_e,
        "hardest": [{"word": word, "misses": misses} for word, misses in audit.hardest],
        "hardest_exact": audit.hardest_exact,
        "categories": categories,
        "problems": problems,
    }


def audit_json(audit: Audit) -> Work[str]:
    facts, text = (yield from audit_facts(audit)), io.StringIO()
    for count, piece in enumerate(json.JSONEncoder().iterencode(facts)):
        text.write(piece)
        if count % BATCH == 0:
            yield 0
    return text.getvalue()


def _letter_facts(letters: Letters) -> dict[str, object]:
    percent = {letter: _percent(count, letters.entries) for letter, count in letters.coverage.items()}
    return letters._asdict() | {"opening": list(letters.opening), "coverage_percent": percent}


def _percent(count: float, total: int) -> float:
    return round(100 * count / total, 1)


def audit_csv(audit: Audit) -> Work[str]:
    """One fact a row."""
    return csv_text(_HEADER, _rows(audit))


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Work[str]:
    """The byte-order mark at the start makes Excel read UTF-8."""
    text = io.StringIO()
    text.write("\ufeff")
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(header)
    for count, row in enumerate(rows):
        writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in row])
        if count % BATCH == 0:
            yield 0
    return text.getvalue()


def _as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from running a formula, or making a number or a date of a word."""
    if cell[:1].isdigit() or cell.startswith(_FORMULA_STARTS) or cell in _LOOKS_LIKE_A_VALUE:
        cell = f"'{cell}"
    return _AFTER_SEMICOLON.sub("'", cell)  # where semicolons split cells, each starts a new one


def _rows(audit: Audit) -> Iterator[Row]:
    entries = audit.overall.entries
    yield "summary", "", "distinct", audit.distinct, None
    yield "summary", "", "with a or e", audit.with_a_or_e, _percent(audit.with_a_or_e, entries)
    yield from _letter_rows("", audit.overall)
    for name, letters in audit.categories.items():
        yield from _letter_rows(name, letters)
    for length, count in audit.lengths.items():
        yield "length", "", length, count, _percent(count, entries)
    yield from (("longest", "", word, max(audit.lengths), None) for word in audit.longest)
    yield from (("no vowel", "", word, "", None) for word in audit.no_vowel)
    yield from (("duplicate within", name, word, "", None) for word, name in audit.duplicates_within)
    for word, names in audit.duplicates_across.items():
        yield from (("duplicate across", name, word, "", None) for name in names)
    yield from (("hardest", "", word, misses, None) for word, misses in audit.hardest)
    yield from (("problem", each.category, each.word, each.reason, None) for each in audit.problems)
    yield from (("left out", "", text, reason, None) for text, reason in audit.left_out)


def _letter_rows(name: str, letters: Letters) -> Iterator[Row]:
    yield "summary", name, "entries", letters.entries, None
    yield "opening", name, letters.opening, "all three miss", _percent(letters.all_miss, 1)
    for letter, count in letters.coverage.items():
        yield "coverage", name, letter, count, _percent(count, letters.entries)
