"""Each of several boards at a glance."""

from collections.abc import Sequence

from solver.app.wordle.advice.glances import glance
from solver.app.wordle.entry.rows import Entry
from solver.lexicon import Lexicon
from solver.web.component import Part
from solver.web.view import Content
from solver.wordle.reading import Reading


class OverviewPart(Part):
    """A tap on a board calls the screen's `on_show_board`."""

    MARKUP = "wordle/solve/overview"

    def show(self, lexicon: Lexicon, entry: Entry, readings: Sequence[Reading]) -> None:
        boards = range(len(readings)) if readings[1:] else ()
        items = [self._item(lexicon, entry, board, readings[board]) for board in boards]
        self.patch(root={"hidden": not items, "items": items, "--across": min(4, len(items))})

    def _item(self, lexicon: Lexicon, entry: Entry, board: int, reading: Reading) -> dict[str, Content]:
        seen = glance(lexicon, reading, bool(entry.uncoloured(board)), self.page.settings.no_spoilers)
        unsure = bool(entry.unsure(board))
        return {
            "root": {
                "value": str(board),
                "data-board": board + 1,
                "data-state": seen.state,
                "data-doubt": unsure,
                "aria-pressed": str(board == entry.shown).lower(),
            },
            "name": f"Board {board + 1}",
            "figure": "Check" if unsure else seen.figure,
            "unit": None if unsure else seen.unit,
            "state": seen.state if seen.state in ("solved", "certain") else None,
        }
