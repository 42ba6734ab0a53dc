"""Text fields and their labels."""

from collections.abc import Callable
from typing import Any

from solver.app.elements import Child, Node, input_, label
from solver.app.page import Page


def labelled(text: Child, control: Child) -> Node:
    return label(text, control, cls="labelled")


def text_field(id: str, value: str, typed: Callable[[Page, str], Page], **props: Any) -> Node:
    """One line, for which the browser suggests nothing."""
    return input_(id=id, value=value, on_input=typed, **{"cls": "field", "autocomplete": "off", **props})
