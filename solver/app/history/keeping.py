"""A finished game is kept once, and its record then changes only if the player says so.

Each board's game holds a `Link` to its record, so that what is said of it is the same after a reload.
"""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from solver.app.elements import Child, a, button, div, link, p, rich
from solver.app.history import log
from solver.app.history.records import Played, Record
from solver.app.page import Page
from solver.app.storage.codec import within
from solver.app.storage.slots import Format, Place
from solver.app.widgets.remember import remember_offer
from solver.messages import _
from solver.words.language import capitals

WAITING = Format[dict[str, Played]]("history-waiting", dict[str, Record], {}, Place.BOARDS)
"""While Remember is off, the finished game on each board waits here for it to be turned on."""


class Link(NamedTuple):
    """`Link()` is for a game that was opened, not played, and so is not kept unless the player says."""

    id: str = ""
    part: Annotated[int, within(0, len(log.PARTS) - 1)] = 0
    is_repeat: bool = False
    """Whether the record is of the very same game on another day."""


def link_to(record: Played) -> Link:
    return Link(record.id, log.part_number(record))


def linked(page: Page, kept: Link | None) -> Played | None:
    return page[log.PARTS[kept.part]].get(kept.id) if kept and kept.id else None


def shown_record(
    page: Page, game: Played | None, kept: Link | None, minds_rules: bool = False
) -> Played | None:
    """The record, if the board shows it just as it is.

    `minds_rules` is for a board whose rules are its game's own, and do not follow a setting.
    """
    record = linked(page, kept)
    record = record if record and game and record.moves == game.moves else game and log.find(page, game)
    if not (game and record and game.answer in (None, record.answer)):
        return None
    return None if minds_rules and record.rules != game.rules else record


def keep(
    page: Page, board: str, game: Played | None, kept: Link | None, minds_rules: bool = False
) -> tuple[Page, Link | None]:
    """For whatever is on a board, if it has an end or an answer. The caller stores the link with its game.

    Doing it again changes nothing. While Remember is off, the link is to the record that waits, so that
    turning it on writes no board over another tab's.
    """
    if not page.settings.remember:
        page = _held(page, board, game if game and game.whole else None, minds_rules)
        held = page[WAITING].get(board)
        return page, kept if linked(page, kept) else held and link_to(held)
    return _kept(page, game, kept) if game else (page, kept)


def keep_waiting(page: Page) -> Page:
    """A player who finishes a game and then turns Remember on expects to find that game."""
    if not (page.settings.remember and (waiting := page[WAITING])):
        return page
    for game in sorted(waiting.values(), key=lambda game: game.time):
        page = page if log.find(page, game) else log.put(page, game)
    return page.put(WAITING, {})


def _held(page: Page, board: str, game: Played | None, minds_rules: bool) -> Page:
    old = page[WAITING].get(board)
    is_same = old and game and (old.moves, old.answer) == (game.moves, game.answer)
    if old and game and is_same and not (minds_rules and old.rules != game.rules):
        return page
    return page.put(WAITING, {name: each for name, each in {**page[WAITING], board: game}.items() if each})


def _kept(page: Page, game: Played, kept: Link | None) -> tuple[Page, Link | None]:
    record = linked(page, kept)
    if same := record if record and record.moves == game.moves else log.find(page, game):
        if game.answer and not same.answer:
            page = log.corrected(page, same, same._replace(answer=game.answer))[0]
        return page, kept if same is record else link_to(same)._replace(
            is_repeat=not kept and same.day != game.day
        )
    if not game.whole:
        return page, kept
    if record and not record.whole and record.guesses == game.guesses[: len(record.guesses)]:
        page, record = log.corrected(page, record, game)  # the rest of a game whose answer was named
        return page, link_to(record)
    if kept and not (record and _leaves_nothing_of(record, game)):
        return page, kept
    if rival := log.of_same_puzzle(page, game):
        return page, link_to(rival)
    return log.put(page, game), link_to(game)


def _leaves_nothing_of(old: Played, new: Played) -> bool:
    """Whether the new game has wholly taken the old one's place. Many games share their first word."""
    changed = [ours != theirs for ours, theirs in zip(old.guesses, new.guesses, strict=False)]
    same_answer = old.answer is not None and old.answer == new.answer
    return not same_answer and all(changed[1:]) and (changed[0] or len(changed) > 2)


def keeping(
    page: Page,
    game: Played | None,
    kept: Link | None,
    relink: Callable[[Page, Link], Page],
    minds_rules: bool = False,
) -> Child:
    """How the game on a board stands with the history, or else the offer to start one."""
    if not page.settings.remember:
        return remember_offer(page, is_finished=bool(game and game.whole))
    if not game:
        return None
    same, record = shown_record(page, game, kept, minds_rules), linked(page, kept) or log.find(page, game)

    def added(page: Page) -> Page:
        return relink(log.put(page, game), link_to(game)).focus("kept")

    def corrected(page: Page) -> Page:
        assert record
        page, new = log.corrected(page, record, game)
        return relink(page, link_to(new)).focus("kept")

    if same and not (kept and kept.is_repeat):
        if page.is_stored(log.PARTS[log.part_number(same)]):
            kept_in = rich(
                _("Kept in your <a>history</a>."), a=lambda text: a(text, href="#/history", id="kept")
            )
            return p(kept_in, cls="soft", data_testid="kept")
        unsaved = _(
            "The storage is full or blocked, so this game lasts only until you leave. "
            "To keep it, export your <a>history</a>."
        )
        return p(rich(unsaved, a=link("history")), cls="note", data_testid="unsaved")
    if not game.whole:
        return None
    if not record or record.practice != game.practice:
        return div(button(_("Add to history"), on_click=added))
    if same:
        question = _("Your history has this very game from another day.")
    elif record.guesses == game.guesses:
        question = _("This game is not kept. Your history has {words}, with other colours or rules.")
    else:
        question = _("This game is not kept. Your history has {words}.")
    return div(
        p(question.format(words=capitals(" ".join(record.guesses)))),
        div(
            not same and button(_("Correct the kept game"), on_click=corrected),
            button(_("Keep as another"), on_click=added),
            cls="line",
        ),
        cls="note stack tight",
        data_testid="edited",
    )
