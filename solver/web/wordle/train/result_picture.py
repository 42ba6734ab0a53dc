"""Finished games as a picture of their colours. It shows no guess, so it spoils nothing."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import js
from pyodide.ffi import to_js

from solver.app.train.challenge_link import result_of
from solver.wordle.game import Game
from solver.wordle.rules import COLOURS

NAME = "cluewise-result.png"
_TILE, _PITCH, _MARGIN, _LINE = 72, 80, 56, 64


class Pictured(NamedTuple):
    game: Game
    scores: str = ""


def share_picture(games: Sequence[Pictured]) -> str:
    """Through the share sheet on a phone, and otherwise as a download. The result is a sentence."""
    address = _drawn(games).toDataURL("image/png")
    data = js.atob(address.partition(",")[2]).encode("latin-1")
    files = js.Array.of(js.File.new(js.Array.of(to_js(data)), NAME, type="image/png"))
    if hasattr(js.navigator, "canShare") and js.navigator.canShare(files=files):
        js.navigator.share(files=files).catch(js.Boolean)  # closing the sheet is no fault
        return "Choose where to send the picture."
    link = js.document.createElement("a")
    link.href, link.download = address, NAME
    link.click()
    return f"Saved {NAME}."


def _drawn(games: Sequence[Pictured]) -> Any:
    style, canvas = js.getComputedStyle(js.document.documentElement), js.document.createElement("canvas")
    wide = games[0].game.rules.length * _PITCH - (_PITCH - _TILE)
    top = _MARGIN + _LINE
    bottom = top + max(len(each.game.clues) for each in games) * _PITCH
    canvas.width = len(games) * (wide + _MARGIN) + _MARGIN
    canvas.height = bottom + _LINE * (1 + any(each.scores for each in games)) + _MARGIN // 2
    pen = canvas.getContext("2d")

    def fill(colour: str, *box: float) -> None:
        pen.fillStyle = style.getPropertyValue(f"--{colour}")
        pen.fillRect(*box)

    def write(text: str, x: float, y: float, size: int, colour: str = "ink") -> None:
        pen.font, pen.textAlign = f"700 {size}px system-ui, sans-serif", "center"
        pen.fillStyle = style.getPropertyValue(f"--{colour}")
        pen.fillText(text, x, y, wide)

    fill("page", 0, 0, canvas.width, canvas.height)
    for number, (game, scores) in enumerate(games):
        left = _MARGIN + number * (wide + _MARGIN)
        write(result_of(game), left + wide / 2, top - 28, 52)
        for row, clue in enumerate(game.clues):
            for col, mark in enumerate(clue.marks):
                fill(COLOURS[mark], left + col * _PITCH, top + row * _PITCH, _TILE, _TILE)
        write(scores, left + wide / 2, bottom + 44, 32)
    write("Cluewise", canvas.width / 2, canvas.height - _MARGIN / 2 - 8, 28, "soft")
    return canvas
