"""Asks the player to check the tiles that a picture left in doubt, until they are changed or confirmed."""

from collections.abc import Sequence

from solver.app.wordle.screenshot import doubts_format, doubts_in, request_to_check, unsure_tiles
from solver.web.component import Part, Screen
from solver.web.view import Element
from solver.wordle.grid import Grid


class UnsurePart(Part):
    MARKUP = "wordle/parts/unsure"

    def __init__(self, screen: Screen, host: Element, route: str) -> None:
        super().__init__(screen.page, host)
        self._screen, self._format = screen, doubts_format(route)
        self._doubts = self._saved = self.page.tab.load(self._format)

    def add(self, grids: Sequence[Grid]) -> None:
        """Earlier doubts stay for Undo, unless this picture shows their rows again."""
        shown = {(row, clue) for grid in grids for row, clue in enumerate(grid.clues)}
        kept = (doubt for doubt in self._doubts if (doubt.row, doubt.clue) not in shown)
        self._doubts = (*kept, *doubts_in(grids))

    def show(self, boards: Sequence[Sequence[tuple[str, str]]]) -> list[list[tuple[int, int]]]:
        standing = tuple(doubt for doubt in self._doubts if any(map(doubt.standing, boards)))
        if standing != self._saved:
            self._saved = standing
            self.page.tab.save(self._format, standing)
        tiles = [unsure_tiles(standing, rows) for rows in boards]
        request = request_to_check(sum(map(len, tiles)))
        self.patch(root=bool(request), request=request)
        return tiles

    def on_checked(self, *_: object) -> None:
        self._doubts = tuple(doubt for doubt in self._doubts if doubt not in self._saved)
        tile = self._screen.root.querySelector("button[data-unsure]")
        self._screen.show()
        if tile:  # the button that had the focus has gone
            tile.focus()
        self.page.say("The tiles are confirmed.")
