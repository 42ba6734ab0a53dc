"""Picks out the boards of one game from all that look like boards, and puts them in reading order."""

from solver.errors import InputError
from solver.messages import N_, _
from solver.screenshot.tile_grids import Board, likeliest_letters

NOT_ONE_GAME = N_(
    "That picture shows boards with different guesses, or a board that is partly covered. Crop it to one "
    "board, or take it again."
)


def one_game(found: list[Board]) -> list[Board]:
    """Leaves out a logo made of tiles, a typed row that stands apart, and boards that have lost their top."""
    main = max(found, key=_prominence)
    alike = [board for board in found if _are_alike(board, main)]
    played = max(len(board.rows) for board in alike)
    boards = [_with_grey_row(board, played) for board in alike]
    boards = _in_reading_order([board for board in boards if board.rows])
    if len(boards) < 2 or not main.lettered:
        return boards
    first_line = boards[0].lattice.rows[0] + main.lattice.height
    coloured = [board for board in boards if board.has_colour]
    boards = [
        board
        for board in boards
        if len(board.rows) > 1
        or board.lattice.rows[0] < first_line
        or any(_share_guesses(board, other) for other in coloured or boards[:1])
    ]
    # In a scrolled picture, the last board is the one that is sure to show its first row.
    game = [board for board in boards if _share_guesses(board, boards[-1])]
    if len(game) == 1 and len(boards) > 1:
        raise InputError(_(NOT_ONE_GAME))
    return game


def _with_grey_row(board: Board, played: int) -> Board:
    """A row that looks typed is all grey if another board shows that it was played."""
    if board.typed and len(board.rows) + 1 == played:
        return board._replace(rows=[*board.rows, board.typed], typed=None)
    return board


def _prominence(board: Board) -> tuple[bool, bool, bool, int]:
    """A logo has one row, and a keyboard has two that are in step."""
    lattice = board.lattice
    return board.lettered, len(lattice.rows) > 2, board.has_colour, lattice.width


def _are_alike(board: Board, other: Board) -> bool:
    same_length = len(board.lattice.columns) == len(other.lattice.columns)
    same_size = 0.85 < board.lattice.width / other.lattice.width < 1.18
    return same_length and same_size and board.lettered == other.lettered


def _in_reading_order(boards: list[Board]) -> list[Board]:
    tops = sorted(board.lattice.rows[0] for board in boards)

    def place(board: Board) -> tuple[float, float]:
        lattice = board.lattice
        return next(top for top in tops if lattice.rows[0] - top < lattice.height), lattice.columns[0]

    return sorted(boards, key=place)


def _share_guesses(board: Board, other: Board) -> bool:
    pairs = zip(_clear_letters(board), _clear_letters(other), strict=False)
    agreement = [one == another for one, another in pairs if "?" not in (one, another)]
    return sum(agreement) >= 0.75 * len(agreement)


def _clear_letters(board: Board) -> str:
    return likeliest_letters(
        [tile._replace(distances=None) if tile.covered else tile for row in board.rows for tile in row]
    )
