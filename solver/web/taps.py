"""Keeps the second tap of a double tap from acting on what has just appeared or moved under the finger.

After a tap, a small invisible shield covers its place for a moment. A tap on the shield is passed on only if
the control beneath it was already there, with the same text, before the first tap. Being an element, the
shield also stops what the browser does by itself, such as following a link or flipping a switch, and a test
driver waits for it to go where it would otherwise lose a click.

Where a control changes its meaning and keeps its text, a `data-about` on or around it says what it is about.
"""

from itertools import product
from typing import Any, NamedTuple

import js
from pyodide.ffi import create_proxy

from solver.web.futures import listen

SHIELD_MS = 400
REACH = 24
"""How far, in CSS pixels, a second tap may land from the first."""

_CONTROLS = "a, button, input, label, select, summary, textarea"
_FIELDS = "input:not([type=checkbox], [type=radio], [type=file]), select, textarea"
_FAST = ".tile, [class^=key], .keys button"
"""These get no shield while they stay in their place."""


class _Sighting(NamedTuple):
    control: Any
    meaning: str
    left: int
    top: int


class TapGuard:
    def __init__(self) -> None:
        self._shield = js.document.body.appendChild(js.document.createElement("div"))
        self._shield.id, self._shield.hidden = "tap-shield", True
        self._shield.style.setProperty("--reach", f"{REACH}px")
        self._seen: list[_Sighting] = []
        self._timer = 0
        self._lower = create_proxy(lambda: setattr(self._shield, "hidden", True))
        listen(js.window, "click", self._before, capture=True)
        listen(js.window, "click", self._after)
        listen(self._shield, "pointerdown", lambda _: self._keep_up())
        listen(self._shield, "mousedown", lambda event: event.preventDefault())  # it would take the focus
        listen(self._shield, "click", self._tapped_again)

    def _before(self, event: Any) -> None:
        if self._is_first_tap(event):
            x, y = event.clientX, event.clientY
            corners = (
                () if event.target.closest(_FAST) else product((x - REACH, x + REACH), (y - REACH, y + REACH))
            )
            self._seen = list(filter(None, [self._sighting(*point) for point in [(x, y), *corners]]))

    def _after(self, event: Any) -> None:
        if not self._is_first_tap(event) or event.target.matches(_FIELDS):
            return
        x, y = event.clientX, event.clientY
        if event.target.closest(_FAST) and self._sighting(x, y) in self._seen:
            self._shield.hidden = True
            return
        self._shield.style.translate = f"{x}px {y}px"
        self._shield.hidden = False
        self._keep_up()

    def _tapped_again(self, event: Any) -> None:
        beneath = self._sighting(event.clientX, event.clientY)
        if beneath and beneath in self._seen:
            beneath.control.focus()
            beneath.control.click()

    def _keep_up(self) -> None:
        js.clearTimeout(self._timer)
        self._timer = js.setTimeout(self._lower, SHIELD_MS)

    def _is_first_tap(self, event: Any) -> bool:
        """Keys and scripts click too, but with no count of presses."""
        return bool(event.isTrusted and event.detail and event.target != self._shield)

    def _sighting(self, x: float, y: float) -> _Sighting | None:
        top = js.document.elementFromPoint(x, y)
        if top == self._shield:
            top = js.document.elementsFromPoint(x, y).at(1)
        if not (control := top and top.closest(_CONTROLS)):
            return None
        box, context = control.getBoundingClientRect(), control.closest("[data-about]")
        about = context.getAttribute("data-about") if context else ""
        meaning = f"{control.textContent} {control.getAttribute('data-marks')} {about}"
        return _Sighting(control, meaning, round(box.left), round(box.top))
