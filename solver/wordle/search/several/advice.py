"""The best next guesses for several boards: the whole endgame where it is small, and else a race."""

from collections.abc import Callable, Generator, Sequence
from math import prod

from solver.wordle.game import Game
from solver.wordle.search import passes
from solver.wordle.search.passes import SUGGESTIONS, Advice, Effort, Suggestion
from solver.wordle.search.position import SEARCHED_WHOLE, Position
from solver.wordle.search.several import sequence
from solver.wordle.search.several.endgame import Endgame, fewest_guesses
from solver.wordle.search.several.estimate import MOST_FITTED, Estimator
from solver.wordle.search.several.race import NOT_SURE, Race, core
from solver.work import Drafts

__all__ = ["MOST_FITTED", "advise", "estimator_for"]

Prepare = Callable[[Game], Generator[None, None, Position | None]]

_FIRST_LOOK, _WIDE_LOOK = 12, 3
"""The probes of a first look, and then so many for each guess of the effort's widest pass."""
_MANY_WORDS, _TO_SPARE = 100, 3
"""With so many words on the boards and turns to spare, playing the guesses out seldom changes the choice."""
MOST_DEALS = 500
"""Up to this many sets of answers are all played out. More are sampled."""


def advise(
    game: Game, prepare: Prepare, effort: Effort, openers: Sequence[str] = (), most: int = SUGGESTIONS
) -> Drafts[Advice]:
    """The top suggestion is the same whatever `most` is, and in every draft.

    A board that no word fits just keeps a turn back.

    `openers` are the stored first guesses. They need no search, and nor
    does a certain word: it must be played some time, and tells most now. With `most` at 1, these are not
    played out, so their figures stay estimates.
    """
    if game.on_show < len(game.boards):
        position = yield from prepare(game.alone(game.on_show - 1))
        return (
            (yield from sequence.advise(game, position, openers if game.fresh else (), most))
            if position
            else ()
        )
    unsolved = [alone for alone in map(game.alone, range(len(game.boards))) if not alone.solved]
    prepared: dict[Game, Position | None] = {}
    for alone in dict.fromkeys(unsolved):
        prepared[alone] = yield from prepare(alone)
        yield None
    positions = [position for alone in unsolved if (position := prepared[alone])]
    if not positions:
        return ()
    if len(unsolved) == 1:
        return (yield from passes.advise(positions[0], effort, most))
    estimator, unknown = estimator_for(positions), len(unsolved) - len(positions)
    whole, cores = tuple(position.codes for position in positions), tuple(map(core, positions))
    is_small = len(cores) <= MOST_FITTED and prod(map(len, cores)) <= MOST_DEALS
    if is_small and game.turns_left - unknown >= fewest_guesses(whole):
        advice = yield from Endgame(estimator).advice(whole, game.turns_left - unknown, most)
        yield from estimator.forget()
        surest = NOT_SURE if unknown or max(map(len, whole)) >= SEARCHED_WHOLE else 1.0
        return tuple(
            Suggestion(word, guesses + unknown, min(won or 0, surest)) for word, guesses, won in advice
        )
    race = Race(estimator, cores, game.turns_left, unknown)
    certain = [position.words[0] for position in positions if len(position.words) == 1]
    if certain or (game.fresh and openers and race.spare > 0):
        yield from race.enter((certain or openers)[:most])
        if most > 1:
            yield race.advice(most)
            yield from race.rate_first(effort.budget // (4 if certain else 2), alike=bool(certain))
        return race.advice(most)
    yield from race.shortlist(_FIRST_LOOK)
    if len(cores) > MOST_FITTED:
        return race.advice(most)
    if sum(map(len, cores)) > _MANY_WORDS and race.spare >= _TO_SPARE:
        yield from race.shortlist(effort.passes[-1].first)
        if most > 1:
            yield race.advice(most)
            yield from race.rate_first(effort.budget // 8, alike=False)
        return race.advice(most)
    spent = 0
    for _ in race.shortlist(_WIDE_LOOK * effort.passes[-1].first):
        spent += 1
        yield None
    budget = effort.budget * 2 // 5 if race.spare > 1 else effort.budget
    yield from race.run(max(budget - spent, budget // 2))
    return race.advice(most)


def estimator_for(positions: Sequence[Position]) -> Estimator:
    codes = {word: bits for each in positions for word, bits in zip(each.words, each.codes, strict=True)}
    return Estimator(positions[0].shortlister, codes)
