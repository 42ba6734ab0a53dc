"""What the commands share: declaring one, reading a user's file, and printing."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from solver.api.plain import as_json
from solver.errors import InputError
from solver.work import Result, Work, finish

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
BAR_WIDTH = 30


def add_command(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], None]
) -> argparse.ArgumentParser:
    """Declare a command that prints for people, or one JSON object with `--json`."""
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)
    return parser


def read_bytes(path: str, limit: int) -> bytes:
    """A user's file (`-` is standard input), cut one byte past the limit so that excess can be refused."""
    if not path:
        raise InputError("A file's name is empty.")
    if path == "-" and sys.stdin is None:
        raise InputError("Standard input is closed, so there is nothing to read.")
    try:
        if path == "-":
            return sys.stdin.buffer.read(limit + 1)
        with open(path, "rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"Cannot read {file_name(path)}: {error.strerror}.") from None


def file_name(path: str) -> str:
    return "Standard input" if path == "-" else path


def print_json(result: object, **more: object) -> None:
    print(json.dumps(as_json(result) | as_json(more)))


def bar(fraction: float) -> str:
    return "#" * round(fraction * BAR_WIDTH)


def with_progress(work: Work[Result], label: str) -> Result:
    with progress_bar(label) as progress:
        return finish(work, progress)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None] | None]:
    """On standard error, if that is a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield None
        return
    shown = ""

    def draw(done: float) -> None:
        nonlocal shown
        if shown != (line := f"{label} [{bar(done):{BAR_WIDTH}}] {done:4.0%}"):
            shown = line
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        print("\r" + " " * len(shown) + "\r", end="", file=sys.stderr, flush=True)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
