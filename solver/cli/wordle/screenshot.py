"""`cluewise screenshot`: the clues in a picture of the game."""

import argparse
import sys

from solver.api.screenshot import Board, read_screenshot
from solver.app.wording import listing
from solver.cli.common import Commands, add_command, print_json, read_bytes
from solver.cli.wordle.words import add_game
from solver.screenshot import header
from solver.screenshot.read import UNPLAYED


def register(commands: Commands) -> None:
    parser = add_command(commands, "screenshot", "read the clues from a picture of the game", run)
    parser.add_argument(
        "file", metavar="FILE", help="a PNG, JPEG, WebP or other picture; - is standard input"
    )
    add_game(parser)


def run(args: argparse.Namespace) -> None:
    found = read_screenshot(read_bytes(args.file, header.MOST_BYTES), game=args.game, language=args.language)
    if found.warning:
        print(found.warning, file=sys.stderr)
    if args.json:
        print_json(found)
    elif not found.boards:
        print(UNPLAYED)
    else:
        for number, board in enumerate(found.boards, 1):
            print(f"Board {number}: {_as_text(board)}" if found.boards[1:] else _as_text(board))


def _as_text(board: Board) -> str:
    lines = [" ".join(board.clues) or f"Colours without letters: {' '.join(board.marks)}"]
    if tiles := [f"row {row} letter {col}" for row, col in board.unsure]:
        lines.append(f"In doubt, so check against the picture: {listing(tiles)}.")
    if board.cut_off:
        lines.append("A row is cut off at the picture's edge, so it is left out.")
    return "\n".join(lines)
