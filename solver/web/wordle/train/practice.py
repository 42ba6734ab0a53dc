"""Wordle against a hidden word."""

from collections.abc import Callable
from random import Random
from typing import Any

import js

from solver.app.wording import counted
from solver.app.wordle.advice import sentences
from solver.app.wordle.advice.grades import on_played
from solver.app.wordle.advice.hints import taken_format
from solver.app.wordle.review.entered import REVIEW, for_review
from solver.app.wordle.train.practice import (
    PRACTICE,
    RATED,
    Practice,
    drafted,
    ending,
    new_practice,
    submitted,
)
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.play import Play
from solver.web.view import Element, markup
from solver.web.wordle.history.keeping import FinishedPart
from solver.web.wordle.parts.board import spoken
from solver.web.wordle.parts.hints import HintsPart
from solver.web.wordle.parts.picker import PickerPart
from solver.web.wordle.parts.word_check import WordCheckPart
from solver.web.wordle.train.challenge_share import ChallengeSharePart
from solver.web.wordle.train.guessing import GuessingBoard
from solver.web.wordle.words import adviser_of, is_loaded, when_loaded
from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.reading import read
from solver.wordle.rules import CLASSIC, Rules
from solver.wordle.skill import Rating, rate

HINTS_TAKEN = taken_format("practice-hints")


def build(page: Page) -> Screen:
    return PracticeScreen(page, markup("wordle/train/practice"))


class PracticeScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._board = GuessingBoard(self, self._type, self._submit)
        self._hints = HintsPart(page, self["hints"])
        self._check = WordCheckPart(page, self["check"])
        self._picker = PickerPart(page, self["picker"], self._resize, boards=False)
        self._finished = FinishedPart(page, self["finished"])
        self._share = ChallengeSharePart(page, self["share"])
        self._skipped: Practice | None = None
        self._play = Play(page, PRACTICE, None, self._moved, self.tell)
        self._followed: object = None

    @property
    def _game(self) -> Practice:
        assert self._play.now, "a word is dealt when the screen opens"
        return self._play.now

    @property
    def _rules(self) -> Rules:
        return self._game.rules(hard_setting=self.page.settings.hard)

    def _adviser(self, length: int) -> Adviser:
        """The hidden word is drawn with no regard to past answers."""
        return adviser_of(self.page, length, past=frozenset())

    def _dealt(self, length: int, turns: int) -> Practice:
        adviser = self._adviser(length)
        return new_practice(adviser.lexicon, adviser.index.words, turns, Random())

    def _change(self, move: Callable[[Practice], Practice]) -> bool:
        return self._play.apply(lambda _: move(self._game))

    def show(self) -> None:
        self._play.catch_up()
        self._followed = None
        if self._play.now:
            self._moved()
        else:
            self._play.apply(lambda _: self._dealt(CLASSIC.length, CLASSIC.turns))

    def _moved(self) -> None:
        """A letter of the draft changes only the board."""
        self._draw_board()
        if (now := (self._game._replace(draft=""), self._skipped)) != self._followed:
            self._followed = now
            self._draw()
            when_loaded(self.page, self._rules.length, self._follow_words)

    def _draw(self) -> None:
        game, rules = self._game, self._rules
        self._picker.show(rules)
        self._finished.show(Game.of(game.clues, rules), game.answer, practice=True)
        self._share.show(Game.of(game.clues, rules) if game.over else None, game.answer)
        tries = counted(rules.turns, "guess", "guesses")
        self.patch(
            skipped=self._skipped is not None,
            playing=not game.over,
            instructions=None if game.guesses else f"I’m thinking of an everyday word. Find it in {tries}.",
            ending_box={"hidden": not game.over, "data-won": game.answer in game.guesses},
            rated={"checked": self.page.device.load(RATED)},
            ending=ending(game),
            check=not game.over and is_loaded(rules.length),
            hard={"checked": self.page.settings.hard},
            skip=not game.over,
        )

    def _follow_words(self) -> None:
        game, rules = self._game, self._rules
        if not is_loaded(rules.length):
            return  # another game's words have arrived
        adviser = self._adviser(rules.length)
        reading = read(adviser.index, Game.of(game.clues, rules))
        self.patch(
            count=sentences.count_line(adviser.lexicon, reading.words),
            newer=sentences.newer_aside(adviser.lexicon, reading.words),
            meaning=adviser.lexicon.meaning(game.answer) if game.over else None,
            check=not game.over,
        )
        self._hints.show(adviser.lexicon, None if game.over else reading, HINTS_TAKEN, answer=game.answer)
        self._rate()
        self._check.follow(adviser, reading, range(1, len(game.guesses) + 1), as_guess=True)

    def _rate(self) -> None:
        game, rules = self._game, self._rules
        self.page.tasks.cancel("rating")
        self.patch(rating=None)
        is_wanted = self.page.device.load(RATED)
        if not (is_wanted and game.guesses and is_loaded(rules.length)):
            return

        def rated(rating: Rating) -> None:
            self.patch(rating=(verdict := on_played(game.guesses[-1], rating)))
            self.page.say(f"{spoken(*game.clues[-1])}. {verdict} {ending(game) or self['count'].textContent}")

        before = Game.of(game.clues[:-1], rules._replace(hard=bool(game.hard)))
        self.page.tasks.run("rating", rate(self._adviser(rules.length), before, game.guesses[-1]), rated)

    def on_rated(self, switch: Element, _event: object) -> None:
        self.page.device.save(RATED, bool(switch.checked))
        self._rate()

    def _draw_board(self) -> None:
        game = self._game
        self._board.show(Game.of(game.clues, self._rules), None if game.over else game.draft)
        self.patch(message=None)

    def _type(self, text: str) -> None:
        self._change(lambda game: drafted(game, text))

    def key_pressed(self, event: Any) -> None:
        self._board.key_pressed(event)

    def _submit(self) -> None:
        self._skipped = None
        if not self._change(lambda game: submitted(game, hard=self.page.settings.hard)):
            return
        game, length = self._game, self._rules.length
        if is_loaded(length) and not self._adviser(length).lexicon.knows(game.guesses[-1]):
            self.patch(message=f"{game.guesses[-1].upper()} is not in the word list, but it counts.")
        self.page.say(f"{spoken(*game.clues[-1])}. {ending(game) or self['count'].textContent}")
        if game.over:
            self["ending"].focus()

    def on_submit(self, *_: object) -> None:
        self._board.submit()

    def _deal(self, length: int, turns: int) -> None:
        def start() -> None:
            self._skipped = None if self._game.over else self._game
            self["check"].querySelector("input").value = ""
            self._change(lambda _: self._dealt(length, turns))
            self._board.focus()
            js.scrollTo(0, 0)
            self.page.say("Here is a new word.")

        when_loaded(self.page, length, start)

    def _resize(self, length: int, turns: int) -> None:
        game = self._game
        if length == len(game.answer) and not game.over and turns > len(game.guesses):
            self._change(lambda game: game._replace(turns=turns))
        elif (length, turns) != (len(game.answer), game.turns):
            self._deal(length, turns)

    def on_again(self, *_: object) -> None:
        self._deal(self._rules.length, self._rules.turns)

    on_skip = on_again

    def on_unskip(self, *_: object) -> None:
        skipped, self._skipped = self._skipped, None
        self._change(lambda game: skipped or game)
        self._board.focus()
        self.page.say("The last word is back.")

    def on_reveal(self, *_: object) -> None:
        skipped, self._skipped = self._skipped, None
        self._moved()
        self._board.focus()
        if skipped:
            self.tell(f"That word was {skipped.answer.upper()}.")

    def on_review(self, *_: object) -> None:
        game = for_review(self._game.clues, self._game.answer, self._rules, practice=True)
        self.page.boards.save(REVIEW, game)
        js.location.hash = "#/review"
