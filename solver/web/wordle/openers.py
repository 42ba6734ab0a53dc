"""The ranking of starting words, and a rating for any other."""

from solver.app.wordle import coaching
from solver.errors import InputError
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.view import Element, markup
from solver.web.wordle.words import adviser_of
from solver.wordle.book import MODES
from solver.wordle.rules import Rules, parse_word, unfinished
from solver.wordle.search.passes import Suggestion


def build(page: Page) -> Screen:
    return OpenersScreen(page, markup("wordle/openers"))


class OpenersScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._rules = Rules(hard=page.settings.hard)

    def show(self) -> None:
        page, text = self.page, self["word"].value
        self.patch(
            rating=False,
            openers=[
                {
                    "root": {
                        "data-word": word,
                        "aria-current": "true" if word == text.strip().lower() else None,
                    },
                    "place": f"{place}.",
                    "name": word.upper(),
                    "guesses": f"{guesses:.3f}",
                    "chance": coaching.fine_percent(chance or 0),
                }
                for place, (word, guesses, chance) in enumerate(adviser_of(page).book(self._rules).openers, 1)
            ],
            **{mode: {"aria-pressed": str(hard == self._rules.hard).lower()} for hard, mode in MODES.items()},
        )
        page.tasks.cancel("opener")
        try:
            if not unfinished(text, page.lexicon.length):
                work = adviser_of(page).rate_opener(parse_word(text, page.lexicon.length), self._rules)
                page.tasks.run("opener", work, self._rated, self._rated)
        except InputError as error:
            self._tell(str(error), working=False)

    def _rated(self, opener: Suggestion) -> None:
        verdict = coaching.opener_verdict(
            self.page.lexicon, opener, adviser_of(self.page).book(self._rules).openers
        )
        self._tell(verdict, working=opener.win_chance is None)

    def _tell(self, text: str, working: bool) -> None:
        self.patch(rating=True, verdict=text, working=working)
        self.page.say(text)

    def on_rate(self, *_: object) -> None:
        self.show()

    def on_mode(self, button: Element, _event: object) -> None:
        self._rules = Rules(hard=button.value == MODES[True])
        self.show()
