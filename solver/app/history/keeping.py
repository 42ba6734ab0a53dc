"""A finished game is kept once, as its owner's, unless they have that puzzle already. Then they are asked.

Each board's game holds a `Link` to its record, so that what is said of it is the same after a reload.
"""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from solver.app.elements import Child, a, button, div, input_, link, p, rich, span
from solver.app.history import log
from solver.app.history.records import MOST_NAME, Played, Record
from solver.app.page import Page, do
from solver.app.storage.codec import within
from solver.app.storage.slots import Format, Place
from solver.app.widgets.controls import choice
from solver.app.widgets.remember import remember_offer
from solver.messages import _
from solver.words.language import capitals

WAITING = Format[dict[str, Played]]("history-waiting", dict[str, Record], {}, Place.BOARDS)
"""While Remember is off, the tab's finished games wait here for it to be turned on."""
FRIENDS = Format[tuple[str, ...]]("friends", tuple[str, ...], ())
"""The names that were last given to games."""
_MOST_WAITING, _MOST_FRIENDS = 20, 3


class Link(NamedTuple):
    """`Link()` is for a game that was opened, not played, and so is not kept unless the player says."""

    id: str = ""
    part: Annotated[int, within(0, len(log.PARTS) - 1)] = 0


Relink = Callable[[Page, Link], Page]


def link_to(record: Played) -> Link:
    return Link(record.id, log.part_number(record))


def linked(page: Page, kept: Link | None) -> Played | None:
    if not (kept and kept.id):
        return None
    waiting = (each for each in page[WAITING].values() if each.id == kept.id)
    return page[log.PARTS[kept.part]].get(kept.id) or next(waiting, None)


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


def _rival(page: Page, game: Played) -> Played | None:
    """The owner's own result at this puzzle."""
    records = [*page[WAITING].values(), *(log.near(page, game) if page.settings.remember else ())]
    alike = (each for each in records if each.counts and each.is_same_puzzle(game))
    return max(alike, key=lambda each: each.moves == game.moves, default=None)


def _added(page: Page, game: Played) -> Page:
    if page.settings.remember:
        return log.add(page, game)
    return page.put(WAITING, dict([*page[WAITING].items(), (game.id, game)][-_MOST_WAITING:]))


def corrected(page: Page, old: Played, new: Played) -> tuple[Page, Link]:
    if log.stored(page, old):
        page, new = log.corrected(page, old, new)
        return page, link_to(new)
    new = new._replace(id=old.id, time=old.time)
    waiting = {key: new if each.id == old.id else each for key, each in page[WAITING].items()}
    return page.put(WAITING, waiting), link_to(new)


def _completes(record: Played, game: Played) -> bool:
    """Whether the game only adds what the record lacks: its words, its answer, its end or its number."""
    if not record.has_words:
        return [clue.marks for clue in record.clues] == [clue.marks for clue in game.clues]
    if record.moves == game.moves:
        return bool(game.answer and not record.answer) or game.number not in (None, record.puzzle)
    return not record.whole and _goes_on(record, game)


def _goes_on(record: Played, game: Played) -> bool:
    return game.whole and record.guesses == game.guesses[: len(record.guesses)]


def keep(
    page: Page, game: Played | None, kept: Link | None, is_reused: bool = False
) -> tuple[Page, Link | None]:
    """For whatever is on a board, if it has an end or an answer. The caller stores the link with its game.

    Doing it again changes nothing. On a board that `is_reused`, one game may be typed over another.
    """
    if not game:
        return page, kept
    record, is_on = linked(page, kept), page.settings.remember
    is_next = is_reused and game.won and not (record and record.answer in (None, game.answer))
    is_retyped = is_reused and bool(record and record.guesses != game.guesses)
    if record and record.won and not is_reused and record.guesses != game.guesses and _goes_on(record, game):
        return corrected(page, record, game)  # that win was a mis-tap
    if record and (
        _completes(record, game) or not (is_on or is_next or is_retyped or log.stored(page, record))
    ):
        is_changed = _completes(record, game) or (record.game, record.answer) != (game.game, game.answer)
        return corrected(page, record, game) if is_changed else (page, kept)
    if not game.whole or (kept and not (record and is_next)):
        return page, kept
    if not (rival := _rival(page, game)):
        return log.UNDO.forgotten(_added(page, game)), link_to(game)
    if _completes(rival, game):
        return corrected(page, rival, game)
    return page, link_to(rival) if rival.moves == game.moves else None


