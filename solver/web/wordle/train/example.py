"""A small board that is a link to the same game in the helper."""

from solver.app.train.strategy import example_link
from solver.web.component import Part
from solver.web.wordle.parts.board import chips
from solver.wordle.game import Game


class ExamplePart(Part):
    MARKUP = "wordle/train/example"

    def show(self, game: Game) -> None:
        self.patch(
            root={"href": example_link(game)},
            clues=[{"root": chips(self.page, *clue)} for clue in game.clues],
        )
