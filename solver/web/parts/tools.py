"""Undo, Redo and Clear."""

from typing import Any

from solver.web.component import Part
from solver.web.play import Play


class ToolsPart(Part):
    """Clear calls the screen's `on_clear`."""

    MARKUP = "parts/tools"

    def show(self, play: Play[Any], is_blank: bool) -> None:
        self._play = play
        usable = {"undo": play.can_undo, "redo": play.can_redo, "clear": not is_blank}
        self.patch(**{name: {"aria-disabled": None if can else "true"} for name, can in usable.items()})

    def on_undo(self, *_: object) -> None:
        self._play.undo()

    def on_redo(self, *_: object) -> None:
        self._play.redo()
