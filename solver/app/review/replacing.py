"""What pasted text or a picture does to the game under review: it adds to it, corrects it or replaces it."""

from solver.app.advice.names import title_of
from solver.app.entry import moves
from solver.app.entry.games import check_length
from solver.app.entry.pasting import REPLACED, pasted, words_in
from solver.app.entry.rows import Entry, blank_entry
from solver.app.entry.screenshots import rules_shown, with_grid
from solver.app.review.entered import EnteredGame
from solver.errors import InputError
from solver.messages import _
from solver.wordle.grid import Grid
from solver.wordle.rules import LENGTHS, Rules
from solver.wordle.share import has_grid, has_heading, parse_share, shared_rules, words_beside
from solver.wordle.share_text import check_size


def with_text(game: EnteredGame, text: str, place: int | None) -> tuple[EnteredGame, str]:
    """The new game, and what to tell. `place` is the row that the text was pasted into, if any."""
    check_size(text)
    if game.is_several:
        new, message = with_text(game.cleared(), text, None)
        return new, f"{message} {_(REPLACED)}"
    if has_grid(text):
        rules = shared_rules(text, game.entry.rules)
        if rules.boards > 1:
            text = _(
                "That result is from {game}. Paste it in Solve, type your words, and review it from there."
            )
            raise InputError(text.format(game=title_of(rules)))
        check_length(rules._replace(length=game.entry.rules.length), rules.length)
        share = parse_share(text, rules)
        start = _for_colours(game, share.grid, words_beside(text, rules.length, rules.language), rules)
        entry, message = pasted(start.entry, text)
        hard = share.hard if has_heading(text, rules) else start.hard
        new = start._replace(entry=moves.with_hard_mode(entry, hard=False), hard=hard)
        return new, message if start is game or game.entry.blank else f"{message} {_(REPLACED)}"
    words = words_in(text, game.entry.rules.language)
    if len(words) > 1 and not place and not _fills_the_rest(game.entry, words):
        game, place = _for_words(game, words), 0
    entry, message = pasted(game.entry, text, place)
    return game._replace(entry=entry), message


def with_picture(game: EnteredGame, grid: Grid) -> EnteredGame:
    game = game.cleared() if game.is_several else game
    if grid.lettered:
        entry = with_grid(game.entry, grid)
        return EnteredGame(entry._replace(rows=tuple(row._replace(pasted=row.begun) for row in entry.rows)))
    marks = tuple(clue.marks for clue in grid.clues)
    start = _for_colours(game, marks, [], rules_shown(game.entry.rules, grid))
    return start._replace(entry=with_grid(start.entry, grid))


def _for_colours(game: EnteredGame, grid: tuple[str, ...], words: list[str], rules: Rules) -> EnteredGame:
    """The game itself if the colours may be its own, and otherwise a blank one."""
    shown, guesses = tuple(clue.marks for clue in game.clues), [clue.guess for clue in game.clues]
    is_its_own = shown == grid[: len(shown)] and (not words or guesses == [*map(rules.language.fold, words)])
    if game.ready and not is_its_own:
        return EnteredGame(blank_entry(rules))
    return game if rules == game.entry.rules else game.under(rules)


def _fills_the_rest(entry: Entry, words: list[str]) -> bool:
    """Whether the words are just those that a pasted result still lacks."""
    return len(entry.wordless) == len(words) and not any(row.letters in words for row in entry.rows)


def _for_words(game: EnteredGame, words: list[str]) -> EnteredGame:
    """The game without its words, or a blank one if the new words are clearly another game's."""
    rules, lengths = game.entry.rules, set(map(len, words))
    if not rules.word_set.is_own and len(lengths) == 1 and (length := lengths.pop()) in LENGTHS:
        rules = rules._replace(length=length)
    old = [clue.guess for clue in game.clues]
    is_another = game.ready and (
        set(old).isdisjoint(words) or (game.answer in old and game.answer not in words)
    )
    if is_another or rules.length != game.entry.rules.length:
        return EnteredGame(blank_entry(rules))
    entry = game.entry
    for place in range(len(entry.rows)):
        entry = moves.written(entry, place, "")
    return game._replace(entry=entry)
