"""What `wordle` and `play` do with `--boards`."""

import argparse
import re
from collections import Counter
from textwrap import fill

from solver.app.wording import counted
from solver.app.wordle import boards_notes, notes
from solver.app.wordle.question import MOST_CLUES, findings
from solver.app.wordle.wording import named
from solver.cli.common import bar, file_name, print_json, read_bytes, with_progress
from solver.cli.wordle.words import past_json
from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.text import decode
from solver.wordle.adviser import Adviser
from solver.wordle.analysis import Analysis, analyse
from solver.wordle.boards import parse_boards, play_boards
from solver.wordle.ranking import chances
from solver.wordle.reading import Reading
from solver.wordle.rules import Rules, parse_word
from solver.work import finish

LIKELIEST = 6
MOST_BYTES = 2_000_000


def add_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--boards", type=int, default=1, metavar="N", help="2, 4 or 8 boards, as in Dordle, Quordle, Octordle"
    )


def wordle(adviser: Adviser, rules: Rules, args: argparse.Namespace) -> None:
    if len(args.clues) > MOST_CLUES:
        raise InputError(f"That is {len(args.clues):,} guesses. At most {MOST_CLUES} can be read.")
    lexicon, analysis = adviser.lexicon, finish(analyse(adviser, parse_boards(args.clues, rules)))
    warnings = boards_notes.warnings(lexicon, analysis)
    if args.json:
        suggestions = [
            {**each._asdict(), "reason": boards_notes.reason(analysis, each.word)} for each in analysis.advice
        ]
        boards = [_board_json(lexicon, reading, args.rank) for reading in analysis.readings]
        print_json({"boards": boards, "suggestions": suggestions, "notes": warnings, **past_json(adviser)})
        return
    for number, reading in enumerate(analysis.readings, 1):
        _print_board(lexicon, number, reading)
    for warning in warnings:
        print(fill(warning, 100))
    if analysis.advice:
        print("\nBest next guess")
    for each in analysis.advice:
        figures, reason = notes.figures(each, analysis.game), boards_notes.reason(analysis, each.word)
        print(f"  {named(lexicon, each.word)}  {reason} · {figures}")


def _board_json(lexicon: Lexicon, reading: Reading, ranking: str) -> dict[str, object]:
    found = findings(lexicon, Analysis(reading.game, (reading,)), ranking)
    return {
        "count": found.count,
        "candidates": found.candidates,
        "newer": found.newer,
        "solved": reading.game.solved,
        "repairs": found.repairs,
    }


def _print_board(lexicon: Lexicon, number: int, reading: Reading) -> None:
    print(f"Board {number}: {boards_notes.status(lexicon, reading)}")
    if reading.clues and reading.words[1:]:
        print(f"  {notes.likeliest_line(lexicon, chances(lexicon, reading.words), LIKELIEST)}")
    for repair in reading.repairs:
        print(f"  {notes.repair_offer(reading.clues, repair)}: {notes.full_count(lexicon, repair.words)}")


def play(adviser: Adviser, rules: Rules, args: argparse.Namespace) -> None:
    games = _read_games(args.file, adviser.lexicon, rules)
    opener = None if args.opener is None else parse_word(args.opener, rules.length)
    played = with_progress(play_boards(adviser, games, rules, opener), "Playing")
    total = sum(map(len, played))
    lost = [answers for answers, guesses in zip(games, played, strict=True) if len(guesses) > rules.turns]
    if args.json:
        entries = [{"answers": each, "guesses": guesses} for each, guesses in zip(games, played, strict=True)]
        figures = {"total": total, "mean": total / len(games), "lost": len(lost)}
        print_json({"games": entries, **figures, **past_json(adviser)})
        return
    print(f"{counted(len(games), 'game')} · {total:,} guesses · mean {total / len(games):.3f}", end="")
    print(f" · {len(lost)} lost\n")
    lengths = Counter(map(len, played))
    for length in range(min(rules.boards, *lengths), max(rules.turns, *lengths) + 1):
        print(f"{length:>3} {lengths[length]:>6}  {bar(lengths[length] / max(lengths.values()))}".rstrip())
    if lost:
        print("\nLost:", *(" ".join(answers).upper() for answers in lost), sep="\n  ")


def _read_games(path: str, lexicon: Lexicon, rules: Rules) -> list[list[str]]:
    """One game's answers on each line. Blank lines, and comments that start with #, are passed over."""
    data = read_bytes(path, MOST_BYTES)
    if len(data) > MOST_BYTES:
        raise InputError(f"{file_name(path)} is over 2 MB, too large for a list of games.")
    games = []
    for number, line in enumerate(decode(data).splitlines(), 1):
        if (texts := re.findall(r"""[^\s\x1a,;|/"']+""", line)) and not texts[0].startswith("#"):
            try:
                games.append(_answers(texts, lexicon, rules))
            except InputError as error:
                raise InputError(f"{file_name(path)}, line {number}: {error}") from None
    if not games:
        raise InputError(f"{file_name(path)} has no games. Put {rules.boards} answers on each line.")
    return games


def _answers(texts: list[str], lexicon: Lexicon, rules: Rules) -> list[str]:
    if len(texts) != rules.boards:
        raise InputError(f"A game of {rules.boards} boards needs {rules.boards} answers, not {len(texts)}.")
    answers = [parse_word(text, rules.length) for text in texts]
    for number, answer in enumerate(answers, 1):
        if answer not in lexicon.weights:
            raise InputError(
                f"{answer.upper()}, on board {number}, is not among the possible answers, so the game "
                "could not end. Remove the line, or give a list that has it with --pool."
            )
    return answers
