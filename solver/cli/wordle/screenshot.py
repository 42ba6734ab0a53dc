"""`cluewise screenshot`: the clues in a picture of the game."""

import argparse
import sys
import warnings
from collections.abc import Generator
from io import BytesIO

from solver.app.wording import listing
from solver.cli.common import Commands, add_command, print_json, read_bytes
from solver.cli.wordle.words import add_game
from solver.errors import InputError
from solver.files import read_wordlist
from solver.loading import load_lexicon
from solver.screenshot import header
from solver.screenshot.languages import likeliest, stray_letters, suspected
from solver.screenshot.picture import Picture, picture_of, strip_height, working_size
from solver.screenshot.read import UNPLAYED, find_boards, game_shown, read_grids, word_length
from solver.screenshot.shapes import parse_templates
from solver.wordle.grid import Grid
from solver.wordle.index import Index
from solver.words.named_games import NAMED_GAMES, NamedGame
from solver.words.word_set import ENGLISH_WORDS, WORD_SETS, WordSet
from solver.work import finish

NO_PILLOW = "Reading a picture needs Pillow. Install it with: pip install 'cluewise[screenshot]'"


def register(commands: Commands) -> None:
    parser = add_command(commands, "screenshot", "read the clues from a picture of the game", run)
    parser.add_argument(
        "file", metavar="FILE", help="a PNG, JPEG, WebP or other picture; - is standard input"
    )
    add_game(parser)


def run(args: argparse.Namespace) -> None:
    grids = read_file(
        read_bytes(args.file, header.MOST_BYTES), WORD_SETS.get(args.language), NAMED_GAMES.get(args.game)
    )
    if args.json:
        print_json({**_as_json(grids[0] if grids else Grid(())), "boards": list(map(_as_json, grids))})
    elif not grids:
        print(UNPLAYED)
    else:
        for number, grid in enumerate(grids, 1):
            print(f"Board {number}: {_as_text(grid)}" if len(grids) > 1 else _as_text(grid))


def read_file(data: bytes, word_set: WordSet | None = None, game: NamedGame | None = None) -> list[Grid]:
    """A picture in another language is refused if this one lacks its letters, and else gets a warning."""
    picture = finish(decoded(data))
    boards = finish(find_boards(picture, parse_templates(read_wordlist("glyphs.txt"))))
    if not boards:
        return []
    length, named = word_length(boards), game or game_shown(boards)
    chosen = load_lexicon(length, word_set or (WORD_SETS[named.word_set] if named else ENGLISH_WORDS))
    others = [load_lexicon(length, other) for other in suspected(boards, chosen)]
    shown = likeliest(boards, chosen, others).language
    if shown != chosen.language:
        advice = f"That picture looks {shown.name}. To read it so, use --language {shown.code}."
        if strays := stray_letters(boards, chosen.language):
            raise InputError(f"{chosen.language.refusal(strays[0])} {advice}")
        print(advice, file=sys.stderr)
    return finish(read_grids(boards, Index(chosen), game))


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


def _as_json(grid: Grid) -> dict[str, object]:
    return {
        "clues": [str(clue) for clue in grid.clues if clue.guess],
        "marks": [clue.marks for clue in grid.clues],
        "unsure": [[row + 1, col + 1] for row, col in grid.unsure],
        **({"game": grid.game.name} if grid.game else {}),
        **({"cut_off": True} if grid.cut_off else {}),
    }


def _as_text(grid: Grid) -> str:
    if grid.lettered:
        lines = [" ".join(map(str, grid.clues))]
    else:
        lines = [f"Colours without letters: {' '.join(clue.marks for clue in grid.clues)}"]
    if tiles := [f"row {row + 1} letter {col + 1}" for row, col in grid.unsure]:
        lines.append(f"In doubt, so check against the picture: {listing(tiles)}.")
    if grid.cut_off:
        lines.append("A row is cut off at the picture's edge, so it is left out.")
    return "\n".join(lines)
