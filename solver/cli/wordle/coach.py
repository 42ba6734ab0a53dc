"""The commands for a finished game: `review` and `share`."""

import argparse
from textwrap import fill

from solver.app.advice.names import named, title_of
from solver.app.review import scorecard
from solver.app.review.evidence import Split
from solver.app.review.habits import lesson
from solver.app.review.turn_comments import verdict
from solver.cli.common import Commands, add_command, counted, print_json, read_bytes
from solver.cli.wordle.past import past_json
from solver.cli.wordle.words import add_options, preferred, setup_from
from solver.text import decode
from solver.wordle.review import Review, review
from solver.wordle.rules import CLASSIC, GREEN, parse_word
from solver.wordle.share import further_results, parse_share, shared_rules
from solver.wordle.share_text import MOST_BYTES
from solver.words.language import capitals
from solver.words.lexicon import Lexicon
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
    rules, plain, _left_out = setup_from(args, [args.answer])
    adviser = preferred(args, plain)
    past = adviser.lexicon.past
    answer, *guesses = (
        parse_word(word, rules.length, rules.language) for word in [args.answer, *args.guesses]
    )
    judge = plain.preferring(adviser.everyday, past - {answer})  # it was not yet past when it was played
    lexicon, work = judge.lexicon, review(judge, answer, guesses, rules)
    if args.json:
        print_json({**scorecard.report(judge, finish(work))._asdict(), **past_json(adviser)})
        return
    if past:
        print(f"Read {counted(len(past), 'past answer')}.\n")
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
    text = decode(read_bytes(args.file, 4 * MOST_BYTES + 8))
    share = parse_share(text, rules := shared_rules(text, CLASSIC))
    more = further_results(text, rules)
    if args.json:
        facts = {"game": share.game and share.game.name, "number": share.number, "score": share.score}
        print_json(
            {
                **facts,
                "turns": rules.turns,
                "hard": share.hard,
                "grid": share.grid,
                "boards": share.boards,
                "more": more,
            }
        )
        return
    number = "" if share.number is None else f" {share.number:,}"
    mode = ", hard mode" if share.hard else ""
    print(f"{title_of(rules)}{number}: {share.score or 'X'}/{rules.turns}{mode}")
    for board, grid in enumerate(share.boards, 1):
        print(f"Board {board}: {' '.join(grid)}" if share.other_grids else "\n".join(grid))
    if more:
        print(f"The text has {counted(more, 'more result')}.")
