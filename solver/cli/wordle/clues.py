"""The commands that read clues: `wordle` and `why`."""

import argparse
from textwrap import fill

from solver.app.wordle import notes
from solver.app.wordle.wording import named
from solver.cli.common import Commands, add_command, print_json
from solver.cli.wordle.words import add_hard, load_adviser
from solver.lexicon import Lexicon
from solver.wordle.analysis import analyse
from solver.wordle.explain import known
from solver.wordle.game import Game
from solver.wordle.ranking import POSITION, RANKINGS, chances, ranked
from solver.wordle.reading import Reading, read
from solver.wordle.rules import CLASSIC, Rules, parse_clue, parse_word
from solver.wordle.search.passes import Advice
from solver.work import finish

CLUE_HELP = "a guess and its marks, such as crane=bybbg (b grey, y yellow, g green)"
LISTED, LIKELIEST = 120, 5


def register(commands: Commands) -> None:
    wordle = add_command(commands, "wordle", "list the words that fit, and the best next guesses", _wordle)
    wordle.add_argument("clues", nargs="*", metavar="CLUE", help=CLUE_HELP)
    wordle.add_argument("--rank", choices=RANKINGS, default=POSITION, help="the order of the list")
    add_hard(wordle)
    why = add_command(commands, "why", "say why a word does or does not fit", _why)
    why.add_argument("word", metavar="WORD")
    why.add_argument("clues", nargs="+", metavar="CLUE", help=CLUE_HELP)


def _game(texts: list[str], rules: Rules) -> Game:
    return Game(tuple(parse_clue(text, rules.length) for text in texts), rules)


def _wordle(args: argparse.Namespace) -> None:
    adviser = load_adviser()
    analysis = finish(analyse(adviser, _game(args.clues, Rules(hard=args.hard))))
    lexicon, reading, advice = adviser.lexicon, analysis.reading, analysis.advice
    remarks = notes.warnings(lexicon, analysis)
    (counted, newer), odds = ranked(lexicon, reading.words, args.rank), chances(lexicon, reading.words)
    if not args.json:
        _print_advice(lexicon, reading, advice, remarks)
        _print_words(lexicon, odds, counted, newer)
        return

    def entries(words: list[str]) -> list[dict[str, object]]:
        return [{"word": word, "chance": odds[word], "meaning": lexicon.meaning(word)} for word in words]

    print_json(
        {
            "count": len(counted),
            "candidates": entries(counted),
            "newer": entries(newer),
            "suggestions": [suggestion._asdict() for suggestion in advice],
            "repairs": [{"clues": list(map(str, repair.clues))} for repair in reading.repairs],
            "notes": remarks,
        }
    )


def _print_advice(lexicon: Lexicon, reading: Reading, advice: Advice, remarks: list[str]) -> None:
    print(" · ".join([notes.full_count(lexicon, reading.words), *known(reading.clues)]))
    for remark in remarks:
        print(fill(remark, 100))
    for repair in reading.repairs:
        print(f"  {notes.repair_offer(reading.clues, repair)}")
        print(f"    {' '.join(map(str, repair.clues))}: {notes.full_count(lexicon, repair.words)}")
    if advice:
        print("\nBest next guess")
    for suggestion in advice:
        role = "could be the answer" if suggestion.word in reading.words else "cannot be the answer"
        print(f"  {named(lexicon, suggestion.word)}  {notes.figures(suggestion, reading.game)} · {role}")
        if meaning := lexicon.meaning(suggestion.word):
            print(f"         {meaning}")


def _print_words(lexicon: Lexicon, odds: dict[str, float], counted: list[str], newer: list[str]) -> None:
    if odds:
        print(f"\nMost likely\n  {notes.likeliest_line(lexicon, odds, LIKELIEST)}")
    for title, words in (("All words", counted), ("Newer words, outside the count", newer)):
        if words:
            text = " ".join(named(lexicon, word) for word in words[:LISTED])
            rest = f" and {len(words) - LISTED:,} more (--json lists them all)" * (len(words) > LISTED)
            print(f"\n{title}\n{fill(text + rest, 92, initial_indent='  ', subsequent_indent='  ')}")


def _why(args: argparse.Namespace) -> None:
    adviser = load_adviser()
    word = parse_word(args.word, adviser.index.length)
    fits, reasons, faults = notes.why(adviser.lexicon, word, read(adviser.index, _game(args.clues, CLASSIC)))
    if args.json:
        print_json(
            {"fits": fits, "reasons": reasons, "legal_in_hard_mode": not faults, "hard_mode_reasons": faults}
        )
        return
    print(*([] if fits else [f"{word.upper()} does not fit."]), *reasons, sep="\n")
    print(f"Hard mode would refuse it. {' '.join(faults)}" if faults else "It is a legal guess in hard mode.")
