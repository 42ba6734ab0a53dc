"""The options that the Wordle commands share, and the rules and words that they ask for."""

import argparse
import re
import sys
from collections.abc import Sequence
from typing import cast

from solver.api.options import AdviceOptions, Keywords
from solver.cli.common import counted, file_name, read_bytes
from solver.errors import InputError
from solver.text import decode
from solver.wordle.book import WORDS
from solver.wordle.own_list import WordList, checked
from solver.words.lexicon import Lexicon
from solver.words.named_games import NAMED_GAMES
from solver.words.word_set import WORD_SETS
from solver.work import finish

MOST_BYTES = 4_000_000
_WORD = re.compile(r"""[^\s,;|"'\[\]\x1a](?:[^\s,;|"\[\]\x1a]*[^\s,;|"'\[\]\x1a])?""")


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        type=str.lower,
        choices=NAMED_GAMES,
        metavar="NAME",
        help="such as termo; `games` lists them",
    )
    parser.add_argument("--language", choices=WORD_SETS, help="the game's language (default: en)")


def add_size(parser: argparse.ArgumentParser) -> None:
    """The options that say which game it is."""
    add_game(parser)
    parser.add_argument("--length", type=int, metavar="N", help="4 to 9 letters (default: 5, or your list's)")
    parser.add_argument("--turns", type=int, metavar="N", help="the guesses allowed (default: boards + 5)")
    parser.add_argument("--first", metavar="LETTER", help="the first letter, where the game gives it")
    parser.add_argument(
        "--pool", metavar="FILE", help="the possible answers, equally likely, in any alphabet"
    )
    parser.add_argument("--allowed", metavar="FILE", help="the legal guesses")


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
    parser.add_argument("--boards", type=int, metavar="N", help="2, 4, 8, 16 or 32 boards, as in Quordle")
    parser.add_argument("--sequence", action="store_true", help="a board shows once the one before is solved")


def read_list(path: str) -> str:
    data = read_bytes(path, MOST_BYTES)
    if len(data) > MOST_BYTES:
        raise InputError(f"{file_name(path)} is over 4 MB, too large for a list of words.")
    return decode(data)


def _word_list(path: str | None, length: int | None) -> WordList | None:
    """A cell may still hold several words, where a file mixes its separators."""
    if path is None:
        return None
    from solver.app.lists.reader import ListReader
    from solver.cli.lists import naming, open_table, report_left_out

    table = open_table(path, MOST_BYTES, "It is over 4 MB, too large for a list of words.")
    reader = ListReader(length, takes_all=True)
    with naming(path):
        finish(reader.choices(table))
        lines = finish(reader.lines(table, None))
    found = [
        (word, line.number)
        for line in lines
        for cell, part in zip(line.cells, line.parts, strict=True)
        for word in (_WORD.findall(cell) if part == "word" else ())
    ]
    words = checked(WordList(file_name(path), tuple(word for word, _ in found), tuple(at for _, at in found)))
    report_left_out(path, [line for line in lines if line.kind != "aside"])
    return words


def options_from(
    args: argparse.Namespace, given: Sequence[str] = ()
) -> tuple[AdviceOptions, dict[str, object]]:
    """The library's keywords, with values in place of files, and what `--past` adds to the JSON."""
    values = {name: value for name, value in vars(args).items() if name in AdviceOptions.__optional_keys__}
    values |= {"pool": _word_list(args.pool, args.length), "allowed": _word_list(args.allowed, args.length)}
    path, about = values.pop("past", None), dict[str, object]()
    size = {name: value for name, value in vars(args).items() if name in ("boards", "sequence", "effort")}
    _rules, adviser, left_out = Keywords(values, **size).options.setup(given)
    if left_out:
        print(f"Left out {counted(left_out, 'word')} of other lengths.", file=sys.stderr)
    if path is not None:
        values["past"], unread = _past_answers(path, adviser.lexicon)
        about = {"past": len(values["past"]), "past_left_out": unread}
    return cast(AdviceOptions, values), about


def _past_answers(path: str, lexicon: Lexicon) -> tuple[frozenset[str], object]:
    from solver.cli.lists import naming, open_table, report_left_out
    from solver.wordle import past

    table = open_table(path, past.MOST_BYTES, "It is over 1 MB, too large for a list of past answers.")
    with naming(path):
        lines = finish(past.past_lines(table, lexicon))
        found = finish(past.past_of(lines, lexicon))
    report_left_out(path, lines)
    return found
