"""The `league` command: the results in a chat, and how its players stand."""

import argparse
from itertools import groupby

from solver.api.results import league
from solver.cli.common import Commands, add_command, counted, print_json, progress_bar, read_bytes
from solver.wordle import chat
from solver.words.named_games import NAMED_GAMES


def register(commands: Commands) -> None:
    parser = add_command(commands, "league", "make a league of the results in a chat", _league)
    parser.add_argument(
        "file", metavar="FILE", help="the chat as text or as WhatsApp's zip; - is standard input"
    )


def _league(args: argparse.Namespace) -> None:
    with progress_bar("Reading") as progress:
        results, players, left_out = found = league(read_bytes(args.file, chat.MOST_BYTES), progress=progress)
    if args.json:
        print_json(found)
        return
    for game, rows in groupby(players, lambda each: each.game):
        print(f"{NAMED_GAMES[game].title:24} Points  Played     Won   Mean  Streak")
        for each in rows:
            print(
                f"  {each.player:22} {each.points:6} {each.played:7} {each.won:7} {each.mean:6.2f} "
                f"{each.streak:7}"
            )
    print(f"{counted(len(results), 'result')}, and {len(left_out):,} left out.")
    for where, reason in left_out[:20]:
        print(f"  {where}: {reason}")
