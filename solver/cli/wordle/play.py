"""The `play` command: the helper plays a file of answers."""

import argparse
import re
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from solver.cli.common import Commands, add_command, bar, counted, file_name, print_json, with_progress
from solver.cli.wordle.past import past_json
from solver.cli.wordle.words import add_boards, add_options, options_from, preferred, read_list, setup_from
from solver.errors import InputError
from solver.loading import Options
from solver.wordle.adviser import Adviser
from solver.wordle.rules import Rules, parse_word
from solver.wordle.search.passes import EFFORTS
from solver.wordle.selfplay import play_all
from solver.words.language import capitals
from solver.words.lexicon import Lexicon

Item = TypeVar("Item")


def register(commands: Commands) -> None:
    play = add_command(commands, "play", "play each answer in a file by following the advice", _play)
    play.add_argument("file", metavar="FILE", help="each line has the answer, or one for each board")
    add_options(play)
    add_boards(play)
    play.add_argument("--opener", metavar="WORD", help="always start with this word")
    play.add_argument("--effort", choices=EFFORTS, default="normal", help="the page settles on normal")


def _play(args: argparse.Namespace) -> None:
    """A named game's answers may have several lengths, each with its own words."""
    options = options_from(args)
    usual = setup_from(args, options=options).rules
    games = _read_lines(args.file, lambda line: _answers(line, options), per_line=usual.boards)
    played: dict[int, list[str]] = {}
    for length in sorted({len(answers[0]) for answers in games}):
        places = [place for place, answers in enumerate(games) if len(answers[0]) == length]
        rules, plain, _left_out = options.setup(games[places[0]])
        adviser = preferred(args, plain)
        work = play_all(
            adviser, [games[place] for place in places], rules, _opener(args, adviser.lexicon, rules)
        )
        played.update(zip(places, with_progress(work, "Playing"), strict=True))
    _report(games, [played[place] for place in range(len(games))], adviser, rules, args.json)


def _opener(args: argparse.Namespace, lexicon: Lexicon, rules: Rules) -> str | None:
    if args.opener is None:
        return None
    if rules.first:
        raise InputError("That game gives the first letter, so no one opener suits every answer.")
    opener = parse_word(args.opener, rules.length, rules.language)
    if args.allowed is not None and not lexicon.knows(opener):
        raise InputError(
            f"The opener, {capitals(opener)}, is not in {file_name(args.allowed)}. Add it, or choose another."
        )
    return opener


def _answers(line: str, options: Options) -> list[str]:
    rules, adviser, _left_out = options.setup([line])
    lexicon = adviser.lexicon
    texts = re.findall(r"""[^\s,;|/"']+""", line) if rules.boards > 1 else [line]
    if len(texts) != rules.boards:
        raise InputError(f"A game of {rules.boards} boards needs {rules.boards} answers, not {len(texts)}.")
    answers = [parse_word(text, rules.length, rules.language) for text in texts]
    if stray := next((answer for answer in answers if answer not in lexicon.weights), None):
        raise InputError(
            f"{capitals(stray)} is not among the possible answers, so no game could end. "
            "Remove it, or give a list that has it with --pool."
        )
    return answers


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


def _report(
    answers: list[list[str]], played: list[list[str]], adviser: Adviser, rules: Rules, as_json: bool
) -> None:
    games, total = list(zip(answers, played, strict=True)), sum(map(len, played))
    lost = [" ".join(words) for words, guesses in games if len(guesses) > rules.turns]
    if as_json:
        entries = [
            {**({"answers": words} if words[1:] else {"answer": words[0]}), "guesses": guesses}
            for words, guesses in games
        ]
        figures = {"total": total, "mean": total / len(games), "lost": len(lost)}
        print_json({"games": entries, **figures, **past_json(adviser)})
        return
    print(
        f"{counted(len(games), 'game')} · {total:,} guesses · "
        f"mean {total / len(games):.3f} · {len(lost)} lost\n"
    )
    lengths = Counter(map(len, played))
    for length in range(min(rules.boards, *lengths), max(rules.turns, *lengths) + 1):
        print(f"{length:>3} {lengths[length]:>6}  {bar(lengths[length] / max(lengths.values()))}".rstrip())
    if lost:
        print(f"\nLost: {capitals((', ' if rules.boards > 1 else ' ').join(lost))}")
