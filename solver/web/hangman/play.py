"""The hangman game."""

from itertools import groupby
from random import Random
from typing import Any

import js

from solver.app.hangman import wording
from solver.app.hangman.library import OpenBank
from solver.app.hangman.saves import Game
from solver.app.hangman.table import Table
from solver.hangman.board import LIVES
from solver.hangman.letters import ALPHABET, BLANK, SEPARATORS, plain, tidy
from solver.hangman.round import Round
from solver.hangman.strategy import Advice
from solver.web.component import Screen, plain_key
from solver.web.hangman.parts.category import CategoryPart
from solver.web.hangman.parts.library import library_of
from solver.web.hangman.parts.round_log import RoundLogPart
from solver.web.page import Page
from solver.web.parts.working import WorkingPart
from solver.web.view import Content, Element, markup

LATER = "Your choice applies from the next word."
ROUND_AGAIN = "You have played all of these words, so they come round again."
HINT = "hint"
"""The key after Z."""


def build(page: Page) -> Screen:
    return HangmanScreen(page, markup("hangman/play"))


class HangmanScreen(Screen):
    EVENTS = ("click", "input", "animationend")

    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._library = library_of(page)
        self._table = Table(page.device, self._library, Random())
        self._opening = WorkingPart(page, self["working"], self.tell)
        self._working = WorkingPart(page, self["working"], self.tell)
        self._categories = CategoryPart(page, self["categories"], "Any", self._lock)
        self._log = RoundLogPart(page, self["log"])
        self._game: Game | None = None

    def show(self) -> None:
        self._table.follow_choices()
        self.refresh()

    def refresh(self) -> None:
        """Takes the stored round as it is, or two tabs with different banks would deal over each other."""
        self._draw(self._table.game)
        self._log.show()
        table, saved = self._table, self._library.saved
        waiting = self._game and not table.as_chosen(self._game)
        self.patch(
            banks=bool(saved),
            own=saved.name if saved else None,
            bank={"value": "own" if saved and table.choices.own else "built-in"},
            difficulty={"value": table.choices.difficulty},
            later=LATER if waiting else None,
        )
        if waiting and self._game and not self._game.round.over:
            self.patch(message=f"Finish this word first. {LATER}")
        self._opening.run("Opening the bank…", self._library.open(table.choices.own), self._bank_opened)

    def _bank_opened(self, source: OpenBank) -> None:
        self._categories.show(source.bank.categories, source.category(self._table.choices.category))
        if not self._game:
            self._working.run("Choosing a word…", self._table.deal(), self._dealt)

    def _dealt(self, restarted: bool) -> None:
        self.refresh()
        if self._game:
            self.page.say(f"{ROUND_AGAIN * restarted} {wording.round_line(self._game.round)}".strip())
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
            streak=str(self._table.streak),
            word={"items": _words(state), "aria-label": _spoken(state), "--across": _across(state)},
            message=wording.start_line(game) if game and not state.tried else None,
            ending={"hidden": not over, "data-won": state.won},
            result="You won!" if state.won else "You lost",
            meaning=self._meaning(state) if over else None,
            keys=_keys(state),
            **{f"limb{count}": {"data-drawn": count <= state.misses} for count in range(1, LIVES + 1)},
        )

    def _meaning(self, state: Round) -> str:
        return self._library.meaning(state, self.page.lexicon.meaning)

    def key_pressed(self, event: Any) -> None:
        key = plain_key(event)
        if len(key) == 1 and key.isalpha() and not js.document.activeElement.matches("input"):
            event.preventDefault()  # a focused menu would jump to the choice that starts with it
            self._guess(key)

    def on_key(self, button: Element, _event: object) -> None:
        if (key := button.getAttribute("data-key")) != HINT:
            self._guess(key)
        elif self._game and not self._game.round.over:
            self.patch(message=None)
            self._working.run("Finding a hint…", self._table.hint(self._game), self._hinted)

    def _hinted(self, advice: Advice) -> None:
        if self._game:
            self.patch(keys=_keys(self._game.round, advice.letters[0][0]))
            self.tell(wording.hint_line(advice))

    def _guess(self, key: str) -> None:
        if not self._game:
            return
        game = self._table.guess(self._game, key, js.Date.new().toISOString())
        if game and game.round.over:
            self._end(game)
        elif game:
            self._draw(game)
            self.page.say(wording.guess_line(game.round))
        elif not (stored := self._table.game) or stored.round != self._game.round:  # another tab has moved on
            self.refresh()

    def _end(self, game: Game) -> None:
        gradually = game.round.lost and not js.matchMedia("(prefers-reduced-motion: reduce)").matches
        self._draw(game, gradually=gradually)
        self._log.show()
        self.page.say(f"{wording.ending_line(game.round)} {self._meaning(game.round)}")
        if not gradually:
            self.on_revealed()

    def on_revealed(self, *_: object) -> None:
        self["again"].focus()

    def on_again(self, *_: object) -> None:
        self._table.clear()
        self.show()
        self["word"].focus()

    def _choose(self, **changes: Any) -> None:
        self._table.choose(self._table.choices._replace(**changes))
        self.show()
        if self._game and not self._table.as_chosen(self._game):
            self.page.say(LATER)

    def _lock(self, category: str) -> None:
        self._choose(category=category)

    def on_difficulty(self, select: Element, _event: object) -> None:
        self._choose(difficulty=select.value)

    def on_bank(self, select: Element, _event: object) -> None:
        self._choose(own=select.value == "own", category="")


def _spoken(state: Round) -> str:
    if not state.answer:
        return "No word yet"
    return f"The word: {state.answer if state.over else wording.spelled(state.shown)}"


def _across(state: Round) -> int:
    """The letters to fit on a line, so that a word needs one line and a phrase about two."""
    return max([len(state.answer) * 3 // 5 + 1, *map(len, state.answer.split())])


def _words(state: Round) -> list[dict[str, Content]]:
    """Once the round is lost, each missed letter has its turn, from 0 to 1, in the reveal."""
    shown, answer = state.shown, tidy(state.answer)
    missed = [place for place, char in enumerate(shown) if char == BLANK] if state.lost else []
    turns = {place: round(count / len(missed), 3) for count, place in enumerate(missed, 1)}

    def slot(place: int) -> dict[str, Content]:
        char = answer[place] if place in turns else shown[place]
        kind = "blank" if char == BLANK else "mark" if char in SEPARATORS else "found"
        turn = turns.get(place, 0)
        return {"root": {"text": char.upper(), "data-slot": "missed" if turn else kind, "--turn": turn}}

    runs = groupby(range(len(shown)), lambda place: shown[place] == " ")
    return [{"root": [slot(place) for place in places]} for is_gap, places in runs if not is_gap]


def _keys(state: Round, hinted: str = "") -> list[dict[str, Content]]:
    """Used keys are not `disabled`, which would throw the focus away."""
    over, word = state.over, plain(state.answer)

    def key(name: str, label: str) -> dict[str, Content]:
        used = ("right" if name in word else "wrong") if name in set(state.tried) else None
        return {
            "root": {
                "text": label,
                "data-key": name,
                "data-used": used,
                "data-hinted": name == hinted,
                "aria-label": used and f"{label}, {used}",
                "aria-disabled": "true" if used or over else None,
            }
        }

    return [*(key(letter, letter.upper()) for letter in ALPHABET), key(HINT, "Hint")]
