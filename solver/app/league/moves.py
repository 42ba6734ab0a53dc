"""Reads a chat, keeps it as a league, and fills the player's history from it."""

from datetime import date, datetime, time

from solver.app.browser import File
from solver.app.history import log
from solver.app.history.records import Played, new_record, time_of
from solver.app.jobs import Task, installed
from solver.app.league.state import DRAFT, LEAGUES, LOOK, Draft, League, Look, joined, league_of
from solver.app.page import Move, Page
from solver.app.widgets.files import bytes_of
from solver.app.widgets.remember import remembering
from solver.messages import _, ngettext
from solver.wordle import chat
from solver.wordle.game import Game
from solver.wordle.league import Result, reading
from solver.wordle.rules import LENGTHS, Clue, rules_of
from solver.words.named_games import NAMED_GAMES

JOB = "league"
_LISTED = 20


def pasted(page: Page, text: str) -> Page:
    return page.start(JOB, _reading(text, page[LEAGUES]))


def chosen(page: Page, file: File) -> Page:
    def opening() -> Task[Move]:
        data = yield from bytes_of(file, chat.MOST_BYTES, _(chat.TOO_LARGE))
        yield from installed(page.browser, "text")
        return (yield from _reading(chat.text_of(data), page[LEAGUES]))

    return page.start(JOB, opening())


def _reading(text: str, leagues: dict[str, League]) -> Task[Move]:
    results, left_out, first_days = yield from reading(text)
    league = yield from league_of(results, first_days)
    names = league.players.keys()
    alike = (key for key, each in leagues.items() if 2 * len(names & each.players.keys()) > len(names))
    draft = Draft(league, tuple(left_out[:_LISTED]), len(left_out), "")
    return lambda page: targeted(page.put(DRAFT, draft), next(alike, new_key(page))).focus("found")


def new_key(page: Page) -> str:
    return str(1 + max((int(key) for key in page[LEAGUES] if key.isdecimal()), default=0))


def targeted(page: Page, key: str) -> Page:
    """The league that the draft is to join knows who the player is."""
    draft, there = page[DRAFT], page[LEAGUES].get(key)
    assert draft
    me = there.me if there and draft.league.me is None else draft.league.me
    return page.put(DRAFT, draft._replace(target=key, league=draft.league._replace(me=me)))


def kept(page: Page, draft: Draft) -> Page:
    return page.start(JOB, _keeping(draft, page[LEAGUES].get(draft.target), log.cells(page), page.now.date()))


def _keeping(draft: Draft, old: League | None, history: log.Cells, today: date) -> Task[Move]:
    new = draft.league
    old = old or League(", ".join(list(new.players)[:3]) + "…" * (len(new.players) > 3))
    league = (yield from joined(old, new))._replace(me=new.me)
    added = sum(league.players.values()) - sum(old.players.values())
    parts, run = (yield from _missing(league, history, today)), object()

    def stored(page: Page) -> Page:
        others = {key: each for key, each in page[LEAGUES].items() if key != draft.target}
        after = page.put(LEAGUES, {draft.target: league, **others}).put(DRAFT, None).put(LOOK, Look())
        text = ngettext("Added {count:,} result.", "Added {count:,} results.", added).format(count=added)
        after = log.undoably(page, after, run).tell(
            text if added else _("Nothing in that chat is new."), is_news=True
        )
        after = after.start(JOB, _filling(parts, run, text), lasting=True) if parts else after
        return after.scroll_to().or_nothing(_("The storage is full or blocked, so the league was not kept."))

    return stored


def _filling(parts: dict[int, log.Part], run: object, lead: str) -> Task[Move]:
    yield from log.taking(parts, run)
    count = sum(map(len, parts.values()))
    text = ngettext(
        "{count:,} of yours is now in your history.", "{count:,} of yours are now in your history.", count
    )

    def told(page: Page) -> Page:
        said = f"{lead} {text.format(count=count)}"
        if page.settings.remember:
            return page.tell(said, is_news=True)
        after = log.undoably(page, remembering(page, True), run)
        return after.tell(" ".join([said, _("Remembering is now on.")]), is_news=True)

    return told


def _missing(league: League, history: log.Cells, today: date) -> Task[dict[int, log.Part]]:
    """The player's results on one board, at the puzzles that their history lacks."""
    there, parts = set[object](), dict[int, log.Part]()
    for count, game in enumerate((yield from log.all_games(history))):
        there |= {(game.kind, game.played_on), (game.kind, game.number)} if game.counts else set()
        if count % 100 == 0:
            yield
    for name, players in league.results.items():
        if not league.me or league.me not in players or NAMED_GAMES[name].boards > 1:
            continue
        own = league.of(name, league.me)
        first = league.first_days.get(name) or today.toordinal() - max(own)
        for count, result in enumerate(own.values()):
            day = date.fromordinal(min(max(1, first + result.number), today.toordinal() + 1))
            record = _record(result, day)
            if record and there.isdisjoint({(record.kind, record.played_on), (record.kind, record.number)}):
                parts.setdefault(log.part_number(record), {})[record.id] = record
            if count % 50 == 0:
                yield
    return parts


def _record(result: Result, day: date) -> Played | None:
    if len({len(row) for row in result.grid} & set(LENGTHS)) != 1:
        return None
    rules = rules_of(NAMED_GAMES[result.game])._replace(length=len(result.grid[0]), hard=result.hard)
    game = Game.of(tuple(Clue("", row) for row in result.grid), rules)
    return new_record(game, None, time_of(datetime.combine(day, time(12))), number=result.number)


def removed(page: Page, key: str) -> Page:
    after = page.put(LEAGUES, {other: each for other, each in page[LEAGUES].items() if other != key})
    after = log.undoably(page, after.put(LOOK, Look()))
    return after.tell(_("The league is removed. Your own history stays."), is_news=True)
