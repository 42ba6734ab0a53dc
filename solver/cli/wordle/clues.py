"""The commands that read clues: `wordle` and `why`."""

import argparse
from textwrap import fill
from typing import cast

from solver.api.options import GameOptions
from solver.api.wordle import position, why
from solver.app.advice import overall, sentences
from solver.app.advice.library_results import findings
from solver.app.advice.names import named
from solver.cli.common import Commands, add_command, counted, print_json, with_progress
from solver.cli.wordle.words import add_boards, add_options, add_size, options_from
from solver.wordle.analysis import Analysis, analyse
from solver.wordle.explain import known
from solver.wordle.opener_search import searching_openers
from solver.wordle.ranking import POSITION, RANKINGS, chances, ranked
from solver.wordle.reading import Reading
from solver.words.language import capitals
from solver.words.lexicon import Lexicon
from solver.words.named_games import NAMED_GAMES
from solver.words.word_set import WORD_SETS
from solver.work import finish

CLUE_HELP = "a guess and its marks, such as crane=bybbg (b grey, y yellow, g green)"
LISTED, LIKELIEST = 120, 5


def register(commands: Commands) -> None:
    wordle = add_command(commands, "wordle", "list the words that fit, and the best next guesses", _wordle)
    wordle.add_argument("clues", nargs="*", metavar="CLUE", help=CLUE_HELP)
    wordle.add_argument("--rank", choices=RANKINGS, default=POSITION, help="the order of the list")
    add_options(wordle)
    add_boards(wordle)
    letters = wordle.add_argument_group("letters without guesses")
    letters.add_argument("--green", default="", metavar="PLACES", help="such as ____e")
    letters.add_argument(
        "--yellow",
        default="",
        metavar="LETTERS",
        help="each with the places it is not in: r2,o14; two Es: e*2",
    )
    letters.add_argument("--grey", "--gray", default="", metavar="LETTERS", help="such as canspd")
    letters.add_argument("--turns-left", type=int, metavar="N", help="the guesses that you still have")
    asking = add_command(commands, "why", "say why a word does or does not fit", _why)
    asking.add_argument("word", metavar="WORD")
    asking.add_argument("clues", nargs="+", metavar="CLUE", help=CLUE_HELP)
    add_size(asking)
    add_command(commands, "games", "list the games that --game knows", _games)


def _games(args: argparse.Namespace) -> None:
    if args.json:
        fields = "name", "title", "boards", "turns", "lengths", "gives_first", "sequence"
        games = [
            {**{name: getattr(game, name) for name in fields}, "language": game.word_set}
            for game in NAMED_GAMES.values()
        ]
        print_json({"games": games})
        return
    for game in NAMED_GAMES.values():
        least, most = min(game.lengths), max(game.lengths)
        about = [
            WORD_SETS[game.word_set].name,
            f"{least} to {most} letters" if least < most else f"{least} letters",
            counted(game.boards, "board") + ", one at a time" * game.sequence,
            f"{game.turns} turns" + ", first letter given" * game.gives_first,
        ]
        print(f"{game.name:19}{game.title:20}{', '.join(about)}")


def _wordle(args: argparse.Namespace) -> None:
    options, about = options_from(args, args.clues)
    known = {"green": args.green, "yellow": args.yellow, "grey": args.grey, "turns_left": args.turns_left}
    adviser, game = position(args.clues, args.boards, sequence=args.sequence, **known, **options)
    if game.fresh and game.rules.word_set.is_own:
        with_progress(searching_openers(adviser, game.rules), "Finding openers")
    analysis = finish(analyse(adviser, game))
    if args.json:
        print_json(findings(adviser.lexicon, analysis, args.rank), **about)
        return
    _print_reading(adviser.lexicon, analysis)
    _print_advice(adviser.lexicon, analysis)
    if game.rules.boards == 1:
        _print_words(adviser.lexicon, analysis.reading.words, args.rank)


def _print_reading(lexicon: Lexicon, analysis: Analysis) -> None:
    for number, reading in enumerate(analysis.readings, 1):
        if number > analysis.game.on_show:
            print(f"Board {number}: not shown yet")
        elif analysis.readings[1:]:
            _print_glance(lexicon, number, reading)
        else:
            facts = known(reading.clues, reading.game.letters)
            print(" · ".join([sentences.count_line(lexicon, reading.words), *facts]))
    if lexicon.past:
        print(f"Read {counted(len(lexicon.past), 'past answer')}, and made them less likely.")
    for warning in overall.warnings(lexicon, analysis):
        print(fill(warning, 100))
    for number, reading in enumerate(analysis.readings, 1):
        board = f"Board {number}: " if analysis.readings[1:] else ""
        for repair in reading.repairs:
            print(f"  {board}{sentences.repair_offer(reading.clues, repair)}")
            print(f"    {' '.join(map(str, repair.clues))}: {sentences.count_line(lexicon, repair.words)}")


def _print_glance(lexicon: Lexicon, number: int, reading: Reading) -> None:
    print(f"Board {number}: {overall.status(lexicon, reading)}")
    if reading.clues and reading.words[1:]:
        print(f"  {sentences.likeliest_line(lexicon, chances(lexicon, reading.words), LIKELIEST)}")


def _print_advice(lexicon: Lexicon, analysis: Analysis) -> None:
    if analysis.advice:
        print("\nBest next guess")
    for place, suggestion in enumerate(analysis.advice):
        role = overall.reason(analysis, suggestion.word)
        print(f"  {named(lexicon, suggestion.word)}  {overall.figures(analysis, suggestion)} · {role}")
        plan = "" if place else overall.plan_sentence(lexicon, analysis)
        later = overall.why_later(lexicon, analysis, place)
        for line in filter(None, [plan, lexicon.meaning(suggestion.word), later]):
            print(f"{'':{lexicon.length + 4}}{line}")


def _print_words(lexicon: Lexicon, words: list[str], ranking: str) -> None:
    if words:
        print(f"\nMost likely\n  {sentences.likeliest_line(lexicon, chances(lexicon, words), LIKELIEST)}")
    counted, newer = ranked(lexicon, words, ranking)
    used = [word for word in words if word in lexicon.past]
    for title, listed in (
        ("All words", counted),
        ("Newer words, outside the count", newer),
        ("Already used", used),
    ):
        if listed:
            text = " ".join(named(lexicon, word) for word in listed[:LISTED])
            if len(listed) > LISTED:
                text += f" and {len(listed) - LISTED:,} more"
            print(f"\n{title}\n{fill(text, 92, initial_indent='  ', subsequent_indent='  ')}")
    if len(counted) > LISTED:
        print("\n--json lists them all.")


def _why(args: argparse.Namespace) -> None:
    options = cast(GameOptions, options_from(args, args.clues)[0])
    fits, reasons, _is_legal, faults = result = why(args.word, args.clues, **options)
    if args.json:
        print_json(result)
        return
    print(*([] if fits else [f"{capitals(args.word)} does not fit."]), *reasons, sep="\n")
    print(f"Hard mode would refuse it. {' '.join(faults)}" if faults else "It is a legal guess in hard mode.")
