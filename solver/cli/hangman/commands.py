"""Declares the hangman commands. Their code loads only when one runs, so the others start quickly."""

import argparse

from solver.cli.common import Commands, add_command


def register(commands: Commands) -> None:
    solve = add_command(commands, "hangman", "find the best next letter in a game of hangman", _solve)
    solve.add_argument("pattern", metavar="PATTERN", help="what shows so far, such as _a__a_, or its length")
    solve.add_argument("--wrong", default="", metavar="LETTERS", help="the letters that missed")
    solve.add_argument("--category", metavar="NAME", help="a category of the built-in bank, or of --bank")
    solve.add_argument("--bank", metavar="FILE", help="your own word bank (default: all of ENABLE)")
    solve.add_argument("--lives", type=int, default=6, metavar="N", help="misses that lose (default: 6)")

    play = add_command(commands, "hangman-play", "let the hangman solver play a list of answers", _play)
    play.add_argument("file", metavar="FILE", help="the answers, one a line; - is standard input")
    play.add_argument("--bank", metavar="FILE", help="the words the solver knows (default: all of ENABLE)")

    audit = add_command(commands, "audit", "describe a hangman word bank and find its problems", _audit)
    audit.add_argument("file", nargs="?", metavar="FILE", help="a word bank (default: the built-in one)")
    audit.add_argument("--csv", action="store_true", help="print CSV")
    audit.add_argument(
        "--allow",
        action="append",
        default=[],
        metavar="ENTRY",
        help="an entry that is not offensive after all",
    )

    for command in (solve, play, audit):
        command.add_argument(
            "--language", metavar="CODE", help="such as es (default: told from the list, or en)"
        )
        command.add_argument(
            "--accents", action="store_true", help="É has its own key, and E does not reveal it"
        )
        command.add_argument(
            "--layout", metavar="NAME", help="how to read the file, such as words, columns, rows or word-clue"
        )


def _solve(args: argparse.Namespace) -> None:
    from solver.cli.hangman.solve import solve

    solve(args)


def _play(args: argparse.Namespace) -> None:
    from solver.cli.hangman.solve import play_all

    play_all(args)


def _audit(args: argparse.Namespace) -> None:
    from solver.cli.hangman.audit import audit

    audit(args)
