"""Draws what a page shows until Python has started: a new board, a shared link's screen, or an article."""

import json
from collections.abc import Iterator
from concurrent.futures import Future
from datetime import datetime
from html import escape
from importlib import import_module
from typing import Any, cast

from solver.app.board import words
from solver.app.browser import Browser, Device, Drawing
from solver.app.elements import Child, Node, div, h1, p, span, tag
from solver.app.hangman.scene import loading_scene
from solver.app.loop import Loop
from solver.app.routes import DEFAULT, ROUTES
from solver.app.settings.state import TAB_WORD_SET
from solver.files import read_wordlist
from solver.messages import _
from solver.wordle.rules import MARKS
from solver.words.word_set import ENGLISH_WORDS, WordSet

_VOID = ("br", "img", "input")
_NOT_ATTRIBUTES = ("key", "modal")


class _FirstVisit:
    """As much of a browser as opening the page takes. Nothing is stored, and its clocks stand still."""

    prefix = ""
    drawing: Drawing

    def __init__(self) -> None:
        self.device_storage, self.tab_storage, self.is_woken = self, self, False

    def get(self, key: str) -> None: ...
    def put(self, key: str, text: str) -> None: ...
    def set_busy(self, is_busy: bool) -> None: ...
    def arrived(self, is_new_screen: bool) -> None: ...

    device, seconds, now = Device, float, staticmethod(lambda: datetime(2027, 1, 1))

    packed_wordlist = staticmethod(read_wordlist)

    def wordlist(self, name: str) -> Future[str]:
        (future := Future[str]()).set_result(read_wordlist(name))
        return future

    def draw(self, drawing: Drawing) -> None:
        self.drawing = drawing

    def step_soon(self) -> None:
        self.is_woken = True

    def report(self, error: Exception) -> None:
        raise error


def with_opening(page: str) -> str:
    """assets/first-paint.js decides how much of it to show."""
    drawing = drawn(DEFAULT)
    assert drawing.first_paint
    facts = {
        "drawnFrom": drawing.first_paint.drawn_from,
        "places": {name: route.place for name, route in ROUTES.items()},
    }
    parts = {
        "top": as_html(drawing.parts["top"]),
        "screen": as_html(drawing.parts["screen"]),
        "links": as_html(_shared_links()),
        "opening": f'<script type="application/json" id="opening">{json.dumps(facts)}</script>',
    }
    for name, markup in parts.items():
        page = page.replace(f"<!-- {name} -->", markup)
    return page


def drawn(route: str, word_set: WordSet = ENGLISH_WORDS, waits: bool = True) -> Drawing:
    """Unless it `waits`, the screen is as it is before any of its work has run."""
    if not words.loaded:
        words.load_classic(read_wordlist("words5.tsv"), read_wordlist("openers.json"))
    import_module(f"solver.app.{ROUTES[route].module}")
    browser = _FirstVisit()
    loop = Loop(cast(Browser, browser))
    loop.act(lambda page: page.put(TAB_WORD_SET, None if word_set == ENGLISH_WORDS else word_set))
    loop.visit("" if route == DEFAULT else f"#/{route}")
    while browser.is_woken and waits:
        browser.is_woken = False
        loop.step()
    return browser.drawing


def _shared_links() -> Child:
    """`data-for` matches the address."""
    template, chips = tag("template"), [span("?", cls="chip", data_mark=mark) for mark in MARKS]
    return [
        template(
            div(h1(_("Hangman")), cls="game-title"),
            loading_scene(),
            data_for=r"^hangman(\?|/|$)",
            data_text=_("Getting hangman ready…"),
        ),
        template(
            h1(_("A friend’s challenge")),
            p(chips, cls="chips", aria_hidden=True),
            data_for=r"^challenge\?",
            data_text=_("Getting your friend’s word ready…"),
        ),
    ]


def as_html(child: Child, chosen: object = None) -> str:
    """What assets/draw.js would draw, without the moves. `chosen` is the value of the menu that it is in."""
    if not child or child is True:
        return ""
    if isinstance(child, str):
        return escape(child, quote=False)
    if not isinstance(child, Node):
        return "".join(as_html(each, chosen) for each in cast(Any, child))
    name, props = child.tag, {"type": "button" if child.tag == "button" else None, **child.props}
    if name in ("select", "textarea"):
        chosen = props.pop("value", None)
    elif name == "option":
        props["selected"] = props.get("value") == chosen
    start = f"<{' '.join([name, *_attributes(props)])}>"
    return start if name in _VOID else f"{start}{as_html(child.children, chosen)}</{name}>"


def _attributes(props: dict[str, Any]) -> Iterator[str]:
    for name, value in props.items():
        if value is None or name.startswith("on_") or name in _NOT_ATTRIBUTES:
            continue
        if name == "style":  # the page's policy refuses this attribute, so a script applies it
            name, value = "data_style", ";".join(f"{key}:{each}" for key, each in value.items())
        elif name.startswith("aria_") and isinstance(value, bool):
            value = str(value).lower()
        name = "class" if name == "cls" else name.rstrip("_").replace("_", "-")
        if value is not False:
            yield name if value is True else f'{name}="{escape(str(value))}"'
