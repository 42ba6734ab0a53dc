"""The word banks: loading, keeping and sharing them, and the audit of the chosen one."""

from collections.abc import Callable, Iterator
from random import Random

import js

from solver.app.bar import Bar
from solver.app.hangman.dealer import Dealer
from solver.app.hangman.findings import ESTIMATED, Listing, entry_lines, findings, flagged_lines
from solver.app.hangman.library import OpenBank
from solver.app.hangman.saves import BUILT_IN, QUERY
from solver.app.hangman.wording import opening_line
from solver.app.wording import counted, percent
from solver.hangman.audit import Audit
from solver.hangman.export import audit_csv, audit_json
from solver.web.component import Screen
from solver.web.hangman.parts.bank_card import BankCardPart
from solver.web.hangman.parts.bank_loader import BankLoaderPart, Edit
from solver.web.hangman.parts.category import CategoryPart
from solver.web.hangman.parts.library import library_of
from solver.web.hangman.parts.pages import PagesPart
from solver.web.hangman.parts.share import SharePart
from solver.web.page import Page
from solver.web.parts.bars import BarsPart
from solver.web.parts.transfer import download
from solver.web.parts.working import WorkingPart
from solver.web.view import Element, markup
from solver.work import Work, between

EXPORTS = {"csv": audit_csv, "json": audit_json}
COUNTED = ("problems", "no_vowel", "within", "across")
LISTS = (*COUNTED, "openings", "longest", "hardest")


def build(page: Page) -> Screen:
    return AuditScreen(page, markup("hangman/audit"))


class AuditScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._library = library_of(page)
        self._card = BankCardPart(page, self["card"], changed=self.show, edit=self._edit)
        self._loader = BankLoaderPart(page, self["loader"], keep=self._card.keep, share=self._share_kept)
        self._words = PagesPart(page, self["words"], "listed")
        self._audited = self._to_share = ""
        self._flagged = PagesPart(page, self["flagged"], "flagged", self._toggle_allowed)
        self._share = SharePart(page, self["share"])
        self._working = WorkingPart(page, self["working"], page.notify)
        self._exporting = WorkingPart(page, self["exporting"], page.notify)
        self._categories = CategoryPart(page, self["categories"], "All", self._chart_letters)
        self._coverage, self._lengths = BarsPart(page, self["coverage"]), BarsPart(page, self["lengths"])
        self._lists = {name: PagesPart(page, self[name], name.replace("_", "-")) for name in LISTS}

    def show(self) -> None:
        self._card.show()
        self.patch(flagged_card=False)
        self._open(self._flagged.show)
        self._loader.resume()

    def refresh(self) -> None:
        if self._library.kept.all != self._banks:
            self.show()

    def paste(self, text: str, place: int | None = None) -> None:
        self._loader.offer(text)

    def _edit(self, edit: Edit) -> None:
        self._loader.edit(edit)

    def _share_kept(self) -> None:
        self._to_share = self._card.place
        self.show()

    def _open(self, list_flagged: Callable[[Listing], None]) -> None:
        self._banks = self._library.kept.all
        self._exporting.stop()
        self._working.stop()
        self.patch(report=False, list_card=False)
        if self._card.is_damaged:
            self._share.show(None)
        else:
            self._working.run("Auditing…", self._examine(list_flagged), self._reported)

    def _examine(self, list_flagged: Callable[[Listing], None]) -> Work[Audit]:
        source = yield from between(0, 0.1, self._library.open(self._card.place))
        self._share.show(source)
        if self._to_share == source.place:
            self._to_share = ""
            self._share.share_bank()
        self._words.show(entry_lines(source.bank.entries))
        self.patch(list_card=source.place != BUILT_IN)
        self._categories.show(source.bank.categories, None)
        flagged = yield from between(0.1, 0.15, source.flagged())
        list_flagged(flagged_lines(flagged, source.saved.allowed))
        self.patch(flagged_card=bool(flagged))
        return (yield from between(0.15, 1, self._report(source)))

    def _toggle_allowed(self, word: str) -> None:
        kept, place = self._library.kept, self._card.place
        if saved := kept.all.get(place):
            kept.allow(place, word, allowed=word not in saved.allowed)
            self._card.show()
            self._open(self._flagged.update)

    def _report(self, source: OpenBank) -> Work[Audit]:
        """The drawing pauses too, since all of it at once would stall the page."""
        self._audit = audit = yield from source.audit()
        entries = audit.overall.entries
        self.patch(
            entries=f"{entries:,}",
            distinct=f"{audit.distinct:,}",
            with_a_or_e=_share(audit.with_a_or_e, entries),
            category_count=f"{len(audit.categories):,}",
            estimated=None if audit.hardest_exact else ESTIMATED,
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
        if self._audited != self._card.place:  # the built-in bank is here only for its audit
            self._audited = self._card.place
            self["report"].open = self._audited == BUILT_IN
        problems = f": {counted(len(audit.problems), 'problem')}" if audit.problems else ""
        self.patch(report=True, audited=f"Audit of {self._card.name}{problems}")
        entries = counted(audit.overall.entries, "word")
        self.page.say(f"{self._card.name}: {entries}, {counted(len(audit.problems), 'problem')}.")

    def _chart_letters(self, category: str) -> None:
        letters = self._audit.categories.get(category, self._audit.overall)
        entries = letters.entries
        self.patch(opening=f"{counted(entries, 'word')}: {opening_line(letters)}.")
        self._coverage.show(
            Bar(letter.upper(), count / entries, _share(count, entries))
            for letter, count in letters.commonest
        )

    def on_export(self, button: Element, _event: object) -> None:
        save = download(f"hangman-audit.{button.value}", EXPORTS[button.value](self._audit))
        self._exporting.run("Exporting…", save, self.page.say)

    def on_play(self, *_: object) -> None:
        table = Dealer(self.page.device, self._library, Random())
        table.choose(table.choices._replace(bank=self._card.place, category=""))
        table.clear()
        js.location.hash = "#/hangman"

    def on_solve(self, *_: object) -> None:
        self.page.tab.update(QUERY, lambda query: query._replace(source=self._card.place, category=""))
        js.location.hash = "#/hangman-solver"


def _share(count: int, entries: int) -> str:
    return f"{count:,} · {percent(count / entries)}"


def _length_bars(audit: Audit) -> Iterator[Bar]:
    most = max(audit.lengths.values())
    for length, count in audit.lengths.items():
        yield Bar(str(length), count / most, _share(count, audit.overall.entries))
