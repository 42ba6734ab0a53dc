"""Notices that a day has passed: puts the old game aside, asks how it ended, and offers the usual opener."""

from collections import Counter
from collections.abc import Mapping
from datetime import timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from solver.app.advice.names import named, spelt
from solver.app.elements import Child, b, button, div, p
from solver.app.entry import moves
from solver.app.entry.keystrokes import letters_in
from solver.app.history import log
from solver.app.history.keeping import link_to
from solver.app.history.records import new_record, time_of
from solver.app.jobs import Task
from solver.app.page import Page, do
from solver.app.review import typos
from solver.app.solve.forced import filled_in
from solver.app.solve.moves import played, started_again
from solver.app.solve.state import Moment, Solve, is_example, kind, open_game, undo_of, undoably, with_game
from solver.app.storage.slots import Format, Passing, Place
from solver.app.widgets.controls import card, word_field
from solver.app.widgets.question import asked
from solver.app.wording import listing
from solver.messages import _
from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.reading import candidates, read
from solver.wordle.rules import Rules, rescore
from solver.words.language import capitals

_OPENER_DAYS, _OFFERED = 14, 3


class Aside(NamedTuple):
    game: Solve
    is_settled: bool = False
    """Whether the player has said how it ended, or would rather not."""
    typed: str = ""
    """Towards its answer."""


class Days(NamedTuple):
    """Games go by their `name_of`."""

    aside: Mapping[str, Aside] = {}
    openers: Mapping[str, str] = {}
    """The first words of earlier games, by their day and name."""
    touched: Mapping[str, Moment] = {}
    """An earlier release's, until it is moved into the games."""


def _from_version_1(data: Any) -> object:
    """What was put aside was an entry, its time, and whether it was settled."""
    aside = {
        name: {
            "game": {"entry": entry, "touched": [time, 0], "kept": {} if asked else None},
            "is_settled": asked,
        }
        for name, (entry, time, asked) in data["aside"].items()
    }
    return {**data, "aside": aside}


DAYS = Format("days", Days, Days(), Place.BOARDS, (_from_version_1,))
_STUCK = Passing[Solve | None](None)
"""An earlier day's game that the storage had no room to put aside."""


def name_of(page: Page, rules: Rules) -> str:
    return f"{page.address.route} {kind(rules)}"


def is_stale(page: Page, solve: Solve) -> bool:
    return solve.touched is not None and page.now.timestamp() >= solve.touched.stale


def turned(page: Page) -> Page:
    """The open game makes way, if it is an earlier day's. Undo does not lead back to it."""
    solve = open_game(page)
    if not is_stale(page, solve) or is_example(page) or page[_STUCK] == solve:
        return page
    if not solve.entry.blank:
        page = _with_aside(_with_opener(page, solve), solve.entry.rules, Aside(solve))
    page = started_again(page)
    no_room = _(
        "A new day has begun, but the storage is full or blocked, so your last game is still on the board."
    )
    return undo_of(page).forgotten(page).or_nothing(lambda page: page.put(_STUCK, solve).notify(no_room))


def _with_opener(page: Page, solve: Solve) -> Page:
    entry = solve.entry
    if not (solve.touched and entry.is_whole(0)) or any(entry.form) or entry.rules.first:
        return page
    when = f"{solve.touched.time[:10]} {name_of(page, entry.rules)}"
    openers = {**page[DAYS].openers, when: entry.rows[0].letters}
    return page.update(DAYS, openers=dict(sorted(openers.items())[-_OPENER_DAYS:]))


def _with_aside(page: Page, rules: Rules, aside: Aside | None) -> Page:
    if aside:
        entry = moves.with_hard_mode(aside.game.entry, hard=False)
        aside = aside._replace(game=aside.game._replace(entry=entry))
    everything = {**page[DAYS].aside, name_of(page, rules): aside}
    return page.update(DAYS, aside={name: each for name, each in everything.items() if each})


def _brought_back(page: Page, aside: Aside) -> Page:
    """A game of today's takes its place, so the same button leads back."""
    today = open_game(page)
    entry = aside.game.entry._replace(rules=today.entry.rules._replace(turns=aside.game.entry.rules.turns))
    after = _with_aside(page, entry.rules, None if today.entry.blank else Aside(today, is_settled=True))
    return undoably(page, with_game(after, aside.game._replace(entry=entry, touched=None)))


def _game_of(page: Page, aside: Aside) -> Game:
    return moves.with_hard_mode(filled_in(None, aside.game.entry), page.settings.hard).game


def _answered(page: Page, aside: Aside, answer: str) -> Page:
    """It is kept with the colours that this answer gives, so a wrong tile does no harm."""
    game, touched = _game_of(page, aside), aside.game.touched
    game = game._replace(boards=(rescore(game.clues, answer),))
    time = touched.time if touched else time_of(page.now)
    record = new_record(game, answer, time, number=aside.game.entry.number)
    assert record
    there = log.find(page, record)
    if there and (there.answer, there.day) == (answer, record.day):
        record = there
    settled = Aside(aside.game._replace(kept=link_to(record)), is_settled=True)
    page = _with_aside(log.add(page, record), game.rules, settled)
    page = page.tell(_("{word} is kept in My games.").format(word=capitals(answer)), is_news=True)
    return page.or_nothing(_("The storage is full or blocked, so nothing was changed."))


