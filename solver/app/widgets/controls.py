"""Small controls that many screens have."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from solver.app.elements import (
    LETTERS,
    Child,
    Node,
    button,
    details,
    div,
    icon,
    input_,
    label,
    li,
    option,
    p,
    progress,
    section,
    select,
    span,
    summary,
    ul,
)
from solver.app.jobs import Job
from solver.app.page import IS_NEWS, MESSAGE, Move, Page, do
from solver.app.settings.state import SETTINGS
from solver.app.storage.slots import Passing, Until
from solver.app.undo import Undo
from solver.messages import _

UNFOLDED = Passing(frozenset[str]())
_CONFIRMING = Passing("", Until.NEXT_MOVE)


def message(page: Page, test_id: str = "message", cls: str = "note") -> Child:
    """What the last move told."""
    cls = "news" if cls == "note" and page[IS_NEWS] else cls
    return page[MESSAGE] and p(page[MESSAGE], id="message", cls=cls, data_testid=test_id)


def switch(text: Child, is_on: bool, switched: Callable[[Page, bool], Page], **props: Any) -> Node:
    box = input_(type="checkbox", role="switch", checked=is_on, on_check=switched, **props)
    return label(box, text, cls="switch")


def setting(page: Page, name: Child, field: str) -> Node:
    """A switch for one of the settings."""
    is_on = getattr(page.settings, field)
    return switch(name, is_on, lambda page, on: page.update(SETTINGS, **{field: on}), name=field)


def menu(
    options: Iterable[tuple[str, str]], chosen: str, choose: Callable[[Page, str], Page], **props: Any
) -> Node:
    """Each option has its value and its text."""
    items = [option(text, value=value) for value, text in options]
    return select(items, value=chosen, on_input=choose, **props)


def card(*children: Child, **props: Any) -> Node:
    return section(children, cls="card stack tight", **props)


def choice(name: str, buttons: Child, **props: Any) -> Node:
    """A row of buttons, of which one is pressed. `name` is for screen readers."""
    return div(buttons, cls="choice", role="group", aria_label=name, **props)


def word_field(id: str, text: str, **props: Any) -> Node:
    return input_(id=id, cls="field word", value=text, **LETTERS, **props)


def show_more(left: int, move: Move, cls: str | None = None) -> Child:
    return left > 0 and button(_("Show more ({count:,} left)").format(count=left), cls=cls, on_click=move)


def is_unfolded(page: Page, name: str) -> bool:
    return name in page[UNFOLDED]


def unfolded(page: Page, name: str, is_open: bool = True) -> Page:
    if is_open == is_unfolded(page, name):
        return page
    return page.put(UNFOLDED, page[UNFOLDED] ^ {name})


def fold(
    page: Page, name: str, title: Child, content: Callable[[], Child], is_light: bool = False, **props: Any
) -> Node:
    """Details that moves can open and close. `name` is also its summary's id.

    Content that `is_light` is drawn even while it is closed, so that it can open before Python has started.
    """
    is_open = is_unfolded(page, name)
    return details(
        summary(title, id=name, on_click=do(unfolded, name, not is_open)),
        (is_open or is_light) and content(),
        open=is_open,
        on_toggle=lambda page, now: None if now == is_unfolded(page, name) else unfolded(page, name, now),
        **props,
    )


def confirm(page: Page, name: str, ask: str, yes: str, act: Move) -> Node:
    """A button that asks once more before it destroys something. `name` is its id."""
    if page[_CONFIRMING] != name:
        asked = button(ask, id=name, on_click=lambda page: page.put(_CONFIRMING, name).focus(f"{name}-no"))
        return div(asked, cls="line")
    return div(
        button(yes, cls="bad", key="yes", on_click=act),
        button(_("Keep it"), id=f"{name}-no", key="no", on_click=lambda page: page.focus(name)),
        cls="line",
    )


def tools(page: Page, undo: Undo, clear: Move | None) -> Node:
    """Undo, Redo and Clear. `clear` is None if there is nothing to clear."""

    def tool(symbol: str, name: str, title: str, move: Move | None) -> Node:
        return button(
            icon(symbol),
            cls="icon",
            id=f"tool-{symbol}",
            aria_label=name,
            title=title,
            aria_disabled=not move or None,
            on_click=move,
        )

    return div(
        tool("undo", _("Undo"), _("Undo"), undo.undo if undo.can_undo(page) else None),
        tool("redo", _("Redo"), _("Redo"), undo.redo if undo.can_redo(page) else None),
        tool("bin", _("Clear"), _("Clear the game"), clear),
        cls="tools docked",
    )


def working(job: Job[Any] | None, doing: str) -> Child:
    """A bar for a job that is taking a while. One that cannot tell how far it is gets no value."""
    if job is None or job.progress is None or not job.is_running:
        return None
    bar = progress(data_testid="progress", max=1, value=job.progress or None)
    return div(label(span(doing), bar, cls="soft"), cls="working")


def failure(job: Job[Any]) -> Child:
    """Why a job that the view asks for has failed, and a way to try again."""
    return job.error and div(
        p(job.error),
        button(_("Try again"), on_click=Page.retry),
        cls="note offer",
        role="alert",
        data_testid="failure",
    )


class Bar(NamedTuple):
    label: str
    share: float
    figure: str


def meter(share: float) -> Node:
    return span(cls="meter", style={"--share": round(share, 3)})


def bars(items: Iterable[Bar], **props: Any) -> Node:
    """A bar chart that reads as a list."""
    return ul(
        [li(span(name), meter(share), span(figure)) for name, share, figure in items], cls="bars", **props
    )
