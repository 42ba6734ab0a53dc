"""The League screen: a chat goes in, and today's grids, the tables and the head-to-heads come out."""

from typing import NamedTuple

from solver.app.board.paste import CHAT
from solver.app.board.tiles import chips
from solver.app.elements import Child, Node, b, button, div, h1, h2, h3, li, p, span, tag, textarea, ul
from solver.app.history import log
from solver.app.jobs import Task
from solver.app.league import moves
from solver.app.league.state import DRAFT, LEAGUES, LOOK, Draft, League, Look
from solver.app.page import Page, do, putting
from solver.app.storage.slots import Passing, Until
from solver.app.widgets.controls import card, choice, fold, menu, message, working
from solver.app.widgets.fields import labelled
from solver.app.widgets.files import copied, file_button
from solver.app.widgets.tables import table_of, table_row
from solver.messages import N_, _, ngettext, numeral
from solver.wordle.league import Result, Standing, head_to_head, ranked, standing
from solver.words.named_games import NAMED_GAMES

_PERIODS = {7: N_("Week"), 30: N_("Month"), None: N_("All time")}
bdi = tag("bdi")


class _Tables(NamedTuple):
    latest: int
    players: dict[str, dict[int, Result]]
    standings: dict[int | None, list[Standing]]


_TO_COPY = Passing("", Until.NEXT_MOVE)


def opened(page: Page) -> Page:
    """With a paste that another screen has handed on."""
    return moves.pasted(page.put(CHAT, ""), text) if (text := page[CHAT]) else page


def view(page: Page) -> Node:
    leagues, draft, look = page[LEAGUES], page[DRAFT], page[LOOK]
    key = look.league if look.league in leagues else next(iter(leagues), None)
    return div(
        h1(_("League"), cls="unseen"),
        div(message(page), log.undo_button(page), cls="line"),
        working(page.started(moves.JOB), _("Reading the chat…")),
        _preview(page, draft) if draft else [key is not None and _league(page, key), _intake(bool(leagues))],
        cls="narrow stack league",
        on_page_paste=moves.pasted,
        on_page_shared=moves.pasted,
    )


def _intake(has_league: bool) -> Node:
    box = textarea(
        id="chat",
        cls="field",
        rows=2,
        value="",
        aria_label=_("Chat"),
        placeholder=_("Paste the messages here"),
        on_paste=moves.pasted,
        on_edit=lambda page, edit: moves.pasted(page, edit.text) if edit.text else None,
    )
    field = {
        "accept": ".txt,.zip,text/plain,application/zip",
        "aria_label": _("Chat file"),
        "data_testid": "chat-file",
    }
    about = _(
        "Copy the messages from WhatsApp, Discord or Slack, or use WhatsApp’s Export chat, without media. "
        "Only names, dates and results are kept, and nothing leaves this device."
    )
    return card(
        h2(_("Add more results") if has_league else _("Make a league from your chat")),
        p(about, cls="soft"),
        box,
        div(file_button("chat-export", _("Choose an exported chat"), moves.chosen, field)),
    )


def _preview(page: Page, draft: Draft) -> Node:
    league, leagues = draft.league, page[LEAGUES]
    count = sum(league.players.values())

    def person(name: str, *content: Child) -> Node:
        move = putting(DRAFT, draft._replace(league=league._replace(me=name)))
        return button(content, aria_pressed=league.me == name, on_click=move, data_testid="found-player")

    names = league.players | ({} if league.me in (None, "", *league.players) else {league.me or "": 0})
    players = [
        person(name, bdi(name), " ", span(numeral(results), cls="soft")) for name, results in names.items()
    ]
    targets = [*((key, each.name) for key, each in leagues.items()), (moves.new_key(page), _("A new league"))]
    left_out = ngettext("{count:,} was left out", "{count:,} were left out", draft.left_out_count)
    found = ngettext("Found {count:,} result: {games}", "Found {count:,} results: {games}", count)
    games = ", ".join(NAMED_GAMES[name].title for name in league.results)
    about = _(
        "Beside each name is the number of results. Yours go into your history, unless it has that puzzle."
    )
    return card(
        h2(found.format(count=count, games=games), id="found", tabindex=-1),
        bool(draft.left_out)
        and fold(
            page,
            "left-out",
            left_out.format(count=draft.left_out_count),
            lambda: ul([li(b(bdi(text)), " ", reason) for text, reason in draft.left_out], cls="reasons"),
            is_light=True,
            data_testid="left-out",
        ),
        h3(_("Which one is you?")),
        p(about, " ", not page.settings.remember and _("That turns Remember on."), cls="soft"),
        div(players, person("", _("None of them")), cls="people"),
        bool(leagues) and labelled(_("Add them to"), menu(targets, draft.target, moves.targeted)),
        div(
            league.me is not None
            and not page.started(moves.JOB)
            and button(_("Keep these results"), cls="primary", on_click=do(moves.kept, draft)),
            button(_("Cancel"), on_click=lambda page: log.undoably(page, page.put(DRAFT, None))),
            cls="line",
        ),
        data_testid="chat-preview",
    )


