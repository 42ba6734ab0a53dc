"""Notices that a day has passed: puts the old game aside, asks how it ended, and offers the usual opener."""

import time
from collections.abc import Callable

from solver.app.advice.names import named, spelt
from solver.app.entry import days, moves
from solver.app.entry.days import DAYS, Days
from solver.app.entry.keystrokes import letters_in
from solver.app.entry.open_games import opened
from solver.app.entry.rows import Entry, blank_entry
from solver.app.history.records import GameLog, Played
from solver.app.wording import listing
from solver.language import capitals
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Element
from solver.web.wordle.solve.addresses import Addresses
from solver.wordle.index import Index
from solver.wordle.reading import candidates
from solver.wordle.rules import rescore

OFFERED = 3


def _now() -> days.Moment:
    """To the minute, so that not every letter is a change."""
    seconds = time.time() // 60 * 60
    year, month, day, *_ = local = time.localtime(seconds)
    midnight = time.mktime((year, month, day + 1, 0, 0, 0, 0, 0, -1))
    return days.moment(time.strftime("%Y-%m-%dT%H:%M:%S", local), seconds, midnight)


class NewDayPart(Part):
    """The opener calls the screen's `on_play`."""

    MARKUP = "wordle/solve/new_day"

    def __init__(self, page: Page, host: Element, addresses: Addresses, tell: Callable[[str], None]) -> None:
        super().__init__(page, host)
        self._lexicon = page.lexicon
        self._addresses, self._tell = addresses, tell
        self._seen: tuple[str, object] = ("", None)

    @property
    def _entry(self) -> Entry:
        return self._addresses.play.now.entry

    @property
    def _name(self) -> str:
        return days.key(self._addresses.route, self._entry)

    @property
    def _days(self) -> Days:
        return DAYS.default if self._addresses.is_example else self.page.boards.load(DAYS)

    @property
    def stale_at(self) -> int | None:
        return last.stale if (last := self._days.touched.get(self._name)) else None

    def look_again(self) -> None:
        """The player has come back to the page, so the next `follow` reads the clock."""
        self._seen = "", None

    def follow(self) -> bool:
        """After every move. If it returns True, it has made a move of its own: a fresh board."""
        name, entry, (last_name, last_rows) = self._name, self._entry, self._seen
        self._seen = name, (entry.rows, entry.form)
        if self._addresses.is_example:
            self.look_again()
        elif name != last_name and (put := days.put_aside(self._days, name, entry, time.time())):
            self._store(days.touched(put, name, moves.cleared(entry), _now()))
            self._addresses.start_afresh()
            return True
        elif name not in self._days.touched or (name == last_name and self._seen[1] != last_rows):
            self._store(days.touched(self._days, name, entry, _now()))
        return False

    def _store(self, changed: Days) -> None:
        if changed != self._days:
            self.page.boards.save(DAYS, changed)

    def learn_openers(self) -> None:
        """From the history, for a player who had one before any opener was noted."""

        def learn(games: list[Played]) -> None:
            real = (game for game in games[:50] if not game.practice and game.rules.boards == 1)
            openers = {
                f"{game.time[:10]} {days.key('wordle', blank_entry(game.rules))}": game.game.guesses[0]
                for game in real
            }
            self._store(days.with_openers(self._days, openers))
            self._draw_opener()

        if self.page.settings.remember and self._entry.blank and not self._days.openers:
            self.page.tasks.run("openers", GameLog(self.page.device).games(), learn)

    def show(self, index: Index) -> None:
        self._lexicon = index.lexicon
        self._index, aside = index, self._days.aside.get(self._name)
        possible, when = self._possible_answers(), ""
        words = possible[:OFFERED]
        if aside:
            is_yesterdays = aside.time[:10] == time.strftime("%Y-%m-%d", time.localtime(time.time() - 86400))
            when = "Yesterday" if is_yesterdays else "Last time"
        names = [named(index.lexicon, word) for word in words]
        choices = [*names, "another"] if possible[OFFERED:] else names
        self.patch(
            question=bool(words),
            text=f"{when}: was it {listing(choices, 'or')}?" if words else None,
            words=[{"root": {"text": name, "value": word}} for name, word in zip(names, words, strict=True)],
            earlier=f"{when}’s game" if aside else None,
        )
        self._draw_opener()

    def _draw_opener(self) -> None:
        word = days.usual_opener(self._days, self._name) if self._entry.blank else None
        name = word and spelt(self._lexicon, word)
        self.patch(
            root=bool(word) or self._name in self._days.aside,
            opener={"hidden": not word, "value": word or "", "text": f"Open with {name}"},
        )

    def _possible_answers(self) -> list[str]:
        """Of an unfinished game that could be kept. A last word that got no colours is the likeliest."""
        aside = self._days.aside.get(self._name)
        if not aside or aside.asked or not (self.page.settings.remember and self._entry.blank):
            return []
        game, last = aside.entry.game, aside.entry.rows[aside.entry.rows_begun - 1].letters
        if game.rules.boards > 1 or game.fresh or not game.in_play or not game.letters.empty:
            return []
        return sorted(candidates(self._index, game), key=last.__ne__)

    def on_was(self, button: Element, _event: object) -> None:
        self._keep(button.value)

    def on_other_answer(self, field: Element, _event: object) -> None:
        word = letters_in(field.value, self._entry.rules.language)
        clues = self._days.aside[self._name].entry.clues(0)
        if len(word) != self._entry.rules.length:
            return
        if rescore(clues, word) == clues:
            self._keep(word)
        else:
            self._tell(f"{capitals(word)} does not fit that game’s colours.")

    def _keep(self, answer: str) -> None:
        aside = self._days.aside[self._name]
        game = moves.with_hard_mode(aside.entry, self.page.settings.hard).game
        saved = GameLog(self.page.device).keep_unfinished(game, answer, aside.time)
        self.on_skip_answer()
        self._tell(f"{capitals(answer)} is kept in My games." if saved else "The storage is full or blocked.")

    def on_skip_answer(self, *_: object) -> None:
        self._store(
            days.with_aside(self._days, self._name, self._days.aside[self._name]._replace(asked=True))
        )
        self.patch(other={"value": ""})
        self.show(self._index)

    def on_bring_back(self, *_: object) -> None:
        """A game of today's takes its place, so the same button leads back."""
        name, today = self._name, self._entry
        earlier = moves.with_hard_mode(self._days.aside[name].entry, today.rules.hard)
        self._store(
            days.with_aside(self._days, name, None if today.blank else days.Aside(today, _now().time, True))
        )
        self._addresses.play.apply(opened, earlier)
