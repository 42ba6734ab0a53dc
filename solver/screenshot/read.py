"""From pixels to clues, in two steps, since the first finds out which word list the second needs."""

from collections.abc import Generator
from itertools import takewhile

from solver.errors import InputError
from solver.messages import N_, _
from solver.screenshot.alphabets import is_readable, letter_distances, stray_letter
from solver.screenshot.colours import Meaning, Palette, game_painted, palette_of
from solver.screenshot.game import one_game
from solver.screenshot.lattice import lattices
from solver.screenshot.picture import Picture, median
from solver.screenshot.regions import flat_boxes
from solver.screenshot.settle import CLOSE_CALL, Evidence, Settled, settle
from solver.screenshot.shapes import RIGHT_TO_LEFT, Templates
from solver.screenshot.tile_grids import Board, boards_in, likeliest_letters
from solver.screenshot.tiles import Tile, read_tiles
from solver.wordle.grid import Grid
from solver.wordle.index import Index
from solver.wordle.reading import changed_tiles
from solver.wordle.rules import CLASSIC, GREEN, GREY, Clue, until_solved
from solver.words.language import ENGLISH, Language
from solver.words.named_games import NamedGame

NO_BOARD = N_(
    "No board was found in that picture. Use a screenshot of the game's tiles, with no dialog open."
)
UNPLAYED = N_("The board in that picture has no coloured rows yet. Play a guess first.")
NO_COLOURS = N_(
    "The tiles in that picture have no colours that can be read. Use a screenshot in colour, or type "
    "your guesses."
)
OTHER_SCRIPT = N_(
    "Only Latin letters can be read from a picture, so I took just the colours. Type the words."
)

_STEPS = 11, 4, 26
"""The jumps in brightness that count as an edge: for most pictures, for faint ones, and for noisy ones."""
_GOOD_MATCH, _POOR_MATCH = 110, 190
"""A letter that is between these far from its template is in doubt only if the others are much nearer."""


def find_boards(
    picture: Picture, templates: Templates, language: Language = ENGLISH
) -> Generator[None, None, list[Board]]:
    """The boards of one game that have been played on, in reading order. There are none before a guess."""
    found: list[Board] = []
    for step in _STEPS:
        boxes = yield from flat_boxes(picture.luma, step)
        for lattice in (yield from lattices(picture.luma, boxes)):
            tiles = yield from read_tiles(picture, lattice, templates if is_readable(language) else None)
            found += boards_in(picture.luma, lattice, tiles)
        if any(board.rows or board.lettered for board in found):
            boards = one_game(found)
            if any(board.is_faded for board in boards or found) and not any(
                board.has_colour for board in boards
            ):
                raise InputError(_(NO_COLOURS))
            return boards
    if not found:
        raise InputError(_(NO_BOARD))
    return []


def word_length(boards: list[Board]) -> int:
    return len(boards[0].lattice.columns)


def game_shown(boards: list[Board], chosen: NamedGame | None = None) -> NamedGame | None:
    found = game_painted(_palette(boards), len(boards), chosen) if boards[0].lettered else None
    return found[0] if found else None


def is_other_script(boards: list[Board], language: Language) -> bool:
    return boards[0].lettered and (not is_readable(language) or bool(boards[0].rows[0][0].script))


def _palette(boards: list[Board]) -> Palette:
    return palette_of([tile for board in boards for row in board.rows for tile in row])


def _as_read(board: Board, language: Language, palette: Palette, given: Meaning | None) -> Board:
    """In a game that gives the first letter, a row that does not start in place is yet to be played."""
    rows = board.rows
    if given:
        rows = list(takewhile(lambda row: palette.mark(row[0], given) == GREEN, rows))
    is_reversed = board.lettered and (language.is_right_to_left or board.rows[0][0].script == RIGHT_TO_LEFT)
    return board._replace(rows=[row[::-1] for row in rows] if is_reversed else rows)


