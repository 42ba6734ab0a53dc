"""The switch for Remember on this device, which offers to erase the games when it is turned off."""

from solver.app.elements import Child, b, button, div, p
from solver.app.history import log
from solver.app.page import Page
from solver.app.storage.slots import Passing
from solver.app.widgets.controls import switch
from solver.app.widgets.remember import remembering
from solver.messages import _

_ID = "remember"
_OFFERS_ERASING = Passing(False)


def remember_switch(page: Page) -> Child:
    is_on = page.settings.remember
    meaning = (
        _(
            "Open boards are still here when you come back, and finished games go into your history. "
            "Nothing is sent."
        )
        if is_on
        else _(
            "Keep open boards when the app closes, and finished games in a history with your progress. "
            "While this is off, clues go when their tab closes."
        )
    )
    return div(
        switch(b(_("Remember on this device")), is_on, _switched, id=_ID),
        p(meaning, cls="soft"),
        page[_OFFERS_ERASING]
        and not is_on
        and div(
            p(_("Erase the games that were remembered too?")),
            div(
                button(_("Keep them"), on_click=_answered),
                button(_("Erase them"), cls="bad", on_click=_erased),
                cls="line",
            ),
            cls="note stack tight",
            data_testid="erase-offer",
        ),
        page.address.route != "history" and log.undo_button(page),
        cls="stack tight",
    )


def _switched(page: Page, is_on: bool) -> Page:
    page = remembering(page, is_on).put(_OFFERS_ERASING, not is_on)
    return page if is_on else page.say(_("No longer remembering. Erase the games that were remembered too?"))


def _answered(page: Page) -> Page:
    return page.put(_OFFERS_ERASING, False).focus(_ID)


def _erased(page: Page) -> Page:
    refusal = _("This browser’s storage is full or blocked, so nothing was changed.")
    page = _answered(log.undoably(page, log.erased(page))).say(_("The remembered games are erased."))
    return page.or_nothing(lambda page: page.notify(refusal))
