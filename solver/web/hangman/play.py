"""The hangman game."""

from random import Random
from typing import Any

import js

from solver.app.hangman import wording
from solver.app.hangman.dealer import Dealer
from solver.app.hangman.library import OpenBank
from solver.app.hangman.saves import BUILT_IN, Game
from solver.app.hangman.sharing import pupils_table
from solver.banks.link import is_shared
from solver.hangman.board import LIVES
from solver.hangman.round import Round
from solver.hangman.strategy import Advice
from solver.web.component import Screen, plain_key
from solver.web.hangman.parts.category import CategoryPart
from solver.web.hangman.parts.gallows import CLUE, HINT, across, keys, spoken, words
from solver.web.hangman.parts.library import bank_options, library_of
from solver.web.hangman.parts.round_log import RoundLogPart
from solver.web.page import Page
from solver.web.parts.working import WorkingPart
from solver.web.view import Element, markup

LATER = "Your choice applies from the next word."
ROUND_AGAIN = "You have played all of these words, so they come round again."


def build(page: Page) -> Screen:
    return HangmanScreen(page, markup("hangman/play"))


class HangmanScreen(Screen):
    EVENTS = ("click", "input", "animationend")

    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._library = library_of(page)
        self._own_table = self._dealer = Dealer(page.device, self._library, Random())
        self._joining = WorkingPart(page, self["working"], self._refuse_link)
        self._opening = WorkingPart(page, self["working"], self.tell)
        self._working = WorkingPart(page, self["working"], self.tell)
        self._categories = CategoryPart(page, self["categories"], "Any", self._lock)
        self._log = RoundLogPart(page, self["log"])
        self._game: Game | None = None
        self._is_secret = False
        """Whether a link has brought one word alone."""

    def show(self) -> None:
        self._dealer, self._is_secret = self._own_table, False
        self.patch(trouble=False, game=True, extras=True)
        if is_shared(fragment := js.location.hash):
            self._draw(None)
            self.patch(extras=False)
            work = pupils_table(fragment, self.page.tab, self._library, Random())
            self._joining.run("Opening the link…", work, self._joined)
        else:
            self._start()

    def _joined(self, table: Dealer) -> None:
        self._dealer, shared = table, self._library.shared
        self._is_secret = bool(shared and len(shared.bank.entries) == 1)
        self.patch(extras=True, link_name=shared.name if shared else None)
        self._start()

    def _refuse_link(self, fault: str) -> None:
        self.patch(trouble=True, fault=fault, game=False)
        self.page.say(fault)

    def _start(self) -> None:
        self._dealer.follow_choices()
        self._take_up()

    def refresh(self) -> None:
        if not is_shared(js.location.hash):
            self._take_up()

    def _take_up(self) -> None:
        """Takes the stored round as it is, or two tabs with different banks would deal over each other."""
        table, names = self._dealer, self._library.kept.names
        self._draw(table.game)
        self._log.show(table.saves)
        is_own, place = table is self._own_table, table.choices.bank
        waiting = self._game and not table.as_chosen(self._game)
        self.patch(
            banks=is_own and bool(names),
            bank={"items": bank_options(names), "value": place if place in names else BUILT_IN},
            from_link=not is_own,
            narrowing=not self._is_secret,
            about=is_own,
            difficulty={"value": table.choices.difficulty},
            later=LATER if waiting else None,
        )
        if waiting and self._game and not self._game.round.over:
            self.patch(message=f"Finish this word first. {LATER}")
        self._opening.run("Opening the bank…", self._library.open(place), self._bank_opened)

    def _bank_opened(self, source: OpenBank) -> None:
        self._categories.show(source.bank.categories, source.category(self._dealer.choices.category))
        if not self._game:
            self._working.run("Choosing a word…", self._dealer.deal(), self._dealt)

    def _dealt(self, restarted: bool) -> None:
        self._take_up()
        if self._game:
            start = wording.round_line(self._game.round)
            self.page.say(f"{ROUND_AGAIN} {start}" if restarted else start)
            if restarted:
                self.patch(message=ROUND_AGAIN)

    def _draw(self, game: Game | None, *, gradually: bool = False) -> None:
        self._game = game
        self._working.stop()
        state = game.round if game else Round("")
        over = bool(game) and state.over
        self.patch(
            root={"data-revealing": gradually},
            figure={"aria-label": f"Gallows, with {state.misses} of {LIVES} parts of the figure drawn"},
            category={"text": wording.category_name(state.category) or "…"},
            misses=f"{state.misses} / {LIVES}",
            streak=str(self._dealer.streak),
            word={"items": words(state), "aria-label": spoken(state), "--across": across(state)},
            message=wording.start_line(game) if game and not state.tried and not game.clue_shown else None,
            ending={"hidden": not over, "data-won": state.won},
            result="You won!" if state.won else "You lost",
            meaning=self._meaning(game) if game and over else None,
            clue=f"Clue: {game.clue}" if game and game.clue_shown and not over else None,
            again=not self._is_secret,
            leave=self._is_secret,
            keys=keys(state, self._aids()),
            **{f"limb{count}": {"data-drawn": count <= state.misses} for count in range(1, LIVES + 1)},
        )

    def _aids(self) -> list[str]:
        """A hint from a bank of one word would give it away."""
        hint = [] if self._is_secret else [HINT]
        return [*hint, CLUE] if self._game and self._game.clue else hint

    def _meaning(self, game: Game) -> str:
        return game.clue or self._library.meaning(game.round, self.page.lexicon.meaning)

    def key_pressed(self, event: Any) -> None:
        key = plain_key(event)
        if len(key) == 1 and key.isalpha() and not js.document.activeElement.matches("input"):
            event.preventDefault()  # a focused menu would jump to the choice that starts with it
            self._guess(key)

    def on_key(self, button: Element, _event: object) -> None:
        key, game = button.getAttribute("data-key"), self._game
        if key not in (HINT, CLUE):
            self._guess(key)
        elif not game or game.round.over:
            return
        elif key == HINT:
            self.patch(message=None)
            self._working.run("Finding a hint…", self._dealer.hint(game), self._hinted)
        else:
            self._dealer.show_clue(game)
            self._draw(self._dealer.game)
            self.page.say(f"Clue: {game.clue}")

    def _hinted(self, advice: Advice) -> None:
        if self._game:
            self.patch(keys=keys(self._game.round, self._aids(), advice.letters[0][0]))
            self.tell(wording.hint_line(advice))

    def _guess(self, key: str) -> None:
        if not self._game:
            return
        game = self._dealer.guess(self._game, key, js.Date.new().toISOString())
        if game and game.round.over:
            self._end(game)
        elif game:
            self._draw(game)
            self.page.say(wording.guess_line(game.round))
        elif (
            not (stored := self._dealer.game) or stored.round != self._game.round
        ):  # another tab has moved on
            self._take_up()

    def _end(self, game: Game) -> None:
        gradually = game.round.lost and not js.matchMedia("(prefers-reduced-motion: reduce)").matches
        self._draw(game, gradually=gradually)
        self._log.show(self._dealer.saves)
        self.page.say(f"{wording.ending_line(game.round)} {self._meaning(game)}")
        if not gradually:
            self.on_revealed()

    def on_revealed(self, *_: object) -> None:
        self["leave" if self._is_secret else "again"].focus()

    def on_leave(self, *_: object) -> None:
        js.location.hash = "#/hangman"

    def on_again(self, *_: object) -> None:
        self._dealer.clear()
        self._start()
        self["word"].focus()

    def _choose(self, **changes: Any) -> None:
        self._dealer.choose(self._dealer.choices._replace(**changes))
        self._start()
        if self._game and not self._dealer.as_chosen(self._game):
            self.page.say(LATER)

    def _lock(self, category: str) -> None:
        self._choose(category=category)

    def on_difficulty(self, select: Element, _event: object) -> None:
        self._choose(difficulty=select.value)

    def on_bank(self, select: Element, _event: object) -> None:
        self._choose(bank=select.value, category="")