def read_grids(
    boards: list[Board], index: Index, chosen: NamedGame | None = None
) -> Generator[None, None, list[Grid]]:
    """`index` has the words of the boards' length. In another script than Latin, only colours are read."""
    word_set, language, palette = index.lexicon.word_set, index.lexicon.language, _palette(boards)
    game, known = game_painted(palette, len(boards), chosen) or (None, None)
    is_legible = boards[0].lettered and not is_other_script(boards, language)
    boards = [
        _as_read(board, language, palette, known if game and game.gives_first else None) for board in boards
    ]
    if not all(board.rows for board in boards):
        raise InputError(_(UNPLAYED))
    readings: list[tuple[float, list[Grid]]] = []
    for meaning in [known] if known else palette.meanings():
        if readings and meaning.cost >= min(readings)[0] + CLOSE_CALL:
            break
        cost, grids = meaning.cost, []
        for board in boards:
            rows = _evidence(board, boards, palette, meaning, language)
            settled = (yield from settle(index, rows)) if is_legible else _colours_only(rows)
            cost += settled.cost
            grids.append(settled.grid._replace(cut_off=board.cut_off))
        readings.append((cost, grids))
    least, grids = min(readings)
    for cost, rivals in readings:
        if cost < least + CLOSE_CALL:
            grids = list(map(_doubting_differences, grids, rivals))
    grids = [_doubting_length(grid, index) for grid in grids]
    if not any(_is_believable(grid, board, index) for grid, board in zip(grids, boards, strict=True)):
        raise InputError(_(NO_BOARD))
    game = game if game and game.word_set == word_set.code else None
    return [grid._replace(word_set=word_set, game=game) for grid in grids]


def _is_believable(grid: Grid, board: Board, index: Index) -> bool:
    """A calendar or a colour chart is a lattice too, but it spells no word and is full of doubts."""
    is_mostly_sure = 3 * len(grid.unsure) < len(grid.clues) * grid.length
    return is_mostly_sure or any(index.lexicon.knows(likeliest_letters(row)) for row in board.rows)


def _evidence(
    board: Board, boards: list[Board], palette: Palette, meaning: Meaning, language: Language
) -> list[list[Evidence]]:
    usual = median([min(tile.distances) for row in board.rows for tile in row if tile.distances] or [0])
    poor = min(_POOR_MATCH, max(_GOOD_MATCH, usual + 80))
    rows = []
    for place, row in enumerate(board.rows):
        maybe_typed = board.maybe_typed and all(
            other.maybe_typed for other in boards if len(other.rows) > place
        )
        evidence = []
        for col, tile in enumerate(row):
            distances = _pooled(
                [other.rows[place][col] for other in boards if len(other.rows) > place], language
            )
            is_poor = min(distances or [0]) >= poor or stray_letter(tile, language) is not None
            doubtful = tile.covered or is_poor or (maybe_typed and row is board.rows[-1])
            evidence.append(Evidence(distances, palette.mark(tile, meaning), doubtful))
        rows.append(evidence)
    return rows


def _pooled(tiles: list[Tile], language: Language) -> list[int] | None:
    """Every board has the same letter in the same place, so each is a witness to it."""
    clear = [tile for tile in tiles if tile.distances and not tile.covered]
    witnesses = [found for tile in clear or tiles if (found := letter_distances(tile, language))]
    return [sum(each) // len(each) for each in zip(*witnesses, strict=True)] or None


def _colours_only(rows: list[list[Evidence]]) -> Settled:
    clues = until_solved(tuple(Clue("", "".join(tile.mark or GREY for tile in row)) for row in rows))
    unsure = tuple(
        (place, col)
        for place, row in enumerate(rows[: len(clues)])
        for col, tile in enumerate(row)
        if tile.doubtful or not tile.mark
    )
    return Settled(0, Grid(clues, unsure))


def _doubting_differences(grid: Grid, rival: Grid) -> Grid:
    rows = min(len(grid.clues), len(rival.clues))
    differing = changed_tiles(grid.clues[:rows], rival.clues[:rows])
    return grid._replace(unsure=tuple(sorted({*grid.unsure, *differing})))


def _doubting_length(grid: Grid, index: Index) -> Grid:
    """Rows of an unusual length that are mostly not words may have lost or gained a column."""
    strange = [place for place, clue in enumerate(grid.clues) if not index.lexicon.knows(clue.guess)]
    if grid.length == CLASSIC.length or not grid.lettered or 2 * len(strange) < len(grid.clues):
        return grid
    ends = {(place, col) for place in strange for col in (0, grid.length - 1)}
    return grid._replace(unsure=tuple(sorted(ends.union(grid.unsure))))
