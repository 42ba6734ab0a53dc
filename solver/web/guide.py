"""The strategy guide. Each game brings its own part."""

from solver.web.component import Screen
from solver.web.hangman.parts.tips import HangmanGuide
from solver.web.page import Page
from solver.web.view import Element, markup
from solver.web.wordle.train.strategy import WordleGuide


def build(page: Page) -> Screen:
    return GuideScreen(page, markup("guide"))


class GuideScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._parts = WordleGuide(page, root), HangmanGuide(page, root)

    def show(self) -> None:
        for part in self._parts:
            part.show()
