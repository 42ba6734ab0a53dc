"""The options that the Wordle commands share, and the rules and words that they ask for."""

import argparse
import sys

from solver.cli.common import counted, file_name, read_bytes
from solver.cli.wordle.past import past_from
from solver.errors import InputError
from solver.language import LANGUAGES
from solver.lexicon import Lexicon
from solver.loading import choose_words, load_adviser
from solver.text import decode
from solver.wordle.adviser import Adviser
from solver.wordle.book import WORDS
from solver.wordle.own_list import WordList, split_list
from solver.wordle.rules import Rules, rules_for

MOST_BYTES = 4_000_000


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", choices=LANGUAGES, help="the game's language (default: en)")


def add_size(parser: argparse.ArgumentParser) -> None:
    """The options that say which game it is."""
    parser.add_argument("--length", type=int, metavar="N", help="4 to 8 letters (default: 5, or your list's)")
    parser.add_argument("--turns", type=int, metavar="N", help="the guesses allowed (default: boards + 5)")
    add_language(parser)
    parser.add_argument(
        "--pool", metavar="FILE", help="the possible answers, equally likely, in any alphabet"
    )
    parser.add_argument("--allowed", metavar="FILE", help="the legal guesses")
    parser.set_defaults(boards=1, hard=False, lexicon=None)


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


def read_list(path: str) -> str:
    data = read_bytes(path, MOST_BYTES)
    if len(data) > MOST_BYTES:
        raise InputError(f"{file_name(path)} is over 4 MB, too large for a list of words.")
    return decode(data)


def _word_list(path: str | None) -> WordList | None:
    return None if path is None else split_list(file_name(path), read_list(path))


def lexicon_from(args: argparse.Namespace) -> Lexicon:
    """It is kept with the arguments, as standard input can be read only once."""
    if args.lexicon is None:
        lists = _word_list(args.pool), _word_list(args.allowed)
        args.lexicon, left_out = choose_words(args.length, LANGUAGES.get(args.language), *lists)
        if left_out:
            print(f"Left out {counted(left_out, 'word')} of other lengths.", file=sys.stderr)
    lexicon: Lexicon = args.lexicon
    return lexicon


def rules_from(args: argparse.Namespace) -> Rules:
    lexicon = lexicon_from(args)
    return rules_for(lexicon.length, args.boards, args.turns, args.hard, lexicon.language)


def adviser_from(args: argparse.Namespace, effort: str = "normal") -> Adviser:
    lexicon = lexicon_from(args)
    past = frozenset[str]() if args.past is None else past_from(args.past, lexicon)
    words = args.words or WORDS[args.allowed is None]
    return load_adviser(lexicon, effort).preferring(everyday=words == WORDS[True], past=past)
