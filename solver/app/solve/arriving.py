"""What happens to the helper with no move of the player's: an address, a new day, or another tab."""

import sys

from solver.app.board import picker
from solver.app.entry.rows import entry_of
from solver.app.frame import leading_back
from solver.app.history.keeping import keep
from solver.app.page import Page
from solver.app.solve import days
from solver.app.solve.moves import ended
from solver.app.solve.state import (
    EXAMPLE,
    GAMES_AT,
    LAST_BOARDS,
    Solve,
    game_for,
    is_example,
    keeping_to,
    kind,
    noted,
    open_game,
    undo_of,
)
from solver.app.solve.upgrades import gathered
from solver.app.storage.slots import Passing, Until
from solver.errors import InputError
from solver.messages import _
from solver.wordle.game import Game
from solver.wordle.rules import CLASSIC, Rules, parse_clue
from solver.words.word_set import word_set_for

_HAS_OPENED = Passing(False, Until.RELOAD)


def opened(page: Page) -> Page:
    """`?example=crane:bybbg,speed:bybbb&hard=1` opens a board that is never stored, whole each time."""
    is_start, asked = not page[_HAS_OPENED], page.address.query
    page = picker.closed(gathered(page)).put(_HAS_OPENED, True).put(EXAMPLE, None)
    if not page.address.text:
        path = game_in_play(page) if is_start else "wordle"
        return page.go(path, replace=True) if path else page
    if page.address.route == "boards":
        boards = open_game(page).entry.rules.boards
        return page.put(LAST_BOARDS, boards).go(picker.path_for(boards), replace=True)
    if page.address.route != "wordle" or not asked.get("example"):
        return page
    try:
        written = asked["example"].replace(":", "=").split(",")[: CLASSIC.turns]
        word_set = word_set_for(asked.get("words", "en"))
        clues = tuple(parse_clue(each, CLASSIC.length, word_set.language) for each in written)
    except InputError as error:
        return page.notify(" ".join([_("That example cannot be opened."), str(error)]))
    page = page.put(EXAMPLE, Solve(entry_of(Game.of(clues, Rules(hard="hard" in asked, word_set=word_set)))))
    return undo_of(page).forgotten(page)


def game_in_play(page: Page) -> str | None:
    """The path of the game that was last touched, if that is today's, unfinished, and not the default."""
    games = [
        (solve.touched, route, solve)
        for route, form in GAMES_AT.items()
        for solve in page[form].values()
        if solve.touched and solve.entry.rules.word_set.code == page.word_set.code
    ]
    _touched, route, solve = max(games, key=lambda game: game[0], default=(None, "wordle", None))
    if not solve or route == "wordle" or days.is_stale(page, solve) or not solve.entry.game.in_play:
        return None
    return picker.path_for(solve.entry.rules.boards) if route == "boards" else route


def follow(page: Page) -> Page:
    """A game is kept when it has ended, and put aside when its day has."""
    solve, route = open_game(page), page.address.route
    if is_example(page):
        return leading_back(page, route)
    page, kept = keep(page, ended(page, solve), solve.kept)
    page = leading_back(days.turned(page if kept == solve.kept else noted(page, kept=kept)), route)
    advising = sys.modules.get("solver.app.lists.advising")  # it has loaded if an own list has been opened
    if advising and solve.entry.rules.word_set.is_own and not page.changes:
        page = advising.with_openers(page, solve.entry.rules)
    return page


def elsewhere(page: Page, before: Page) -> Page:
    """While Remember is on, tabs share their games, but each keeps to the one that it has open."""
    if is_example(page):
        return page
    if not page.address.text and game_in_play(page):
        page = page.go("wordle", replace=True)  # or a reload would open the other tab's game
    old, route = open_game(before).entry, page.address.route
    rules, form = old.rules, GAMES_AT[route]
    page = keeping_to(page, rules)
    new = game_for(page, rules).entry
    if old.blank or (new.rows, new.form) == (old.rows, old.form):
        return page
    as_it_was = page.put(form, {**page[form], kind(rules): before[form][kind(rules)]})
    page = undo_of(page).step(as_it_was, page)
    return page.tell(_("Another tab changed this game. Undo brings back what was here."))
