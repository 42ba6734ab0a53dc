"""The options that the Wordle commands share, and the rules and words that they ask for."""

import argparse

from solver.cli.wordle.past import past_from
from solver.lexicon import Lexicon
from solver.loading import load_adviser, load_lexicon
from solver.wordle.adviser import Adviser
from solver.wordle.book import WORDS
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


def add_boards(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--boards", type=int, default=1, metavar="N", help="2, 4 or 8 boards, as in Dordle, Quordle, Octordle"
    )


def rules_from(args: argparse.Namespace) -> Rules:
    return rules_for(length=args.length, boards=args.boards, turns=args.turns, hard=args.hard)


def adviser_from(args: argparse.Namespace, lexicon: Lexicon | None = None, effort: str = "normal") -> Adviser:
    lexicon = lexicon or load_lexicon(rules_from(args).length)
    past = frozenset[str]() if args.past is None else past_from(args.past, lexicon)
    return load_adviser(lexicon, effort).preferring(everyday=args.words != WORDS[False], past=past)
