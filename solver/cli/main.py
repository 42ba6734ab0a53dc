"""Reads the arguments, runs one command, and turns bad input into a message and exit code 2."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from solver import __version__
from solver.cli import site
from solver.cli.hangman import commands as hangman
from solver.cli.wordle import clues, coach, hint, league, play, screenshot
from solver.errors import InputError
from solver.words.language import ForeignLetterError

_OUTPUT_ERRORS = (errno.EPIPE, errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF, errno.EIO)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help.\n")


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(prog="cluewise", description="A Wordle and hangman helper.")
    parser.add_argument("--version", action="version", version=f"cluewise {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for group in (clues, hint, play, coach, league, screenshot, hangman, site):
        group.register(commands)
    # Only a command's own parser can take options between its words, and then it mishandles "--".
    if argv and argv[0] in commands.choices and "--" not in argv:
        return commands.choices[argv[0]].parse_intermixed_args(argv[1:])
    return parser.parse_args(argv)


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stdout is None:
        return _complain("Standard output is closed, so there is nowhere to print.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a narrow encoding must not end the run
    try:
        try:
            args = _parse(sys.argv[1:] if argv is None else argv)
            args.run(args)
        finally:
            sys.stdout.flush()
    except ForeignLetterError as error:
        return _complain(f"{error} To play in {error.language.name}, give --language {error.language.code}.")
    except InputError as error:
        return _complain(str(error))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.errno not in _OUTPUT_ERRORS or error.filename:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again as it exits
        if not isinstance(error, BrokenPipeError):  # there the reader, such as `head`, has all it wants
            return _complain(f"Cannot write the output: {error.strerror}.")
    return 0


def _complain(message: str) -> int:
    if sys.stderr:
        with suppress(OSError):
            print(f"cluewise: {message}", file=sys.stderr)
    return 2
