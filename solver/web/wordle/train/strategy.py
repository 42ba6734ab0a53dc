"""The Wordle part of the strategy guide."""

from collections.abc import Generator

from solver.app.bar import Bar
from solver.app.train import strategy
from solver.app.wording import percent
from solver.language import ENGLISH
from solver.web.component import Part
from solver.web.page import Page
from solver.web.parts.bars import BarsPart
from solver.web.view import Element
from solver.web.wordle.parts.board import chips
from solver.web.wordle.train.example import ExamplePart
from solver.web.wordle.words import adviser_of

_EXAMPLES = {
    "repeated_example": strategy.REPEATED,
    "go_example": strategy.GO_FOR_IT,
    "test_example": strategy.TRAP,
    "hard_example": strategy.HARD_TRAP,
}


class WordleGuide(Part):
    MARKUP = "wordle/train/strategy"

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        self._anywhere = BarsPart(page, self["anywhere"])
        self._green_drawn = ""
        """What green was called when the guide was last filled in."""
        self._examples = [(ExamplePart(page, self[name]), game) for name, game in _EXAMPLES.items()]
        self._about_colours = [
            (each, each.textContent) for each in self.root.querySelectorAll("[data-colours]")
        ]

    def show(self) -> None:
        self.patch(english_only=self.page.settings.language != ENGLISH)
        if self._green_drawn != self.page.as_seen("green"):
            self._green_drawn = ""
            for example, game in self._examples:
                example.show(game)
            for element, text in self._about_colours:
                element.textContent = self.page.as_seen(text)
            self.page.tasks.run("wordle guide", self._fill_in(), lambda _: None)

    def _fill_in(self) -> Generator[None, None, None]:
        """From the top down, with everyday words and no past answers, so that it reads the same for all."""
        adviser = adviser_of(self.page, past=frozenset()).preferring(everyday=True)
        self._draw_odds((yield from strategy.letter_odds(adviser.lexicon)))
        yield
        self.patch(openers=(yield from strategy.on_openers(adviser)))
        self._draw_second_words((yield from strategy.second_words(adviser)))
        self.patch(
            go=(yield from strategy.on_going_for_it(adviser)),
            test=(yield from strategy.on_testing(adviser)),
            hard=self.page.as_seen((yield from strategy.on_hard_mode(adviser))),
            traps=[
                {"pattern": pattern, "letters": letters}
                for pattern, letters in (yield from strategy.traps(adviser.lexicon))
            ],
        )
        self._green_drawn = self.page.as_seen("green")

    def _draw_odds(self, odds: strategy.LetterOdds) -> None:
        self._anywhere.show(Bar(letter, share, percent(share)) for letter, share in odds.anywhere)
        self.patch(
            repeats=f"{percent(odds.repeated)} of answers use a letter twice. If you’re stuck, try that.",
            positions=[
                {"root": [{"letter": letter, "share": percent(share)} for letter, share in row]}
                for row in zip(*odds.by_position, strict=True)
            ],
        )

    def _draw_second_words(self, replies: list[strategy.SecondWord]) -> None:
        self.patch(
            second_words=[
                {
                    "link": {"href": strategy.example_link(game)},
                    "clue": chips(self.page, *game.clues[0]),
                    "chance": percent(chance),
                    "word": word,
                }
                for game, chance, word in replies
            ]
        )
