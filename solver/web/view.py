"""Builds elements once and patches them. Each call into the DOM has a cost, so only differences are sent.

Markup is ours, from .html files. Everything that varies goes in as text or as an attribute, never as HTML.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import js

Element: TypeAlias = Any
Content: TypeAlias = "str | bool | Mapping[str, object] | Sequence[Mapping[str, Any]] | None"
"""What `View.patch` takes for one element:

- text, or None: shown, or hidden if there is none;
- True or False: shown or hidden;
- a list: one copy of the element's <template> for each item, patched with that item. With `data-reuse="40"`
  on the template, so many copies are kept for later when the list shrinks;
- a dict: attributes, `text`, `items`, `value`, `checked` and `--variables`. False or None removes one.
"""

_UNSET = object()
_FOLDER = Path(__file__).parent


@cache
def _source(name: str) -> str:
    return (_FOLDER / f"{name}.html").read_text(encoding="utf-8")


def read_markup_ahead() -> None:
    """All that is installed so far. A file is slow to open in the browser."""
    for path in _FOLDER.rglob("*.html"):
        _source(path.relative_to(_FOLDER).with_suffix("").as_posix())


def markup(name: str) -> Element:
    """The element in solver/web/<name>.html."""
    template = js.document.createElement("template")
    template.innerHTML = _source(name)
    return js.document.adoptNode(template.content.firstElementChild)


class View:
    """An element, and those inside it that have a `data-ref` name. The root's own name is `root`."""

    def __init__(self, root: Element) -> None:
        self.root = root
        named = {element.getAttribute("data-ref"): element for element in root.querySelectorAll("[data-ref]")}
        self._nodes = {name: _Node(element) for name, element in {**named, "root": root}.items()}

    def __getitem__(self, name: str) -> Element:
        return self._nodes[name].element

    def patch(self, **contents: Content) -> None:
        for name, content in contents.items():
            node = self._nodes[name]
            if isinstance(content, bool):
                node.set({"hidden": not content})
            elif content is None or isinstance(content, str):
                node.set({"text": content or "", "hidden": not content})
            elif isinstance(content, Mapping):
                node.set(content)
            else:
                node.fill(content)


class _Node:
    def __init__(self, element: Element) -> None:
        self.element = element
        self._sent: dict[str, object] = {}
        self._items: list[View] = []
        self._model: Element = None
        self._spare: list[View] = []
        self._most_spare = 0

    def set(self, attributes: Mapping[str, Any]) -> None:
        element = self.element
        for name, value in attributes.items():
            if name in ("value", "checked"):  # the user changes these too, so what was sent is no guide
                if getattr(element, name) != value:
                    setattr(element, name, value)
            elif name == "items":
                self.fill(value)
            elif self._sent.get(name, _UNSET) != value:
                self._sent[name] = value
                if name == "text":
                    element.textContent = value
                elif name.startswith("--"):
                    element.style.setProperty(name, str(value))
                elif value is None or value is False:
                    element.removeAttribute(name)
                else:
                    element.setAttribute(name, "" if value is True else str(value))

    def fill(self, items: Sequence[Mapping[str, Content]]) -> None:
        if self._model is None:
            template = self.element.querySelector(":scope > template")
            self._model = template.content.firstElementChild
            self._most_spare = int(template.getAttribute("data-reuse") or 0)
        while len(self._items) > len(items):
            self._items[-1].root.remove()
            self._spare.append(self._items.pop())
        del self._spare[: max(0, len(self._spare) - self._most_spare)]
        while len(self._items) < len(items):
            view = self._spare.pop() if self._spare else View(js.document.importNode(self._model, True))
            self.element.appendChild(view.root)
            self._items.append(view)
        for view, item in zip(self._items, items, strict=True):
            view.patch(**item)
