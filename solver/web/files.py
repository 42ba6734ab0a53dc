"""Files on their way into the page, and out of it."""

from collections.abc import Iterator
from concurrent.futures import Future
from typing import Any

import js
from pyodide.ffi import create_once_callable, to_js

from solver.app.browser import Bitmap, Refusal
from solver.web.futures import future_of

_URL_LIFE_MS = 10_000
"""Safari reads an object URL some time after the click."""
_TYPES = {"csv": "text/csv", "json": "application/json"}
_PIECE = 1 << 18
"""Characters handed to the browser between pauses."""
_NEARLY_WHITE = 240
"""Some browsers add faint noise to a canvas, which does no harm. Firefox can swap it for stripes."""


class ChosenFile:
    def __init__(self, file: Any) -> None:
        self._file = file
        self.name: str = file.name
        self.size: int = file.size

    def read(self) -> Future[bytes]:
        return future_of(self._file.arrayBuffer(), lambda buffer: buffer.to_bytes())

    def bitmap(self) -> Future[Bitmap]:
        """It is turned as the file's EXIF says."""
        return future_of(js.createImageBitmap(self._file), _Bitmap)


class _Bitmap:
    def __init__(self, bitmap: Any) -> None:
        self._bitmap, self.width, self.height = bitmap, bitmap.width, bitmap.height

    def strips(self, width: int, height: int, rows: int) -> Iterator[bytes]:
        """Each is drawn by itself, so that no task is long and no canvas is large."""
        context = _canvas(width, rows).getContext("2d", willReadFrequently=True)
        context.fillStyle = "white"
        context.fillRect(0, 0, width, rows)
        if min(context.getImageData(0, 0, min(width, 16), 1).data.to_bytes()) < _NEARLY_WHITE:
            raise Refusal
        scale = self.height / height
        for top in range(0, height, rows):
            count = min(rows, height - top)
            context.fillRect(0, 0, width, count)
            context.drawImage(self._bitmap, 0, top * scale, self.width, count * scale, 0, 0, width, count)
            yield context.getImageData(0, 0, width, count).data.to_bytes()

    def close(self) -> None:
        self._bitmap.close()


def save(name: str, text: str) -> Iterator[None]:
    pieces = js.Array.new()
    for start in range(0, len(text), _PIECE):
        yield
        pieces.push(js.Blob.new(js.Array.of(to_js(text[start : start + _PIECE].encode(errors="replace")))))
    file = js.File.new(pieces, name, type=_TYPES.get(name.rpartition(".")[2], "text/plain"))
    if not saves_by_sheet():
        _download(file)
    elif js.navigator.userActivation.isActive:
        _share(file)
    else:  # the sheet opens only just after a tap, and writing took too long
        js.addEventListener("click", create_once_callable(lambda _event: _share(file)), once=True)


def saves_by_sheet() -> bool:
    """An app on an iPhone's home screen, which alone is `standalone`, saves no download."""
    return bool(getattr(js.navigator, "standalone", False)) and _can_share("a.txt", "text/plain")


def _canvas(width: int, height: int) -> Any:
    canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = width, height
    return canvas


def _can_share(name: str, kind: str) -> bool:
    files = js.Array.of(js.File.new(js.Array.of(" "), name, type=kind))
    return hasattr(js.navigator, "canShare") and bool(js.navigator.canShare(files=files))


def _share(file: Any) -> None:
    def shared(future: Future[None]) -> None:
        if (error := future.exception()) and str(error) != "AbortError":  # which is the sheet being closed
            _download(file)

    future_of(js.navigator.share(files=js.Array.of(file))).add_done_callback(shared)


def _download(file: Any) -> None:
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(file), file.name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL.bind(js.URL, link.href), _URL_LIFE_MS)
