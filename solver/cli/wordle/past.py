"""The `--past` option: a file of past answers."""

from solver.wordle.adviser import Adviser
from solver.words.lexicon import Lexicon
from solver.work import finish

_left_out: list[dict[str, str]] = []
"""Of the file that this run read. An adviser holds only its words."""


def past_json(adviser: Adviser) -> dict[str, object]:
    """What `--past` adds to a command's JSON."""
    return {"past": len(adviser.lexicon.past), "past_left_out": [*_left_out]} if adviser.lexicon.past else {}


def past_from(path: str, lexicon: Lexicon) -> frozenset[str]:
    from solver.cli.lists import naming, open_table, report_left_out
    from solver.wordle.past import MOST_BYTES, past_lines, past_of

    table = open_table(path, MOST_BYTES, "It is over 1 MB, too large for a list of past answers.")
    with naming(path):
        lines = finish(past_lines(table, lexicon))
        words, left_out = finish(past_of(lines, lexicon))
    _left_out[:] = (each._asdict() for each in left_out)
    report_left_out(path, lines)
    return words
