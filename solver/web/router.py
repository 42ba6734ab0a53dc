"""Opens the screen that the address names."""

from importlib import import_module
from typing import Any

import js

from solver.web.component import Screen
from solver.web.page import Page
from solver.web.routes import DEFAULT, ROUTES
from solver.web.view import Element


class Router:
    def __init__(self, page: Page) -> None:
        self._page, self._host = page, js.document.getElementById("screen")
        self._screens: dict[str, Screen] = {}
        self._current = self._screen(DEFAULT)  # it holds whatever was typed during loading
        page.listen(js.window, "hashchange", lambda _: self.open())
        page.listen(js.window, "storage", self._stored_elsewhere)
        page.listen(js.document, "keydown", lambda event: self._current.key_pressed(event))
        page.listen(js.document, "paste", self._pasted)

    def open(self) -> None:
        name = js.location.hash.lstrip("#/").rstrip("/")
        name = name if name in ROUTES else DEFAULT
        screen = self._screen(name)
        self._page.tasks.cancel()
        if screen is not self._current:
            self._current = screen
            self._host.replaceChildren(screen.root)
            js.scrollTo(0, 0)
            self._page.say(ROUTES[name].title)
        js.document.title = f"{ROUTES[name].title} · Cluewise"
        _mark_links(name)
        screen.show()

    def _screen(self, name: str) -> Screen:
        if name not in self._screens:
            self._screens[name] = import_module(f"solver.web.{ROUTES[name].module}").build(self._page)
        return self._screens[name]

    def _stored_elsewhere(self, _event: object) -> None:
        self._page.change_settings()
        self._current.refresh()

    def _pasted(self, event: Any) -> None:
        if not event.target.matches("input:not([type=checkbox]), textarea"):
            self._current.text_pasted(event.clipboardData.getData("text"))


def _mark_links(name: str) -> None:
    section = ROUTES[name].section
    for tabs in js.document.querySelectorAll("[data-tabs]"):
        tabs.hidden = tabs.getAttribute("data-tabs") != section
    for link in js.document.querySelectorAll("nav a"):
        if whole_section := link.getAttribute("data-section"):
            _mark(link, "true" if whole_section == section else None)
        else:
            _mark(link, "page" if link.hash == f"#/{name}" else None)


def _mark(link: Element, current: str | None) -> None:
    if current:
        link.setAttribute("aria-current", current)
    else:
        link.removeAttribute("aria-current")
