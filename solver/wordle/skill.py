"""How good a guess is, judged only on the clues before it."""

from collections.abc import Generator
from typing import NamedTuple

from solver.wordle.adviser import Adviser
from solver.wordle.facts import broken_facts
from solver.wordle.game import Game
from solver.wordle.search.passes import Suggestion, judge
from solver.work import quietly

UNJUDGED = 50
"""The skill of a guess that cannot be the answer, when no listed word is left to judge it by."""


class Rating(NamedTuple):
    skill: int
    played: Suggestion | None = None
    best: Suggestion | None = None
    """Both are None when no listed word fitted the clues."""


def rate(adviser: Adviser, game: Game, guess: str) -> Generator[None, None, Rating]:
    advice = yield from quietly(adviser.advise(game, most=1))
    if not advice:
        return Rating(UNJUDGED if game.rules.boards > 1 or broken_facts(guess, game.clues) else 100)
    best = advice[0]
    if game.rules.boards > 1 and guess != best.word:
        return (yield from _raced(adviser, game, guess, best))
    played = best if guess == best.word else (yield from _figures(adviser, game, guess))
    return Rating(skill(played, best), played, best)


def _raced(adviser: Adviser, game: Game, guess: str, best: Suggestion) -> Generator[None, None, Rating]:
    """On several boards the two are played out on the same answers, so that their figures compare."""
    from solver.wordle.search.several import advice, sequence  # here, so that the helper starts without it
    from solver.wordle.search.several.race import Race, core

    unsolved = [alone for alone in map(game.alone, range(game.on_show)) if not alone.solved]
    positions = []
    for alone in unsolved:
        if position := (yield from adviser.position(alone)):
            positions.append(position)
    if game.on_show < len(game.boards):
        played = yield from sequence.judge(game, positions[0], guess)
    elif len(unsolved) == 1:
        played = yield from judge(positions[0], guess, adviser.effort)
    else:
        cores, unknown = tuple(map(core, positions)), len(unsolved) - len(positions)
        race = Race(advice.estimator_for(positions), cores, game.turns_left, unknown)
        yield from race.enter([best.word, guess])
        yield from race.run(adviser.effort.budget // 2)
        figures = {each.word: each for each in race.advice(2)}
        played, best = figures[guess], figures[best.word]
    return Rating(skill(played, best), played, best)


def skill(played: Suggestion, best: Suggestion) -> int:
    """100, less a point for each hundredth of a guess given away, times the share of the win chance kept."""
    efficiency = 1 - (played.expected_guesses - best.expected_guesses)
    kept = played.win_chance / best.win_chance if played.win_chance is not None and best.win_chance else 1
    return round(100 * max(0, min(1, efficiency)) * min(1, kept))


def _figures(adviser: Adviser, game: Game, guess: str) -> Generator[None, None, Suggestion]:
    if game.fresh and adviser.book(game.rules).openers:
        return (yield from quietly(adviser.rate_opener(guess, game.rules)))
    position = yield from adviser.position(game)
    assert position, "there was advice"
    return (yield from judge(position, guess, adviser.effort))
