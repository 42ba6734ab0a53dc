"""The options that the Wordle commands share, and the rules and words that they ask for."""

import argparse

from solver.cli.common import file_name, read_bytes
from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.loading import load_adviser, load_lexicon
from solver.text import decode
from solver.wordle.adviser import Adviser
from solver.wordle.book import WORDS
from solver.wordle.past import MOST_BYTES, read_past
from solver.wordle.rules import CLASSIC, Rules, rules_for


def add_size(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--length", type=int, default=CLASSIC.length, metavar="N", help="4 to 8 letters (default: 5)"
    )
    parser.add_argument("--turns", type=int, metavar="N", help="the guesses allowed (default: boards + 5)")
    parser.set_defaults(boards=1, hard=False)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--hard", action="store_true", help="hard mode: guesses keep the greens and yellows")
    parser.add_argument(
        "--words", choices=WORDS.values(), help="which may be advised to test letters (default: everyday)"
    )
    parser.add_argument(
        "--past", metavar="FILE", help="your list of past answers, which are then less likely"
    )
    add_size(parser)


def rules_from(args: argparse.Namespace) -> Rules:
    return rules_for(length=args.length, boards=args.boards, turns=args.turns, hard=args.hard)


def adviser_from(args: argparse.Namespace, lexicon: Lexicon | None = None, effort: str = "normal") -> Adviser:
    lexicon = lexicon or load_lexicon(rules_from(args).length)
    past = frozenset[str]() if args.past is None else _read_past(args.past, lexicon)
    return load_adviser(lexicon, effort).preferring(everyday=args.words != WORDS[False], past=past)


def past_json(adviser: Adviser) -> dict[str, int]:
    """What `--past` adds to a command's JSON."""
    return {"past": len(adviser.lexicon.past)} if adviser.lexicon.past else {}


def _read_past(path: str, lexicon: Lexicon) -> frozenset[str]:
    data = read_bytes(path, MOST_BYTES)
    try:
        if len(data) > MOST_BYTES:
            raise InputError("It is over 1 MB, too large for a list of past answers.")
        return read_past(decode(data), lexicon)
    except InputError as error:
        raise InputError(f"{file_name(path)}: {error}") from None
