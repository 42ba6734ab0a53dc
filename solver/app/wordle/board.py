"""The rows as the player fills them in. Each change returns a new board."""

import re
from typing import Any, NamedTuple

from solver.app.saves import expect
from solver.wordle.facts import known_greens
from solver.wordle.reading import changed_tiles
from solver.wordle.rules import GREEN, GREY, MARKS, Clue, Clues, Rules, fold

ANY_LETTER, NO_LETTER = "*", "."


class Row(NamedTuple):
    letters: str
    marks: str
    """One for each tile, with or without a letter."""
    owners: str
    """The letter that each mark was given to, so that a letter deleted and typed again keeps its mark.

    Pasted marks belong to ANY_LETTER."""

    @property
    def full(self) -> bool:
        return len(self.letters) == len(self.marks)

    @property
    def pasted(self) -> bool:
        return ANY_LETTER in self.owners

    @property
    def begun(self) -> bool:
        return bool(self.letters) or self.pasted


class Board(NamedTuple):
    rows: tuple[Row, ...]

    @property
    def length(self) -> int:
        return len(self.rows[0].marks)

    @property
    def rules(self) -> Rules:
        """Those that its shape shows."""
        return Rules(length=self.length, turns=len(self.rows))

    @property
    def clues(self) -> Clues:
        return tuple(Clue(row.letters, row.marks) for row in self.rows if row.full)

    @property
    def numbers(self) -> list[int]:
        """Each clue's row, from 1."""
        return [number for number, row in enumerate(self.rows, 1) if row.full]

    @property
    def next_row(self) -> int | None:
        return next((place for place, row in enumerate(self.rows) if not row.full), None)

    @property
    def rows_begun(self) -> int:
        """How many rows there are down to the last that holds anything."""
        return max((number for number, row in enumerate(self.rows, 1) if row.begun), default=0)

    @property
    def blank(self) -> bool:
        return not self.rows_begun

    def greens_above(self, place: int) -> dict[int, str]:
        return known_greens(Board(self.rows[:place]).clues)

    def with_row(self, place: int, row: Row) -> "Board":
        return Board((*self.rows[:place], row, *self.rows[place + 1 :]))

    def without_row(self, place: int) -> "Board":
        return self.with_row(place, empty_row(self.length))


def empty_row(length: int) -> Row:
    return Row("", GREY * length, NO_LETTER * length)


def empty_board(rules: Rules) -> Board:
    return Board((empty_row(rules.length),) * rules.turns)


def board_of(clues: Clues, rules: Rules) -> Board:
    rows = tuple(Row(guess, marks, guess) for guess, marks in clues)
    return Board(rows + empty_board(rules).rows[len(rows) :])


def letters_in(text: str) -> str:
    """In lower case, without accents."""
    return re.sub("[^a-z]", "", fold(text))


def typing_fault(text: str, length: int) -> str | None:
    """Why some of the text will not be taken."""
    letters = letters_in(text)
    if len(letters) != len("".join(fold(text).split())):
        return "Use only the letters A to Z."
    if len(letters) > length:
        return f"{letters[:20].upper()} is too long: a word has only {length} letters."
    return None


def typed(board: Board, place: int, text: str) -> Board:
    """Set a row's letters. A new letter starts grey, or green if a row above has shown it there."""
    letters, row, greens = letters_in(text)[: board.length], board.rows[place], board.greens_above(place)
    if not letters and not row.pasted:
        return board.without_row(place)
    if row.full and _gap(row.letters, letters_in(text)) is not None:
        return board  # no room for one more letter
    row = row if row.pasted else _shifted(row, letters)
    marks, owners = list(row.marks), list(row.owners)
    for col, letter in enumerate(letters):
        if owners[col] not in (letter, ANY_LETTER):
            marks[col], owners[col] = GREEN if greens.get(col) == letter else GREY, letter
    return board.with_row(place, Row(letters, "".join(marks), "".join(owners)))


def _shifted(row: Row, letters: str) -> Row:
    """When one letter is deleted or inserted, the marks after it move with their letters."""
    tiles = list(zip(row.marks, row.owners, strict=True))
    if (col := _gap(letters, row.letters)) is not None:
        tiles.insert(len(letters), tiles.pop(col))
    elif (col := _gap(row.letters, letters)) is not None:
        tiles.insert(col, tiles.pop(len(row.letters)))
    return Row(row.letters, *map("".join, zip(*tiles, strict=True)))


def _gap(shorter: str, longer: str) -> int | None:
    """The place of the one letter that `shorter` lacks, if that is all that differs."""
    cols = reversed(range(len(longer))) if len(longer) == len(shorter) + 1 else ()
    return next((col for col in cols if longer[:col] + longer[col + 1 :] == shorter), None)


def tapped(board: Board, place: int, col: int) -> Board:
    row = board.rows[place]
    if col >= len(row.letters):
        return board
    following = MARKS[(MARKS.index(row.marks[col]) + 1) % len(MARKS)]
    return board.with_row(place, row._replace(marks=row.marks[:col] + following + row.marks[col + 1 :]))


def remarked(board: Board, clues: Clues) -> Board:
    """Give the full rows these clues' marks."""
    for number, clue in zip(board.numbers, clues, strict=True):
        board = board.with_row(number - 1, board.rows[number - 1]._replace(marks=clue.marks))
    return board


def differing_tiles(board: Board, clues: Clues) -> list[tuple[int, int]]:
    """The row and column of each tile that `remarked` would change."""
    return [(board.numbers[row] - 1, col) for row, col in changed_tiles(board.clues, clues)]


def read_text(value: object, alphabet: str, least: int, most: int) -> str:
    """Stored letters or marks. Like `read_board`, it raises what a `Format` expects of damaged data."""
    if not re.fullmatch(f"[{alphabet}]{{{least},{most}}}", text := expect(value, str)):
        raise ValueError(text)
    return text


def read_board(data: Any, rules: Rules) -> Board:
    full = rules.length
    rows = tuple(
        Row(
            read_text(letters, "a-z", 0, full),
            read_text(marks, "byg", full, full),
            read_text(owners, "a-z*.", full, full),
        )
        for letters, marks, owners in data
    )
    if len(rows) != rules.turns:
        raise ValueError("not a whole board")
    return Board(rows)
