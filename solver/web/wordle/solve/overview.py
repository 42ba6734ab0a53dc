"""All of several boards at once, each as a small grid with its count."""

from collections.abc import Collection, Generator, Sequence

from solver.app.advice.glances import glance
from solver.app.entry.rows import Entry
from solver.lexicon import Lexicon
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.web.wordle.parts.board_row import tile_text
from solver.wordle.reading import Reading
from solver.work import finish

_Grid = list[tuple[str, str]]
"""The letters and marks of each row."""


class OverviewPart(Part):
    """A tap on a board calls the screen's `on_show_board`."""

    MARKUP = "wordle/solve/overview"

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        self._grids: list[_Grid] = []
        """What each grid was drawn from. There are hundreds of tiles, and a move changes few."""

    def show(
        self, lexicon: Lexicon, entry: Entry, readings: Sequence[Reading], filled: Collection[int]
    ) -> None:
        """`filled` are the boards whose newest colours the helper filled in."""
        boards, rules = range(len(readings)) if readings[1:] else range(0), entry.rules
        grids = [[(entry.rows[row].letters, entry.given(row, n)) for row in entry.counted(n)] for n in boards]
        items = [self._item(lexicon, entry, board, readings[board], board in filled) for board in boards]
        sizes = {"--length": rules.length, "--turns": rules.turns, "--played": len(entry.whole_rows)}
        self.patch(root={"hidden": not items, "items": items, "data-boards": len(items), **sizes})
        self._grids = (self._grids + [[] for _ in grids])[: len(grids)]
        self.page.tasks.cancel("grids")
        if sum(map(len, grids)) - sum(map(len, self._grids)) > len(grids):  # a whole game has come at once
            self.page.tasks.run("grids", self._drawing(grids), lambda _: None)
        else:
            finish(self._drawing(grids))

    def _drawing(self, grids: list[_Grid]) -> Generator[None, None, None]:
        for board, grid in enumerate(grids):
            if grid != self._grids[board]:
                self._grids[board], rows = grid, [{"root": _tiles(*row)} for row in grid]
                self.patch(root=[{"rows": rows} if each == board else {} for each in range(len(grids))])
                yield

    def _item(
        self, lexicon: Lexicon, entry: Entry, board: int, reading: Reading, filled: bool
    ) -> dict[str, Content]:
        seen = glance(lexicon, reading, bool(entry.uncoloured(board)), self.page.settings.no_spoilers)
        unsure = bool(entry.unsure(board))
        return {
            "root": {
                "value": str(board),
                "data-board": board + 1,
                "data-state": seen.state,
                "data-doubt": unsure,
                "data-filled": filled,
                "aria-pressed": str(board == entry.shown).lower(),
            },
            "name": f"Board {board + 1}",
            "figure": "Check" if unsure else seen.figure,
            "unit": None if unsure else seen.unit,
            "state": seen.state if seen.state in ("solved", "certain") else None,
        }


def _tiles(letters: str, marks: str) -> list[dict[str, Content]]:
    return [
        {"root": {"text": tile_text(letter), "data-mark": marks[col : col + 1] or None}}
        for col, letter in enumerate(letters)
    ]
