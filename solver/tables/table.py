"""What every file becomes: rows of cells, with what its format says of each row."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeVar

from solver.errors import InputError
from solver.messages import N_, _
from solver.work import Work

Item = TypeVar("Item")

MAX_ENTRIES = 250_000
MAX_BYTES = 10 * 1024 * 1024
TOO_LARGE = N_("The file is larger than 10 MB, the limit.")
MAX_ROWS = MAX_ENTRIES + 10_000
"""Leaves room for headers. The entries themselves are counted exactly, later."""
SAMPLE_ROWS = 500
SAMPLE_CHARACTERS = 20_000
"""Guesses look only this far into a file."""

Mark = Literal["", "item", "heading", "hash", "named", "sheet"]
"""An `item` has a bullet. `# Pets` is a `hash` and `Pets:` is `named`. Either may be a heading."""

Unit = Literal["Line", "Row", "Item"]
FIELD = "field:"
"""Starts the label of a record's field that has no part of its own."""

_PLACES = {"Line": N_("Line {number}"), "Row": N_("Row {number}"), "Item": N_("Item {number}")}
_STEP = 250


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    mark: Mark = ""
    level: int = 0
    """A heading's depth, or how far a line is indented."""
    joint: str = ""
    """What stood between the cells, in text."""
    labels: Sequence[str] = ()
    """The file's own name for each cell, if it has them."""
    aside: str = ""
    """Why the format counts the row as no part of the data, such as "a comment". It is only shown."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    @property
    def text(self) -> str:
        return (self.joint or " ").join(filter(None, self.cells)) + ")" * (self.joint == " (")

    @property
    def is_pair(self) -> bool:
        """Whether it is a name with a value, as in `Peru - Lima`."""
        return len(self.cells) == 2 and self.joint not in ("", ",", ", ", ";", "\t", "|", " ")


class Table(NamedTuple):
    rows: list[Row]
    unit: Unit = "Line"
    """What a row's `line` counts."""
    language: str = ""
    """As a list that Cluewise wrote declares it."""


def place_name(unit: Unit, number: int) -> str:
    return _(_PLACES[unit]).format(number=number)


def too_many(place: str = "") -> InputError:
    text = _("The list has more than {most:,} words, the limit.").format(most=MAX_ENTRIES)
    return InputError(_("{place}: {problem}").format(place=place, problem=text) if place else text)


def label_name(label: str) -> str:
    if label.startswith(FIELD):
        return _("the field “{name}”").format(name=label.removeprefix(FIELD))
    return _("field") if label == "field" else label


def paced(items: Iterable[Item | None], expected: int) -> Work[list[Item]]:
    """The items as a list, with pauses and within the limit. None stands for a step that gives no item."""
    kept: list[Item] = []
    for count, item in enumerate(items):
        if count % _STEP == 0:
            yield min(count / max(expected, 1), 1)
            if len(kept) > MAX_ROWS:
                raise too_many()
        if item is not None:
            kept.append(item)
    return kept


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