def _answer_typed(page: Page, text: str, aside: Aside, index: Index) -> Page:
    """Colours that no word fits rule out no listed word."""
    game = _game_of(page, aside)
    word, fitting = letters_in(text, game.rules.language), candidates(index, game)
    is_possible = word in fitting if fitting else index.lexicon.knows(word)
    typing = _with_aside(page, game.rules, aside._replace(typed=text))
    if len(word) != game.rules.length:
        return typing
    if not (is_possible or rescore(game.clues, word) == game.clues):
        return typing.tell(_("{word} does not fit that game’s colours.").format(word=capitals(word)))
    if not (meant := typos.meant(index.lexicon, word, but=game.guesses)):
        return _answered(page, aside, word)
    ways = (capitals(meant), meant), (_("Keep {word}").format(word=capitals(word)), word)
    answers = [(name, do(_answered, aside, each)) for name, each in ways]
    return asked(typing, typos.query(index.lexicon, word) or "", answers)


def new_day(page: Page, solve: Solve, index: Index) -> Child:
    rules = solve.entry.rules
    aside = None if is_example(page) else page[DAYS].aside.get(name_of(page, rules))
    opener = _usual_opener(page, rules) if solve.entry.blank and not is_example(page) else None
    if not (aside or opener):
        return None
    yesterday, touched = (page.now - timedelta(days=1)).date().isoformat(), aside and aside.game.touched
    is_yesterdays = bool(touched and touched.time.startswith(yesterday))
    earlier = _("Yesterday’s game") if is_yesterdays else _("Last time’s game")
    return div(
        aside and solve.entry.blank and _question(page, aside, index, is_yesterdays),
        div(
            opener
            and button(
                _("Open with {word}").format(word=spelt(index.lexicon, opener)),
                value=opener,
                data_testid="usual-opener",
                on_click=do(played, opener),
            ),
            aside
            and button(
                earlier if is_stale(page, aside.game) else _("Your other game"),
                cls="quiet",
                data_testid="earlier-game",
                on_click=do(_brought_back, aside),
            ),
            cls="pair-up",
        ),
        cls="stack tight new-day",
    )


def _question(page: Page, aside: Aside, index: Index, is_yesterdays: bool) -> Child:
    """About an unfinished game that could be kept. A last word that got no colours is likeliest."""
    game, entry = _game_of(page, aside), aside.game.entry
    if aside.is_settled or not page.settings.remember or game.rules.boards > 1:
        return None
    if game.fresh or not game.in_play or not game.letters.empty:
        return None
    possible = sorted(_possible(index, game), key=entry.rows[entry.rows_begun - 1].letters.__ne__)
    names = {word: named(index.lexicon, word) for word in possible[:_OFFERED]}
    if possible:
        text = _("Yesterday: was it {words}?") if is_yesterdays else _("Last time: was it {words}?")
        words = [*names.values(), *[_("another")] * bool(possible[_OFFERED:])]
        text = text.format(words=listing(words, "or"))
    else:
        text = _("Yesterday: what was the word?") if is_yesterdays else _("Last time: what was the word?")
    other = word_field(
        "other-answer",
        aside.typed,
        aria_label=_("Another answer"),
        placeholder=_("Another word"),
        maxlength=100,
        on_input=lambda page, text: _answer_typed(page, text, aside, index),
    )
    offers = [
        button(name, cls="word", value=word, on_click=do(_answered, aside, word))
        for word, name in names.items()
    ]
    skip = do(_with_aside, game.rules, Aside(aside.game, is_settled=True))
    return card(
        p(b(text)),
        bool(offers) and div(offers, cls="pair-up"),
        div(other, button(_("Don’t keep it"), cls="quiet", on_click=skip), cls="pair-up"),
        data_testid="yesterday",
    )


@lru_cache(maxsize=1)
def _possible(index: Index, game: Game) -> list[str]:
    """If no word fits, those that would with a tile put right."""
    reading = read(index, game)
    return reading.words or list(dict.fromkeys(word for each in reading.repairs for word in each.words))


def _usual_opener(page: Page, rules: Rules) -> str | None:
    """Of equals, the latest. Until an earlier day's has been noted, the history's games count."""
    name = name_of(page, rules)
    words = [word for when, word in reversed(list(page[DAYS].openers.items())) if when.endswith(name)]
    if not (words or rules.first) and page.settings.remember and page.address.route == "wordle":
        words = page.result(_kept_openers, log.cells(page), kind(rules)).value or []
    return next((word for word, _times in Counter(words).most_common(1)), None)


def _kept_openers(history: log.Cells, of_kind: str) -> Task[list[str]]:
    games = yield from log.all_games(history)
    own = (game for game in games if game.counts and game.has_words and kind(game.rules) == of_kind)
    return [game.guesses[0] for game in own][:_OPENER_DAYS]
