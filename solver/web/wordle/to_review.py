"""How any screen hands a game to the review."""

import js

from solver.app.review.entered import REVIEW, review_of
from solver.web.page import Page
from solver.wordle.game import Game


def open_review(page: Page, game: Game, answer: str | None, practice: bool = False) -> None:
    page.boards.save(REVIEW, review_of(game, answer, practice))
    js.location.hash = "#/review"
