"""What pasted text or a picture does to the game under review: it adds to it, corrects it or replaces it."""

from solver.app.wordle.board import Board, empty_board, typed
from solver.app.wordle.pasting import pasted, words_in
from solver.app.wordle.review import EnteredGame, for_review
from solver.app.wordle.screenshot import with_grid
from solver.wordle.grid import Grid
from solver.wordle.rules import LENGTHS, Rules
from solver.wordle.share import check_size, has_grid, has_heading, parse_share, shared_rules, words_beside

REPLACED = "It replaces the last game, which Undo brings back."


def with_text(game: EnteredGame, text: str, place: int | None) -> tuple[EnteredGame, str]:
    """The new game, and what to tell. `place` is the row that the text was pasted into, if any."""
    check_size(text)
    if has_grid(text):
        rules = shared_rules(text, game.board.rules)
        share = parse_share(text, rules)
        start = _for_colours(game, share.grid, words_beside(text, rules.length), rules)
        board, message, _ = pasted(start.board, text)
        new = start._replace(board=board, hard=share.hard if has_heading(text, rules) else start.hard)
        return new, message if start is game or game.board.blank else f"{message} {REPLACED}"
    words = words_in(text)
    if len(words) > 1 and not place and not _fills_the_rest(game.board, words):
        game, place = _for_words(game, words), 0
    board, message, _ = pasted(game.board, text, place)
    return game._replace(board=board), message


def with_picture(game: EnteredGame, grid: Grid) -> EnteredGame:
    if grid.lettered:
        rules = with_grid(game.board, grid).rules
        return for_review(grid.clues, None, rules)._replace(hard=None)
    marks = tuple(clue.marks for clue in grid.clues)
    start = _for_colours(game, marks, [], game.board.rules._replace(length=grid.length))
    return start._replace(board=with_grid(start.board, grid))


def _for_colours(game: EnteredGame, grid: tuple[str, ...], words: list[str], rules: Rules) -> EnteredGame:
    """The game itself if the colours may be its own, and otherwise a blank one."""
    shown, guesses = tuple(clue.marks for clue in game.clues), [clue.guess for clue in game.clues]
    is_its_own = shown == grid[: len(shown)] and (not words or guesses == [*map(str.lower, words)])
    if rules.length != game.board.length or (game.ready and not is_its_own):
        return EnteredGame(empty_board(rules))
    return game


def _fills_the_rest(board: Board, words: list[str]) -> bool:
    """Whether the words are just those that a pasted result still lacks."""
    lacking = sum(row.pasted and not row.full for row in board.rows)
    return lacking == len(words) and not any(clue.guess in words for clue in board.clues)


def _for_words(game: EnteredGame, words: list[str]) -> EnteredGame:
    """The game without its words, or a blank one if the new words are clearly another game's."""
    rules, lengths = game.board.rules, set(map(len, words))
    if len(lengths) == 1 and (length := lengths.pop()) in LENGTHS:
        rules = rules._replace(length=length)
    old = [clue.guess for clue in game.clues]
    kept = len(set(old) & set(words))
    won_with_another = game.answer in old and game.answer not in words
    is_another = game.ready and (not kept or (won_with_another and 2 * kept < len(old)))
    if is_another or rules.length != game.board.length:
        return EnteredGame(empty_board(rules))
    board = game.board
    for place in range(len(board.rows)):
        board = typed(board, place, "")
    return game._replace(board=board)
