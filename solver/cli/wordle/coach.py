"""The commands for a finished game: `review` and `share`."""

import argparse
from textwrap import fill

from solver.api.results import read_share
from solver.api.wordle import review_work
from solver.app.advice.names import GAMES, named
from solver.app.review import scorecard
from solver.app.review.evidence import Split
from solver.app.review.habits import lesson
from solver.app.review.turn_comments import verdict
from solver.cli.common import Commands, add_command, counted, print_json, read_bytes
from solver.cli.wordle.words import add_options, options_from
from solver.wordle.review import Review
from solver.wordle.rules import GREEN
from solver.wordle.share_text import MOST_BYTES
from solver.words.language import capitals
from solver.words.lexicon import Lexicon
from solver.words.named_games import NAMED_GAMES
from solver.work import finish

_WIDTH, _PICTURE_WIDTH, _BLOCKS = 100, 56, 30


def register(commands: Commands) -> None:
    game = add_command(commands, "review", "rate each turn of a finished game for skill and luck", _review)
    game.add_argument("--answer", required=True, metavar="WORD")
    game.add_argument("guesses", nargs="+", metavar="GUESS")
    add_options(game)
    share = add_command(commands, "share", "read the text that the game's Share button copies", _share)
    share.add_argument("file", metavar="FILE", help="the text, or - for standard input")


def _review(args: argparse.Namespace) -> None:
    options, about = options_from(args, [args.answer])
    judge, work = review_work(args.answer, args.guesses, **options)
    lexicon = judge.lexicon
    if args.json:
        print_json(scorecard.report(judge, finish(work)), **about)
        return
    if isinstance(past := about.get("past"), int):
        print(f"Read {counted(past, 'past answer')}.\n")
    game = finish(work, lambda draft: draft and _print_turn(lexicon, draft))
    line = " → ".join(named(lexicon, clue.guess) for clue in game.helper)
    print(f"{scorecard.headline(game)} · {scorecard.averages(game)}")
    print(f"{scorecard.helpers_result(game)} {line}")
    print(fill(f"The lesson: {lesson(lexicon, game)}", _WIDTH))


def _print_turn(lexicon: Lexicon, game: Review) -> bool:
    turn = game.turns[-1]
    print(f"{len(game.turns)}. {capitals(turn.clue.guess)} {turn.clue.marks}  {scorecard.scores(turn)}")
    for text in (scorecard.narrowing(lexicon, turn), verdict(lexicon, game, turn)):
        print(fill(text, _WIDTH, initial_indent="   ", subsequent_indent="   "))
    for split in scorecard.splits(lexicon, turn):
        print(f"   {split.name}  {split.caption:35}  {_picture(split)}")
    print(flush=True)
    return True


def _picture(split: Split) -> str:
    """A block for each group, as wide as it is likely. The one that wins at once is drawn with `!`."""
    blocks = " ".join(
        ("!" if set(group.marks) == {GREEN} else "#") * max(1, round(group.chance * _BLOCKS))
        for group in split.groups
    )
    return blocks if len(blocks) <= _PICTURE_WIDTH else blocks[: _PICTURE_WIDTH - 1] + "…"


def _share(args: argparse.Namespace) -> None:
    # Even as UTF-32, text that is within the limit fits in this many bytes.
    share = read_share(read_bytes(args.file, 4 * MOST_BYTES + 8))
    if args.json:
        print_json(share)
        return
    title = NAMED_GAMES[share.game].title if share.game else GAMES[len(share.boards)]
    number = "" if share.number is None else f" {share.number:,}"
    mode = ", hard mode" if share.hard else ""
    print(f"{title}{number}: {share.score or 'X'}/{share.turns}{mode}")
    for board, grid in enumerate(share.boards, 1):
        print(f"Board {board}: {' '.join(grid)}" if share.boards[1:] else "\n".join(grid))
    if share.more:
        print(f"The text has {counted(share.more, 'more result')}.")
