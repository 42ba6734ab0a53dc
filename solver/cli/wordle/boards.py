"""What `wordle` does with `--boards`."""

import argparse
from textwrap import fill

from solver.app.wordle import boards_notes, notes
from solver.app.wordle.boards_findings import boards_findings, parse_several
from solver.app.wordle.wording import named
from solver.cli.common import print_json
from solver.cli.wordle.words import past_json
from solver.lexicon import Lexicon
from solver.wordle.adviser import Adviser
from solver.wordle.analysis import analyse
from solver.wordle.ranking import chances
from solver.wordle.reading import Reading
from solver.wordle.rules import Rules
from solver.work import finish

LIKELIEST = 6


def add_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--boards", type=int, default=1, metavar="N", help="2, 4 or 8 boards, as in Dordle, Quordle, Octordle"
    )


def wordle(adviser: Adviser, rules: Rules, args: argparse.Namespace) -> None:
    lexicon, analysis = adviser.lexicon, finish(analyse(adviser, parse_several(args.clues, rules)))
    if args.json:
        print_json({**boards_findings(lexicon, analysis, args.rank)._asdict(), **past_json(adviser)})
        return
    for number, reading in enumerate(analysis.readings, 1):
        _print_board(lexicon, number, reading)
    for warning in boards_notes.warnings(lexicon, analysis):
        print(fill(warning, 100))
    if analysis.advice:
        print("\nBest next guess")
    for each in analysis.advice:
        figures, reason = boards_notes.figures(analysis, each), boards_notes.reason(analysis, each.word)
        print(f"  {named(lexicon, each.word)}  {reason} · {figures}")


def _print_board(lexicon: Lexicon, number: int, reading: Reading) -> None:
    print(f"Board {number}: {boards_notes.status(lexicon, reading)}")
    if reading.clues and reading.words[1:]:
        print(f"  {notes.likeliest_line(lexicon, chances(lexicon, reading.words), LIKELIEST)}")
    for repair in reading.repairs:
        print(f"  {notes.repair_offer(reading.clues, repair)}: {notes.full_count(lexicon, repair.words)}")