def _tabling(league: League, game: str) -> Task[_Tables]:
    players = {}
    for player in league.results[game]:
        players[player] = league.of(game, player)
        yield
    latest, standings = max(map(max, players.values())), dict[int | None, list[Standing]]()
    for puzzles in _PERIODS:
        rows = []
        for own in players.values():
            rows.append(standing(own, latest, puzzles))
            yield
        standings[puzzles] = ranked(rows)
    return _Tables(latest, players, standings)


def _league(page: Page, key: str) -> Child:
    leagues, look = page[LEAGUES], page[LOOK]
    league = leagues[key]
    games = sorted(league.results, key=lambda name: -sum(map(len, league.results[name].values())))
    game = look.game if look.game in games else next(iter(games), "")
    tables = game and page.result(_tabling, league, game).value
    names = [(other, each.name) for other, each in leagues.items()]
    titles = [(name, NAMED_GAMES[name].title) for name in games]
    return [
        bool(names[1:])
        and menu(names, key, lambda page, key: page.put(LOOK, Look(key)), aria_label=_("League")),
        bool(titles[1:])
        and menu(titles, game, lambda page, game: page.update(LOOK, game=game), aria_label=_("Game")),
        tables and [_latest(game, tables), _table(page, game, tables), _rivalries(page, league, tables)],
        div(button(_("Remove this league"), cls="link", on_click=do(moves.removed, key))),
    ]


def _score(result: Result) -> str:
    return f"{result.score or 'X'}/{NAMED_GAMES[result.game].turns}{'*' * result.hard}"


def _latest(game: str, tables: _Tables) -> Node:
    results = [own[tables.latest] for own in tables.players.values() if tables.latest in own]
    grids = [
        li(
            b(bdi(each.player)),
            span(_score(each), cls="soft"),
            [chips("", row, "chips small") for row in each.grid],
        )
        for each in sorted(results, key=lambda each: each.score or 99)
    ]
    title = f"{NAMED_GAMES[game].title} {numeral(tables.latest)}"
    return card(h2(title), ul(grids, cls="grids"), data_testid="latest")


def _table(page: Page, game: str, tables: _Tables) -> Node:
    puzzles = page[LOOK].puzzles
    periods = [
        button(
            _(name), aria_pressed=each == puzzles, on_click=putting(LOOK, page[LOOK]._replace(puzzles=each))
        )
        for each, name in _PERIODS.items()
    ]
    standings = tables.standings[puzzles]
    line = _("{place}. {player}: {points:,} points, {mean:.2f} a game, streak {streak:,}")
    rows, lines = [], []
    for each in standings:
        place = 1 + sum(other.points > each.points for other in standings)
        won = f"{numeral(each.won)}/{numeral(each.played)}"
        figures = numeral(each.points), won, numeral(each.mean, ".2f"), numeral(each.streak)
        rows.append(table_row([f"{place}. ", bdi(each.player)], *figures, data_testid="standing"))
        lines.append(line.format(place=place, **each._asdict()))
    text = "\n".join([f"{NAMED_GAMES[game].title} {numeral(tables.latest)} · {_(_PERIODS[puzzles])}", *lines])
    rule = _(
        "A win on the last turn earns 1 point, and each turn to spare 1 more. A loss or a missed day "
        "earns none. "
        "A week is the last 7 puzzles, and a month the last 30."
    )
    return card(
        choice(_("Period"), periods),
        table_of(_("The table"), [_("Player"), _("Points"), _("Won"), _("Mean"), _("Streak")], rows),
        div(button(_("Copy the table"), on_click=do(_copied, text))),
        page[_TO_COPY]
        and textarea(
            id="to-copy", cls="field", rows=6, readonly=True, aria_label=_("Table to copy"), value=text
        ),
        p(rule, cls="soft"),
    )


def _copied(page: Page, text: str) -> Page:
    def refused(page: Page) -> Page:
        return page.put(_TO_COPY, text).focus("to-copy", select=True)

    return copied(page, text, lambda page: page.tell(_("The table is copied."), is_news=True), refused)


def _rivalries(page: Page, league: League, tables: _Tables) -> Child:
    names = list(tables.players)
    player = next(name for name in (page[LOOK].player, league.me, *names) if name in names)
    rows = [
        table_row(bdi(name), *map(numeral, head_to_head(tables.players[player], own)))
        for name, own in tables.players.items()
        if name != player
    ]
    whose = menu(
        [(name, name) for name in names],
        player,
        lambda page, name: page.update(LOOK, player=name),
        aria_label=_("Player"),
    )
    return bool(rows) and card(
        div(h2(_("Head to head")), whose, cls="line spread"),
        table_of(_("Head to head"), [_("Against"), _("Wins"), _("Draws"), _("Losses")], rows),
        data_testid="head-to-head",
    )
