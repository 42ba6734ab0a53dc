"""The named ways to give each cell of a table its part in a bank."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice, pairwise

from solver.banks.frame import Frame, block_tops
from solver.banks.guess import Grid, guess_layout
from solver.banks.header import Columns, header_columns, is_all_labels, is_header, text_columns, values_in
from solver.errors import InputError
from solver.messages import N_, _
from solver.tables.labels import is_word_list, listed_words
from solver.tables.parts import OUT, Line, Part, whole
from solver.tables.table import SAMPLE_ROWS, Row, Table, has_letters, label_name

_ORDERS = {
    "word-category": N_("Word, then category"),
    "word-clue": N_("Word, then clue"),
    "category-word": N_("Category, then word"),
    "clue-word": N_("Clue, then word"),
    "word-category-clue": N_("Word, then category, then clue"),
    "word-clue-category": N_("Word, then clue, then category"),
    "category-word-clue": N_("Category, then word, then clue"),
    "category-clue-word": N_("Category, then clue, then word"),
    "clue-word-category": N_("Clue, then word, then category"),
    "clue-category-word": N_("Clue, then category, then word"),
}
_OF_HEADINGS = ("headings", "subcategories", "blocks")
_LABELS: dict[str, Part] = {"word": "word", "clue": "clue", "category": "category"}

LAYOUTS = {
    "list": N_("Every item is a word"),
    "words": N_("Every cell is a word, even titles and headings"),
    "lines": N_("Each line is one word or phrase"),
    "spaces": N_("Spaces stand between the words"),
    "header": N_("The first row names the columns"),
    "columns": N_("A column for each category"),
    "rows": N_("A row for each category"),
    **_ORDERS,
    "headings": N_("Each heading is a word, over its clue"),
    "subcategories": N_("The inner names are the categories"),
    "blocks": N_("Each block starts with its category"),
}
"""Each name, with what it means."""


def first_grid(table: Table) -> Grid:
    grids = (grid for _frame, grid, _layout in _sheets(table, None) if grid.sample)
    return next(grids, Grid((), is_spreadsheet=False))


def likeliest_layout(table: Table) -> str:
    """That of the first sheet with words. Unless the user names one, each sheet gets its own."""
    return next((layout for _frame, grid, layout in _sheets(table, None) if grid.sample), "list")


def fitting_layouts(table: Table) -> list[str]:
    """Those that the rows have enough cells for."""
    grid, rows = first_grid(table), table.rows[:SAMPLE_ROWS]
    width, headings = len(grid.columns), [row for row in rows if row.mark not in ("", "item")]
    fits = {
        "lines": width > 1 and (grid.paired or grid.separator in (",", ", ")),
        "spaces": width == 1 and any(" " in row.text for row in grid.sample),
        "header": len(grid.sample) > 1,
        "columns": len(grid.sample) > 1,
        "rows": width > 1,
        **{order: order.count("-") < width for order in _ORDERS},
        "headings": width == 1 and bool(headings),
        "subcategories": len({(row.mark, row.level) for row in headings}) > 1,
        "blocks": block_tops(rows, any_style=True),
    }
    return list(dict.fromkeys([likeliest_layout(table), *(name for name in LAYOUTS if fits.get(name, True))]))


def lines_of(table: Table, layout: str | None = None) -> Iterator[Line]:
    if layout == "words":
        for row in table.rows:
            yield whole(row, OUT, row.aside) if row.aside or row.mark == "sheet" else _words(row)
        return
    for frame, grid, own in _sheets(table, layout):
        columns = _Columns(grid, own)
        for is_frame, run in groupby(frame.lines(), lambda each: isinstance(each, Line)):
            if is_frame:
                for line in run:
                    if isinstance(line, Line):
                        columns.restart(line)
                        yield line
            else:
                yield from columns.lines(row for row in run if isinstance(row, Row))


def _words(row: Row) -> Line:
    """Numbers beside words only count them."""
    if len(row.cells) == 1:
        return whole(row, "word")
    return Line(
        row.line, row.cells, ["word" if has_letters(cell) else OUT for cell in row.cells], _("a number")
    )


def _sheets(table: Table, layout: str | None) -> Iterator[tuple[Frame, Grid, str]]:
    """Each sheet's frame, its first rows within that, and the layout of their columns."""
    rows = table.rows
    starts = [place for place, row in enumerate(rows) if row.mark == "sheet"] if table.unit == "Row" else [0]
    is_alone = sum(not rows[start].aside for start in starts if rows) < 2
    for start, stop in pairwise([*starts, len(rows)]):
        frame = Frame(rows[start:stop], layout, is_alone=is_alone)
        first = list(islice(frame.lines(), SAMPLE_ROWS))
        is_headed = table.unit == "Line" and any(
            isinstance(each, Line) and "category" in each.parts for each in first
        )
        grid = Grid(
            (each for each in first if isinstance(each, Row)),
            is_spreadsheet=table.unit != "Item" and not is_headed,
        )
        if layout is None and frame.has_words_for_headings:
            yield Frame(rows[start:stop], "headings", is_alone=is_alone), grid, "headings"
        else:
            yield frame, grid, guess_layout(grid) if layout in (None, *_OF_HEADINGS) else layout or ""


