"""Views that answer events, and the screens that routes open."""

from functools import cached_property
from typing import Any, ClassVar

import js
from pyodide.ffi import create_proxy

from solver.errors import InputError
from solver.web.page import Page
from solver.web.view import Element, View, markup


class Component(View):
    """`data-click="undo"` on an element makes a click call `on_undo(element, event)`; so for other events.

    There is one listener for each kind of event, on the root. A name that the component has no method for
    belongs to a component inside it or around it.
    """

    EVENTS: ClassVar[tuple[str, ...]] = ("click", "input")

    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(root)
        self.page = page
        for kind in self.EVENTS:
            page.listen(root, kind, self._dispatch)

    def _dispatch(self, event: Any) -> None:
        attribute = f"data-{event.type}"
        element = event.target.closest(f"[{attribute}]")
        if element and (handler := getattr(self, f"on_{element.getAttribute(attribute)}", None)):
            handler(element, event)


def plain_key(event: Any) -> str:
    """The key, unless it is part of a shortcut. Autofill sends key events that have none."""
    key = getattr(event, "key", None)
    return key if key and not (event.ctrlKey or event.metaKey or event.altKey) else ""


class Part(Component):
    """A component with markup of its own, which it appends to a host element."""

    MARKUP: ClassVar[str]

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host.appendChild(markup(self.MARKUP)))


class Screen(Component):
    """Built when its route first opens, and kept. While it is closed it is out of the document."""

    def show(self) -> None:
        """Draw the present state. Called on each opening, after all tasks have been dropped."""

    def refresh(self) -> None:
        """Another tab has changed what is stored."""
        self.show()

    def tell(self, message: str) -> None:
        """Show and speak a passing message, on a screen that has a `message` element."""
        self.patch(message=message)
        self.page.say(message)
        if message:
            self._message_keeper.disconnect()
            self._message_keeper.observe(self.root)

    @cached_property
    def _message_keeper(self) -> Any:
        """Brings the message into view before the next paint, and again whenever what is drawn later moves
        it, until the user does anything."""
        observer = js.ResizeObserver.new(
            create_proxy(lambda *_: self["message"].scrollIntoView(block="nearest"))
        )
        for kind in "pointerdown", "keydown", "wheel":
            self.page.listen(js.window, kind, lambda _: observer.disconnect(), capture=True)
        return observer

    def on_setting(self, element: Element, _event: object) -> None:
        self.page.change_settings(**{element.name: element.checked})
        self.show()

    def key_pressed(self, event: Any) -> None:
        """A key went down anywhere in the document."""

    def text_pasted(self, text: str, place: int | None = None) -> None:
        """Text was pasted outside any field, or into this row of a board."""
        try:
            self.paste(text, place)
        except InputError as error:
            self.tell(str(error))

    def paste(self, text: str, place: int | None = None) -> None:
        """Use pasted text, or raise InputError."""
