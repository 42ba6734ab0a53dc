"""The helper's games: at each route, one for every kind of game."""

from datetime import datetime, time, timedelta
from typing import Any, NamedTuple, TypeAlias

from solver.app.board.hints import Taken
from solver.app.board.picker import path_for
from solver.app.board.words import adviser_of
from solver.app.entry import moves, upgrades
from solver.app.entry.games import playing, usual_rules
from solver.app.entry.rows import Entry, blank_entry
from solver.app.entry.stored import StoredEntry, StoredRules
from solver.app.history.keeping import Link
from solver.app.history.records import Time, time_of
from solver.app.lists.shelf import own_list
from solver.app.page import ADDRESS, Page
from solver.app.settings.state import SETTINGS, TAB_WORD_SET
from solver.app.solve.forced import filled_in
from solver.app.storage.slots import Format, Passing, Place, Until
from solver.app.undo import Undo
from solver.wordle.adviser import Adviser
from solver.wordle.rules import BOARDS, Rules, rules_for, usual_turns
from solver.words.word_set import ENGLISH_WORDS, WordSet

UNTOUCHED = timedelta(hours=6)
USUAL_BOARDS = 4


class Moment(NamedTuple):
    time: Time
    stale: int
    """When a game that was touched then becomes an earlier day's, in seconds since 1970."""


def moment(now: datetime) -> Moment:
    midnight = datetime.combine(now.date() + timedelta(days=1), time())
    return Moment(time_of(now), int(max(midnight, now + UNTOUCHED).timestamp()))


class Solve(NamedTuple):
    """All that the player has said or done in one game, so that it all goes when the game goes."""

    entry: StoredEntry
    touched: Moment | None = None
    hints: Taken = Taken()
    refused: frozenset[str] = frozenset()
    """The words that the player's game would not take as a guess."""
    checked: str = ""
    """What is typed under "Why not this word?"."""
    kept: Link | None = None


Games: TypeAlias = dict[str, Solve]
"""By their `kind`, with the one that was last open first."""


def kind(rules: Rules) -> str:
    """Games that differ only in their turns share a board."""
    more = (
        rules.word_set != ENGLISH_WORDS and rules.word_set.code,
        rules.first and "first",
        rules.sequence and "sequence",
    )
    return " ".join([f"{rules.length} {rules.boards}", *(each for each in more if each)])


def _from_entries(entries: Any) -> object:
    """A game was only its entry. One that had ended had been kept already, if it ever was to be."""

    def named(entry: Any) -> tuple[str, object]:
        language = entry.get("language", ENGLISH_WORDS.code)
        code = language if isinstance(language, str) else language["code"]
        return f"{entry['length']} {entry['boards']} {code}".removesuffix(" en"), {"entry": entry}

    return dict(map(named, entries))


def _games(name: str, *earlier: Any) -> Format[Games]:
    return Format[Games](name, Games, {}, Place.BOARDS, (*earlier, _from_entries))


GAMES_AT = {
    "wordle": _games("board", upgrades.from_classic_rows, upgrades.from_one_board),
    "letters": _games("letters", upgrades.from_one_board),
    "boards": _games("boards", upgrades.from_several_boards),
}
RULES_AT = Format[dict[str, Rules]](
    "lengths",
    dict[str, StoredRules],
    {},
    Place.TAB,
    (lambda lengths: {route: {"length": length} for route, length in lengths.items()},),
)
"""The kind of game that this tab keeps to at each route."""
LAST_BOARDS = Passing[int | None](None, Until.RELOAD)
EXAMPLE = Passing[Solve | None](None)
"""One of the guide's, which is never stored."""

_UNDO_AT = {route: Undo(ADDRESS) for route in GAMES_AT}
_EXAMPLE_UNDO = Undo(EXAMPLE)


def is_example(page: Page) -> bool:
    return page.address.route == "wordle" and page[EXAMPLE] is not None


def has_form(page: Page) -> bool:
    return page.address.route == "letters"


def undo_of(page: Page) -> Undo:
    """Each route has its own."""
    return _EXAMPLE_UNDO if is_example(page) else _UNDO_AT[page.address.route]


def undoably(before: Page, after: Page, run: object = None) -> Page:
    """Undo stays at the route that the move led to."""
    if before.address.route != after.address.route:
        before = before.put(ADDRESS, after.address)
    return undo_of(after).step(before, after, run)


def open_game(page: Page) -> Solve:
    if is_example(page) and (example := page[EXAMPLE]):
        return example
    return game_for(page, last_rules(page, _open_boards(page), page.word_set))


