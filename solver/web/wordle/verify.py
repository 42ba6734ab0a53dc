"""Where the data comes from, and checks of it that run in front of the reader."""

from collections.abc import Generator
from random import Random

import js

from solver.app.settings import checks as verify
from solver.app.settings.checks import Outcome, Request
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.view import markup
from solver.web.wordle.words import adviser_of

_CHECKS = {
    "words": ("The word list", "Is any five-letter word missing, added or changed?"),
    "filter": (
        "The words that fit",
        "Finds them the quick way, then checks every word by the game’s own rule.",
    ),
    "example": (
        "A known example",
        "CRANE with R yellow and E green, then SPEED all grey, must leave 35 words.",
    ),
    "requests": ("No clue is sent", "Looks at your browser’s own record of what this page has asked for."),
}


def build(page: Page) -> Screen:
    return VerifyScreen(page, markup("wordle/verify"))


class VerifyScreen(Screen):
    def show(self) -> None:
        self._draw({})
        self.page.tasks.run("verify", self._checks(), self._finished)

    def _checks(self) -> Generator[None, None, dict[str, Outcome]]:
        index, outcomes = adviser_of(self.page).index, dict[str, Outcome]()
        yield
        outcomes["words"] = verify.check_words(index.lexicon)
        self._draw(outcomes)
        yield
        outcomes["filter"] = yield from verify.check_filter(index, Random())
        outcomes["example"] = verify.check_example(index)
        yield
        outcomes["requests"] = _check_requests()
        return outcomes

    def _finished(self, outcomes: dict[str, Outcome]) -> None:
        self._draw(outcomes)
        failed = sum(not outcome.passed for outcome in outcomes.values())
        summary = (
            f"{failed} of {len(outcomes)} checks failed" if failed else f"All {len(outcomes)} checks passed"
        )
        self.patch(summary=summary)
        self.page.say(summary)

    def _draw(self, outcomes: dict[str, Outcome]) -> None:
        self.patch(
            summary="Checking…", checks=[_row(self.page, name, outcomes.get(name)) for name in _CHECKS]
        )

    def on_again(self, *_: object) -> None:
        self.show()


def _check_requests() -> Outcome:
    requests = [Request(entry.name, entry.startTime) for entry in js.performance.getEntriesByType("resource")]
    folder = js.URL.new(".", js.location.href).href
    return verify.check_requests(requests, folder, getattr(js.cluewise, "firstInput", None))


def _row(page: Page, name: str, outcome: Outcome | None) -> dict[str, object]:
    title, method = _CHECKS[name]
    result = "waiting" if outcome is None else "passed" if outcome.passed else "failed"
    details = outcome.details if outcome else ()
    return {
        "root": {"data-check": name, "data-result": result},
        "title": title,
        "result": result.capitalize(),
        "method": page.as_seen(method),
        "finding": outcome.finding if outcome else None,
        "evidence": bool(details),
        "details": "\n".join(details),
    }
