"""Entries as they are stored. The readers raise what a `Format` expects of damaged data."""

import re
from typing import Any

from solver.app.entry import upgrades
from solver.app.entry.form import Form
from solver.app.entry.open_games import OpenGames
from solver.app.entry.rows import Colours, Entry, Row, blank_entry
from solver.app.storage.saves import Format, expect
from solver.app.stored_language import read_language, write_language
from solver.language import ENGLISH
from solver.wordle.rules import Rules, rules_for


def read_text(value: object, alphabet: str, least: int, most: int) -> str:
    if not re.fullmatch(f"[{alphabet}]{{{least},{most}}}", text := expect(value, str)):
        raise ValueError(text)
    return text


def write_entry(entry: Entry) -> object:
    """Hard mode is left out: it is a setting, or a part of the game under review."""
    rules, rows = entry.rules, entry.rows[: entry.rows_begun]
    size = {"length": rules.length, "boards": rules.boards, "turns": rules.turns}
    language = {} if rules.language == ENGLISH else {"language": write_language(rules.language)}
    return {**size, **language, "rows": rows, "shown": entry.shown, "form": entry.form}


def read_entry(data: Any) -> Entry:
    length, boards, turns = (expect(data[name], int) for name in ("length", "boards", "turns"))
    rules = rules_for(length, boards, turns, language=read_language(data.get("language", ENGLISH.code)))
    rows = tuple(_read_row(row, rules) for row in data["rows"])
    if len(rows) > rules.turns or expect(data["shown"], int) not in range(rules.boards):
        raise ValueError("outside the game")
    green, yellow, grey = data["form"]
    form = Form(
        read_text(green, rules.language.alphabet + "_", 0, rules.length),
        expect(yellow, str),
        expect(grey, str),
    )
    return Entry(rules, rows + blank_entry(rules).rows[len(rows) :], data["shown"], form)


def _read_row(data: Any, rules: Rules) -> Row:
    letters, colours, coloured_as, pasted = data
    if len(colours) != rules.boards:
        raise ValueError("not colours for each board")
    return Row(
        read_text(letters, rules.language.alphabet, 0, rules.length),
        tuple(_read_colours(each, rules) for each in colours),
        read_text(coloured_as, rules.language.alphabet, 0, rules.length),
        expect(pasted, bool),
    )


def _read_colours(data: Any, rules: Rules) -> Colours:
    length, alphabet = rules.length, rules.language.alphabet
    marks, unsure, likely = data if len(data) > 2 else (*data, ())
    cols = tuple(range(length).index(expect(col, int)) for col in unsure)
    letters = tuple(read_text(each, alphabet, 0, len(alphabet)) for each in likely)
    return Colours("" if marks == "" else read_text(marks, "byg", length, length), cols, letters)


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
