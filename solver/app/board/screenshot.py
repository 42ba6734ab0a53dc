"""The way in for a picture of the game: chosen, pasted, dropped or shared."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from solver.app.browser import File
from solver.app.elements import Child, div, icon, span
from solver.app.entry.screenshots import read_as
from solver.app.jobs import Task, installed
from solver.app.page import Move, Page
from solver.app.widgets.files import file_button
from solver.app.widgets.question import language_offered
from solver.messages import _
from solver.wordle.grid import Grid
from solver.wordle.rules import Rules
from solver.words.word_set import WordSet

_JOB = "screenshot"


class Taker(NamedTuple):
    """What a screen does with a picture."""

    rules: Rules
    choose_words: Callable[[Page, WordSet], Page]
    take: Callable[[Page, Sequence[Grid]], Page]
    """Gets one grid for each board, in its language. `told_of` says what was read."""


def screenshot_button(page: Page, taker: Taker) -> Child:
    """A screen also gives `picture_given` to its root, as `on_page_file`."""
    chooser = file_button(
        _JOB,
        [icon("picture"), span(_("Reading…") if page.started(_JOB) else _("Screenshot"))],
        lambda page, file: picture_given(page, file, taker),
        {"accept": "image/*", "data_testid": "screenshot", "aria_label": _("Screenshot file")},
        cls="way",
        title=_("Read the board from a screenshot. You can also paste or drop one."),
    )
    return div(chooser, cls="screenshot")


def picture_given(page: Page, file: File, taker: Taker) -> Page:
    def reading() -> Task[Move]:
        yield from installed(page.browser, "screenshot")
        from solver.app.board.decoding import grids_in

        grids, remark = yield from grids_in(page, file, taker.rules)
        return lambda page: _taken(page.notify(remark) if remark else page, grids, taker)

    return page.start(_JOB, reading())


def _taken(page: Page, grids: Sequence[Grid], taker: Taker) -> Page:
    shown, own = grids[0].word_set, taker.rules.word_set
    if not grids[0].lettered:
        if grids[1:]:  # more likely a chat with friends' results than one game
            several = _("That picture shows {count} shared grids. Crop it to yours.")
            return page.tell(several.format(count=len(grids)))
    elif shown.code != own.code and not grids[0].game:
        keep = _("Keep {language}").format(language=own.shown_name)
        return language_offered(
            page,
            shown.language,
            lambda page: taker.take(taker.choose_words(page, shown), grids),
            (keep, lambda page: taker.take(page, [read_as(grid, own) for grid in grids])),
        )
    return taker.take(page, grids)


def told_of(page: Page, grids: Sequence[Grid], read: str, *remarks: str, is_shown: bool = False) -> Page:
    """One board's words are their own report, and on a phone a note would push the advice out of view."""
    cut_off = _("A row is cut off at the picture's edge, so it is left out.")
    more = [*filter(None, remarks), *[cut_off] * any(grid.cut_off for grid in grids)]
    text = " ".join([read, *more])
    is_quiet = grids[0].lettered and not (is_shown or more)
    return page.say(text) if is_quiet else page.tell(text, is_news=not more)
