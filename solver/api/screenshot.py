"""The clues in a picture of the game."""

import warnings
from collections.abc import Generator
from io import BytesIO
from typing import NamedTuple

from solver.errors import InputError
from solver.files import read_wordlist
from solver.loading import load_lexicon
from solver.screenshot import header
from solver.screenshot.languages import likeliest, stray_letters, suspected
from solver.screenshot.picture import Picture, picture_of, strip_height, working_size
from solver.screenshot.read import find_boards, game_shown, read_grids, word_length
from solver.screenshot.shapes import parse_templates
from solver.wordle.grid import Grid
from solver.wordle.index import Index
from solver.words.named_games import NamedGame, named_game
from solver.words.word_set import ENGLISH_WORDS, WORD_SETS, WordSet, word_set_for
from solver.work import finish

NO_PILLOW = "Reading a picture needs Pillow. Install it with: pip install 'cluewise[screenshot]'"


class Board(NamedTuple):
    clues: list[str]
    marks: list[str]
    unsure: list[list[int]]
    """Each doubtful tile's row and column, from 1."""
    game: str | None
    cut_off: bool

    @property
    def optional_keys(self) -> tuple[str, ...]:
        return "game", "cut_off"


class Screenshot(NamedTuple):
    """The first board's fields, and then those of each."""

    clues: list[str]
    marks: list[str]
    unsure: list[list[int]]
    game: str | None
    cut_off: bool
    boards: list[Board]
    warning: str

    @property
    def optional_keys(self) -> tuple[str, ...]:
        return "game", "cut_off", "warning"


def read_screenshot(picture: bytes, *, game: str | None = None, language: str | None = None) -> Screenshot:
    """A picture in another language is refused if this one lacks its letters, and else gets a warning.

    >>> read_screenshot(b"")  # doctest: +IGNORE_EXCEPTION_DETAIL
    Traceback (most recent call last):
    solver.errors.InputError: ...
    """
    if not isinstance(picture, bytes):
        raise InputError(f"Give the picture's bytes, not {type(picture).__name__}.")
    word_set = None if language is None else word_set_for(language)
    grids, warning = _grids(picture, word_set, None if game is None else named_game(game))
    boards = list(map(_board, grids))
    return Screenshot(*(boards[0] if boards else _board(Grid(()))), boards, warning)


def _grids(data: bytes, word_set: WordSet | None, game: NamedGame | None) -> tuple[list[Grid], str]:
    boards = finish(find_boards(finish(decoded(data)), parse_templates(read_wordlist("glyphs.txt"))))
    if not boards:
        return [], ""
    length, named = word_length(boards), game or game_shown(boards)
    chosen = load_lexicon(length, word_set or (WORD_SETS[named.word_set] if named else ENGLISH_WORDS))
    others = [load_lexicon(length, other) for other in suspected(boards, chosen)]
    shown, advice = likeliest(boards, chosen, others).language, ""
    if shown != chosen.language:
        advice = f"That picture looks {shown.name}. To read it so, use --language {shown.code}."
        if strays := stray_letters(boards, chosen.language):
            raise InputError(f"{chosen.language.refusal(strays[0])} {advice}")
    return finish(read_grids(boards, Index(chosen), game)), advice


def _board(grid: Grid) -> Board:
    clues, marks = [str(clue) for clue in grid.clues if clue.guess], [clue.marks for clue in grid.clues]
    unsure = [[row + 1, col + 1] for row, col in grid.unsure]
    return Board(clues, marks, unsure, grid.game.name if grid.game else None, grid.cut_off)


def decoded(data: bytes) -> Generator[None, None, Picture]:
    """Upright, shrunk, and on white where it is transparent, as the page has it."""
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise InputError(NO_PILLOW) from None
    undecodable = header.check_file(data)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data)) as file:
            header.check_size(*file.size)
            undecodable = header.CUT_OFF
            image = ImageOps.exif_transpose(file).convert("RGBA")
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(header.TOO_MANY_PIXELS) from None
    except Exception:  # each of Pillow's decoders has errors of its own for a damaged file
        raise InputError(undecodable) from None
    image = image.resize(working_size(*image.size), Image.Resampling.BOX)
    pixels = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).tobytes()
    size = 4 * image.width * strip_height(image.width)
    return picture_of(image.width, (pixels[start : start + size] for start in range(0, len(pixels), size)))
