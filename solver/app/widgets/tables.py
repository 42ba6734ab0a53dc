"""Tables with named columns, and a caption for screen readers."""

from typing import Any

from solver.app.elements import Child, Node, table, tag, tbody, td, th, thead, tr


def table_of(caption: str, columns: list[str], rows: Child, name: str | None = None) -> Node:
    """`name` is the table's class, and its body's test id."""
    head = thead(tr([th(column, scope="col") for column in columns]))
    return table(tag("caption")(caption, cls="unseen"), head, tbody(rows, data_testid=name), cls=name)


def table_row(heading: Child, *cells: Child, **props: Any) -> Node:
    return tr(th(heading, scope="row"), list(map(td, cells)), **props)
