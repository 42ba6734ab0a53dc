"""The settings, and erasing what is stored."""

import js

from solver.web.component import Screen
from solver.web.page import Page
from solver.web.parts.confirm import ConfirmPart
from solver.web.parts.remember import RememberPart
from solver.web.view import Element, markup

SWITCHES = ("hard", "no_spoilers", "high_contrast")


def build(page: Page) -> Screen:
    return SettingsScreen(page, markup("settings"))


class SettingsScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._remember = RememberPart(page, self["remember"])
        self._confirm = ConfirmPart(
            page, self["confirm"], "Erase stored data…", "Yes, erase it all", page.erase
        )

    def show(self) -> None:
        self.patch(**{name: {"checked": getattr(self.page.settings, name)} for name in SWITCHES})
        self.patch(everyday={"checked": not self.page.settings.any_words})
        always = js.document.documentElement.hasAttribute("data-contrast")
        self.patch(symbols={"checked": always or self.page.settings.symbols, "disabled": always})
        self._remember.show()
        self._confirm.show()

    def on_everyday(self, switch: Element, _event: object) -> None:
        self.page.change_settings(any_words=not switch.checked)
