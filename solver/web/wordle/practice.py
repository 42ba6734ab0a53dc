"""Wordle against a hidden word."""

from random import Random
from typing import Any

import js

from solver.app.wordle import board as moves
from solver.app.wordle import notes
from solver.app.wordle.practice import PRACTICE, Practice, new_practice, submitted
from solver.app.wordle.review import REVIEW, for_review
from solver.errors import InputError
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.view import Element, markup
from solver.web.wordle.parts.board import BoardView, Handlers, Look, spoken
from solver.web.wordle.parts.hints import HintsPart
from solver.web.wordle.parts.word_check import WordCheckPart
from solver.web.wordle.words import adviser_of
from solver.wordle.explain import known
from solver.wordle.game import Game
from solver.wordle.reading import read
from solver.wordle.rules import Rules

INSTRUCTIONS = "Find the hidden everyday word in six guesses. Type one, then press Enter."


def build(page: Page) -> Screen:
    return PracticeScreen(page, markup("wordle/practice"))


class PracticeScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._board = BoardView(page, self["board"], Handlers(self._type, self.tell, entered=self.on_submit))
        self._hints = HintsPart(page, self["hints"])
        self._check = WordCheckPart(page, self["check"])
        self._keep(page.tab.load(PRACTICE) or self._new_game())

    @property
    def _rules(self) -> Rules:
        return Rules(hard=self.page.settings.hard)

    def _new_game(self) -> Practice:
        return new_practice(self.page.lexicon, adviser_of(self.page).index.words, Random())

    def _keep(self, game: Practice) -> None:
        self._game = game
        self.page.tab.update(PRACTICE, lambda _: game)

    def show(self) -> None:
        page, game = self.page, self._game
        reading = read(adviser_of(page).index, Game(game.clues, self._rules))
        self._draw_board()
        self.patch(
            playing=not game.over,
            count=notes.count_line(page.lexicon, reading.words),
            newer=notes.newer_aside(page.lexicon, reading.words),
            known=None if game.over else " · ".join(known(game.clues)) or INSTRUCTIONS,
            ending_box=game.over,
            ending=self._ending(),
            meaning=page.lexicon.meaning(game.answer) if game.over else None,
            check=not game.over,
            hard={"checked": page.settings.hard},
            skip=not game.over,
        )
        self._hints.show(None if game.over else reading)
        self._check.show(reading, range(1, len(game.guesses) + 1), as_guess=True)

    def _draw_board(self) -> None:
        game, place = self._game, len(self._game.guesses)
        board = moves.board_of(game.clues, self._rules)
        if not game.over:
            board = moves.typed(board, place, game.draft)
        self._board.show(board, Look(marked=range(place), editable=() if game.over else (place,)))
        self.patch(message=None)

    def _ending(self) -> str | None:
        game = self._game
        if game.answer in game.guesses:
            return f"Solved in {len(game.guesses)}: {game.answer.upper()}."
        return f"Out of guesses. The word was {game.answer.upper()}." if game.over else None

    def _type(self, _place: int, text: str) -> None:
        self._keep(self._game._replace(draft=moves.letters_in(text)[: len(self._game.answer)]))
        self._draw_board()

    def key_pressed(self, event: Any) -> None:
        if not self._game.over:
            self._board.catch_letter(event, len(self._game.guesses))

    def on_submit(self, *_: object) -> None:
        try:
            self._keep(submitted(self._game, self._rules))
        except InputError as error:
            self.tell(str(error))
            return
        game = self._game
        self.show()
        if not self.page.lexicon.knows(game.guesses[-1]):
            self.patch(message=f"{game.guesses[-1].upper()} is not in the word list, but it counts.")
        self.page.say(f"{spoken(*game.clues[-1])}. {self._ending() or self['count'].textContent}")
        if game.over:
            self["ending"].focus()
        else:
            self._board.focus(len(game.guesses))

    def on_again(self, *_: object) -> None:
        self._keep(self._new_game())
        self["check"].querySelector("input").value = ""
        self.show()
        self._board.focus(0)

    def on_skip(self, *_: object) -> None:
        answer = self._game.answer
        self.on_again()
        self.tell(f"That word was {answer.upper()}. Here is a new one.")

    def on_review(self, *_: object) -> None:
        game = for_review(self._game.clues, self._game.answer, self._rules)
        self.page.tab.save(REVIEW, game)
        js.location.hash = "#/review"
