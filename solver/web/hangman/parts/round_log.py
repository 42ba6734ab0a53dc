"""The log of finished hangman rounds."""

import js

from solver.app.bar import Bar
from solver.app.hangman.commentary import logged_line
from solver.app.hangman.findings import Line, listing
from solver.app.hangman.log import log_csv, summary
from solver.app.hangman.saves import LOG
from solver.app.storage.saves import Saves
from solver.app.wording import counted, percent
from solver.web.component import Part
from solver.web.hangman.parts.pages import PagesPart
from solver.web.page import Page
from solver.web.parts.bars import BarsPart
from solver.web.parts.confirm import ConfirmPart
from solver.web.parts.transfer import download
from solver.web.view import Element

RATES = ("So far", "Your letters, usually", "The best letters")


class RoundLogPart(Part):
    MARKUP = "hangman/parts/round_log"

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        self._rates = BarsPart(page, self["rates"])
        self._rounds = PagesPart(page, self["rounds"], "logged")
        self._confirm = ConfirmPart(page, self["confirm"], "Clear log…", "Yes, clear it", self._clear)

    def show(self, saves: Saves) -> None:
        self._saves, log = saves, saves.load(LOG)
        self._confirm.show()
        self._rounds.show(listing(log[::-1], lambda each: Line(each.round.answer, logged_line(each))))
        if not log:
            self.patch(filled=False, summary="The words that you finish will be listed here.")
            return
        won, *rates = summary(log)
        self.patch(filled=True, summary=f"You won {won} of {counted(len(log), 'round')}.")
        self._rates.show(Bar(label, rate, percent(rate)) for label, rate in zip(RATES, rates, strict=True))

    def on_export(self, *_: object) -> None:
        text = log_csv(self._saves.load(LOG), lambda time: js.Date.new(time).getTimezoneOffset())
        self.page.tasks.run("log", download("hangman-log.csv", text), self.page.say)

    def _clear(self) -> None:
        self._saves.save(LOG, LOG.default)
        self.show(self._saves)
        self["title"].focus()
        self.page.say("The log is cleared.")
