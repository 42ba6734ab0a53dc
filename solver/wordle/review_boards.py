"""Goes over a game of several boards. It needs no answers, so a lost game can be reviewed as it stands."""

from collections.abc import Generator
from typing import NamedTuple

from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.notation import game_after
from solver.wordle.reading import candidates
from solver.wordle.review import EVEN_LUCK, luck_of
from solver.wordle.rules import Rules
from solver.wordle.skill import Rating, rate
from solver.work import Drafts, quietly


class BoardTurn(NamedTuple):
    """What a guess did on one board that was still unsolved."""

    board: int
    marks: str
    solved: bool
    before: list[str]
    after: list[str]


class BoardsTurn(NamedTuple):
    known: Game
    guess: str
    boards: tuple[BoardTurn, ...]
    rating: Rating
    luck: int

    @property
    def judged(self) -> bool:
        return self.rating.played is not None


class BoardsReview(NamedTuple):
    game: Game
    turns: tuple[BoardsTurn, ...] = ()
    helper: Game | None = None
    """How the helper would have played. None unless every answer is known."""


def review_boards(adviser: Adviser, game: Game) -> Drafts[BoardsReview]:
    """Each draft has one turn more. The helper's own game comes last."""
    result = BoardsReview(game)
    for number in range(len(game.guesses)):
        turn = yield from _turn(adviser, game, number)
        result = result._replace(turns=(*result.turns, turn))
        yield result
    if not game.solved:
        return result
    answers = [clues[-1].guess for clues in game.boards]
    return result._replace(helper=(yield from _helpers_game(adviser, answers, game.rules, result.turns)))


def _turn(adviser: Adviser, game: Game, number: int) -> Generator[None, None, BoardsTurn]:
    known, guess = game.after_turn(number), game.guesses[number]
    boards, lucks = [], []
    for board, clues in enumerate(game.boards[: known.on_show]):
        if clues[number:]:
            alone, clue = known.alone(board), clues[number]
            before, after = candidates(adviser.index, alone), candidates(adviser.index, alone.then(clue))
            boards.append(BoardTurn(board, clue.marks, clue.solved, before, after))
            position = yield from adviser.position(alone)
            if position and after and len(before) > 1:
                lucks.append((yield from luck_of(position, guess, after[0])))
    for board, clues in list(enumerate(game.boards))[known.on_show :]:
        if clues[number:] and clues[number].solved:  # by luck, before a sequence showed it
            boards.append(BoardTurn(board, clues[number].marks, True, [], [guess]))
    rating = yield from rate(adviser, known, guess)
    return BoardsTurn(
        known, guess, tuple(boards), rating, round(sum(lucks) / len(lucks)) if lucks else EVEN_LUCK
    )


def _helpers_game(
    adviser: Adviser, answers: list[str], rules: Rules, turns: tuple[BoardsTurn, ...]
) -> Generator[None, None, Game]:
    seen = {turn.known: turn.rating.best for turn in turns}
    guesses: list[str] = []
    while (game := game_after(guesses, answers, rules)).in_play:
        if game not in seen:
            seen[game] = next(iter((yield from quietly(adviser.advise(game, most=1)))), None)
        if (best := seen[game]) is None:
            break
        guesses.append(best.word)
    return game
