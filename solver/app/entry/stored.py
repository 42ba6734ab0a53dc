"""An entry as it is stored: only the rows that are begun, and nothing that the helper filled in."""

import re
from typing import Annotated, NamedTuple, TypeAlias

from solver.app.entry.form import Form
from solver.app.entry.rows import Entry, Row, blank_entry
from solver.app.storage.codec import AS_ARRAY, Via, within
from solver.wordle.rules import UNTOLD, Rules, rules_for
from solver.words.word_set import ENGLISH_WORDS, WordSet

StoredRules: TypeAlias = Annotated[Rules, lambda rules: rules_for(*rules)]
PuzzleNumber: TypeAlias = Annotated[int, within(0, 999_999)] | None


class _Stored(NamedTuple):
    """Hard mode is left out: it is a setting, or a part of the game that holds the entry."""

    length: int
    boards: int
    turns: int
    rows: tuple[Annotated[Row, AS_ARRAY], ...]
    shown: int
    form: Annotated[Form, AS_ARRAY]
    word_set: WordSet = ENGLISH_WORDS
    gives_first: bool = False
    sequence: bool = False
    number: PuzzleNumber = None

    @property
    def is_sound(self) -> bool:
        words = [self.form.green.replace("_", ""), *(row.letters for row in self.rows)]
        words += (row.coloured_as for row in self.rows)
        colours = [each for row in self.rows for each in row.colours]
        return (
            len(self.rows) <= self.turns
            and self.shown in range(self.boards)
            and max(map(len, [self.form.green, *words])) <= self.length
            and not self.word_set.language.stray(
                "".join([*words, *(text for each in colours for text in each.likely)])
            )
            and all(len(row.colours) == self.boards for row in self.rows)
            and all(re.fullmatch(f"([byg]{{{self.length}}})?", each.marks) for each in colours)
            and all(col in range(self.length) for each in colours for col in each.unsure)
        )


def _entry(stored: _Stored) -> Entry:
    rules = rules_for(*stored[:3], False, stored.word_set, UNTOLD * stored.gives_first, stored.sequence)
    rows = stored.rows + blank_entry(rules).rows[len(stored.rows) :]
    return Entry(rules, rows, stored.shown, stored.form, number=stored.number)


def _stored(entry: Entry) -> _Stored:
    length, boards, turns, _hard, word_set, first, sequence = entry.rules
    rows = entry.said.rows[: entry.rows_begun]
    return _Stored(
        length, boards, turns, rows, entry.shown, entry.form, word_set, bool(first), sequence, entry.number
    )


StoredEntry: TypeAlias = Annotated[Entry, Via(_Stored, _entry, _stored)]
