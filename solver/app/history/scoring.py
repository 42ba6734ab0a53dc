"""Gives a remembered game its scores, judging it with the past answers of its own time."""

from typing import NamedTuple

from solver.app.board.words import loading, preferred
from solver.app.history import log
from solver.app.history.past import used_words
from solver.app.history.records import Played, Scores, Slip
from solver.app.jobs import Task
from solver.app.page import Page, do
from solver.app.review.scorecard import mean_scores
from solver.app.review.turn_comments import is_slip
from solver.app.review.verdicts import AnyReview, reviewing
from solver.wordle.adviser import Adviser
from solver.wordle.review_boards import BoardsReview
from solver.work import quietly


class Judge(NamedTuple):
    """What decides the adviser for one of the player's own games."""

    history: log.Cells
    used: frozenset[str]
    everyday: bool


def judge_of(page: Page) -> Judge:
    return Judge(log.cells(page), used_words(page), not page.settings.any_words)


def adviser_for(page: Page, game: Played, judge: Judge) -> Task[Adviser]:
    adviser = yield from loading(page, game.rules.length, game.rules.word_set)
    return preferred(adviser, judge.everyday, (yield from log.past_before(judge.history, judge.used, game)))


def scoring(page: Page, game: Played, judge: Judge) -> Task[None]:
    adviser = yield from adviser_for(page, game, judge)
    done = yield from quietly(reviewing(adviser, game.game, game.answer))
    yield do(log.with_scores, game, scores_of(done, judge.everyday))


def scores_of(found: AnyReview, everyday: bool) -> Scores:
    """Habits are those of one board."""
    skill, luck = mean_scores(found)
    turns = tuple((turn.rating.skill, turn.luck) for turn in found.turns)
    if isinstance(found, BoardsReview):
        helper = len(found.helper.guesses) if found.helper and found.helper.solved else None
        return Scores(skill, luck, helper, (), turns, not everyday)
    slips = tuple(
        Slip(turn.comparison.habit.value, 100 - turn.rating.skill, number)
        for number, turn in enumerate(found.turns, 1)
        if turn.comparison and is_slip(turn)
    )
    helper = len(found.helper) if found.helper and found.helper[-1].solved else None
    return Scores(skill, luck, helper, slips, turns, not everyday)
