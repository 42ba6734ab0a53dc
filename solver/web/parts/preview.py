"""Shows what became of every line of a file, and lets a tap change it. It serves any kind of list."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic

from solver.app import preview as previews
from solver.app.preview import Piece, Preview
from solver.errors import InputError
from solver.tables import parts
from solver.web.component import Part
from solver.web.page import Page
from solver.web.parts.working import WorkingPart
from solver.web.view import Content, Element
from solver.work import Result, Work

PAGE = 8
_LONGEST = 120


class PreviewPart(Part, Generic[Result]):
    MARKUP = "parts/preview"
    EVENTS = ("click", "input", "submit")

    def __init__(
        self,
        page: Page,
        host: Element,
        *,
        keep: Callable[[Result, str, str], object],
        cancel: Callable[[], object],
    ) -> None:
        """`keep` gets the result, the name and the label of the button. It may raise InputError."""
        super().__init__(page, host)
        self._keep, self._cancel = keep, cancel
        self._working = WorkingPart(page, self["working"], self._refuse)
        self._preview: Preview[Result] | None = None
        self._changes: list[Callable[[Preview[Result]], Work[Preview[Result]]]] = []
        self._found: list[Piece] | None = None
        self._actions: Sequence[str] = ()
        self._start = 0

    @property
    def is_open(self) -> bool:
        return self._preview is not None

    def open(self, preview: Preview[Result], actions: Sequence[str], name: str | None = None) -> None:
        """`actions` label the buttons that keep it. With no name, none is asked for."""
        self._actions, self._changes, self._found, self._start = actions, [], None, 0
        self.patch(name={"value": name or ""}, naming=name is not None, find={"value": ""})
        self._show(preview)
        self["summary"].focus()

    def hide(self) -> None:
        self._working.stop()
        self._preview, self._changes = None, []
        self.patch(root=False)

    def resume(self) -> None:
        """Go on with the changes that wait, such as after a change of route."""
        if self._preview and self._changes:
            self._working.run("Reading…", self._changes[0](self._preview), self._changed)

    def _change(self, change: Callable[[Preview[Result]], Work[Preview[Result]]]) -> None:
        """Taps wait their turn, so that none is lost on a long list."""
        self._changes.append(change)
        if len(self._changes) == 1:
            self.resume()

    def _changed(self, preview: Preview[Result]) -> None:
        del self._changes[:1]
        if self._preview and preview.pieces is not self._preview.pieces:  # another layout has other lines
            self._changes, self._found, self._start = [], None, 0
            self.patch(find={"value": ""})
            self["summary"].scrollIntoView(block="nearest")
        self._show(preview)
        self.resume()

    def _refuse(self, reason: str) -> None:
        self._changes = []
        self._draw_lines()
        self.patch(message=reason)
        self["message"].scrollIntoView(block="nearest")
        self.page.say(reason)

    def _show(self, preview: Preview[Result]) -> None:
        self._preview, outcome = preview, preview.outcome
        summary = outcome.summary if outcome else preview.problem
        chosen = preview.layout or (preview.choices and preview.choices[0].layout)
        columns = previews.columns_of(preview)
        buttons = [
            {"text": label, "value": label, "type": "submit", "data-click": None, "disabled": not outcome}
            | {"class": None if place else "primary"}
            for place, label in enumerate(self._actions)
        ]
        cancel = {"text": "Cancel", "type": "button", "data-click": "cancel_preview", "disabled": False}
        self.patch(
            root=True,
            summary=summary,
            left_out=previews.left_out_line(preview) or None,
            groups=_terms(outcome.groups if outcome else ()),
            clues=_terms(outcome.clues if outcome else ()),
            notes=[{"root": note} for note in (outcome.warnings if outcome else ())],
            message=None,
            actions=[{"root": button} for button in (*buttons, cancel)],
            by_column=bool(columns),
            columns=[
                _cell(f"{preview.reader.shown(each.example)[:20]}…", each.part, str(each.place))
                for each in columns
            ],
            other=bool(preview.choices),
            layouts=[
                {
                    "root": {"data-layout": layout, "aria-pressed": str(layout == chosen).lower()},
                    "meaning": meaning,
                    "example": example,
                }
                for layout, meaning, example in preview.choices
            ],
        )
        self._draw_lines()
        self.page.say(f"Preview: {summary}")

    @property
    def _pieces(self) -> list[Piece]:
        return self._found if self._found is not None else self._preview.pieces if self._preview else []

    def _draw_lines(self) -> None:
        if not (preview := self._preview):
            return
        size, start = len(self._pieces), self._start
        stop = min(start + PAGE, size)
        self.patch(
            lines=[_line(preview, self._pieces[place], place) for place in range(start, stop)],
            find=len(preview.pieces) > PAGE,
            pager=size > PAGE or not size,
            place=f"{start + 1:,}–{stop:,} of {size:,}" if size else "No line has that",
            back={"aria-disabled": str(start == 0).lower()},
            forward={"aria-disabled": str(stop == size).lower()},
        )

    def on_piece(self, box: Element, _event: object) -> None:
        self._change(partial(previews.with_piece, piece=self._pieces[int(box.value)]))

    def on_cell(self, button: Element, _event: object) -> None:
        place, column = map(int, button.value.split())
        self._change(partial(previews.with_cell, place=place, column=column))

    def on_column(self, button: Element, _event: object) -> None:
        self._change(partial(previews.with_column, column=int(button.value)))

    def on_layout(self, button: Element, _event: object) -> None:
        layout = button.getAttribute("data-layout")
        self._change(lambda preview: previews.preview_of(preview.reader, preview.table, layout))

    def on_find(self, field: Element, _event: object) -> None:
        def found(pieces: list[Piece]) -> None:
            self._found, self._start = pieces, 0
            self._draw_lines()

        if self._preview:
            self.page.tasks.run("find-line", previews.matching(self._preview, field.value), found)

    def on_turn_lines(self, button: Element, _event: object) -> None:
        if 0 <= (start := self._start + PAGE * int(button.value)) < len(self._pieces):
            self._start = start
            self._draw_lines()
            self.page.say(self["place"].textContent)

    def on_keep_list(self, _form: Element, event: Any) -> None:
        """Only what is on show is kept."""
        event.preventDefault()
        if self._preview and self._preview.outcome and not self._changes:
            action = event.submitter.value if event.submitter else self._actions[0]
            try:
                self._keep(self._preview.outcome.result, self["name"].value, action)
            except InputError as error:
                self._refuse(str(error))

    def on_cancel_preview(self, *_: object) -> None:
        self._cancel()


def _terms(pairs: Sequence[tuple[str, str]]) -> list[dict[str, Content]]:
    return [{"name": name, "detail": {"text": detail}} for name, detail in pairs]


def _cell(text: str, part: parts.Part, value: str, reason: str = "") -> dict[str, Content]:
    return {
        "root": {"value": value, "data-part": part},
        "text": text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…",
        "part": f"{part}: {reason}" if reason and part == parts.OUT else part,
    }


def _line(preview: Preview[Result], piece: Piece, place: int) -> dict[str, Content]:
    line, shown = preview.lines[piece.place], preview.reader.shown
    last_out = max((column for column in piece.columns if line.parts[column] == parts.OUT), default=None)
    label = f"{preview.table.unit} {line.number}: {shown(line.cells[piece.columns[0]])[:40]}"
    return {
        "taken": {"checked": previews.is_taken(line, piece), "value": str(place), "aria-label": label},
        "cells": [
            _cell(
                shown(line.cells[column]),
                line.parts[column],
                f"{piece.place} {column}",
                line.reason * (column == last_out),
            )
            for column in piece.columns
        ],
    }
