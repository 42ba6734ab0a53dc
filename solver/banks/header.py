"""Which columns hold the words, the categories and the clues, by what a header row calls them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from solver.tables.labels import Role, label, names_in, role_of
from solver.tables.table import Row, has_letters

_GRAMMAR = ("part of speech", "pos", "word class")
"""Columns that repeat a few values, and are still no categories."""
_GENDERS = names_in("m f n masc fem fém")


class Columns(NamedTuple):
    words: tuple[int, ...]
    category: int | None = None
    clues: tuple[int, ...] = ()
    """Several where tables stand side by side."""
    lists: bool = False
    """Whether a cell may hold several words."""


def text_columns(rows: Sequence[Row]) -> list[int]:
    """The columns in use, without those that only hold numbers or bullets."""
    return sorted(
        {column for row in rows for column, cell in enumerate(row.cells[:100]) if has_letters(cell)}
    )


def labelled(row: Row, role: Role) -> list[int]:
    """The columns that the row names for a role. `Word` itself comes before `Answer`."""
    found = [column for column, cell in enumerate(row.cells[:100]) if role_of(cell) == role]
    return [column for column in found if label(row.cells[column]) == role] or found


def is_header(row: Row) -> bool:
    """`Easy words, Hard words` names categories, and is none."""
    words, categories, clues = (labelled(row, role) for role in ("word", "category", "clue"))
    if words and (categories or clues):
        return True
    is_exact = any(" " not in label(row.cells[column]) for column in words + categories + clues)
    return is_exact or (len(words) == 1 and not label(row.cells[words[0]]).endswith("s"))


def is_all_labels(row: Row) -> bool:
    return len(row.filled) > 1 and all(role_of(row.cells[column]) for column in row.filled)


def header_columns(header: Row, body: Sequence[Row]) -> Columns:
    """Where no column is named for the words, the first that is left holds them."""
    words, categories, clues = (labelled(header, role) for role in ("word", "category", "clue"))
    genders = [column for column in categories if words and _are_genders(values_in(body, column))]
    categories = [column for column in categories if column not in genders]
    others = [column for column in text_columns(body) if column not in words + categories + clues + genders]
    if words and header.filled == words[:1]:  # one name over a grid of words
        words, others = words + others, []
    elif not words:
        named = [column for column in others if label(header.cell(column)) == "name"]
        words = (named or others or [0])[:1]
        others = [column for column in others if column not in words]
        if not categories and not clues:
            clues = others
    elif len({label(header.cells[column]) for column in words}) > 1:  # `Word 1, Word 2` are all read
        words = words[:1]
    if (
        not categories
        and len(others) == 1
        and others != clues
        and label(header.cell(others[0])) not in _GRAMMAR
        and _is_few(body, others[0], 2 if clues else 1)
    ):
        categories = others
    is_plural = label(header.cell(words[0])).endswith("s")
    return Columns(
        tuple(words),
        next(iter(categories), None),
        tuple(clues if len(clues) == len(words) else clues[:1]),
        lists=is_plural and bool(categories),
    )


def values_in(rows: Sequence[Row], column: int | None) -> Counter[str]:
    return Counter(cell.lower() for row in rows if (cell := row.cell(column)))


def _is_few(rows: Sequence[Row], column: int, least: int) -> bool:
    values = values_in(rows, column)
    return least <= len(values) <= values.total() / 2


def _are_genders(values: Counter[str]) -> bool:
    return bool(values) and {value[:4].rstrip(".") for value in values} <= _GENDERS
