"""Which layout to try first. A wrong guess costs the user one tap."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import islice

from solver.banks.header import is_all_labels, is_header, text_columns, values_in
from solver.tables.labels import is_category_like, is_usual_category, is_word_list
from solver.tables.table import SAMPLE_ROWS, Row

MOST = 0.6

_LEVELS = frozenset({"", "easy", "medium", "normal", "hard", "difficult", "expert"})


class Grid:
    """The first of a sheet's rows that are no title or heading."""

    def __init__(self, rows: Iterable[Row], *, is_spreadsheet: bool) -> None:
        self.sample = [row._replace(cells=row.cells[:100]) for row in islice(rows, SAMPLE_ROWS)]
        split = [row for row in self.sample if len(row.filled) > 1]
        self.separator = split[0].joint if split else ""
        self.paired = 2 * sum(row.is_pair for row in split) > len(split)
        is_sparse = 0 < len(split) < len(self.sample) and all(row.filled[:1] == [0] for row in self.sample)
        if is_sparse and all(row.filled == [0, 1] for row in split):  # clues on only some lines
            self.paired |= _is_clue(_column(split, 1), _column(self.sample, 0)) and self.separator != ", "
        self.is_spreadsheet = is_spreadsheet and self.separator not in (", ", " ")

    @cached_property
    def columns(self) -> list[int]:
        """Those with text. Of more than three, one that only grades the words is left out."""
        used = text_columns(self.sample)
        if len(used) <= 3:
            return used
        return [c for c in used if any(row.cell(c).lower() not in _LEVELS for row in self.sample)] or used


def guess_layout(grid: Grid) -> str:
    rows, columns = grid.sample, grid.columns
    if any(row.labels for row in rows):
        return "word-clue" if any(row.labels[1:2] == ("clue",) and row.cell(1) for row in rows) else "list"
    if not rows:
        return "list"
    top = rows[0]
    is_table = len(rows) > 1 and len(columns) + len(top.filled) > 2 and not grid.paired
    if is_all_labels(top) or (is_table and (is_header(top) or _heads_numbers(rows))):
        return "header"
    if len(columns) < 2:
        return "list"
    if grid.paired:
        return _guess_pairs(rows, columns)
    if len(rows) == 1:
        return "list"
    return _guess_table(grid)


def _heads_numbers(rows: list[Row]) -> bool:
    """As in `Title, Year`: of the columns that the first row names, only one holds words."""
    used = text_columns(rows[1:])
    return len(used) == 1 < len(text_columns(rows[:1])) and all(len(row.filled) > 1 for row in rows[1:])


def _guess_pairs(rows: list[Row], columns: list[int]) -> str:
    left, right = (_column(rows, column) for column in columns[:2])
    lists = share(is_word_list, right)
    is_taught = all(row.joint == " - " for row in rows if row.is_pair)  # the page says to write `word - clue`
    if is_taught and not (lists > MOST and share(is_usual_category, left) >= MOST):
        return "word-clue"
    if lists <= MOST and (len(right) < len(left) or length(right) >= 3) and length(left) <= 3:
        return "word-clue"
    if lists > MOST or (lists > 0 and share(is_category_like, left) >= MOST):
        return "rows"
    if _repeats(rows, columns[0]) or (share(is_category_like, left) == 1 and length(right) < 1.5):
        return "category-word"
    if _repeats(rows, columns[1]) and length(right) <= 2:
        return "word-category"
    asks = share(lambda cell: cell.endswith("?"), left) > MOST
    return "clue-word" if asks or (_is_clue(left, right) and length(left) > 3) else "word-clue"


