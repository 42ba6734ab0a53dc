"""The commands for a finished game: `review` and `share`."""

import argparse
from textwrap import fill

from solver.app.wordle import coaching
from solver.app.wordle.wording import named
from solver.cli.common import Commands, add_command, print_json, read_bytes
from solver.cli.wordle.words import add_hard, load_adviser
from solver.lexicon import Lexicon
from solver.text import decode
from solver.wordle.review import Turn, review
from solver.wordle.rules import CLASSIC, Rules, parse_word
from solver.wordle.share import MOST_BYTES, parse_share
from solver.work import finish


def register(commands: Commands) -> None:
    game = add_command(commands, "review", "rate each turn of a finished game for skill and luck", _review)
    game.add_argument("--answer", required=True, metavar="WORD")
    game.add_argument("guesses", nargs="+", metavar="GUESS")
    add_hard(game)
    share = add_command(commands, "share", "read the text that the game's Share button copies", _share)
    share.add_argument("file", metavar="FILE", help="the text, or - for standard input")


def _review(args: argparse.Namespace) -> None:
    adviser = load_adviser()
    lexicon = adviser.lexicon
    answer, *guesses = (parse_word(word, lexicon.length) for word in [args.answer, *args.guesses])
    rules = Rules(hard=args.hard)
    work = review(adviser, answer, guesses, rules)
    if args.json:
        game = finish(work)
        turns = [_turn_json(lexicon, turn, rules) for turn in game.turns]
        print_json(
            {
                "turns": turns,
                "helper": [clue.guess for clue in game.helper],
                "summary": coaching.summary(game),
            }
        )
        return
    game = finish(work, lambda draft: draft and _print_turn(lexicon, draft.turns[-1], rules))
    line = " → ".join(named(lexicon, clue.guess) for clue in game.helper)
    print(f"{coaching.headline(game)} · {coaching.averages(game)}")
    print(f"{coaching.helpers_result(game)} {line}")


def _turn_json(lexicon: Lexicon, turn: Turn, rules: Rules) -> dict[str, object]:
    return {
        "guess": turn.clue.guess,
        "marks": turn.clue.marks,
        "left": lexicon.counted(turn.after),
        "skill": turn.rating.skill,
        "luck": turn.luck,
        "best": turn.rating.best.word if turn.rating.best else turn.clue.guess,
        "reason": coaching.verdict(lexicon, turn, rules),
    }


def _print_turn(lexicon: Lexicon, turn: Turn, rules: Rules) -> bool:
    guess, marks = turn.clue
    print(f"{len(turn.known) + 1}. {guess.upper()} {marks}  {coaching.scores(turn)}")
    for text in (coaching.narrowing(lexicon, turn), coaching.verdict(lexicon, turn, rules)):
        print(fill(text, 100, initial_indent="   ", subsequent_indent="   "))
    print(flush=True)
    return True


def _share(args: argparse.Namespace) -> None:
    # Even as UTF-32, text that is within the limit fits in this many bytes.
    share = parse_share(decode(read_bytes(args.file, 4 * MOST_BYTES + 8)), CLASSIC)
    if args.json:
        print_json(share._asdict())
        return
    number = "" if share.number is None else f" {share.number:,}"
    print(
        f"Wordle{number}: {share.score or 'X'}/{CLASSIC.turns}{', hard mode' * share.hard}",
        *share.grid,
        sep="\n",
    )
