"""A word list, as the preview reads it, and what the page says of it."""

from collections import Counter
from collections.abc import Callable, Sequence

from solver.app.hangman.wording import category_name, word_count
from solver.app.preview import Choice, Outcome, Reader
from solver.app.wording import masked
from solver.banks import bank_of
from solver.banks.alternatives import distinct_layouts, doubt_about
from solver.banks.layouts import LAYOUTS, likeliest_layout, lines_of
from solver.hangman.bank import UNCATEGORIZED, Bank
from solver.hangman.letters import ALPHABET, is_guessable, plain, upper
from solver.hangman.offensive import is_offensive
from solver.hangman.steps import batches
from solver.messages import _, ngettext, numeral
from solver.tables.parts import OUT, Line, Word
from solver.tables.table import Table, has_letters, paced
from solver.work import Work, between

CATEGORIES = 4
WORDS = 6
CLUES = 2
"""How many of each are shown."""


class BankReader(Reader[Bank]):
    parts = ("word", "clue", "category", OUT)

    def __init__(
        self, offensive: Callable[[str], frozenset[str]], language: str = "", usual: str = "en"
    ) -> None:
        """`offensive` gives a language's words. The rest are as `bank_of` takes them."""
        self._offensive_in, self._language, self._usual = offensive, language, usual
        self._offensive, self._letters = offensive("en"), ALPHABET

    def choices(self, table: Table) -> Work[list[Choice]]:
        firsts = yield from distinct_layouts(table)
        return [Choice(name, _(LAYOUTS[name]), self._example(first)) for name, first in firsts.items()]

    def lines(self, table: Table, layout: str | None) -> Work[list[Line]]:
        return paced(lines_of(table, layout), len(table.rows))

    def outcome(self, table: Table, lines: Sequence[Line], layout: str | None) -> Work[Outcome[Bank]]:
        making = bank_of(lines, layout or likeliest_layout(table), table, self._language, self._usual)
        bank = yield from between(0, 0.8, making)
        self._offensive, self._letters = self._offensive_in(bank.alphabet.language), bank.alphabet.letters
        outcome = yield from between(0.8, 1, self._describe(bank))
        return outcome if layout else outcome._replace(doubt=doubt_about(lines, bank))

    def refusal(self, text: str) -> str:
        return "" if has_letters(text) else _("“{text}” has no letters to guess.").format(text=text[:40])

    def shown(self, text: str) -> str:
        return masked(text) if is_offensive(plain(text, self._letters), self._offensive) else text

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
                if not is_guessable(word, self._letters):
                    unplayable.append(spelling)
                flagged += is_offensive(word, self._offensive)
        title = category_name if bank.categories != (UNCATEGORIZED,) else lambda _name: _("Words")
        groups = [
            (f"{title(name)} ({numeral(sizes[name])})", " · ".join(words + ["…"] * (sizes[name] > WORDS)))
            for name, words in firsts.items()
        ]
        if more := len(bank.categories) - len(firsts):
            text = ngettext("And {count:,} more category", "And {count:,} more categories", more)
            groups.append((text.format(count=more), ""))
        clues = [(self.shown(entry.spelling), entry.clue) for entry in clued[:CLUES]]
        return Outcome(bank, _summary(bank, len(clued)), groups, clues, self._warnings(unplayable, flagged))

    def _warnings(self, unplayable: list[str], flagged: int) -> list[str]:
        warnings = []
        if count := len(unplayable):
            text = ngettext(
                "{count:,} word cannot be played with this list’s keys: {words}.",
                "{count:,} words cannot be played with this list’s keys: {words}.",
                count,
            )
            named = ", ".join(repr(self.shown(each)[:30]) for each in unplayable[:3])
            warnings.append(text.format(count=count, words=named))
        if flagged:
            text = ngettext(
                "{count:,} word is flagged as offensive and will not be dealt.",
                "{count:,} words are flagged as offensive and will not be dealt.",
                flagged,
            )
            remedy = _("Once the list is kept, you can allow any of them.")
            warnings.append(f"{text.format(count=flagged)} {remedy}")
        return warnings

    def _example(self, first: Word | None) -> str:
        if not first:
            return ""
        if first.category and first.clue:
            text = _("{word} in “{category}”, with the clue “{clue}”")
        elif first.clue:
            text = _("{word}, with the clue “{clue}”")
        else:
            text = _("{word} in “{category}”") if first.category else "{word}"
        word = upper(self.shown(first.text[:30]))
        return text.format(word=word, category=first.category[:30], clue=first.clue[:40])


def _summary(bank: Bank, clues: int) -> str:
    words, count = word_count(len(bank.entries)), len(bank.categories)
    if count > 1:
        text = ngettext("{words} in {count:,} category", "{words} in {count:,} categories", count)
        words = text.format(words=words, count=count)
    text = ngettext("{words}, with {count:,} clue", "{words}, with {count:,} clues", clues)
    return text.format(words=words, count=clues) if clues else words