class _Columns:
    """Gives the parts to one sheet's rows. A table under a heading may have a header of its own."""

    def __init__(self, grid: Grid, layout: str) -> None:
        self._grid, self._layout = grid, layout
        self._header: Row | None = None
        self._is_fresh = True
        self._heading = ""
        self._is_own_guess = layout == guess_layout(grid)
        self._numbering = {c for row in grid.sample for c in row.filled}.difference(text_columns(grid.sample))
        places = dict(zip(layout.split("-"), grid.columns, strict=False))
        clues = (places["clue"],) if "clue" in places else ()
        self._use(Columns((places.get("word", 0),), places.get("category"), clues), grid.sample)
        used = places.values() if grid.separator[:1] == "," else grid.columns
        self._width = max(used, default=0) + 1

    def _use(self, columns: Columns, rows: Sequence[Row]) -> None:
        self._columns = columns
        # Merged cells name each category once, at its top.
        self._is_merged = max(values_in(rows, columns.category).values(), default=0) == 1

    def restart(self, line: Line) -> None:
        if "category" in line.parts:
            self._heading = line.cells[line.parts.index("category")]
        self._is_fresh |= "category" in line.parts or line.kind == "subheading"

    def lines(self, rows: Iterator[Row]) -> Iterator[Line]:
        head = list(islice(rows, SAMPLE_ROWS))
        if self._is_fresh and not head[0].labels and (line := self._top(head[0], head[1:])):
            del head[0]
            yield line
        self._is_fresh = False
        for row in chain(head, rows):
            is_repeated = self._header and row.cells == self._header.cells
            yield whole(row, OUT, _("the header")) if is_repeated else self._line(row)

    def _top(self, row: Row, below: list[Row]) -> Line | None:
        if self._layout == "columns":
            self._header = row
            cells = [cell.strip("[]") for cell in row.cells]
            return Line(row.line, cells, ["category" if cell else OUT for cell in cells], is_entry=False)
        if self._layout == "header" and (not self._header or is_header(row)):
            used = text_columns(below) if len(row.filled) == 1 else []
            self._header, self._width = row, max(len(row.cells), max(used, default=0) + 1)
            self._use(header_columns(row, below), below)
        elif not is_all_labels(row):
            return None
        return whole(row, OUT, _("the header"))

    def _line(self, row: Row) -> Line:
        if row.labels and (self._is_own_guess or self._layout == "list"):
            named = zip(row.labels, row.cells, strict=True)
            others = [label_name(name) for name, cell in named if name not in _LABELS and has_letters(cell)]
            parts = [_LABELS.get(name, OUT) for name in row.labels]
            return Line(row.line, row.cells, parts, ", ".join(others), kind="answer")
        if len(row.cells) == 1 and row.cells[0].startswith("[") and "]" not in row.cells[0] and not row.mark:
            text = _("Line {line}: {text!r} is no heading. Write [category] on a line of its own.")
            raise InputError(text.format(line=row.line, text=row.cells[0][:40]))
        if row.cells[0].startswith("OR ") and not row.text.isupper():  # another spelling
            return Line(row.line, ("OR", row.text[3:]), (OUT, "word"), _("before another spelling"))
        if self._grid.columns and self._numbering.issuperset(row.filled):
            return whole(row, OUT, _("a number"))
        match self._layout:
            case "lines":
                return Line(row.line, (row.text,), ("word",))
            case "spaces":
                return _words(row._replace(cells=row.text.split()))
            case "list" | "headings" if row.is_pair and self._is_own_guess and has_letters(row.cells[1]):
                return Line(row.line, row.cells, ("word", "clue"))
            case "list" | "headings":
                return _words(row) if self._numbering and self._grid.columns else whole(row, "word")
            case "columns":
                headed = self._header.filled if self._header else []
                parts = [
                    "word" if column in headed and (column or has_letters(cell)) else OUT
                    for column, cell in enumerate(row.cells)
                ]
                return Line(row.line, row.cells, parts, _("in a column with no category"))
            case "rows":
                return self._row_of_words(row)
        return self._by_column(row)

    def _row_of_words(self, row: Row) -> Line:
        first = self._grid.columns[0] if self._grid.columns else 0
        before, rest = row.cells[: first + 1], row.cells[first + 1 :]
        if self._grid.paired and not row.is_pair:  # the list goes on from the line above
            return whole(row, "word")
        words = (
            [word for cell in rest for word in listed_words(cell)] if len(self._grid.columns) == 2 else rest
        )
        parts: list[Part] = [*[OUT] * (len(before) - 1), "category" if before[-1] else OUT]
        return Line(
            row.line, [*before, *words], parts + ["word" for _word in words], _("before the category")
        )

    def _by_column(self, row: Row) -> Line:
        """Cells past the width come from commas that had no quotes. A clue or a list takes them back."""
        columns, cells, width = self._columns, list(row.cells), self._width
        if (len(cells) == 1 and 0 not in columns.words and columns.category != 0) or (
            self._grid.paired and row.joint == ", "
        ):
            return whole(row, "word")  # a plain list among tables
        if len(cells) > width and (width - 1 in columns.clues or columns.lists):
            cells[width - 1 :] = [", ".join(filter(None, cells[width - 1 :]))]
        parts: list[Part] = [
            "word" if c in columns.words else "clue" if c in columns.clues else OUT for c in range(len(cells))
        ]
        if (place := columns.category) is not None and (row.cell(place) or not self._is_merged):
            cells, parts = cells + [""] * (place + 1 - len(cells)), parts + [OUT] * (place + 1 - len(cells))
            cells[place], parts[place] = cells[place] or self._heading, "category"
        if columns.lists and is_word_list(row.cell(last := columns.words[-1]) + ",x") and last < len(cells):
            words = listed_words(cells[last])
            cells[last : last + 1], parts[last : last + 1] = words, ["word"] * len(words)
        return Line(row.line, cells, parts, _("in a column that is not read"), kind="answer")
