"""Reads the arguments, runs one command, and turns bad input into a message and exit code 2."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from solver import __version__
from solver.cli import site
from solver.cli.hangman import commands as hangman
from solver.cli.wordle import clues, coach, play
from solver.errors import InputError


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="cluewise", description="A Wordle and hangman helper.")
    parser.add_argument("--version", action="version", version=f"cluewise {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for group in (clues, play, coach, hangman, site):
        group.register(commands)
    # Only a command's own parser can take options between its words, and then it mishandles "--".
    if argv and argv[0] in commands.choices and "--" not in argv:
        return commands.choices[argv[0]].parse_intermixed_args(argv[1:])
    return parser.parse_args(argv)


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a narrow console encoding must not end the run
    args = _parse(sys.argv[1:] if argv is None else argv)
    try:
        args.run(args)
        sys.stdout.flush()
    except InputError as error:
        print(f"cluewise: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has all it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
