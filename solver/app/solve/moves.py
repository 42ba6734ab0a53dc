"""What the player can do to the open game."""

from collections.abc import Callable
from typing import NamedTuple

from solver.app.board import picker
from solver.app.board.hints import Taken, hinted
from solver.app.board.typing import tile_id
from solver.app.entry import moves
from solver.app.entry.form import Form
from solver.app.entry.rows import Entry, blank_entry
from solver.app.history import log
from solver.app.history.keeping import shown_record
from solver.app.history.records import Played, new_record
from solver.app.page import Page, putting
from solver.app.settings.state import SETTINGS
from solver.app.solve.standing import Tap, fits, has_repairs, standing
from solver.app.solve.state import (
    Solve,
    as_drawn,
    game_for,
    has_form,
    is_example,
    kind,
    last_rules,
    noted,
    open_entry,
    open_game,
    undoably,
    with_entry,
    with_game,
)
from solver.app.storage.slots import Passing, Until
from solver.app.widgets.remember import offer_passed
from solver.messages import _, colour_of
from solver.wordle.game import Game
from solver.wordle.rules import CLASSIC, Clues, Rules
from solver.words.language import capitals
from solver.words.word_set import WordSet

TAP = Passing[Tap | None](None, Until.NEXT_MOVE)


class Look(NamedTuple):
    """How much of one position's results is on show."""

    game: Game | None = None
    why: str = ""
    """The suggestion whose reasons are open."""
    groups: int = 8
    counted: int = 40
    unmasked: frozenset[str] = frozenset()


LOOK = Passing(Look())


def look_at(page: Page, game: Game) -> Look:
    return look if (look := page[LOOK]).game == game else Look(game)


def edited(page: Page, move: Callable[[Entry], Entry], run: object = None) -> Page:
    """One step for Undo."""
    solve = open_game(page)
    return undoably(page, with_entry(page, solve, move(as_drawn(page, solve)[0])), run).put(LOOK, Look())


def entered(page: Page, move: Callable[[Entry], Entry], run: object = None) -> Page:
    """A move that brings a word or its colours. If this board is then filled in, the next is shown."""
    solve = open_game(page)
    before = as_drawn(page, solve)[0]
    after = as_drawn(page, solve._replace(entry=move(before).said))[0]
    is_filled = any(board == after.shown for _place, board in after.filled - before.filled)
    after = moves.moved_on(after) if is_filled and after.asking is None else after
    return edited(picker.closed(page), lambda _entry: after, run)


def with_form(page: Page, form: Form, run: object = None) -> Page:
    return edited(page, lambda entry: entry._replace(form=form), run)


def showing(page: Page, board: int) -> Page:
    return noted(page, entry=moves.showing(open_game(page).entry, board))


def moved_on(page: Page) -> Page:
    return showing(page, moves.moved_on(open_entry(page)).shown)


def brought_up(page: Page, place: int | None = None, col: int = 0) -> Page:
    """The tapped control has gone. The focus goes where it raises no keyboard, and Enter does no harm."""
    entry, page = open_entry(page), page.scroll_to()
    page = page.reveal("now") if has_form(page) else page  # the letter form has the top of a phone's page
    if entry.asking is not None:
        return page.focus("colourings", scroll=False)
    place = entry.newest if place is None else place
    return page if place is None else page.focus(tile_id(place, col))


def played(page: Page, word: str) -> Page:
    return brought_up(entered(page, lambda entry: moves.played(entry, word)))


def tapped(page: Page, place: int, col: int) -> Page:
    """Another tap may follow, so nothing is called wrong or lost until the player pauses."""
    solve, last = open_game(page), page[TAP]
    last = last if last and last.tile[0] == place else None
    lost = last and shown_record(page, ended(page, solve), solve.kept)
    if lost and not (lost.won or lost.answer):  # it was kept between two taps on its last row
        page = noted(log.remove(page, lost), kept=None)
    before = as_drawn(page, solve)[0]
    tap = Tap((place, col), is_new_row=last.is_new_row if last else place in before.uncoloured(before.shown))
    page = edited(page, lambda entry: moves.tapped(entry, place, col)).put(TAP, tap)
    entry, adviser = as_drawn(page, open_game(page))
    letter, mark = entry.rows[place].letters[col : col + 1], entry.marks(place, entry.shown)[col]
    page = page.say_first(f"{capitals(letter)}, {colour_of(mark)}")
    is_lost = not (entry.game.in_play or entry.game.solved)
    if adviser and entry.asking is None and (is_lost or not standing(adviser.index, entry, tap).settled):
        return page.after_pause(putting(TAP, tap._replace(has_paused=True)))
    return page


