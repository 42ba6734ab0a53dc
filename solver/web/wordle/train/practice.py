"""Wordle against a hidden word."""

from collections.abc import Callable
from random import Random
from typing import Any

import js

from solver.app.advice import sentences
from solver.app.advice.grades import on_played
from solver.app.advice.hints import taken_format
from solver.app.advice.names import spelt
from solver.app.entry.languages import length_in
from solver.app.train.practice import (
    PRACTICE,
    RATED,
    Practice,
    drafted,
    ending,
    new_practice,
    submitted,
    unlisted_remark,
)
from solver.app.wording import counted
from solver.language import ENGLISH, Language, capitals
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.play import Play
from solver.web.view import Element, markup
from solver.web.wordle.history.keeping import FinishedPart
from solver.web.wordle.parts.board import spoken
from solver.web.wordle.parts.hints import HintsPart
from solver.web.wordle.parts.picker import PickerPart
from solver.web.wordle.parts.question import QuestionPart
from solver.web.wordle.parts.word_check import WordCheckPart
from solver.web.wordle.to_review import open_review
from solver.web.wordle.train.challenge_share import ChallengeSharePart
from solver.web.wordle.train.guessing import GuessingBoard
from solver.web.wordle.words import adviser_of, is_loaded, when_loaded
from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.reading import read
from solver.wordle.rules import Rules
from solver.wordle.skill import Rating, rate

HINTS_TAKEN = taken_format("practice-hints")


def build(page: Page) -> Screen:
    return PracticeScreen(page, markup("wordle/train/practice"))


def _kind_of_word(language: Language) -> str:
    if not language.built_in:
        return f"a word from {language.name}"
    return "an everyday word" if language == ENGLISH else f"an everyday {language.name} word"


class PracticeScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._board = GuessingBoard(self, self._type, self._submit, self._offer_language)
        self._question = QuestionPart(page, self["question"])
        self._hints = HintsPart(page, self["hints"])
        self._check = WordCheckPart(page, self["check"])
        self._picker = PickerPart(page, self["picker"], self._resize, self._choose_language, boards=False)
        self._finished = FinishedPart(page, self["finished"])
        self._share = ChallengeSharePart(page, self["share"])
        self._skipped: Practice | None = None
        self._play = Play(page, PRACTICE, None, self._moved, self.tell)
        self._followed: object = None
        self._ordered: Rules | None = None

    @property
    def _game(self) -> Practice:
        assert self._play.now, "a word is dealt when the screen opens"
        return self._play.now

    @property
    def _rules(self) -> Rules:
        return self._game.rules(hard_setting=self.page.settings.hard)

    @property
    def _is_loaded(self) -> bool:
        return is_loaded(self._rules.length, self._rules.language)

    def _adviser(self, rules: Rules) -> Adviser:
        """The hidden word is drawn with no regard to past answers."""
        return adviser_of(self.page, rules.length, frozenset(), rules.language)

    def _dealt(self, rules: Rules) -> Practice:
        adviser = self._adviser(rules)
        return new_practice(adviser.lexicon, adviser.index.words, rules.turns, Random())

    def _change(self, move: Callable[[Practice], Practice]) -> bool:
        return self._play.apply(lambda _: move(self._game))

    def show(self) -> None:
        self._play.catch_up()
        self._followed = None
        language, game = self.page.settings.language, self._play.now
        self.patch(root=bool(game))
        if game:
            self._moved()
            if game.language != language:
                self._deal(self._first_rules(language))
        else:
            rules = self._first_rules(language)
            when_loaded(self.page, rules.length, lambda: self._start(rules), language=language)

    def _first_rules(self, language: Language) -> Rules:
        return Rules(length_in(language, self.page.device), language=language)

    def _start(self, rules: Rules) -> None:
        self.patch(root=True)
        self._play.apply(lambda game: game or self._dealt(rules))

    def _moved(self) -> None:
        """A letter of the draft changes only the board."""
        self._draw_board()
        if (now := (self._game._replace(draft=""), self._skipped)) != self._followed:
            self._followed = now
            self._draw()
            when_loaded(self.page, self._rules.length, self._follow_words, language=self._rules.language)

    def _draw(self) -> None:
        game, rules = self._game, self._rules
        self._picker.show(rules)
        self._finished.show(Game.of(game.clues, rules), game.answer, practice=True)
        self._share.show(Game.of(game.clues, rules) if game.over else None, game.answer)
        tries = counted(rules.turns, "guess", "guesses")
        self.patch(
            skipped=self._skipped is not None,
            playing=not game.over,
            instructions=None
            if game.guesses
            else f"I’m thinking of {_kind_of_word(rules.language)}. Find it in {tries}.",
            ending_box={"hidden": not game.over, "data-won": game.answer in game.guesses},
            rated={"checked": self.page.device.load(RATED)},
            ending=ending(game, self._answer_of(game)),
            check=not game.over and self._is_loaded,
            hard={"checked": self.page.settings.hard},
            skip=not game.over,
        )

    def _follow_words(self) -> None:
        game, rules = self._game, self._rules
        if not self._is_loaded:
            return  # another game's words have arrived
        adviser = self._adviser(rules)
        reading = read(adviser.index, Game.of(game.clues, rules))
        self.patch(
            count=sentences.count_line(adviser.lexicon, reading.words),
            newer=sentences.newer_aside(adviser.lexicon, reading.words),
            ending=ending(game, self._answer_of(game)),
            meaning=adviser.lexicon.meaning(game.answer) if game.over else None,
            check=not game.over,
        )
        self._hints.show(adviser.lexicon, None if game.over else reading, HINTS_TAKEN, answer=game.answer)
        self._rate()
        self._check.follow(adviser, reading, range(1, len(game.guesses) + 1), as_guess=True)

    def _answer_of(self, game: Practice) -> str:
        """With its accents, once the words have arrived."""
        rules = game.rules(hard_setting=False)
        if not is_loaded(rules.length, rules.language):
            return capitals(game.answer)
        return spelt(self._adviser(rules).lexicon, game.answer)

    def _rate(self) -> None:
        game, rules = self._game, self._rules
        self.page.tasks.cancel("rating")
        self.patch(rating=None)
        is_wanted = self.page.device.load(RATED)
        if not (is_wanted and game.guesses and self._is_loaded):
            return

        def rated(rating: Rating) -> None:
            self.patch(rating=(verdict := on_played(game.guesses[-1], rating)))
            self._say_guess(verdict)

        before = Game.of(game.clues[:-1], rules._replace(hard=bool(game.hard)))
        self.page.tasks.run("rating", rate(self._adviser(rules), before, game.guesses[-1]), rated)

    def _say_guess(self, *remarks: str) -> None:
        outcome = self["ending" if self._game.over else "count"].textContent
        self.page.say(" ".join([f"{spoken(self.page, *self._game.clues[-1])}.", *remarks, outcome]))

    def on_rated(self, switch: Element, _event: object) -> None:
        self.page.device.save(RATED, bool(switch.checked))
        self._rate()

    def _draw_board(self) -> None:
        game = self._game
        self._board.show(Game.of(game.clues, self._rules), None if game.over else game.draft)
        self._question.hide()
        self.patch(message=None)

    def _type(self, text: str) -> None:
        self._change(lambda game: drafted(game, text))

    def key_pressed(self, event: Any) -> None:
        self._board.key_pressed(event)

    def _submit(self) -> None:
        self._skipped = None
        if not self._change(lambda game: submitted(game, hard=self.page.settings.hard)):
            return
        game = self._game
        if self._is_loaded and not self._adviser(self._rules).lexicon.knows(game.guesses[-1]):
            self.patch(message=unlisted_remark(game))
        self._say_guess()
        if game.over:
            self["ending"].focus()

    def on_submit(self, *_: object) -> None:
        self._board.submit()

    def _deal(self, rules: Rules, draft: str = "") -> None:
        self._ordered = rules

        def start() -> None:
            if self._ordered is not rules:
                return  # others were chosen while these words loaded
            self._skipped = None if self._game.over else self._game
            self["check"].querySelector("input").value = ""
            self._change(lambda _: drafted(self._dealt(rules), draft))
            self._board.focus()
            js.scrollTo(0, 0)
            self.page.say("Here is a new word.")

        when_loaded(self.page, rules.length, start, self._draw, rules.language)

    def _choose_language(self, language: Language, draft: str = "") -> None:
        self.page.choose_language(language)
        self._deal(self._first_rules(language), draft)

    def _offer_language(self, language: Language, _place: int, text: str) -> None:
        self._question.offer_language(language, lambda: self._choose_language(language, text))

    def _resize(self, length: int, turns: int) -> None:
        game = self._game
        if length == len(game.answer) and not game.over and turns > len(game.guesses):
            self._change(lambda game: game._replace(turns=turns))
        elif (length, turns) != (len(game.answer), game.turns):
            self._deal(self._rules._replace(length=length, turns=turns))

    def on_again(self, *_: object) -> None:
        self._deal(self._rules)

    on_skip = on_again

    def on_unskip(self, *_: object) -> None:
        skipped, self._skipped = self._skipped, None
        self._change(lambda game: skipped or game)
        if self._game.language != self.page.settings.language:
            self.page.choose_language(self._game.language)
        self._board.focus()
        self.page.say("The last word is back.")

    def on_reveal(self, *_: object) -> None:
        skipped, self._skipped = self._skipped, None
        self._moved()
        self._board.focus()
        if skipped:
            self.tell(f"That word was {self._answer_of(skipped)}.")

    def on_review(self, *_: object) -> None:
        open_review(self.page, Game.of(self._game.clues, self._rules), self._game.answer, practice=True)
