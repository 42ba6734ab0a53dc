"""The `hint` command: a little help at a time, for a player who wants to find the word."""

import argparse

from solver.api.wordle import hint
from solver.app.advice.hints import MOST_HINTS
from solver.cli.common import Commands, add_command, print_json
from solver.cli.wordle.clues import CLUE_HELP
from solver.cli.wordle.words import add_options, options_from


def register(commands: Commands) -> None:
    parser = add_command(commands, "hint", "give hints, mildest first; only the last names a word", _hint)
    parser.add_argument("clues", nargs="*", metavar="CLUE", help=CLUE_HELP)
    parser.add_argument(
        "--take",
        type=int,
        choices=range(1, MOST_HINTS + 1),
        metavar="N",
        help=f"stop after this many, from 1 to {MOST_HINTS} (default: all)",
    )
    add_options(parser)


def _hint(args: argparse.Namespace) -> None:
    options, about = options_from(args, args.clues)
    found = hint(args.clues, take=args.take, **options)
    if args.json:
        print_json(found, **about)
        return
    for warning in found.notes:
        print(warning)
    if not found.hints:
        print("It is solved already." if found.solved else "There is no hint until some word fits.")
    for number, each in enumerate(found.hints, 1):
        print(f"{number}. {each.text}", *([f"({each.doubt})"] if each.doubt else []))
