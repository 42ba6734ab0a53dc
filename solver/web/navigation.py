"""The one list of screens: a menu on a phone, and a sidebar where there is room."""

from collections.abc import Callable
from typing import Any

import js

from solver.web.address import route_name
from solver.web.routes import ROUTES


class Navigation:
    """The menu opens by itself, so that it works before Python does. This closes it and marks the screen."""

    def __init__(self, listen: Callable[..., None]) -> None:
        self._menu, self._nav = js.document.getElementById("menu"), js.document.querySelector("nav")
        listen(js.window, "hashchange", lambda _: self._follow())
        listen(self._nav, "click", self._clicked)
        listen(js.document, "keydown", self._key_pressed)
        self._follow()

    def _follow(self) -> None:
        name = route_name()
        self._menu.querySelector("b").textContent = ROUTES[name].title
        for link in self._nav.querySelectorAll("a"):
            if link.hash == f"#/{name}":
                link.setAttribute("aria-current", "page")
            else:
                link.removeAttribute("aria-current")

    def _clicked(self, event: Any) -> None:
        if event.target.closest("a"):
            self._close()

    def _key_pressed(self, event: Any) -> None:
        if getattr(event, "key", None) == "Escape":
            self._close()

    def _close(self) -> None:
        if self._menu.open:
            self._menu.open = False
            self._menu.firstElementChild.focus()
