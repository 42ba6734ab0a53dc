"""A bank, as the preview reads it, and what the page says of it."""

from collections import Counter
from collections.abc import Sequence

from solver.app.hangman.wording import category_name
from solver.app.preview import Choice, Outcome
from solver.app.wording import counted, masked
from solver.banks import bank_of
from solver.banks.alternatives import distinct_layouts
from solver.banks.layouts import LAYOUTS, likeliest_layout, lines_of
from solver.hangman.bank import UNCATEGORIZED, Bank
from solver.hangman.letters import is_guessable, plain
from solver.hangman.offensive import is_offensive
from solver.hangman.progress import batches
from solver.tables.parts import OUT, Line, Part, Word
from solver.tables.table import Table, has_letters, paced
from solver.work import Work, between

CATEGORIES = 4
WORDS = 6
CLUES = 2
"""How many of each are shown."""


class BankReader:
    parts: Sequence[Part] = ("word", "clue", "category", OUT)

    def __init__(self, offensive: frozenset[str]) -> None:
        self._offensive = offensive

    def choices(self, table: Table) -> Work[list[Choice]]:
        firsts = yield from distinct_layouts(table)
        return [Choice(name, LAYOUTS[name], self._example(first)) for name, first in firsts.items()]

    def lines(self, table: Table, layout: str | None) -> Work[list[Line]]:
        return paced(lines_of(table, layout), len(table.rows))

    def outcome(self, table: Table, lines: Sequence[Line], layout: str | None) -> Work[Outcome[Bank]]:
        bank = yield from between(0, 0.8, bank_of(lines, layout or likeliest_layout(table), table.unit))
        return (yield from between(0.8, 1, self._describe(bank)))

    def refusal(self, text: str) -> str:
        return "" if has_letters(text) else f"“{text[:40]}” has no letters to guess."

    def shown(self, text: str) -> str:
        return masked(text) if is_offensive(plain(text), self._offensive) else text

    def _describe(self, bank: Bank) -> Work[Outcome[Bank]]:
        sizes: Counter[str] = Counter()
        firsts: dict[str, list[str]] = {name: [] for name in bank.categories[:CATEGORIES]}
        unplayable: list[str] = []
        clued = []
        flagged = 0
        for done, entries in batches(bank.entries):
            yield done
            clued += [entry for entry in entries if entry.clue]
            for word, category, spelling in entries:
                sizes[category] += 1
                if category in firsts and sizes[category] <= WORDS:
                    firsts[category].append(self.shown(spelling))
                if not is_guessable(word):
                    unplayable.append(spelling)
                flagged += is_offensive(word, self._offensive)
        title = category_name if bank.categories != (UNCATEGORIZED,) else lambda _: "Words"
        groups = [
            (f"{title(name)} ({sizes[name]:,})", " · ".join(words + ["…"] * (sizes[name] > WORDS)))
            for name, words in firsts.items()
        ]
        if more := len(bank.categories) - len(firsts):
            groups.append((f"And {counted(more, 'more category', 'more categories')}", ""))
        summary = counted(len(bank.entries), "word")
        summary += f" in {len(bank.categories):,} categories" * (len(bank.categories) > 1)
        summary += f", with {counted(len(clued), 'clue')}" * bool(clued)
        clues = [(self.shown(entry.spelling), entry.clue) for entry in clued[:CLUES]]
        return Outcome(bank, summary, groups, clues, self._warnings(unplayable, flagged))

    def _warnings(self, unplayable: list[str], flagged: int) -> list[str]:
        warnings = []
        if unplayable:
            named = ", ".join(repr(self.shown(each)[:30]) for each in unplayable[:3])
            warnings.append(f"{counted(len(unplayable), 'word')} cannot be played with A to Z: {named}.")
        if flagged:
            warnings.append(
                f"{counted(flagged, 'word is', 'words are')} flagged as offensive and will not be dealt. "
                "Once the list is kept, you can allow any of them."
            )
        return warnings

    def _example(self, first: Word | None) -> str:
        if not first:
            return ""
        text = self.shown(first.text[:30]).upper()
        if first.category:
            text += f" in “{first.category[:30]}”"
        return f"{text}, with the clue “{first.clue[:40]}”" if first.clue else text
