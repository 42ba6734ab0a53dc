"""Every list that a command reads comes through here, from the importer that the page uses."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from solver.cli.common import file_name, read_bytes, with_progress
from solver.errors import InputError
from solver.tables.formats import open_file
from solver.tables.parts import Line, gather, left_out_lines
from solver.tables.table import MAX_BYTES, TOO_LARGE, Table
from solver.work import finish


def open_table(path: str, most_bytes: int = MAX_BYTES, too_large: str = TOO_LARGE) -> Table:
    data = read_bytes(path, most_bytes)
    with naming(path):
        if len(data) > most_bytes:
            raise InputError(too_large)
        return with_progress(open_file(data, path), "Opening")


@contextmanager
def naming(path: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{file_name(path)}: {error}") from None


def report_left_out(path: str, lines: Sequence[Line]) -> None:
    """But for the dates and clues beside the words that were taken."""
    _words, left_out = finish(gather([line for line in lines if line.kind != "answer"]))
    for line in left_out_lines(left_out) if sys.stderr else ():
        print(f"{file_name(path)}: {line}", file=sys.stderr)
