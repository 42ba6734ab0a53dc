"""Gets a player's own list ready, and says above any screen how far it is, or why it cannot be played."""

from collections.abc import Callable, Generator
from functools import cache
from itertools import count

import js

from solver.app.lists.advising import making_adviser
from solver.app.lists.shelf import Whole, fetch
from solver.errors import InputError
from solver.language import ENGLISH, Language
from solver.web.component import Component
from solver.web.page import Page
from solver.web.view import markup
from solver.web.wordle import words
from solver.wordle.adviser import Adviser
from solver.work import Work


class _Loader(Component):
    def __init__(self, page: Page) -> None:
        super().__init__(page, markup("wordle/lists/loading"))
        js.document.getElementById("screen").before(self.root)
        page.listen(js.window, "hashchange", lambda _: self.patch(root=False), capture=True)
        self._waits, self._is_chosen = count(), False
        self._begun: dict[Whole, Work[Adviser]] = {}
        """Work that is part done. It outlives a change of screen, and all who wait for one list share it."""

    def load(
        self, length: int, language: Language, then: Callable[[], object], on_failed: Callable[[], object]
    ) -> None:
        def start() -> None:
            self.page.tasks.run(f"list {next(self._waits)}", self._waiting(whole), finished, advanced)

        def advanced(done: float) -> None:
            name = whole.own.language.name
            label = f"Finding the best openers for “{name}”. This happens only once."
            self.patch(root=True, busy=True, label=label if done else f"Opening “{name}”…", problem=None)
            self.patch(ways=False)
            self["bar"].value = done

        def finished(_: None) -> None:
            self.patch(root=False)
            then()

        try:
            whole = fetch(self.page.device, language)
            if length != whole.own.length:
                raise InputError(f"“{language.name}” has only words of {whole.own.length} letters.")
        except InputError as error:
            self._refuse(language, str(error))
            on_failed()
            return
        if whole.own.takes_english:
            words.when_loaded(self.page, whole.own.length, start, on_failed)
        else:
            start()

    def _waiting(self, whole: Whole) -> Generator[float, None, None]:
        own, device = whole.own, self.page.device
        english = words.lexicon_of(own.length) if own.takes_english else None
        while not words.is_loaded(own.length, own.language):
            work = self._begun.pop(whole, None) or making_adviser(
                device, whole, english, self.page.settings.hard
            )
            try:
                done = next(work)
            except StopIteration as stop:
                words.serve(stop.value)
            else:
                self._begun[whole] = work
                yield done

    def _refuse(self, language: Language, problem: str) -> None:
        self._is_chosen = language.code == self.page.settings.language.code
        leave = "Play in English" if self._is_chosen else "Back to Solve"
        self.patch(root=True, busy=False, problem=problem, ways=True, leave=leave)
        self.page.say(problem)
        words.at_next_advice[:] = [lambda: self.patch(root=False)]

    def on_leave(self, *_: object) -> None:
        if self._is_chosen:
            self.page.change_settings(language=ENGLISH)
        if js.location.hash == "#/wordle":
            js.dispatchEvent(js.Event.new("hashchange"))
        else:
            js.location.hash = "#/wordle"


_loader = cache(_Loader)


def load(
    page: Page, length: int, language: Language, then: Callable[[], object], on_failed: Callable[[], object]
) -> None:
    _loader(page).load(length, language, then, on_failed)
