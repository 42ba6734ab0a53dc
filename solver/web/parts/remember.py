"""Remember on this device: the switch, and the offer to turn it on."""

from collections.abc import Callable

import js

from solver.app.remembering import OFFERED, Offered, erase_history
from solver.web.component import Part
from solver.web.page import Page
from solver.web.storage import ask_to_persist
from solver.web.view import Element

ON = (
    "Open boards are still here when you come back, and finished games go into your history. Nothing is sent."
)
OFF = (
    "Keep open boards when the app closes, and finished games in a history with your progress. "
    "While this is off, clues go when their tab closes."
)
AFTER_A_GAME = "Keep your games, and see how your skill grows? They never leave this device."
WHEN_INSTALLED = "Your device may close Cluewise while you play, and that empties the board. Keep it instead?"


def set_remembering(page: Page, remember: bool) -> None:
    page.change_settings(remember=remember)
    page.device.save(OFFERED, Offered(finished=True, installed=_is_installed()))
    if remember:
        ask_to_persist()


def _is_installed() -> bool:
    """Safari has a property of its own for it."""
    return (
        js.matchMedia("(display-mode: standalone)").matches or getattr(js.navigator, "standalone", 0) is True
    )


class RememberPart(Part):
    MARKUP = "parts/remember"

    def __init__(self, page: Page, host: Element, changed: Callable[[], None] = lambda: None) -> None:
        super().__init__(page, host)
        self._changed = changed

    def show(self) -> None:
        remember = self.page.settings.remember
        self.patch(switch={"checked": remember}, meaning=ON if remember else OFF, erase=False)

    def on_remember(self, switch: Element, _event: object) -> None:
        set_remembering(self.page, switch.checked)
        self._redraw()
        if not self.page.settings.remember:
            self.patch(erase=True)
            self.page.say("No longer remembering. Erase the games that were remembered too?")

    def on_keep_games(self, *_: object) -> None:
        self.show()
        self["switch"].focus()

    def on_erase_games(self, *_: object) -> None:
        erase_history(self.page.device)
        self._redraw()
        self["switch"].focus()
        self.page.say("The remembered games are erased.")

    def _redraw(self) -> None:
        self.show()
        self._changed()


class OfferPart(Part):
    """After a game it comes once, and leaves with that game. In the installed app it waits for an answer."""

    MARKUP = "parts/offer"

    def __init__(self, page: Page, host: Element, accepted: Callable[[], None] = lambda: None) -> None:
        super().__init__(page, host)
        self._accepted, self._installed = accepted, _is_installed()
        self._for_this_game = False

    def show(self, started: bool, finished: bool) -> None:
        self._for_this_game &= started
        why = None
        if not self.page.settings.remember and (finished or self._installed):
            offered = self.page.device.load(OFFERED)
            if finished and not offered.finished:
                self._for_this_game = True
                self.page.device.save(OFFERED, offered._replace(finished=True))
            if self._installed and not offered.installed:
                why = WHEN_INSTALLED
            elif finished and self._for_this_game:
                why = AFTER_A_GAME
        self.patch(root=bool(why), why=why)

    def on_accept(self, *_: object) -> None:
        set_remembering(self.page, remember=True)
        self.patch(root=False)
        self.page.say(f"Remembering. {ON} Settings has the switch.")
        self._accepted()

    def on_decline(self, *_: object) -> None:
        self._for_this_game = False
        self.page.device.save(OFFERED, Offered(finished=True, installed=self._installed))
        self.patch(root=False)
        self.page.say("Not remembering. Settings has the switch.")
