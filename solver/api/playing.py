"""Whole games: a strategy's results on given answers, and the helper's own strategy as a tree."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias, Unpack

from solver.api.options import AdviceOptions, Keywords, texts
from solver.api.wordle import one_board
from solver.errors import InputError
from solver.wordle.explain import hard_mode_faults
from solver.wordle.game import Game
from solver.wordle.notation import written
from solver.wordle.rules import Rules, parse_word, wrong_start
from solver.wordle.selfplay import Tree, following, play_all, tree_from
from solver.words.language import capitals
from solver.work import between, finish

Strategy: TypeAlias = Callable[[list[str]], str]
"""From the clues so far, as `analyse` takes them, to the next guess."""
Progress: TypeAlias = Callable[[float], object] | None


class Played(NamedTuple):
    answer: str
    guesses: list[str]


class PlayedBoards(NamedTuple):
    answers: list[str]
    guesses: list[str]


class Results(NamedTuple):
    games: list[Played | PlayedBoards]
    total: int
    mean: float
    lost: int
    turns: int


def play(
    answers: Iterable[str | Sequence[str]],
    *,
    strategy: Strategy | None = None,
    opener: str | None = None,
    boards: int | None = None,
    sequence: bool = False,
    effort: str = "normal",
    progress: Progress = None,
    **options: Unpack[AdviceOptions],
) -> Results:
    """Plays each answer, or each set of one for each board, by the advice or by a `strategy` of your own.

    >>> play(["forge"], strategy=lambda clues: "forge" if clues else "crane").games
    [Played(answer='forge', guesses=['crane', 'forge'])]
    """
    keywords = Keywords(options, boards=boards, sequence=sequence, effort=effort)
    given = answers if isinstance(answers, Iterable) and not isinstance(answers, str) else texts(answers)
    games = [
        answers_in(" ".join(texts([each] if isinstance(each, str) else each)), keywords) for each in given
    ]
    if not games:
        raise InputError("There is no answer to play.")
    played: dict[int, list[str]] = {}
    for length in sorted({len(each[0]) for each in games}):  # a named game may have several
        places = [place for place, each in enumerate(games) if len(each[0]) == length]
        rules, adviser = keywords.setup(games[places[0]])
        first = None if opener is None else _opener(opener, rules, keywords, adviser.lexicon.knows)
        choose = partial(_checked, strategy) if strategy else following(adviser)
        work = play_all(choose, [games[place] for place in places], rules, first)
        done = len(played) / len(games), (len(played) + len(places)) / len(games)
        played.update(zip(places, finish(between(*done, work), progress), strict=True))
    results = [
        PlayedBoards(each, played[at]) if each[1:] else Played(each[0], played[at])
        for at, each in enumerate(games)
    ]
    total, lost = sum(map(len, played.values())), sum(len(each) > rules.turns for each in played.values())
    return Results(results, total, total / len(games), lost, rules.turns)


def answers_in(line: str, keywords: Keywords) -> list[str]:
    rules, adviser, _left_out = keywords.options.setup([line])
    words = re.findall(r"""[^\s,;|/"']+""", line) if rules.boards > 1 else [line]
    if len(words) != rules.boards:
        raise InputError(f"A game of {rules.boards} boards needs {rules.boards} answers, not {len(words)}.")
    answers = [parse_word(word, rules.length, rules.language) for word in words]
    if stray := next((answer for answer in answers if answer not in adviser.lexicon.weights), None):
        raise InputError(
            f"{capitals(stray)} is not among the possible answers, so no game could end. "
            "Remove it, or give a list that has it with --pool."
        )
    return answers


def _opener(text: str, rules: Rules, keywords: Keywords, knows: Callable[[str], bool]) -> str:
    if rules.first:
        raise InputError("That game gives the first letter, so no one opener suits every answer.")
    opener = parse_word(texts([text])[0], rules.length, rules.language)
    if (allowed := keywords.options.allowed) and not knows(opener):
        raise InputError(
            f"The opener, {capitals(opener)}, is not in {allowed.name}. Add it, or choose another."
        )
    return opener


def _checked(strategy: Strategy, game: Game) -> str:
    """A strategy keeps to the rules, as the helper must."""
    rules = game.rules
    guess = parse_word(texts([strategy(written(game))])[0], rules.length, rules.language)
    if rules.told(guess) != rules:
        raise InputError(wrong_start(guess, rules))
    if rules.hard and (faults := hard_mode_faults(guess, game.clues)):
        raise InputError(f"Hard mode would refuse {capitals(guess)}. {faults[0]}")
    return guess


def tree(clues: Iterable[str] = (), *, progress: Progress = None, **options: Unpack[AdviceOptions]) -> Tree:
    """The helper's whole strategy from a position: a guess, and a tree for each colouring that does not win.

    >>> top = tree(["crane=bybbg", "speed=bbybb"])
    >>> top.guess, top.branches["gbybb"].guess
    ('flout', 'forge')
    """
    return finish(tree_from(*one_board(clues, **options)), progress)
