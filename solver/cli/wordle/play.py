"""The commands for whole games: `play` and `tree`."""

import argparse
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from solver.api.options import Keywords
from solver.api.playing import Played, Results, answers_in, play, tree
from solver.cli.common import (
    Commands,
    add_command,
    bar,
    counted,
    file_name,
    print_json,
    progress_bar,
)
from solver.cli.wordle.clues import CLUE_HELP
from solver.cli.wordle.words import add_boards, add_options, options_from, read_list
from solver.errors import InputError
from solver.wordle.search.passes import EFFORTS
from solver.wordle.selfplay import Tree
from solver.words.language import capitals

Item = TypeVar("Item")


def register(commands: Commands) -> None:
    parser = add_command(commands, "play", "play each answer in a file by following the advice", _play)
    parser.add_argument("file", metavar="FILE", help="each line has the answer, or one for each board")
    add_options(parser)
    add_boards(parser)
    parser.add_argument("--opener", metavar="WORD", help="always start with this word")
    parser.add_argument("--effort", choices=EFFORTS, default="normal", help="the page settles on normal")

    parser = add_command(commands, "tree", "give the whole strategy from a position", _tree)
    parser.add_argument("clues", nargs="*", metavar="CLUE", help=CLUE_HELP)
    add_options(parser)


def _play(args: argparse.Namespace) -> None:
    options, about = options_from(args)
    size = {"boards": args.boards, "sequence": args.sequence, "effort": args.effort}
    keywords = Keywords(options, **size)
    games = _read_lines(args.file, lambda line: answers_in(line, keywords), keywords.setup()[0].boards)
    with progress_bar("Playing") as progress:
        results = play(games, opener=args.opener, progress=progress, **size, **options)
    if args.json:
        print_json(results, **about)
    else:
        _report(results)


def _tree(args: argparse.Namespace) -> None:
    options, about = options_from(args, args.clues)
    with progress_bar("Growing") as progress:
        top = tree(args.clues, progress=progress, **options)
    if args.json:
        print_json(top, **about)
    elif top.guess:
        _print_tree(top)
    else:
        print("There is nothing to play: the game is won, or no word fits.")


def _print_tree(top: Tree, lead: str = "", depth: int = 0) -> None:
    print(f"{'  ' * depth}{lead}{capitals(top.guess or '')}")
    for marks, branch in top.branches.items():
        _print_tree(branch, f"{marks} ", depth + 1)


def _read_lines(path: str, parse: Callable[[str], Item], per_line: int) -> list[Item]:
    """Blank lines, and comments that start with #, are passed over."""
    items = []
    for number, line in enumerate(read_list(path).splitlines(), 1):
        if (text := line.strip(" \t\xa0\x1a,;\"'")) and not text.startswith("#"):
            try:
                items.append(parse(text))
            except InputError as error:
                error.args = (f"{file_name(path)}, line {number}: {error}",)
                raise
    if not items:
        wanted = "one word" if per_line == 1 else f"{per_line} words"
        raise InputError(f"{file_name(path)} has no words. Put {wanted} on each line.")
    return items


def _report(results: Results) -> None:
    games, total, mean, lost, turns = results
    print(f"{counted(len(games), 'game')} · {total:,} guesses · mean {mean:.3f} · {lost} lost\n")
    answers = [[game.answer] if isinstance(game, Played) else game.answers for game in games]
    lengths = Counter(len(game.guesses) for game in games)
    for length in range(min(len(answers[0]), *lengths), max(turns, *lengths) + 1):
        print(f"{length:>3} {lengths[length]:>6}  {bar(lengths[length] / max(lengths.values()))}".rstrip())
    if names := [" ".join(words) for words, game in zip(answers, games, strict=True) if game.guesses[turns:]]:
        print(f"\nLost: {capitals((', ' if answers[0][1:] else ' ').join(names))}")
