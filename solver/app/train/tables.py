"""A table with named columns, and a caption for screen readers."""

from solver.app.elements import Child, Node, table, tag, tbody, th, thead, tr


def table_of(
    caption: str, columns: list[str], rows: Child, cls: str = "", test_id: str | None = None
) -> Node:
    head = thead(tr([th(name, scope="col") for name in columns]))
    return table(
        tag("caption")(caption, cls="unseen"), head, tbody(rows, data_testid=test_id), cls=cls or None
    )
