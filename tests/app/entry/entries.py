"""Entries for tests, from the command line's notation."""

from solver.app.entry.rows import blank_entry, entry_of
from solver.wordle.notation import parse_boards
from solver.wordle.rules import rules_for

SHARE = "Wordle 1,010 3/6*\n\n⬛🟨⬛⬛🟩\n⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"


def blank(boards=1):
    return blank_entry(rules_for(boards=boards))


def entered(text):
    return entry_of(parse_boards(text.split(), rules_for(boards=text.split()[0].count(",") + 1)))


def alike(text, boards):
    """The same marks on every board."""
    clues = (clue.split("=") for clue in text.split())
    return entered(" ".join(f"{guess}={','.join([marks] * boards)}" for guess, marks in clues))
