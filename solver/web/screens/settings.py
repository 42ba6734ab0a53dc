"""The settings, and erasing what is stored."""

import js

from solver.web.component import Screen
from solver.web.page import Page
from solver.web.view import markup

SWITCHES = ("hard", "no_spoilers", "high_contrast")


def build(page: Page) -> Screen:
    return SettingsScreen(page, markup("screens/settings"))


class SettingsScreen(Screen):
    def show(self) -> None:
        self.patch(**{name: {"checked": getattr(self.page.settings, name)} for name in SWITCHES})
        self.patch(erase=True, confirm=False, cancel=False)

    def on_ask(self, *_: object) -> None:
        self.patch(erase=False, confirm=True, cancel=True)
        self["cancel"].focus()

    def on_cancel(self, *_: object) -> None:
        self.show()
        self["erase"].focus()

    def on_erase(self, *_: object) -> None:
        self.page.device.erase("hangman_streak")
        self.page.tab.erase()
        js.location.reload()
