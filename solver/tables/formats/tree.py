"""Nested data, as JSON, YAML and source code all give it."""

from collections.abc import Iterator
from typing import TypeAlias

from solver.errors import InputError
from solver.messages import _

Fields: TypeAlias = "tuple[tuple[str, Tree], ...]"
"""An object's names and values. Unlike a dict, it keeps a name that is given twice."""
Tree: TypeAlias = "str | bool | list[Tree] | Fields | None"

MAX_DEPTH = 40


def too_deep() -> InputError:
    return InputError(_("The data is nested too deeply to be a list of words."))


def text_of(value: Tree) -> str:
    """Empty for a list or an object."""
    if isinstance(value, bool):
        return str(value).lower()
    return value.strip() if isinstance(value, str) else ""


def is_nested(value: Tree) -> bool:
    return isinstance(value, list | tuple)


def texts_in(value: Tree) -> Iterator[str]:
    """Every text at any depth, in order."""
    pending = [value]
    while pending:
        value = pending.pop()
        if isinstance(value, list):
            pending += reversed(value)
        elif isinstance(value, tuple):
            pending += (inner for _, inner in reversed(value))
        elif text := text_of(value):
            yield text
