"""The history as it is stored, and the moves that change it."""

from collections import Counter
from collections.abc import Generator, Iterable, Mapping
from typing import Annotated, TypeAlias

from solver.app.history.past import PLAYED
from solver.app.history.records import Played, Record, Scores, from_version_1
from solver.app.page import Page
from solver.app.storage.codec import Via
from solver.app.storage.saves import Cell
from solver.app.storage.slots import Format
from solver.words.word_set import ENGLISH_WORDS

Part: TypeAlias = dict[str, Played]
"""By identity."""
Cells: TypeAlias = tuple[Cell[Part], ...]

_STORED_PART = Annotated[
    Part, Via(list[Record], lambda games: {game.id: game for game in games}, lambda part: part.values())
]
PARTS = [
    Format[Part](
        f"history-{number}", _STORED_PART, {}, upgrades=(lambda games: [*map(from_version_1, games)],)
    )
    for number in range(32)
]
"""The games are spread over these, so that no one of them takes long to read or to write."""


def part_number(game: Played) -> int:
    """By its guesses, so that a board finds its game without reading all. Stored games depend on this."""
    return sum("".join(game.guesses).encode()) % len(PARTS)


def stored(page: Page, game: Played) -> Played | None:
    """The record as it is now, unless it has been deleted or given other guesses."""
    return page[PARTS[part_number(game)]].get(game.id)


def find(page: Page, game: Played) -> Played | None:
    """The newest record with just these guesses and colours."""
    same = (each for each in page[PARTS[part_number(game)]].values() if each.moves == game.moves)
    return max(same, key=lambda each: each.time, default=None)


def of_same_puzzle(page: Page, game: Played) -> Played | None:
    """A real game that had this one's answer on the same day."""
    is_new = game.rules.word_set == ENGLISH_WORDS and game.answer not in page[PLAYED]
    if game.practice or is_new or not game.answer:
        return None
    games = (each for form in PARTS for each in page[form].values())
    puzzle = game.answer, game.day, False
    return next((each for each in games if (each.answer, each.day, each.practice) == puzzle), None)


def cells(page: Page) -> Cells:
    """The whole history, unread, for a job."""
    return tuple(map(page.cell, PARTS))


def all_games(history: Cells) -> Generator[None, None, list[Played]]:
    """The newest first."""
    games: list[Played] = []
    for cell in history:
        games += cell.value.values()
        yield
    return sorted(games, key=lambda game: game.order, reverse=True)


def past_before(history: Cells, used: frozenset[str], game: Played) -> Generator[None, None, frozenset[str]]:
    """Of the `used` answers, those that a game is judged with: neither its own, nor those of later games."""
    if game.practice or game.rules.word_set != ENGLISH_WORDS or not used:
        return frozenset()
    games = yield from all_games(history)
    later = _real_answers(each for each in games if each.time > game.time)
    earlier = _real_answers(each for each in games if each.time < game.time)
    own = {clues[-1].guess for clues in game.boards if clues and clues[-1].solved} | {game.answer}
    return used - (later.keys() - earlier.keys()) - own


def put(page: Page, game: Played) -> Page:
    return changed(page, part_number(game), {game.id: game})


def remove(page: Page, game: Played) -> Page:
    return changed(page, part_number(game), {game.id: None})


def corrected(page: Page, old: Played, new: Played) -> tuple[Page, Played]:
    """The record keeps its identity and its time, and waits to be scored again."""
    new = new._replace(id=old.id, time=old.time, scores=None)
    return put(remove(page, old), new), new


def with_scores(page: Page, game: Played, scores: Scores) -> Page:
    """Only a record that has none takes them, and only if it is still the game that was reviewed."""
    there = stored(page, game)
    return put(page, there._replace(scores=scores)) if there and there == game._replace(scores=None) else page


def erased(page: Page) -> Page:
    for form in PARTS:
        page = page.discard(form)
    return page.discard(PLAYED)


def changed(page: Page, number: int, changes: Mapping[str, Played | None]) -> Page:
    """In one part. None removes a game."""
    old = page[PARTS[number]]
    page = page.put(PARTS[number], {key: game for key, game in {**old, **changes}.items() if game})
    gone, come = _real_answers(map(old.get, changes)), _real_answers(changes.values())
    return page if gone == come else page.put(PLAYED, tuple((Counter(page[PLAYED]) - gone + come).elements()))


def _real_answers(games: Iterable[Played | None]) -> Counter[str]:
    """Past answers are those of the English game."""
    real = (game for game in games if game and not game.practice and game.rules.word_set == ENGLISH_WORDS)
    return Counter(game.answer for game in real if game.answer)
