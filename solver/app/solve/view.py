from solver.app.elements import Node, div
from solver.app.page import Page


def prepare(adviser: object) -> None: ...


def view(page: Page) -> Node:
    return div("Solve")
