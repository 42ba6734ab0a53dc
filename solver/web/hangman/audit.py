"""The audit of the built-in bank or the user's own."""

from collections.abc import Iterator
from random import Random

import js

from solver.app.hangman.findings import findings
from solver.app.hangman.library import BUILT_IN_NAME, OpenBank
from solver.app.hangman.saves import QUERY, SavedBank
from solver.app.hangman.table import Table
from solver.app.hangman.wording import opening_line
from solver.app.wording import counted, percent
from solver.hangman.audit import Audit
from solver.hangman.export import audit_csv, audit_json
from solver.web.component import Screen
from solver.web.hangman.parts.bank_loader import BankLoaderPart
from solver.web.hangman.parts.category import CategoryPart
from solver.web.hangman.parts.library import library_of
from solver.web.hangman.parts.pages import PagesPart
from solver.web.page import Page
from solver.web.parts.bars import Bar, BarsPart
from solver.web.parts.confirm import ConfirmPart
from solver.web.parts.transfer import download
from solver.web.parts.working import WorkingPart
from solver.web.view import Element, markup
from solver.work import Work

EXPORTS = {"csv": audit_csv, "json": audit_json}
COUNTED = ("problems", "no_vowel", "within", "across")
LISTS = (*COUNTED, "openings", "longest", "hardest")


def build(page: Page) -> Screen:
    return AuditScreen(page, markup("hangman/audit"))


class AuditScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._library = library_of(page)
        self._loader = BankLoaderPart(page, self["loader"], lambda: self._switch(own=True))
        self._working = WorkingPart(page, self["working"], page.notify)
        self._exporting = WorkingPart(page, self["exporting"], page.notify)
        self._categories = CategoryPart(page, self["categories"], "All", self._chart_letters)
        self._coverage, self._lengths = BarsPart(page, self["coverage"]), BarsPart(page, self["lengths"])
        self._lists = {name: PagesPart(page, self[name], name.replace("_", "-")) for name in LISTS}
        self._confirm = ConfirmPart(page, self["confirm"], "Remove…", "Yes, remove it", self._remove)
        self._prefer_own = True

    @property
    def _own(self) -> bool:
        return self._prefer_own and self._saved is not None

    def show(self) -> None:
        self._saved: SavedBank | None = self._library.saved
        saved, own = self._saved, self._own
        self._exporting.stop()
        self._confirm.show()
        self.patch(
            banks=bool(saved),
            confirm=own,
            built_in={"aria-pressed": str(not own).lower()},
            own={"aria-pressed": str(own).lower()},
            name=saved.name if saved and own else BUILT_IN_NAME,
            unstored=own and self._library.for_this_visit,
            notes=[],
            report=False,
        )
        self._working.run("Opening the bank…", self._library.open(own), self._opened)
        self._loader.resume()

    def refresh(self) -> None:
        if self._library.saved is not self._saved:
            self.show()

    def paste(self, text: str, place: int | None = None) -> None:
        self._loader.offer(text)

    def _opened(self, source: OpenBank) -> None:
        self.patch(notes=[{"root": note} for note in source.bank.notes])
        self._categories.show(source.bank.categories, None)
        self._working.run("Auditing…", self._report(source), self._reported)

    def _report(self, source: OpenBank) -> Work[Audit]:
        """The drawing pauses too, since all of it at once would stall the page."""
        self._audit = audit = yield from source.audit()
        entries = audit.overall.entries
        self.patch(
            entries=f"{entries:,}",
            distinct=f"{audit.distinct:,}",
            with_a_or_e=_share(audit.with_a_or_e, entries),
            category_count=f"{len(audit.categories):,}",
        )
        self._chart_letters("")
        yield 1
        self._lengths.show(_length_bars(audit))
        for name, lines in findings(audit).items():
            yield 1
            self._lists[name].show(lines)
            if name in COUNTED:
                self.patch(**{f"{name}_size": f"{lines.size:,}" if lines.size else None})
        return audit

    def _reported(self, audit: Audit) -> None:
        self.patch(report=True)
        entries = counted(audit.overall.entries, "entry", "entries")
        self.page.say(f"{self['name'].textContent}: {entries}, {counted(len(audit.problems), 'problem')}.")

    def _chart_letters(self, category: str) -> None:
        letters = self._audit.categories.get(category, self._audit.overall)
        entries = letters.entries
        self.patch(opening=f"{counted(entries, 'entry', 'entries')}: {opening_line(letters)}.")
        self._coverage.show(
            Bar(letter.upper(), count / entries, _share(count, entries))
            for letter, count in letters.commonest
        )

    def _switch(self, *, own: bool) -> None:
        self._prefer_own = own
        self.show()
        self["name"].focus()

    def on_bank(self, button: Element, _event: object) -> None:
        self._prefer_own = button.value == "own"
        self.show()

    def on_export(self, button: Element, _event: object) -> None:
        save = download(f"hangman-audit.{button.value}", EXPORTS[button.value](self._audit))
        self._exporting.run("Exporting…", save, self.page.say)

    def on_play(self, *_: object) -> None:
        table = Table(self.page.device, self._library, Random())
        table.choose(table.choices._replace(own=self._own, category=""))
        table.clear()
        js.location.hash = "#/hangman"

    def on_solve(self, *_: object) -> None:
        source = "own" if self._own else "built-in"
        self.page.tab.update(QUERY, lambda query: query._replace(source=source, category=""))
        js.location.hash = "#/hangman-solver"

    def _remove(self) -> None:
        self._library.remove()
        self._switch(own=False)


def _share(count: int, entries: int) -> str:
    return f"{count:,} · {percent(count / entries)}"


def _length_bars(audit: Audit) -> Iterator[Bar]:
    most = max(audit.lengths.values())
    for length, count in audit.lengths.items():
        yield Bar(str(length), count / most, _share(count, audit.overall.entries))
