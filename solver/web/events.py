"""Sends each drawing to assets/draw.js, and turns the events that come back into moves."""

import json
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from solver.app.browser import Drawing, Edit, Focus, Key
from solver.app.loop import Loop
from solver.web.files import ChosenFile
from solver.web.futures import listen

_ARGUMENTS: dict[str, Callable[..., object]] = {"edit": Edit, "key": Key, "value": lambda value: value}
_LOADER_KEYS = (":picture", ":snapshot-off")
"""No screen is drawn from these. Drawing writes the picture, so two tabs would wake each other for ever."""
_MINUTE_MS = 60_000


class Canvas:
    """A move crosses as its number among those of its part of the page."""

    def __init__(self) -> None:
        self._moves: dict[str, list[Callable[..., Any]]] = {}
        self._sent: dict[str, str] = {}
        self._draw = js.cluewise.page.draw

    def draw(self, drawing: Drawing) -> None:
        texts = []
        for part, tree in drawing.parts.items():
            text = json.dumps(tree, default=self._numbering(part), ensure_ascii=False, check_circular=False)
            texts += [part, text] if text != self._sent.get(part) else []
            self._sent[part] = text
        self._draw(json.dumps([drawing.title, drawing.flags, drawing.first_paint]), *texts)

    def _numbering(self, part: str) -> Callable[[Any], int]:
        moves = self._moves[part] = []

        def number(move: Callable[..., Any]) -> int:
            moves.append(move)
            return len(moves)

        return number

    def connect(self, loop: Loop) -> None:
        def handle(text: str, file: Any = None) -> bool:
            part, number, focus, kind, values = json.loads(text)
            move = self._moves[part][number - 1]
            given = [ChosenFile(file)] if kind == "file" else [_ARGUMENTS[kind](*values)] if kind else []
            return loop.act(lambda page: move(page, *given), Focus(*focus))

        def come_back(*_event: object, look_at_storage: bool = True) -> None:
            if not js.document.hidden:
                loop.wake(look_at_storage)

        def stored_elsewhere(event: Any) -> None:
            if not str(event.key).endswith(_LOADER_KEYS):
                loop.wake()

        js.cluewise.page.connect(create_proxy(handle))
        listen(js.window, "hashchange", lambda _event: loop.visit(js.location.hash))
        listen(js.window, "storage", stored_elsewhere)
        listen(js.document, "visibilitychange", come_back)
        listen(js.window, "pageshow", come_back)
        js.setInterval(create_proxy(lambda: come_back(look_at_storage=False)), _MINUTE_MS)
