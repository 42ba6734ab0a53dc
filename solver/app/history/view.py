"""The remembered games, and the player's progress."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from solver.app.advice.names import beside_title, title_of
from solver.app.elements import (
    Child,
    Node,
    b,
    button,
    div,
    h1,
    h2,
    icon,
    li,
    link,
    ol,
    p,
    rich,
    section,
    span,
)
from solver.app.frame import is_high_contrast
from solver.app.history import export, log
from solver.app.history.calendar import calendar
from solver.app.history.keeping import link_to
from solver.app.history.progress import progress
from solver.app.history.records import Played
from solver.app.history.scoring import judge_of, scoring
from solver.app.jobs import Task
from solver.app.page import Page, do, putting
from solver.app.review.state import open_review
from solver.app.settings.remember_switch import remember_switch
from solver.app.storage.slots import Passing
from solver.app.train import exported as train
from solver.app.widgets.controls import card, confirm, failure, menu, message, show_more
from solver.app.widgets.files import file_button
from solver.app.wording import written_date
from solver.messages import _, ngettext
from solver.wordle.rules import CLASSIC, Rules
from solver.words.language import capitals

_AT_ONCE, _IN_A_STEP = 20, 100
_KIND, _MOST = Passing(""), Passing(_AT_ONCE)
_DELETED = Passing(dict[str, Played]())
"""They keep their rows, with Undo, until the screen is left."""


class _Listing(NamedTuple):
    kinds: list[str]
    games: list[Played]
    """Of the chosen kind, the newest first."""
    progress: tuple[str, Child] | None
    """A headline and the charts."""
    days: dict[date, Played]
    """Of the game that is played most among them."""
    unscored: list[Played]


def _listing(history: log.Cells, kind: str, _contrast: bool) -> Task[_Listing]:
    """The advice on a habit may name colours, so another contrast is another job."""
    games = yield from log.all_games(history)
    by_kind: dict[tuple[Rules, bool, str], list[Played]] = {}
    for count, game in enumerate(games):
        by_kind.setdefault((game.kind, game.practice, game.player), []).append(game)
        if count % _IN_A_STEP == 0:
            yield
    named: dict[str, list[Played]] = {}
    for each in by_kind.values():
        named.setdefault(_kind_name(each[0]), []).extend(each)
    chosen = named.get(kind, games)
    counted = named.get(kind) or [game for game in games if game.counts]
    daily = named.get(kind) or max((each for each in named.values() if each[0].counts), key=len, default=[])
    days: dict[date, Played] = {}
    for count, game in enumerate(daily * (not (daily and daily[0].practice))):
        days[game.played_on] = game  # the first that was entered stands
        if count % _IN_A_STEP == 0:
            yield
    unscored = (game for game in games if not game.scores and not game.rules.word_set.is_own)
    return _Listing(
        sorted(named),
        chosen,
        (yield from progress(counted)) if counted else None,
        days,
        [game for game in unscored if game.answer or game.rules.boards > 1],
    )


def _kind_name(game: Played) -> str:
    rules, is_daily = game.kind, bool(game.rules.first)
    parts = [title_of(rules), *beside_title(rules) * (rules != CLASSIC and not is_daily)]
    if game.practice:
        parts = [_("Practice"), *parts[rules.word_set == CLASSIC.word_set :]]
    return ", ".join([game.player, *parts] if game.player else parts)


def view(page: Page) -> Node:
    job = page.result(_listing, log.cells(page), page[_KIND], is_high_contrast(page))
    listing = job.value or job.earlier
    return div(
        h1(_("History"), cls="unseen"),
        failure(job),
        listing and _summary(page, listing, job.done),
        listing and _games(page, listing.games),
        listing and _storage(page, bool(listing.games)),
        cls="stack history",
    )


def _summary(page: Page, listing: _Listing, is_current: bool) -> Child:
    if not listing.games:
        if page.settings.remember:
            empty = _("No games yet. Finish one anywhere in Cluewise, and it will be here.")
        else:
            empty = _("Turn on Remember to keep your games here, and see how you are getting on.")
        return p(empty, data_testid="history-empty")
    kinds = menu(
        [("", _("All games")), *((name, name) for name in listing.kinds)],
        page[_KIND] if page[_KIND] in listing.kinds else "",
        lambda page, kind: page.put(_KIND, kind).put(_MOST, _AT_ONCE).put(_DELETED, {}),
        aria_label=_("Games shown"),
    )
    headline = h2(
        listing.progress[0] if listing.progress else _("No games of your own yet"),
        cls="count",
        data_testid="history-summary",
    )
    paused = _("Remembering is off, so new games are not added. The switch is below.")
    return [
        div(headline, (len(listing.kinds) > 1 or not listing.progress) and kinds, cls="line spread"),
        not page.settings.remember and p(paused, cls="note"),
        bool(listing.unscored) and _reviewing(page, listing.unscored, is_current),
        listing.progress
        and div(
            bool(listing.days) and calendar(page, listing.days), listing.progress[1], cls="progress-cards"
        ),
    ]


def _reviewing(page: Page, games: list[Played], is_current: bool) -> Child:
    """One at a time. Its scores change the history, which leads on to the next."""
    job = page.result(scoring, page, games[0], judge_of(page)) if is_current else None
    doing = ngettext("Reviewing {count:,} game…", "Reviewing {count:,} games…", len(games))
    return (job and failure(job)) or p(doing.format(count=len(games)), cls="soft")


def _games(page: Page, games: list[Played]) -> Child:
    most = page[_MOST]
    listed = page[_DELETED] | {game.id: game for game in games[:most]}
    shown = sorted(listed.values(), key=lambda game: game.order, reverse=True)
    dailies = {(game.kind, game.player, game.puzzle): game for game in shown}  # a day's first
    rows = [_row(page, game, dailies[game.kind, game.player, game.puzzle] is game) for game in shown]
    more = show_more(len(games) - most, putting(_MOST, most + _AT_ONCE))
    return rows and section(h2(_("Games")), ol(rows, cls="games"), more, cls="stack tight")


def _row(page: Page, game: Played, is_daily: bool) -> Node:
    number = game.puzzle if is_daily else game.number
    answer = title_of(game.rules) if game.rules.boards > 1 else capitals(game.answer or "")
    day, row_id = written_date(game.played_on), f"game-{game.id}"
    if game.id in page[_DELETED] and not log.stored(page, game):
        gone = _("Deleted {answer} of {day}.") if answer else _("Deleted the game of {day}.")
        undo = button(
            _("Undo"), id=row_id, on_click=do(_truthfully, lambda page: log.put(page, game).focus(row_id))
        )
        return li(p(undo, span(gone.format(answer=answer, day=day), cls="soft"), cls="line"), key=game.id)

    def deleted(page: Page) -> Page:
        kept = {**page[_DELETED], game.id: log.stored(page, game) or game}
        page = log.remove(page, game).put(_DELETED, kept)
        return page.focus(row_id).say(_("Deleted. Undo brings it back."))

    notes = (
        (number is not None, _("puzzle {number:,}").format(number=number or 0)),
        (game.rules.hard, _("hard mode")),
        (game.practice, _("practice")),
        (not game.whole, _("finished elsewhere")),
    )
    scores = game.scores and _("Skill {skill} · Luck {luck}").format(
        skill=game.scores.skill, luck=game.scores.luck
    )
    delete = _("Delete {answer} of {day}") if answer else _("Delete the game of {day}")
    return li(
        button(
            span(
                b(answer or "?" if game.has_words else title_of(game.rules), cls="word"),
                game.player and [" ", span(game.player, cls="tag")],
            ),
            b(f"{game.result}/{game.rules.turns}{'*' * game.rules.hard}"),
            " ",
            span(" · ".join([day, *(note for applies, note in notes if applies)]), cls="soft"),
            span(
                scores if answer else _("Add the answer") if game.has_words else _("Add your words"),
                cls="soft" if answer else "soft asks",
            ),
            id=row_id,
            cls="open",
            data_testid="game",
            data_word=game.answer,
            on_click=do(open_review, game.game, game.answer, game.practice, link_to(game), number),
        ),
        button(
            icon("bin"),
            cls="icon",
            title=_("Delete"),
            aria_label=delete.format(answer=answer, day=day),
            on_click=do(_truthfully, deleted),
        ),
        key=game.id,
    )


def _truthfully(page: Page, change: Callable[[Page], Page]) -> Page:
    unsaved = _("The storage is full or blocked, so that change lasts only until you leave.")
    return change(page).or_nothing(lambda page: change(page).tell("").notify(unsaved))


def _erased(page: Page) -> Page:
    page = log.undoably(page, log.erased(page)).put(_DELETED, {}).focus("import")
    return page.tell(_("The remembered games are erased."), is_news=True)


def _storage(page: Page, has_games: bool) -> Node:
    field = {
        "accept": ".json,application/json",
        "aria_label": _("History file"),
        "data_testid": "history-file",
    }
    safari = _(
        "On an iPhone, Safari erases a site's data after a week without a visit, so export now and then. "
        "A Home Screen app is safe from that, but starts empty: export, install, then import."
    )
    past = _("Your games can also count as <a>past answers</a>, which sharpens the advice.")
    take = _("Import") if page.settings.remember else _("Import and remember")
    return card(
        remember_switch(page),
        div(
            (has_games or train.has_any(page))
            and button(_("Export"), id="export", on_click=export.export_file),
            file_button("import", take, export.import_file, field),
            has_games
            and confirm(
                page, "erase-games", _("Erase all…"), _("Yes, erase every game"), do(_truthfully, _erased)
            ),
            cls="line",
        ),
        div(message(page), log.undo_button(page), cls="line"),
        page.device.is_iphone and p(safari, cls="soft"),
        p(rich(past, a=link("past")), cls="soft"),
    )
