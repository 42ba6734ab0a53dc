"""The history as it is stored, and the moves that change it."""

from collections import Counter
from collections.abc import Generator, Iterable, Mapping
from functools import partial
from typing import Annotated, TypeAlias

from solver.app.elements import Child, button
from solver.app.history.past import PLAYED
from solver.app.history.records import Played, Record, Scores, from_version_1
from solver.app.page import Move, Page
from solver.app.storage.codec import Via, within
from solver.app.storage.saves import Cell
from solver.app.storage.slots import Format, Until
from solver.app.undo import Undo
from solver.messages import _
from solver.words.word_set import ENGLISH_WORDS

Part: TypeAlias = dict[str, Played]
"""By identity."""
Cells: TypeAlias = tuple[Cell[Part], ...]

_STORED_PART = Annotated[
    Part, Via(list[Record], lambda games: {game.id: game for game in games}, lambda part: part.values())
]
PARTS = [
    Format[Part](
        f"history-{number}", _STORED_PART, {}, upgrades=(lambda games: [*map(from_version_1, games)], list)
    )
    for number in range(32)
]
"""The games are spread over these, so that no one of them takes long to read or to write."""


_RECENT = Format[tuple[int, ...]]("history-recent", tuple[Annotated[int, within(0, len(PARTS) - 1)], ...], ())
"""The parts that the last few games went into."""
_MOST_RECENT = 6
UNDO = Undo(until=Until.NEXT_SCREEN)
undoably = UNDO.step


def part_number(game: Played) -> int:
    """By its guesses, so that a board finds its game without reading all. Stored games depend on this."""
    return (sum("".join(game.guesses).encode()) or game.number or 0) % len(PARTS)


def stored(page: Page, game: Played) -> Played | None:
    """The record as it is now, unless it has been deleted or given other guesses."""
    return page[PARTS[part_number(game)]].get(game.id)


def find(page: Page, game: Played) -> Played | None:
    """The newest record with just these guesses and colours."""
    same = (each for each in page[PARTS[part_number(game)]].values() if each.moves == game.moves)
    return max(same, key=lambda each: each.time, default=None)


def near(page: Page, game: Played) -> list[Played]:
    """The records that may be of the same puzzle, without reading them all."""
    numbers = {*page[_RECENT], part_number(game), (game.puzzle or 0) % len(PARTS)}
    return [each for number in sorted(numbers) for each in page[PARTS[number]].values()]


def undo_button(page: Page) -> Child:
    """For the last change that the player made on this screen."""
    return UNDO.can_undo(page) and button(
        _("Undo"), cls="link", data_testid="history-undo", on_click=UNDO.undo
    )


def taking(parts: Mapping[int, Part], run: object = None) -> Generator[Move, None, None]:
    """For a job: a move for each part, and one step for Undo."""
    for number, part in parts.items():
        yield partial(_taken, number=number, part=part, run=run or id(parts))


def _taken(page: Page, number: int, part: Part, run: object) -> Page:
    return undoably(page, changed(page, number, part), run)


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


def add(page: Page, game: Played) -> Page:
    recent = tuple(dict.fromkeys([part_number(game), *page[_RECENT]]))[:_MOST_RECENT]
    return put(page, game).put(_RECENT, recent)


def remove(page: Page, game: Played) -> Page:
    return changed(page, part_number(game), {game.id: None})


def corrected(page: Page, old: Played, new: Played) -> tuple[Page, Played]:
    """The record keeps its identity, time and player, and waits to be scored again."""
    number = old.number if new.number is None else new.number
    new = new._replace(id=old.id, time=old.time, scores=None, player=old.player, number=number)
    return add(remove(page, old), new), new


def with_scores(page: Page, game: Played, scores: Scores) -> Page:
    """Only a record that has none takes them, and only if it is still the game that was reviewed."""
    there = stored(page, game)
    return put(page, there._replace(scores=scores)) if there and there == game._replace(scores=None) else page


def erased(page: Page) -> Page:
    for form in PARTS:
        page = page.discard(form)
    return page.discard(PLAYED).discard(_RECENT)


def changed(page: Page, number: int, changes: Mapping[str, Played | None]) -> Page:
    """In one part. None removes a game."""
    old = page[PARTS[number]]
    page = page.put(PARTS[number], {key: game for key, game in {**old, **changes}.items() if game})
    gone, come = _real_answers(map(old.get, changes)), _real_answers(changes.values())
    return page if gone == come else page.put(PLAYED, tuple((Counter(page[PLAYED]) - gone + come).elements()))


def _real_answers(games: Iterable[Played | None]) -> Counter[str]:
    """Past answers are those of the English game."""
    real = (game for game in games if game and game.counts and game.rules.word_set == ENGLISH_WORDS)
    return Counter(game.answer for game in real if game.answer)
