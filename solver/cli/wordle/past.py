"""The `--past` option: a file of past answers."""

import sys

from solver.cli.common import file_name, read_bytes
from solver.errors import InputError
from solver.wordle.adviser import Adviser
from solver.words.lexicon import Lexicon
from solver.work import finish

_left_out: list[dict[str, str]] = []
"""Of the file that this run read. An adviser holds only its words."""


def past_json(adviser: Adviser) -> dict[str, object]:
    """What `--past` adds to a command's JSON."""
    return {"past": len(adviser.lexicon.past), "past_left_out": [*_left_out]} if adviser.lexicon.past else {}


def past_from(path: str, lexicon: Lexicon) -> frozenset[str]:
    from solver.tables.formats import open_file
    from solver.tables.parts import gather, left_out_lines
    from solver.wordle.past import MOST_BYTES, past_lines, past_of

    data = read_bytes(path, MOST_BYTES)
    try:
        if len(data) > MOST_BYTES:
            raise InputError("It is over 1 MB, too large for a list of past answers.")
        lines = finish(past_lines(finish(open_file(data, path)), lexicon))
        words, left_out = finish(past_of(lines, lexicon))
    except InputError as error:
        raise InputError(f"{file_name(path)}: {error}") from None
    _left_out[:] = (each._asdict() for each in left_out)
    _, notable = finish(gather([line for line in lines if line.kind != "answer"]))
    for line in left_out_lines(notable) if sys.stderr else ():
        print(f"{file_name(path)}: {line}", file=sys.stderr)
    return words
