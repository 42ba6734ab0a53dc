"""Goes over a finished game turn by turn."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from solver.errors import InputError
from solver.wordle.adviser import Adviser
from solver.wordle.index import code
from solver.wordle.position import Position, prepare
from solver.wordle.reading import candidates
from solver.wordle.rules import TURNS, Clue, Clues, clues_for, score
from solver.wordle.shortlist import crowding
from solver.wordle.skill import Rating, rate
from solver.work import Drafts, quietly

EVEN_LUCK = 50


class Turn(NamedTuple):
    known: Clues
    """The clues before this turn."""
    clue: Clue
    before: list[str]
    after: list[str]
    """The candidates on each side of the turn, likeliest first."""
    rating: Rating
    luck: int


class Review(NamedTuple):
    answer: str
    hard: bool
    turns: tuple[Turn, ...] = ()
    helper: Clues = ()
    """How the helper would have played the whole game. It stops short if the answer is not listed."""

    @property
    def won(self) -> bool:
        return any(turn.clue.solved for turn in self.turns)


def check_game(answer: str, guesses: Sequence[str]) -> None:
    if not guesses:
        raise InputError("Enter at least one guess.")
    if len(guesses) > TURNS:
        raise InputError(f"A game has at most {TURNS} guesses, and this one has {len(guesses)}.")
    if answer in guesses[:-1]:
        row = guesses.index(answer) + 1
        raise InputError(f"Guess {row} is the answer, so the game ended there. Remove the guesses after it.")


def review(adviser: Adviser, answer: str, guesses: Sequence[str], hard: bool) -> Drafts[Review]:
    """Each draft has one turn more. The helper's own game comes last."""
    check_game(answer, guesses)
    result, clues = Review(answer, hard), clues_for(guesses, answer)
    before = candidates(adviser.index, ())
    for row, clue in enumerate(clues):
        rating = yield from rate(adviser, clues[:row], clue.guess, hard)
        position = yield from prepare(adviser.index, clues[:row], hard)
        after = candidates(adviser.index, clues[: row + 1])
        luck = _luck(position, clue.guess, answer) if position else EVEN_LUCK
        result = result._replace(turns=(*result.turns, Turn(clues[:row], clue, before, after, rating, luck)))
        before = after
        yield result
    return result._replace(helper=(yield from _helpers_game(adviser, result)))


def _luck(position: Position, guess: str, answer: str) -> int:
    """The share of the weight that would have left more to do, and half of that which leaves as much."""
    features, groups = code(guess), dict[int, list[int]]()
    for word, weight in zip(position.codes, position.weights, strict=True):
        groups.setdefault(word & features, []).append(weight)
    to_do = {marks: crowding(group) for marks, group in groups.items()}
    to_do[features] = -1
    got = to_do.get(code(answer) & features, 0)
    points = sum(
        sum(group) * (2 * (to_do[marks] > got) + (to_do[marks] == got)) for marks, group in groups.items()
    )
    return round(EVEN_LUCK * points / sum(position.weights))


def _helpers_game(adviser: Adviser, game: Review) -> Generator[None, None, Clues]:
    seen = {turn.known: turn.rating.best for turn in game.turns}
    clues: Clues = ()
    while True:
        if clues not in seen:
            seen[clues] = next(iter((yield from quietly(adviser.advise(clues, game.hard, most=1)))), None)
        best = seen[clues]
        if best is None:
            return clues
        clues += (Clue(best.word, score(best.word, game.answer)),)
