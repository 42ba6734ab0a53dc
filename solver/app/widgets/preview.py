"""Shows what became of every line of a list, and lets a tap change it. `loader.ListLoader` draws it."""

from collections.abc import Callable, Sequence
from typing import Any

from solver.app.elements import (
    Child,
    Node,
    b,
    button,
    dd,
    div,
    dl,
    dt,
    h2,
    h3,
    input_,
    label,
    li,
    p,
    small,
    span,
    ul,
)
from solver.app.page import Move, Page, do
from solver.app.preview import Correction, Piece, Preview, is_taken
from solver.app.widgets.fields import text_field
from solver.messages import _
from solver.tables.parts import OUT, PART_NAMES, Part
from solver.tables.table import place_name

PAGE = 8
SUMMARY = "preview-summary"
_LONGEST = 120

Correct = Callable[[Page, Correction], Page]


def summary_of(preview: Preview[Any]) -> str:
    return preview.outcome.summary if preview.outcome else preview.problem


def outline(preview: Preview[Any]) -> Child:
    """What would be kept."""
    outcome = preview.outcome
    return [
        div(
            p(_("Preview, not yet kept"), cls="eyebrow"),
            h2(summary_of(preview), id=SUMMARY, tabindex=-1, data_testid=SUMMARY),
            preview.left_out and p(preview.left_out, cls="soft", data_testid="preview-left-out"),
        ),
        outcome and _terms(outcome.groups, "preview-category", "preview-sample"),
        outcome and _terms(outcome.clues, "preview-clue", "preview-sample preview-clues"),
        ul([li(note) for note in outcome.warnings], cls="note", data_testid="preview-notes")
        if outcome and outcome.warnings
        else None,
    ]


def _terms(pairs: Sequence[tuple[str, str]], test_id: str, cls: str) -> Child:
    return bool(pairs) and dl(
        [div(dt(name), dd(detail), data_testid=test_id) for name, detail in pairs], cls=cls
    )


def columns(preview: Preview[Any], correct: Correct) -> Child:
    cells = [
        _cell(
            f"{preview.reader.shown(example)[:20]}…",
            part,
            do(correct, Correction("column", place)),
            data_testid="preview-column",
        )
        for place, part, example in preview.columns
    ]
    return bool(cells) and div(h3(_("Columns")), div(cells, cls="preview-cells"), cls="stack tight")


def finder(preview: Preview[Any], wanted: str, find: Callable[[Page, str], Page]) -> Child:
    name = _("Find a line")
    field = text_field("preview-find", wanted, find, type="search", aria_label=name, placeholder=name)
    return [
        h3(_("Every line, the odd ones first")),
        p(_("Untick a line to leave it out. Tap any text to change what it counts as."), cls="soft"),
        len(preview.pieces) > PAGE and field,
    ]


def lines(
    preview: Preview[Any], pieces: Sequence[Piece], awaited: Sequence[Correction], correct: Correct
) -> Node:
    """A tick changes at once, even if its correction is still `awaited`."""
    return ul([_line(preview, piece, awaited, correct) for piece in pieces], cls="preview-lines")


def _line(preview: Preview[Any], piece: Piece, awaited: Sequence[Correction], correct: Correct) -> Node:
    line, shown = preview.lines[piece.place], preview.reader.shown
    last_out = max((column for column in piece.columns if line.parts[column] == OUT), default=None)
    tick = Correction("piece", piece.columns[0], piece.place)
    box = input_(
        type="checkbox",
        checked=is_taken(line, piece) != bool(awaited.count(tick) % 2),
        aria_label=f"{place_name(preview.table.unit, line.number)}: {shown(line.cells[tick.column])[:40]}",
        on_check=lambda page, _is_on: correct(page, tick),
    )
    cells = [
        _cell(
            shown(line.cells[column]),
            line.parts[column],
            do(correct, Correction("cell", column, piece.place)),
            line.reason if column == last_out else "",
        )
        for column in piece.columns
    ]
    return li(label(box), div(cells, cls="preview-cells"), data_testid="preview-line")


def _cell(text: str, part: Part, move: Move, reason: str = "", **props: str) -> Node:
    return button(
        span(text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"),
        " ",
        small(_("left out: {reason}").format(reason=reason) if reason else _(PART_NAMES[part])),
        data_part=part,
        on_click=move,
        **props,
    )


def layouts(preview: Preview[Any], choose: Callable[[Page, str], Page], is_doubted: bool = False) -> Child:
    choices = [
        button(
            b(meaning),
            span(example, cls="soft"),
            data_testid="layout",
            data_layout=layout,
            aria_pressed=layout == (preview.layout or preview.choices[0].layout),
            on_click=do(choose, layout),
        )
        for layout, meaning, example in preview.choices
    ]
    title = _("Which reading is right?") if is_doubted else _("Not right? Read it another way")
    return bool(choices) and div(
        h3(title, id="layouts-title"),
        is_doubted and preview.outcome and p(preview.outcome.doubt, cls="note", data_testid="doubt"),
        div(
            choices,
            cls="preview-layouts",
            data_doubted=is_doubted,
            role="group",
            aria_labelledby="layouts-title",
        ),
        cls="stack tight",
    )