def _guess_table(grid: Grid) -> str:
    rows, columns = grid.sample, grid.columns
    texts = [_column(rows[1:] if len(rows) > 2 else rows, column) for column in columns]
    repeating = [place for place, column in enumerate(columns) if _repeats(rows, column)]
    if _has_categories_on_top(rows, columns) or (len(repeating) == len(columns) > 2):
        return "columns"
    if grid.separator == ", " and not repeating and _are_phrases(rows, texts[0]):
        return "lines"
    if (
        len(columns) == 2
        and length(texts[1]) >= 3
        and length(texts[0]) < 1.5
        and share(is_category_like, texts[0]) < MOST
        and share(is_word_list, texts[1]) < MOST
    ):
        repeating = []  # a word with two clues
    category = _find_category(rows, columns, repeating)
    rest = [place for place in range(min(len(columns), 3)) if place != category]
    word = min(rest, key=lambda place: round(length(texts[place])))
    clue = next((place for place in rest if _is_clue(texts[place], texts[word])), None)
    has_lists = len(columns) > 2 or share(is_word_list, texts[1]) > MOST
    if category == 0 and has_lists and not repeating and clue is None:
        return "rows"
    if category is not None and category < 3:
        roles = {category: "category", word: "word"}
        return "-".join(roles.get(place, "clue") for place in range(min(len(columns), 3)))
    if clue is not None and clue < word:
        return "clue-word"
    if clue is not None:
        top = rows[0].cell(columns[clue])
        return "header" if top.istitle() and " " not in top else "word-clue"
    if len(columns) == 2 and share(_is_capitalized, texts[0]) - share(_is_capitalized, texts[1]) > MOST:
        return "word-clue"  # two categories would be written alike
    is_rectangle = all(len(row.filled) <= len(rows[0].filled) for row in rows)
    return "columns" if grid.is_spreadsheet and is_rectangle else "list"


def _find_category(rows: list[Row], columns: list[int], repeating: list[int]) -> int | None:
    """The place of the column that repeats most, has gaps as merged cells leave them, or holds plurals."""
    if repeating:
        variety = {place: len(values_in(rows, columns[place])) for place in repeating}
        return min(repeating, key=lambda place: (variety[place] == 1, variety[place]))
    first = [bool(row.cell(columns[0])) for row in rows]
    if first[0] and first != sorted(first, reverse=True) and all(row.cell(columns[1]) for row in rows):
        return 0
    named = [share(is_category_like, _column(rows, column)) >= MOST for column in columns]
    if named.count(True) == 1 and length(_column(rows, columns[named.index(True)])) < 2.1:
        return named.index(True) if len(columns) <= 3 or named[0] else None
    return None


def _has_categories_on_top(rows: list[Row], columns: list[int]) -> bool:
    """The first row differs from the rest, in plurals or in capitals, and none of its cells comes back."""
    top = [cell for column in columns if (cell := rows[0].cell(column))]
    body = [row for row in rows[1:] if row.cells != rows[0].cells]
    if len(top) < 2 or any(rows[0].cell(column).lower() in values_in(body, column) for column in columns):
        return False
    below = [_column(body, column) for column in columns]
    if share(is_category_like, top) > MOST:
        return True
    has_clues = any(_is_clue(cells, below[0]) for cells in below)
    is_lower = all(share(_is_capitalized, cells) < 0.5 for cells in below)
    has_side = share(is_category_like, below[0]) == 1
    return all(map(_is_capitalized, top)) and is_lower and not has_clues and not has_side


def _are_phrases(rows: list[Row], first: list[str]) -> bool:
    """As in `Easy come, easy go`."""
    return (
        length(first) > 1.5 and share(_is_capitalized, (cell for row in rows for cell in row.cells[1:])) < 0.3
    )


def _repeats(rows: list[Row], column: int) -> bool:
    values = values_in(rows, column)
    top_returns = values[rows[0].cell(column).lower()] > 1  # a heading would not
    return 0 < len(values) <= values.total() * (0.8 if top_returns else 0.5)


def _is_clue(cells: list[str], words: list[str]) -> bool:
    return length(cells) >= length(words) + 0.8


def _is_capitalized(cell: str) -> bool:
    return cell[:1].isupper()


def _column(rows: list[Row], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def length(cells: list[str]) -> float:
    """The mean number of words in a cell, which a few long cells cannot raise far."""
    counts = sorted(cell.count(" ") + 1 for cell in cells) or [0]
    return min(sum(counts) / len(counts), counts[(len(counts) - 1) // 2] + 0.7)


def share(test: Callable[[str], bool], cells: Iterable[str]) -> float:
    results = [test(cell) for cell in islice(cells, 100)]
    return sum(results) / max(len(results), 1)