def coloured(page: Page, place: int, marks: str) -> Page:
    return _going_on(entered(page, lambda entry: moves.coloured(entry, marks, place)), place)


def repaired(page: Page, rows: list[int], clues: Clues, place: int, col: int) -> Page:
    places = [number - 1 for number in rows]
    return _going_on(edited(page, lambda entry: moves.repaired(entry, places, clues)), place, col)


def done(page: Page) -> Page:
    """With the shown board, of several."""
    if tap := page[TAP]:
        return _going_on(page.put(TAP, tap._replace(has_paused=True)), None)
    return brought_up(moved_on(page))


def _going_on(page: Page, place: int | None, col: int = 0) -> Page:
    """Colours that look wrong hold the board, so that they can be mended."""
    entry, adviser = as_drawn(page, open_game(page))
    if entry.rules.boards == 1:
        return brought_up(page, place, col)
    if adviser and not fits(adviser.index, entry.game.alone(entry.shown)):
        return brought_up(page, None, col)
    return brought_up(moved_on(page).put(TAP, None), None, col)


def ended(page: Page, solve: Solve) -> Played | None:
    """The game as the history would have it, once it is over and its colours are beyond doubt."""
    entry, adviser = as_drawn(page, solve)
    game, tap = entry.game, page[TAP]
    if game.in_play or entry.waiting or not (adviser and solve.touched) or has_form(page) or is_example(page):
        return None
    if tap and not (tap.has_paused or game.solved):
        return None
    boards = map(game.alone, range(game.on_show))
    is_sound = all(fits(adviser.index, each) or not has_repairs(adviser.index, each) for each in boards)
    return new_record(game, None, solve.touched.time, number=entry.number) if is_sound else None


def started_again(page: Page) -> Page:
    """The turns left on the letter form belong to one puzzle, so they start again too."""
    rules = (entry := open_entry(page)).rules
    page = page if entry.game.in_play else offer_passed(page)
    rules = rules._replace(turns=CLASSIC.turns) if has_form(page) else rules
    return with_game(page, Solve(blank_entry(rules))).put(LOOK, Look())


def cleared(page: Page) -> Page:
    return undoably(page, started_again(page))


def refused(page: Page, word: str) -> Page:
    solve, entry = open_game(page), open_entry(page)
    if entry.asking is not None and entry.rows[entry.asking].letters == word:
        entry = moves.written(entry, entry.asking, "")
    return brought_up(undoably(page, with_entry(page, solve._replace(refused=solve.refused | {word}), entry)))


def allowed_again(page: Page) -> Page:
    return undoably(page, noted(page, refused=frozenset()))


def with_hints(page: Page, taken: Taken) -> Page:
    return noted(page, hints=taken)


def nudged(page: Page) -> Page:
    """Words are hidden from here on. Only "Show advice" uncovers them."""
    page, solve = page.update(SETTINGS, no_spoilers=True), open_game(page)
    entry, adviser = as_drawn(page, solve)
    if entry.game.fresh or not adviser:
        return page.tell(_("No words will be shown. Enter your game, then take a hint."), is_news=True)
    now = standing(adviser.index, entry)
    game = now.game.alone(now.board)
    is_first = now.listed and not solve.hints.on(game)
    return hinted(page, adviser.index, game, solve.hints, with_hints) if is_first else page


def with_hard_mode(page: Page, hard: bool) -> Page:
    if is_example(page):
        return edited(page, lambda entry: moves.with_hard_mode(entry, hard))
    return page.update(SETTINGS, hard=hard)


def with_rules(page: Page, rules: Rules) -> Page:
    """To choose the same again is to try again for words that did not arrive."""
    page, before = page.retry(), open_game(page).entry.rules
    solve = game_for(page, rules)
    is_resized = kind(rules._replace(length=before.length)) == kind(before) != kind(rules)
    if is_resized and solve.entry.blank and (given := open_game(page).entry.only_first):
        solve = solve._replace(entry=moves.written(solve.entry, 0, given))
    if rules.turns != solve.entry.rules.turns and not is_resized:
        if rules.turns < solve.entry.rows_begun and not solve.entry.game.in_play:
            solve = Solve(moves.cleared(solve.entry))
        solve = solve._replace(entry=moves.with_turns(solve.entry, rules.turns))
    return undoably(page, with_game(page, solve)).put(LOOK, Look())


def with_word_set(page: Page, word_set: WordSet) -> Page:
    rules = last_rules(page, open_game(page).entry.rules.boards, word_set)
    return undoably(page, with_game(page, game_for(page, rules)))
