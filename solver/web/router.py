"""Opens the screen that the address names."""

from importlib import import_module
from typing import Any

import js

from solver.web.address import route_name
from solver.web.component import Screen
from solver.web.navigation import show_place
from solver.web.packages import importing, is_installed, need
from solver.web.page import Page
from solver.web.routes import DEFAULT, ROUTES
from solver.web.scrolling import ScrollKeeper

_LOADER_KEYS = (":picture", ":snapshot-off")
"""No screen is drawn from these. Drawing writes the picture, so two tabs would wake each other for ever."""


class Router:
    def __init__(self, page: Page, first: Screen) -> None:
        """`first` is the default route's screen, which holds whatever was typed during loading."""
        self._page, self._host = page, js.document.getElementById("screen")
        self._screens, self._current = {ROUTES[DEFAULT].module: first}, first
        self._name, self._address = DEFAULT, f"#/{DEFAULT}"
        self._scroll = ScrollKeeper(page)
        page.listen(js.window, "hashchange", lambda _: self._follow())
        page.listen(js.window, "storage", self._stored_elsewhere)
        page.listen(js.document, "keydown", lambda event: self._current.key_pressed(event))
        page.listen(js.document, "paste", self._pasted)

    def open(self) -> None:
        name = route_name()
        if ROUTES[name].module not in self._screens and not is_installed("screens"):
            need(self._page, "screens", self._follow, on_failed=self._stay)
            return
        is_another = name != self._name
        self._name = name
        screen, self._address = self._screen(ROUTES[name].module), js.location.hash or f"#/{DEFAULT}"
        self._page.tasks.cancel()
        if screen is not self._current:
            self._current = screen
            self._host.replaceChildren(screen.root)
        if is_another:
            js.scrollTo(0, 0)
            self._page.say(ROUTES[name].title)
        js.document.title = f"{ROUTES[name].title} · Cluewise"
        show_place(name)
        screen.show()
        self._scroll.arrive()

    def _follow(self) -> None:
        """A new screen is imported, built and opened in separate slices. The old one stays until then."""
        module, tasks = ROUTES[route_name()].module, self._page.tasks

        def build(_: None) -> None:
            self._screen(module)
            tasks.soon("screen", self._follow)

        if module in self._screens or not is_installed("screens"):
            self.open()
        else:
            tasks.run("screen", importing(f"solver.web.{module}"), build)

    def _stay(self) -> None:
        """Put the address back, so that the same link can be tried again."""
        js.location.replace(self._address)

    def _screen(self, module: str) -> Screen:
        if module not in self._screens:
            self._screens[module] = import_module(f"solver.web.{module}").build(self._page)
        return self._screens[module]

    def _stored_elsewhere(self, event: Any) -> None:
        if str(event.key).endswith(_LOADER_KEYS) or self._page.is_erased:
            return
        self._page.change_settings()
        self._current.refresh()

    def _pasted(self, event: Any) -> None:
        if not event.target.matches("input:not([type=checkbox]), textarea"):
            self._current.text_pasted(event.clipboardData.getData("text"))
