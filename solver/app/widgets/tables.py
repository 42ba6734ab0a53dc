"""Tables with a caption for screen readers, and long lists a page at a time."""

from collections.abc import Callable
from typing import Any

from solver.app.elements import Child, Node, button, div, span, table, tag, tbody, td, th, thead, tr
from solver.app.page import Page
from solver.messages import _


def table_of(caption: str, columns: list[str], rows: Child, name: str | None = None) -> Node:
    """`name` is the table's class, and its body's test id."""
    head = thead(tr([th(column, scope="col") for column in columns]))
    return table(tag("caption")(caption, cls="unseen"), head, tbody(rows, data_testid=name), cls=name)


def table_row(heading: Child, *cells: Child, **props: Any) -> Node:
    return tr(th(heading, scope="row"), list(map(td, cells)), **props)


def pager(start: int, size: int, step: int, turn: Callable[[Page, int], Page]) -> Child:
    """Turns through `size` lines, unless they all fit in one `step`."""

    def place(first: int) -> str:
        text = _("{first:,}–{last:,} of {count:,}")
        return text.format(first=first + 1, last=min(first + step, size), count=size)

    def way(name: str, to: int) -> Node:
        move = (lambda page: turn(page, to).say(place(to))) if 0 <= to < size else None
        return button(name, aria_disabled=not move, on_click=move)

    back, onward = way(_("Previous"), start - step), way(_("Next"), start + step)
    return size > step and div(back, span(place(start), cls="soft"), onward, cls="pager")
