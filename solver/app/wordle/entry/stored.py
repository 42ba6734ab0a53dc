"""Entries as they are stored. The readers raise what a `Format` expects of damaged data."""

import re
from typing import Any

from solver.app.saves import Format, expect
from solver.app.wordle.entry import upgrades
from solver.app.wordle.entry.form import Form
from solver.app.wordle.entry.open_games import OpenGames
from solver.app.wordle.entry.rows import Colours, Entry, Row, blank_entry
from solver.wordle.rules import Rules, rules_for


def read_text(value: object, alphabet: str, least: int, most: int) -> str:
    if not re.fullmatch(f"[{alphabet}]{{{least},{most}}}", text := expect(value, str)):
        raise ValueError(text)
    return text


def write_entry(entry: Entry) -> object:
    """Hard mode is left out: it is a setting, or a part of the game under review."""
    rules, rows = entry.rules, entry.rows[: entry.rows_begun]
    size = {"length": rules.length, "boards": rules.boards, "turns": rules.turns}
    return {**size, "rows": rows, "shown": entry.shown, "form": entry.form}


def read_entry(data: Any) -> Entry:
    rules = rules_for(expect(data["length"], int), expect(data["boards"], int), expect(data["turns"], int))
    rows = tuple(_read_row(row, rules) for row in data["rows"])
    if len(rows) > rules.turns or expect(data["shown"], int) not in range(rules.boards):
        raise ValueError("outside the game")
    green, yellow, grey = data["form"]
    form = Form(read_text(green, "a-z_", 0, rules.length), expect(yellow, str), expect(grey, str))
    return Entry(rules, rows + blank_entry(rules).rows[len(rows) :], data["shown"], form)


def _read_row(data: Any, rules: Rules) -> Row:
    letters, colours, coloured_as, pasted = data
    if len(colours) != rules.boards:
        raise ValueError("not colours for each board")
    return Row(
        read_text(letters, "a-z", 0, rules.length),
        tuple(_read_colours(each, rules.length) for each in colours),
        read_text(coloured_as, "a-z", 0, rules.length),
        expect(pasted, bool),
    )


def _read_colours(data: Any, length: int) -> Colours:
    marks, unsure = data
    cols = tuple(range(length).index(expect(col, int)) for col in unsure)
    return Colours("" if marks == "" else read_text(marks, "byg", length, length), cols)


def _read(data: Any) -> OpenGames:
    first, *others = map(read_entry, data)
    return OpenGames(first, tuple(others))


def _write(games: OpenGames) -> object:
    return list(map(write_entry, (games.entry, *games.others)))


ONE_BOARD = Format("board", OpenGames(), _read, _write, (upgrades.from_classic_rows, upgrades.from_one_board))
KNOWN_LETTERS = Format("letters", OpenGames(), _read, _write, (upgrades.from_one_board,))
SEVERAL_BOARDS = Format(
    "boards", OpenGames(blank_entry(rules_for(boards=4))), _read, _write, (upgrades.from_several_boards,)
)
