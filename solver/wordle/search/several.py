"""The best next guesses for several boards: an estimate at once, then a race between the leaders."""

from collections.abc import Callable, Generator, Sequence

from solver.wordle.game import Game
from solver.wordle.search import passes
from solver.wordle.search.passes import SUGGESTIONS, Advice, Effort
from solver.wordle.search.position import Position
from solver.wordle.search.several_race import Race
from solver.work import Drafts

Prepare = Callable[[Game], Generator[None, None, Position | None]]

_FIRST_LOOK, _WIDE_LOOK = 12, 3
"""The probes behind the first draft, and then so many for each guess of the effort's widest pass."""


def advise(
    game: Game, prepare: Prepare, effort: Effort, openers: Sequence[str] = (), most: int = SUGGESTIONS
) -> Drafts[Advice]:
    """The top suggestion is the same whatever `most` is. A board that no word fits just keeps a turn back.

    `openers` are the best first guesses for one board, which serve here too. They need no search, and nor
    does a certain word: it must be played some time, and tells most now. With `most` at 1, these are not
    played out, so their figures stay estimates.
    """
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
    race = Race(positions, game.turns_left, unknown=len(unsolved) - len(positions))
    certain = [position.words[0] for position in positions if len(position.words) == 1]
    if certain or (game.fresh and openers and race.spare > 0):
        yield from race.enter((certain or openers)[:most])
        if most > 1:
            yield race.advice(most)
            yield from race.rate_first(effort.budget // (4 if certain else 2), alike=bool(certain))
        return race.advice(most)
    yield from race.shortlist(_FIRST_LOOK)
    yield race.advice(most)
    spent = 0
    for _ in race.shortlist(_WIDE_LOOK * effort.passes[-1].first):
        spent += 1
        yield None
    yield race.advice(most)
    yield from race.run(max(effort.budget - spent, effort.budget // 2))
    return race.advice(most)
