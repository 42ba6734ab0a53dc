"""The `hint` command: a little help at a time, for a player who wants to find the word."""

import argparse

from solver.app.advice import overall
from solver.app.advice.hints import MOST_HINTS, hints
from solver.app.advice.library_results import parse_game
from solver.cli.common import Commands, add_command, print_json
from solver.cli.wordle.clues import CLUE_HELP
from solver.cli.wordle.past import past_json
from solver.cli.wordle.words import add_options, preferred, setup_from
from solver.errors import InputError
from solver.wordle.analysis import Analysis
from solver.wordle.reading import read


def register(commands: Commands) -> None:
    hint = add_command(commands, "hint", "give hints, mildest first; only the last names a word", _hint)
    hint.add_argument("clues", nargs="*", metavar="CLUE", help=CLUE_HELP)
    hint.add_argument(
        "--take",
        type=int,
        choices=range(1, MOST_HINTS + 1),
        metavar="N",
        help=f"stop after this many, from 1 to {MOST_HINTS} (default: all)",
    )
    add_options(hint)


def _hint(args: argparse.Namespace) -> None:
    rules, plain, _left_out = setup_from(args, args.clues)
    adviser, game = preferred(args, plain), parse_game(args.clues, rules)
    if rules.boards > 1:
        raise InputError("Hints are for a game of one board.")
    reading = read(adviser.index, game)
    given = [] if reading.answer else list(hints(adviser.lexicon, reading))[: args.take]
    if args.json:
        listed = [{"text": hint.text, "chance": hint.chance, "words": hint.words} for hint in given]
        print_json({"hints": listed, **past_json(adviser)})
        return
    for warning in overall.warnings(adviser.lexicon, Analysis(game, (reading,))):
        print(warning)
    if not given:
        print("It is solved already." if reading.answer else "There is no hint until some word fits.")
    for number, hint in enumerate(given, 1):
        print(f"{number}. {hint.text}", *([f"({hint.doubt})"] if hint.doubt else []))
