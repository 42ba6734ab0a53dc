"""The `--past` option: a file of past answers."""

from solver.cli.common import file_name, read_bytes
from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.text import decode
from solver.wordle.adviser import Adviser
from solver.wordle.past import MOST_BYTES, read_past


def past_json(adviser: Adviser) -> dict[str, int]:
    """What `--past` adds to a command's JSON."""
    return {"past": len(adviser.lexicon.past)} if adviser.lexicon.past else {}


def past_from(path: str, lexicon: Lexicon) -> frozenset[str]:
    data = read_bytes(path, MOST_BYTES)
    try:
        if len(data) > MOST_BYTES:
            raise InputError("It is over 1 MB, too large for a list of past answers.")
        return read_past(decode(data), lexicon)
    except InputError as error:
        raise InputError(f"{file_name(path)}: {error}") from None
