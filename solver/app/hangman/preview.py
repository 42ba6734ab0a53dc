"""A file that has been read but not yet kept, and what the page says of it."""

from collections import Counter
from typing import NamedTuple

from solver.app.hangman.findings import Line
from solver.app.hangman.wording import category_name
from solver.app.wording import counted, masked
from solver.banks import arrange
from solver.banks.alternatives import distinct_layouts
from solver.banks.document import Document
from solver.banks.guess import guess_layout
from solver.banks.layouts import LAYOUTS
from solver.errors import InputError
from solver.hangman.bank import Bank, Cell
from solver.hangman.letters import is_guessable, plain
from solver.hangman.offensive import is_offensive
from solver.hangman.progress import batches, stage
from solver.work import Work

CATEGORIES = 6
WORDS = 6
CLUES = 3
"""How many of each are shown."""


class Choice(NamedTuple):
    layout: str
    meaning: str
    example: str


class Preview(NamedTuple):
    document: Document
    layout: str
    choices: list[Choice]
    """The same for every layout of one document, so that none moves when another is picked."""
    bank: Bank | None = None
    """None if this layout cannot read the file. The summary then says why."""
    summary: str = ""
    categories: tuple[Line, ...] = ()
    clues: tuple[Line, ...] = ()
    notes: tuple[str, ...] = ()


def preview_of(document: Document, offensive: frozenset[str], layout: str | None = None) -> Work[Preview]:
    """Raises InputError if no layout gives anything to play."""
    likeliest = guess_layout(document)
    firsts = distinct_layouts(document)
    choices = [
        Choice(each, LAYOUTS[each], _example(firsts[each], offensive) if each in firsts else "")
        for each in dict.fromkeys([likeliest, *firsts])
    ]
    start = Preview(document, layout or likeliest, choices if len(choices) > 1 else [])
    try:
        bank = yield from stage(arrange(document, layout), 0, 0.8)
    except InputError as error:
        if not start.choices:
            raise
        return start._replace(summary=str(error))
    return (yield from stage(_describe(start, bank, offensive), 0.8, 1))


def _describe(start: Preview, bank: Bank, offensive: frozenset[str]) -> Work[Preview]:
    sizes: Counter[str] = Counter()
    firsts: dict[str, list[str]] = {name: [] for name in bank.categories[:CATEGORIES]}
    unplayable: list[str] = []
    flagged = 0
    for done, entries in batches(bank.entries):
        yield done
        for word, category, spelling in entries:
            sizes[category] += 1
            if category in firsts and sizes[category] <= WORDS:
                firsts[category].append(_shown(spelling, offensive))
            if not is_guessable(word):
                unplayable.append(spelling)
            flagged += is_offensive(word, offensive)
    categories = [
        Line(
            f"{category_name(name)} ({sizes[name]:,})",
            " · ".join([*words, "…"] if sizes[name] > WORDS else words),
        )
        for name, words in firsts.items()
    ]
    if more := len(bank.categories) - len(firsts):
        categories.append(Line(f"And {counted(more, 'more category', 'more categories')}"))
    clued = zip(bank.clues.items(), range(CLUES), strict=False)
    return start._replace(
        bank=bank,
        summary=_summary(bank),
        categories=tuple(categories),
        clues=tuple(Line(_shown(entry.spelling, offensive), clue) for (entry, clue), _ in clued),
        notes=(
            *bank.notes,
            *_warnings([_shown(each, offensive) for each in unplayable[:3]], len(unplayable), flagged),
        ),
    )


def _summary(bank: Bank) -> str:
    text = counted(len(bank.entries), "entry", "entries")
    if len(bank.categories) > 1:
        text += f" in {len(bank.categories):,} categories"
    return f"{text}, with {counted(len(bank.clues), 'clue')}" if bank.clues else text


def _warnings(examples: list[str], unplayable: int, flagged: int) -> list[str]:
    warnings = []
    if unplayable:
        named = ", ".join(repr(each[:30]) for each in examples)
        warnings.append(f"{counted(unplayable, 'entry', 'entries')} cannot be played with A to Z: {named}.")
    if flagged:
        warnings.append(
            f"{counted(flagged, 'entry is', 'entries are')} flagged as offensive and will not be dealt. "
            "Once the bank is kept, you can allow any of them."
        )
    return warnings


def _example(first: Cell, offensive: frozenset[str]) -> str:
    text = _shown(first.text[:30], offensive).upper()
    if first.category:
        text += f" in “{first.category[:30]}”"
    return f"{text}, with the clue “{first.clue[:40]}”" if first.clue else text


def _shown(text: str, offensive: frozenset[str]) -> str:
    return masked(text) if is_offensive(plain(text), offensive) else text
