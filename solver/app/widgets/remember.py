"""Remember on this device: turning it on or off, and the offer to."""

from typing import NamedTuple

from solver.app.elements import Child, button, div, p, section
from solver.app.page import Page
from solver.app.settings.state import SETTINGS
from solver.app.storage.slots import Format
from solver.messages import _


class Offered(NamedTuple):
    """The occasions on which the offer has been answered."""

    finished: bool = False
    installed: bool = False


OFFERED = Format("remember-offered", Offered, Offered())


def _answered(page: Page) -> Page:
    return page.put(OFFERED, Offered(finished=True, installed=page.device.is_installed))


def remembering(page: Page, is_on: bool) -> Page:
    """The open boards move with it, in the same write."""
    page = _answered(page).update(SETTINGS, remember=is_on)
    refusal = _("This browser’s storage is full or blocked, so nothing was changed.")
    page = page.or_nothing(lambda page: page.notify(refusal))
    return page.then(lambda browser: browser.ask_to_persist()) if is_on else page


def offer_passed(page: Page) -> Page:
    """The offer that comes with a finished game leaves with that game."""
    return page if page.settings.remember else page.update(OFFERED, finished=True)


def remember_offer(page: Page, is_finished: bool) -> Child:
    """It comes with a finished game, and at once in the installed app, until it is answered."""
    if page.device.is_installed and not page[OFFERED].installed:
        why = _("Your device may close Cluewise while you play, and that empties the board. Keep it instead?")
    elif is_finished and not page[OFFERED].finished:
        why = _("Keep your games, and see how your skill grows? They never leave this device.")
    else:
        return None
    return section(
        p(why),
        div(
            button(_("Remember on this device"), cls="primary", on_click=_accepted),
            button(_("No thanks"), on_click=_declined),
            cls="line",
        ),
        cls="card stack tight remember-offer",
        aria_label=_("An offer to remember"),
        data_testid="remember-offer",
    )


def _accepted(page: Page) -> Page:
    return remembering(page, True).say(_("Remembering. Settings has the switch.")).focus("kept")


def _declined(page: Page) -> Page:
    return _answered(page).say(_("Not remembering. Settings has the switch."))
