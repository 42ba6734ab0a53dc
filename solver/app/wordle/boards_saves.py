"""The open games of several boards, one of each size, as they are stored."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from solver.app.saves import Format, expect
from solver.app.wordle.board import read_text
from solver.app.wordle.boards import Cell, Panel, Turn
from solver.errors import InputError
from solver.wordle.rules import BOARDS, CLASSIC, Rules, rules_for

SIZES = BOARDS[1:]


class OpenGames(NamedTuple):
    size: int = 4
    """The number of boards in the game that was open last."""
    panels: Mapping[int, Panel] = {}

    def of_size(self, size: int) -> Panel:
        return self.panels.get(size) or Panel(rules_for(boards=size))

    def with_open(self, panel: Panel) -> "OpenGames":
        return OpenGames(panel.rules.boards, {**self.panels, panel.rules.boards: panel})


def _write(games: OpenGames) -> object:
    panels = [
        {"boards": size, "turns": panel.rules.turns, "shown": panel.shown, "rows": panel.turns}
        for size, panel in games.panels.items()
    ]
    return {"open": games.size, "games": panels}


def _read(data: Any) -> OpenGames:
    panels = {panel.rules.boards: panel for panel in map(_read_panel, expect(data["games"], list))}
    if not {expect(data["open"], int), *panels} <= set(SIZES):
        raise ValueError("not a game of several boards")
    return OpenGames(data["open"], panels)


def _read_panel(data: Any) -> Panel:
    try:
        rules = rules_for(CLASSIC.length, expect(data["boards"], int), expect(data["turns"], int))
    except InputError as error:
        raise ValueError(str(error)) from None
    turns = tuple(_read_turn(row, rules) for row in expect(data["rows"], list))
    if len(turns) > rules.turns or expect(data["shown"], int) not in range(rules.boards):
        raise ValueError("outside the game")
    return Panel(rules, turns, data["shown"])


def _read_turn(data: Any, rules: Rules) -> Turn:
    letters, stored = data
    cells = tuple(
        Cell(read_text(marks, "byg", 0, rules.length), expect(given, bool)) for marks, given in stored
    )
    if len(cells) != rules.boards or any(len(cell.marks) != rules.length for cell in cells if any(cell)):
        raise ValueError("not marks for each board")
    return Turn(read_text(letters, "a-z", 0, rules.length), cells)


OPEN_GAMES = Format("boards", OpenGames(), _read, _write)