def last_rules(page: Page, boards: int, word_set: WordSet) -> Rules:
    """Of the game that would open: the one that this tab keeps to, or else the last that was played."""
    route, usual = _route_for(page, boards), usual_rules(page, word_set, boards)
    games = {} if is_example(page) and boards == 1 else page[GAMES_AT[route]]
    played = [page[RULES_AT].get(route), *(each.entry.rules for each in games.values())]
    last = next((each for each in played if each and each.word_set.code == word_set.code), usual)
    length = usual.length if word_set.is_own and own_list(page, word_set.code) else last.length
    sequence = last.sequence and last.boards == boards
    return rules_for(length, boards, None, False, word_set, last.first, sequence)


def game_for(page: Page, rules: Rules) -> Solve:
    """The one of that kind, which keeps its own turns."""
    games = {} if is_example(page) and rules.boards == 1 else page[GAMES_AT[_route_for(page, rules.boards)]]
    solve = games.get(kind(rules)) or Solve(blank_entry(_with_usual_turns(rules)))
    # Hard mode is a setting, and a list can be renamed.
    rules = solve.entry.rules._replace(hard=page.settings.hard and rules.boards == 1, word_set=rules.word_set)
    return solve._replace(entry=solve.entry._replace(rules=rules))


def keeping_to(page: Page, rules: Rules) -> Page:
    route = _route_for(page, rules.boards)
    if kind(last_rules(page, rules.boards, rules.word_set)) == kind(rules):
        return page
    return page.put(RULES_AT, {**page[RULES_AT], route: _with_usual_turns(rules)})


def as_drawn(page: Page, solve: Solve) -> tuple[Entry, Adviser | None]:
    """With the colours that follow from the others. There is no adviser until the words have arrived."""
    adviser = adviser_of(page, solve.entry.rules)
    entry = filled_in(adviser and adviser.index, solve.entry, page.settings.no_spoilers)
    return entry, adviser and adviser.refusing(solve.refused)


def open_entry(page: Page) -> Entry:
    return as_drawn(page, open_game(page))[0]


def with_game(page: Page, solve: Solve) -> Page:
    """Store a game and open it. The address, the language and hard mode follow it."""
    entry, rules = solve.entry.said, solve.entry.rules
    if is_example(page) and rules.boards == 1:
        return page.put(EXAMPLE, solve._replace(entry=entry))
    route, open_rules = _route_for(page, rules.boards), open_game(page).entry.rules
    if route != page.address.route or rules.boards != open_rules.boards:
        page = page.go(route if rules.boards == 1 else path_for(rules.boards))
    if kind(rules) != kind(open_rules) or rules.word_set != page.word_set:
        page = playing(page, rules)
    if rules.boards == 1:
        page = page.update(SETTINGS, hard=rules.hard)
    games, solve = page[GAMES_AT[route]], solve._replace(entry=moves.with_hard_mode(entry, hard=False))
    if entry.blank:
        solve = solve._replace(entry=solve.entry._replace(number=None), hints=Taken(), kept=None)
    if entry.blank and not (solve.refused or solve.checked):
        solve = solve._replace(touched=None)
    elif not solve.touched:
        page = page.put(TAB_WORD_SET, rules.word_set).update(SETTINGS, word_set=rules.word_set)
        solve = solve._replace(touched=moment(page.now))
    others = {name: each for name, each in games.items() if name != kind(rules) and not _is_new(each)}
    is_plain = kind(rules) == kind(Rules(boards=rules.boards, word_set=rules.word_set))
    if not is_plain or route in page[RULES_AT]:
        page = page.put(RULES_AT, {**page[RULES_AT], route: _with_usual_turns(rules)})
    is_usual = is_plain and not others and rules.boards in (1, USUAL_BOARDS)
    page = page.put(GAMES_AT[route], {} if is_usual and _is_new(solve) else {kind(rules): solve, **others})
    return keeping_to(page, rules)


def with_entry(page: Page, solve: Solve, entry: Entry) -> Page:
    is_touched = (entry.said.rows, entry.form) != (solve.entry.said.rows, solve.entry.form)
    return with_game(page, solve._replace(entry=entry, touched=None if is_touched else solve.touched))


def noted(page: Page, **fields: Any) -> Page:
    """A change to the open game that is no step for Undo."""
    return with_game(page, open_game(page)._replace(**fields))


def _is_new(solve: Solve) -> bool:
    return solve == Solve(blank_entry(_with_usual_turns(solve.entry.rules)))


def _with_usual_turns(rules: Rules) -> Rules:
    return rules.plain._replace(turns=usual_turns(rules.boards, rules.sequence))


def _route_for(page: Page, boards: int) -> str:
    return "boards" if boards > 1 else "letters" if has_form(page) else "wordle"


def _open_boards(page: Page) -> int:
    """`#/boards` alone opens the last that were used."""
    if page.address.route != "boards":
        return 1
    asked = [boards for boards in BOARDS[1:] if page.address.parts[1:] == [str(boards)]]
    stored = (each.entry.rules.boards for each in page[GAMES_AT["boards"]].values())
    return asked[0] if asked else page[LAST_BOARDS] or next(stored, USUAL_BOARDS)
