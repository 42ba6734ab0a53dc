"""The best starting words, and a rating for any other, alone or with a fixed second word."""

from collections.abc import Iterable
from functools import partial

from solver.app.advice.names import named
from solver.app.entry.languages import length_in
from solver.app.train.openers import Ratings, lost_games, ratings, typed_words
from solver.errors import InputError
from solver.language import ENGLISH, ForeignLetterError, Language
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.view import Element, markup
from solver.web.wordle.parts.question import QuestionPart
from solver.web.wordle.words import adviser_of, is_loaded, when_loaded
from solver.wordle.adviser import Adviser
from solver.wordle.book import MODES
from solver.wordle.opener_search import searching_openers
from solver.wordle.pairs import Pair, best_partners
from solver.wordle.rules import Rules
from solver.wordle.search.passes import Advice


def build(page: Page) -> Screen:
    return OpenersScreen(page, markup("wordle/train/openers"))


class OpenersScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._rules = Rules(hard=page.settings.hard)
        self._question = QuestionPart(page, self["question"])
        self._first = self._second = ""
        self._found = Ratings()
        self._partners: list[Pair] = []
        self._is_searching = False
        self._basis: tuple[Adviser, Rules, str] | None = None
        """While this stays the same, the first word's rating and its partners are kept."""

    @property
    def _adviser(self) -> Adviser:
        return adviser_of(self.page, self._rules.length, language=self._rules.language)

    def show(self) -> None:
        language, tasks = self.page.settings.language, self.page.tasks
        length = length_in(language, self.page.device)
        if language != self._rules.language:
            self["first"].value = self["second"].value = ""
        self._rules = self._rules._replace(length=length, language=language)
        tasks.cancel("opener", "partners", "search")
        self._question.hide()
        self.patch(
            heading="Starting words" + f" · {language.native_name}" * (language != ENGLISH), searching=False
        )
        if not is_loaded(length, language):
            self.patch(openers=[], rating=False)
            when_loaded(self.page, length, self._show_if_open, language=language)
            return
        adviser = self._adviser
        self._is_searching = False
        problem = self._read_words()
        if (basis := (adviser, self._rules, self._first)) != self._basis:
            self._basis, self._found, self._partners = basis, Ratings(), []
        self._draw_table(adviser)
        self._draw_ratings(self._found._replace(pair=""))
        self.patch(rating=bool(problem or self._first), problem=problem, card=bool(self._first))
        if problem:
            self.page.say(problem)
        elif self._first:
            work = ratings(adviser, self._rules, self._first, self._second, self._found)
            tasks.run("opener", work, self._rated, self._draw_ratings)

    def _show_if_open(self) -> None:
        if self.root.isConnected:
            self.show()

    def _read_words(self) -> str | None:
        """Returns what is wrong with them, if anything."""
        try:
            typed = self["first"].value, self["second"].value
            self._first, self._second = typed_words(*typed, self._rules.length, self._rules.language)
        except InputError as error:
            if isinstance(error, ForeignLetterError):
                self._question.offer_language(error.language, partial(self._choose_language, error.language))
            self._first = self._second = ""
            return str(error)
        return "Type the first word too." if self._second and not typed[0].strip() else None

    def _choose_language(self, language: Language) -> None:
        """The words that led to it stay."""
        self._rules = self._rules._replace(language=language)
        self.page.choose_language(language)
        self.show()

    def _draw_table(self, adviser: Adviser) -> None:
        """A player's own list has none stored, so its openers are searched for."""

        def found(advice: Advice) -> None:
            self.patch(searching=False)
            self._draw_openers(
                adviser, [(each.word, each.expected_guesses, each.win_chance) for each in advice]
            )

        def advanced(share: float) -> None:
            self.patch(searching={"hidden": False, "value": share})

        self._draw_openers(adviser, stored := adviser.book(self._rules).openers)
        if not stored:
            self.page.tasks.run("search", searching_openers(adviser, self._rules), found, advanced)

    def _draw_openers(self, adviser: Adviser, openers: Iterable[tuple[str, float, float | None]]) -> None:
        self.patch(
            openers=[
                {
                    "root": {"data-word": word, "aria-current": "true" if word == self._first else None},
                    "name": named(adviser.lexicon, word),
                    "guesses": f"{guesses:.2f}",
                    "chance": lost_games(chance or 0),
                }
                for word, guesses, chance in openers
            ],
            any_words={"checked": self.page.settings.any_words},
            past=bool(adviser.lexicon.past),
            **{mode: {"aria-pressed": str(hard == self._rules.hard).lower()} for hard, mode in MODES.items()},
        )

    def _draw_ratings(self, found: Ratings, working: bool = True) -> None:
        self._found = found
        self.patch(opener=found.opener, pair=found.pair, working=working)
        self._draw_partners()

    def _rated(self, found: Ratings) -> None:
        self._draw_ratings(found, working=False)
        self.page.say(found.pair or found.opener)

    def _draw_partners(self) -> None:
        self.patch(
            find={
                "hidden": bool(self._partners) or not self._found.opener,
                "text": "Looking…" if self._is_searching else "Find its best partner",
                "aria-disabled": str(self._is_searching).lower(),
            },
            offer=bool(self._partners),
            partners=[
                {
                    "root": {
                        "data-word": pair.second,
                        "aria-pressed": str(pair.second == self._second).lower(),
                    },
                    "name": named(self._adviser.lexicon, pair.second),
                    "guesses": f"{pair.expected_guesses:.2f}",
                }
                for pair in self._partners
            ],
        )

    def _partnered(self, partners: list[Pair]) -> None:
        had_focus = self["find"].matches(":focus")
        self._partners, self._is_searching = partners, False
        self._draw_partners()
        if had_focus:
            self["partners"].querySelector("button").focus()
        self.page.say(f"Its best partner is {named(self._adviser.lexicon, partners[0].second)}.")

    def on_rate(self, *_: object) -> None:
        self.show()

    def on_find(self, *_: object) -> None:
        self._is_searching = True
        self._draw_partners()
        self.page.tasks.run("partners", best_partners(self._adviser, self._first), self._partnered)

    def on_partner(self, button: Element, _event: object) -> None:
        self["second"].value = button.getAttribute("data-word")
        self.show()

    def on_mode(self, button: Element, _event: object) -> None:
        self._rules = self._rules._replace(hard=button.value == MODES[True])
        self.show()
