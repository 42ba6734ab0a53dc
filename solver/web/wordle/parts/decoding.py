"""From a file to its grids: the browser decodes and shrinks the picture, and Python reads the pixels."""

from collections.abc import Awaitable, Callable, Generator, Iterator
from functools import cache
from typing import Any, NamedTuple

import js

from solver.errors import InputError
from solver.files import read_wordlist
from solver.language import ENGLISH, Language
from solver.lexicon import Lexicon
from solver.screenshot import header
from solver.screenshot.alphabets import is_readable
from solver.screenshot.languages import likeliest, suspected
from solver.screenshot.picture import picture_of, strip_height, working_size
from solver.screenshot.read import OTHER_SCRIPT, UNPLAYED, find_boards, read_grids, word_length
from solver.screenshot.shapes import Templates, parse_templates
from solver.screenshot.tile_grids import Board
from solver.web.page import Page
from solver.web.parts.transfer import receive
from solver.web.wordle.words import adviser_of, when_loaded
from solver.wordle.grid import Grid
from solver.wordle.index import Index
from solver.wordle.rules import lengths_of

UNREADABLE = "That file could not be read. Choose it again."
BLOCKED = (
    "This browser blocks reading pictures, to resist fingerprinting. Allow canvas data for this site, "
    "or type your guesses."
)
_NEARLY_WHITE = 240
"""Some browsers add faint noise to a canvas, which does no harm. Firefox can swap it for stripes."""


class Decoding(NamedTuple):
    """Each step starts the next, for as long as the picture is wanted."""

    page: Page
    file: Any
    is_wanted: Callable[[], bool]
    on_done: Callable[[list[Grid]], None]
    on_refused: Callable[[str], None]
    """Its message is empty if the page has already shown one."""

    def start(self) -> None:
        if self.file.size > header.MOST_BYTES:
            self._refuse(header.TOO_MANY_BYTES)
        else:
            self._await(self.file.arrayBuffer(), self._decode, UNREADABLE)

    def _decode(self, buffer: Any) -> None:
        try:
            undecodable = header.check_file(buffer.to_bytes())
        except InputError as error:
            self._refuse(str(error))
        else:  # a bitmap is turned as the file's EXIF says
            self._await(js.createImageBitmap(self.file), self._find, undecodable)

    def _find(self, bitmap: Any) -> None:
        self._run(_boards_in(bitmap, self.page.settings.language), self._load_words)

    def _load_words(self, boards: list[Board]) -> None:
        if not boards:
            self._refuse(UNPLAYED)
            return
        length, language = word_length(boards), self.page.settings.language
        if length not in lengths_of(language):
            language = ENGLISH

        def loaded() -> None:
            chosen = self._index(length, language).lexicon
            self._compare(boards, [chosen], suspected(boards, chosen))

        when_loaded(self.page, length, loaded, lambda: self._refuse(""), language)

    def _compare(self, boards: list[Board], lexicons: list[Lexicon], waiting: list[Language]) -> None:
        """Loads the suspected languages in turn. If one fails, the page says so and reading goes on."""
        length = word_length(boards)

        def loaded() -> None:
            self._compare(boards, [*lexicons, self._index(length, waiting[0]).lexicon], waiting[1:])

        def settle() -> None:
            language = likeliest(boards, lexicons[0], lexicons[1:]).language
            self._run(read_grids(boards, self._index(length, language)), self._deliver)

        if waiting and self.is_wanted():
            when_loaded(self.page, length, loaded, settle, waiting[0])
        else:
            settle()

    def _index(self, length: int, language: Language) -> Index:
        return adviser_of(self.page, length, language=language).index

    def _deliver(self, grids: list[Grid]) -> None:
        self.on_done(grids)
        if not is_readable(grids[0].language):
            self.page.notify(OTHER_SCRIPT)

    def _await(self, promise: Awaitable[Any], then: Callable[[Any], None], failure: str) -> None:
        receive(self.page, promise, then, lambda: self._refuse(failure))

    def _run(self, work: Generator[None, None, Any], then: Callable[[Any], None]) -> None:
        def done(result: object) -> None:
            if self.is_wanted():
                then(result)

        if self.is_wanted():
            self.page.tasks.run("screenshot", work, done, on_error=self._failed)

    def _failed(self, error: Exception) -> None:
        if isinstance(error, InputError):
            self._refuse(str(error))
        else:
            self._refuse(UNREADABLE)
            self.page.report(error)

    def _refuse(self, message: str) -> None:
        if self.is_wanted():
            self.on_refused(message)


def _boards_in(bitmap: Any, language: Language) -> Generator[None, None, list[Board]]:
    try:
        header.check_size(bitmap.width, bitmap.height)
        width, height = working_size(bitmap.width, bitmap.height)
        picture = yield from picture_of(width, _strips(bitmap, width, height))
    finally:
        bitmap.close()
    return (yield from find_boards(picture, _templates(), language))


def _strips(bitmap: Any, width: int, height: int) -> Iterator[bytes]:
    """Each is drawn by itself, so that no task is long and no canvas is large."""
    rows = strip_height(width)
    canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = width, rows
    context = canvas.getContext("2d", willReadFrequently=True)
    context.fillStyle = "white"
    context.fillRect(0, 0, width, rows)
    if min(context.getImageData(0, 0, min(width, 16), 1).data.to_bytes()) < _NEARLY_WHITE:
        raise InputError(BLOCKED)
    scale = bitmap.height / height
    for top in range(0, height, rows):
        count = min(rows, height - top)
        context.fillRect(0, 0, width, count)
        context.drawImage(bitmap, 0, top * scale, bitmap.width, count * scale, 0, 0, width, count)
        yield context.getImageData(0, 0, width, count).data.to_bytes()


@cache
def _templates() -> Templates:
    return parse_templates(read_wordlist("glyphs.txt"))
