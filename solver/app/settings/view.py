"""The settings, and erasing what is stored."""

from solver.app.elements import Node, b, button, div, h1, h2, link, p, rich
from solver.app.frame import is_high_contrast
from solver.app.interface import interface_menu
from solver.app.page import ERASED, Page, putting
from solver.app.settings import backup
from solver.app.settings.remember_switch import remember_switch
from solver.app.settings.state import SETTINGS
from solver.app.widgets.controls import confirm, message, meter, setting, switch, working
from solver.app.widgets.files import file_button
from solver.messages import _

_ROOM = 5_200_000
"""The characters that a browser stores for one origin."""


def view(page: Page) -> Node:
    more = _("See your <history>history</history>, or give Cluewise a list of <past>past answers</past>.")
    return div(
        h1(_("Settings"), cls="unseen"),
        div(
            interface_menu(page),
            p(_("The game’s own language is chosen under its name, on Solve."), cls="soft"),
            cls="card stack tight",
        ),
        div([div(control, p(meaning, cls="soft")) for control, meaning in _switches(page)], cls="card ruled"),
        div(
            remember_switch(page),
            p(rich(more, history=link("history"), past=link("past")), cls="soft"),
            cls="card stack tight",
        ),
        _stored(page),
        cls="narrow stack",
    )


def _switches(page: Page) -> list[tuple[Node, str]]:
    always = is_high_contrast(page)
    return [
        (
            setting(page, b(_("Hard mode")), "hard"),
            _("Only advise guesses that use every letter you have found, as the game’s hard mode asks."),
        ),
        (
            switch(
                b(_("Everyday words")),
                not page.settings.any_words,
                lambda page, is_on: page.update(SETTINGS, any_words=not is_on),
            ),
            _(
                "Advise words that most people know, unless an odd one could save your streak. "
                "Switch this off to allow any word, such as FUGIO."
            ),
        ),
        (
            setting(page, b(_("No spoilers")), "no_spoilers"),
            _("Show no words, only how many fit, and give hints one at a time. Nudge turns this on."),
        ),
        (
            setting(page, b(_("High contrast")), "high_contrast"),
            _("Orange for green, and blue for yellow. Light and dark follow your device."),
        ),
        (
            switch(
                b(_("Marks on tiles")),
                always or page.settings.symbols,
                lambda page, is_on: page.update(SETTINGS, symbols=is_on),
                name="symbols",
                disabled=always,
            ),
            _("A tick, a ring or a dash as well as the colour. Always on with high contrast."),
        ),
    ]


def _stored(page: Page) -> Node:
    what = _(
        "Your settings, word lists, past answers, history, leagues and streaks. "
        "Wordle clues stay in their tab, unless Remember on this device is on."
    )
    safari = _(
        "On an iPhone, Safari erases all this after a week without a visit. A copy on the Home Screen is "
        "safe, but starts empty: save a backup here, add Cluewise to the Home Screen, then restore it there."
    )
    used = page.world.saves.used()
    room = _("{used:,} of about {most:,} KB used").format(used=-(-used // 1000), most=_ROOM // 1000)
    field = {"aria_label": _("Backup file"), "data_testid": "restore"}
    return div(
        h2(_("Stored on this device")),
        p(what, cls="soft"),
        page.device.is_iphone and p(safari, cls="soft"),
        p(room, meter(min(1, used / _ROOM)), cls="soft", data_testid="storage-used"),
        div(
            button(_("Save a backup"), cls="primary", data_testid="backup", on_click=backup.saved),
            file_button("restore", _("Restore a backup"), backup.restored, field),
            cls="line",
        ),
        working(page.started("export") or page.started("restore"), _("Working…")),
        message(page),
        confirm(page, "erase", _("Erase stored data…"), _("Yes, erase it all"), putting(ERASED, True)),
        cls="card stack tight",
    )
