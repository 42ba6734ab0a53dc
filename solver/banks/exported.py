"""The list that a bank is exported and edited as. Its first line turns all guessing off."""

from solver.hangman.bank import UNCATEGORIZED, Bank, Entry
from solver.hangman.steps import batches
from solver.tables.formats.delimited import OWN_LIST
from solver.work import Work


def export_list(bank: Bank) -> Work[str]:
    categories: dict[str, list[str]] = {name: [] for name in bank.categories}
    for done, entries in batches(bank.entries):
        yield done
        for entry in entries:
            categories[entry.category].append(_line(entry))
    lines = [f"{OWN_LIST} [{bank.alphabet.tag}]: one word a line, with any clue after a |"]
    for name, members in categories.items():
        if bank.categories != (UNCATEGORIZED,):
            lines.append(f"\n[{name}]")
        lines += members
    return "\n".join(lines) + "\n"


def _line(entry: Entry) -> str:
    return f"{_quoted(entry.spelling)} | {_quoted(entry.clue)}" if entry.clue else _quoted(entry.spelling)


def _quoted(text: str) -> str:
    has_marks = text.startswith(('"', "#", "[")) or "|" in text or " - " in text
    return '"' + text.replace('"', '""') + '"' if has_marks else text