def keep_waiting(page: Page) -> Page:
    """A player who finishes a game and then turns Remember on expects to find that game."""
    if not (page.settings.remember and (waiting := page[WAITING])):
        return page
    page = page.put(WAITING, {})
    for game in sorted(waiting.values(), key=lambda game: game.time):
        rival = _rival(page, game)
        page = page if rival and rival.moves == game.moves else log.add(page, game)
    return page


def keeping(
    page: Page, game: Played | None, kept: Link | None, relink: Relink, minds_rules: bool = False
) -> Child:
    """How the game on a board stands with the history, or else the offer to start one."""
    if not page.settings.remember:
        return remember_offer(page, is_finished=bool(game and game.whole))
    if not game:
        return None
    record = linked(page, kept)
    if record and (same := shown_record(page, game, kept, minds_rules)):
        return _kept(page, same)
    if not game.whole:
        return None

    def added(page: Page, player: str = "") -> Page:
        after = relink(log.add(page, game._replace(player=player)), link_to(game))
        return log.undoably(page, after).focus("kept")

    record = record or _rival(page, game)
    if not record or record.practice != game.practice:
        return div(button(_("Add to history"), on_click=added), log.undo_button(page), cls="line")

    def replaced(page: Page) -> Page:
        assert record
        return log.undoably(page, relink(*corrected(page, record, game))).focus("kept")

    if record.guesses == game.guesses:
        question = _("This game is not kept yet. Your history has {words}, with other colours or rules.")
    elif record.has_words:
        question = _("This game is not kept yet. Your history has {words}. Whose is this one?")
    else:
        question = _(
            "This game is not kept yet. Your history has other colours for this puzzle. Whose is this one?"
        )
    theirs = [
        button(name, on_click=do(added, name)) for name in _friends(page) * (record.guesses != game.guesses)
    ]
    return div(
        p(question.format(words=capitals(" ".join(record.guesses)))),
        div(
            theirs,
            button(_("Correct the kept game"), on_click=replaced),
            button(_("Keep as another"), on_click=added),
            cls="replies",
        ),
        cls="note stack tight question",
        data_testid="edited",
    )


def _friends(page: Page, also: str = "") -> list[str]:
    return list(dict.fromkeys(filter(None, [*page[FRIENDS], also, _("A friend")])))


def _given_to(page: Page, record: Played, player: str) -> Page:
    after = log.undoably(page, log.put(page, record._replace(player=player)))
    if record.player and not player and (rival := _rival(page, record._replace(player=""))):
        text = _("You have this puzzle already, with {words}, so it now counts twice. Undo takes that back.")
        return after.notify(text.format(words=capitals(" ".join(rival.guesses)) or len(rival.clues)))
    return after


def _named(page: Page, record: Played, text: str) -> Page:
    name = "".join(filter(str.isprintable, text)).lstrip()[:MOST_NAME]
    others = (each for each in page[FRIENDS] if each not in (name, record.player))
    after = log.put(page, record._replace(player=name or _("A friend")))
    friends = tuple(filter(None, [name, *others]))[:_MOST_FRIENDS]
    return log.undoably(page, after.put(FRIENDS, friends), "name")


def _kept(page: Page, record: Played) -> Child:
    if not page.is_stored(log.PARTS[log.part_number(record)]):
        unsaved = _(
            "The storage is full or blocked, so this game lasts only until you leave. "
            "To keep it, export your <a>history</a>."
        )
        return p(rich(unsaved, a=link("history")), cls="note", data_testid="unsaved")
    players = [
        button(name or _("Mine"), aria_pressed=name == record.player, on_click=do(_given_to, record, name))
        for name in ("", *_friends(page, record.player))
    ]
    name = input_(
        id="player-name",
        cls="field",
        aria_label=_("Their name"),
        placeholder=_("Their name"),
        maxlength=MOST_NAME,
        value="" if record.player == _("A friend") else record.player,
        on_input=lambda page, text: _named(page, record, text),
    )
    if record.player:
        text = _("Kept in your <a>history</a>, outside your totals.")
    else:
        text = _("Kept in your <a>history</a>.")
    kept = span(rich(text, a=lambda text: a(text, href="#/history", id="kept")), data_testid="kept")
    return div(
        p(kept, " ", log.undo_button(page), cls="soft"),
        not record.practice and choice(_("Whose game"), players, data_testid="player"),
        bool(record.player) and name,
        cls="whose",
    )
