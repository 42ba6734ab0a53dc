"""The layouts that are worth offering beside the guess."""

from collections.abc import Sequence

from solver.banks.guess import MOST, Grid, length, share
from solver.banks.layouts import first_grid, fitting_layouts, lines_of
from solver.errors import InputError
from solver.hangman.bank import Bank
from solver.messages import _
from solver.tables.labels import is_word_like, is_word_list, role_of
from solver.tables.parts import OUT, Line, Word, gather
from solver.tables.table import SAMPLE_ROWS, Table
from solver.work import Work, finish

_TRIED_ROWS = 60


def distinct_layouts(table: Table) -> Work[dict[str, Word | None]]:
    """Those with playable words, no two the same, each with a word that shows how. The guess comes first."""
    start = table._replace(rows=[row._replace(cells=row.cells[:100]) for row in table.rows[:_TRIED_ROWS]])
    grid, results = first_grid(start), dict[tuple[Word, ...], str]()
    for place, layout in enumerate(fitting_layouts(table)):
        yield 0
        try:
            words, _left_out = finish(gather(list(lines_of(start, layout if place else None))))
        except InputError:
            words = []
        if not place or (words and _is_worth_offering(layout, words, grid)):
            results.setdefault(tuple(words), layout)
    guessed = next(iter(results))
    return {
        layout: next((word for word in words if word not in guessed), next(iter(words), None))
        for words, layout in results.items()
    }


def _is_worth_offering(layout: str, words: Sequence[Word], grid: Grid) -> bool:
    if share(is_word_like, (word.text for word in words)) < MOST:
        return layout == "words"
    width = len(grid.columns)
    match layout.split("-"):
        case ["header" | "columns"]:
            return not (grid.paired or any(row.labels for row in grid.sample))
        case ["headings" | "spaces"]:
            return length([row.text for row in grid.sample]) >= 1.5
        case ["rows"]:
            return not grid.paired or any(is_word_list(row.cell(1)) for row in grid.sample)
        case ["lines"]:
            return grid.separator != ","  # a phrase would have a space after its comma
        case [_, _]:
            return width <= 2 or layout == "word-clue"
        case [_, _, _]:
            return False  # a tap on a column does it
    return True


def doubt_about(lines: Sequence[Line], bank: Bank) -> str:
    """Why a guessed reading should not be taken on trust, if it should not."""
    sample, lines = bank.entries[:SAMPLE_ROWS], lines[:SAMPLE_ROWS]
    dropped = sum(
        is_word_like(cell) and cell.count(" ") < 2
        for line in lines
        if set(line.parts) == {OUT} and line.kind != "aside"
        for cell in line.cells
    )
    if dropped > max(len(sample), 3):
        return _("This reading leaves out most of the words.")
    if len(sample) > 5 and len({entry[:2] for entry in sample}) <= MOST * len(sample):
        return _("In this reading, many words repeat.")
    labels = sum(
        bool(role_of(word)) or word.endswith(":") or word == "id" or word.isdigit() for word, *_rest in sample
    )
    return _("In this reading, many words look like labels.") if labels > max(len(sample) * 0.4, 1) else ""
