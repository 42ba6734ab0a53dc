"""Today's puzzles, or those of one habit, one at a time."""

from collections.abc import Generator
from datetime import date
from itertools import filterfalse
from typing import Any

import js

from solver.app.bar import Bar
from solver.app.entry.keystrokes import letters_in
from solver.app.history.progress import scores_of
from solver.app.history.records import GameLog
from solver.app.train import puzzle_wording as wording
from solver.app.train.agenda import THEMES, Exercise, due_slips, puzzle_for, set_for
from solver.app.train.practice import check_guess
from solver.app.train.results import RESULTS, Outcome, Result, progress, recorded, streak
from solver.errors import InputError
from solver.language import ENGLISH, capitals
from solver.web.address import query
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.parts.bars import BarsPart
from solver.web.play import Play
from solver.web.view import Content, Element, markup
from solver.web.wordle.train.guessing import GuessingBoard
from solver.web.wordle.words import adviser_for_review, adviser_of, is_loaded, when_loaded
from solver.wordle.adviser import Adviser
from solver.wordle.puzzles import SOLVES, Puzzle, Theme
from solver.wordle.review import review
from solver.wordle.rules import Clue, score
from solver.wordle.skill import Rating, rate
from solver.work import quietly

_UNREVIEWED = 3
"""Of the newest games, this many are reviewed here if the history has not done it yet."""


def build(page: Page) -> Screen:
    return PuzzlesScreen(page, markup("wordle/train/puzzles"))


class PuzzlesScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._board = GuessingBoard(self, self._type, self._submit)
        self._bars = BarsPart(page, self["bars"])
        self._draft = Play(page, None, "", self._draw_board, self.tell)
        self._day: date = date.min
        self._theme: Theme | None = None
        self._exercises = set_for()
        self._current = self._exercises[0]
        self._made: dict[str, tuple[Puzzle, Adviser]] = {}
        self._is_listed = False

    @property
    def _results(self) -> dict[str, Result]:
        return self.page.device.load(RESULTS).get(self._day, {})

    def _closed(self, exercise: Exercise) -> Result | None:
        result = self._results.get(exercise.name)
        return result if result and result.closed else None

    def _unfinished(self) -> list[Exercise]:
        return [each for each in self._exercises if not self._closed(each)]

    def show(self) -> None:
        self.patch(english_only=self.page.settings.language != ENGLISH)
        habit = query().get("habit")
        today, theme = date.today(), THEMES.get(habit or "")
        is_new = (today, theme) != (self._day, self._theme)
        if is_new:
            self._day, self._theme, self._made, self._exercises = today, theme, {}, set_for(theme)
        self._open(next(iter(self._unfinished()), self._exercises[0]) if is_new else self._current, is_new)
        if habit and not theme:
            self.page.notify("There are no puzzles of that kind, so here are today’s.")

    def _open(self, exercise: Exercise, afresh: bool = True) -> None:
        self._current = exercise
        self.page.tasks.cancel("puzzle", "rating", "slips", "ahead")
        if afresh:
            self._is_listed = False
            self._draft.look("")
        self._draw()

        def make() -> None:
            if exercise == self._current:
                self.page.tasks.run("puzzle", self._making(exercise), self._ready)

        when_loaded(self.page, exercise.rules.length, make, language=exercise.rules.language)

    def _making(self, exercise: Exercise) -> Generator[None, None, None]:
        """A slip is judged as its review judged it. The others take no notice of the settings."""
        if exercise.name not in self._made:
            if exercise.own:
                adviser = yield from adviser_for_review(self.page, exercise.own)
            else:
                adviser = adviser_of(self.page, past=frozenset()).preferring(everyday=True)
            self._made[exercise.name] = (yield from puzzle_for(adviser, exercise, self._day)), adviser

    def _ready(self, _: None) -> None:
        self._draw()
        self.page.tasks.run("slips", self._finding_slips(), self._add_slips)

    def _finding_slips(self) -> Generator[None, None, list[Exercise]]:
        if not self.page.settings.remember:
            return []
        log = GameLog(self.page.device)
        for game in (yield from log.games())[:_UNREVIEWED]:
            if game.answer and not game.scores and is_loaded(game.rules.length, game.rules.language):
                adviser = yield from adviser_for_review(self.page, game)
                done = yield from quietly(review(adviser, game.answer, game.guesses, game.rules))
                log.put_scores(game, scores_of(done))
        return due_slips((yield from log.games()), self.page.device.load(RESULTS), self._day, self._theme)

    def _add_slips(self, slips: list[Exercise]) -> None:
        if (exercises := set_for(self._theme) + slips) != self._exercises:
            self._exercises = exercises
            if self._current in exercises:
                self._draw()
            else:
                self._open(exercises[0])

    def _draw(self) -> None:
        exercise, results = self._current, self.page.device.load(RESULTS)
        made, result, tally = self._made.get(exercise.name), self._closed(exercise), progress(results)
        self._bars.show(
            Bar(brief.title, counts[0] / counts[1], f"{counts[0]} of {counts[1]}")
            for theme, brief in wording.BRIEFS.items()
            if (counts := tally.get(theme.value))
        )
        self.patch(
            root={"data-about": exercise.name},
            heading="Work on a habit" if self._theme else "Today’s puzzles",
            streak=wording.streak_line(streak(results, self._day)),
            tabs=[self._tab(number, each) for number, each in enumerate(self._exercises, 1)],
            title=wording.title(exercise),
            task=made and self.page.as_seen(wording.task(made[1].lexicon, exercise, made[0])),
            making=not made,
            position=bool(made),
            playing=bool(made and not result),
            list=not self._is_listed,
            words=wording.fitting(made[1].lexicon, made[0])
            if made and self._is_listed and not result
            else None,
            ending_box={"hidden": not (made and result), "data-won": bool(result and result.solved)},
            progress=bool(tally),
            forgetful=not self.page.settings.remember,
            daily=bool(self._theme),
        )
        if made and result:
            puzzle, lexicon, is_last = made[0], made[1].lexicon, not self._unfinished()
            self.patch(
                ending=wording.ending(lexicon, puzzle, result),
                lesson=self.page.as_seen(wording.lesson(lexicon, exercise, puzzle, result)),
                moral=self.page.as_seen(wording.BRIEFS[puzzle.theme].moral),
                onward=not is_last,
                done="That’s all for today. There will be new ones tomorrow." if is_last else None,
            )
        self._draw_board()

    def _tab(self, number: int, exercise: Exercise) -> dict[str, Content]:
        result = self._results.get(exercise.name)
        state = f", {wording.STATES[result.outcome]}" if result else ""
        return {
            "root": {
                "text": f"{number} ✓" if result and result.solved else str(number),
                "value": exercise.name,
                "aria-label": f"Puzzle {number}: {wording.title(exercise)}{state}",
                "aria-pressed": str(exercise == self._current).lower(),
                "data-theme": exercise.theme.value,
                "data-outcome": result and result.outcome.value,
                "data-own": bool(exercise.own),
            }
        }

    def _draw_board(self) -> None:
        self.patch(message=None)
        if self._current.name not in self._made:
            self._board.close()
            return
        puzzle, _ = self._made[self._current.name]
        if result := self._closed(self._current):
            word = result.word if len(result.word) == len(puzzle.answer) else puzzle.solutions[0]
            self._board.show(puzzle.game.then(Clue(word, score(word, puzzle.answer))), None)
        else:
            self._board.show(puzzle.game, self._draft.now)

    def _type(self, text: str) -> None:
        self.page.tasks.cancel("rating")
        rules = self._current.rules
        self._draft.apply(lambda _: letters_in(text, rules.language)[: rules.length])

    def key_pressed(self, event: Any) -> None:
        self._board.key_pressed(event)

    def _submit(self) -> None:
        (puzzle, adviser), guess = self._made[self._current.name], self._draft.now
        try:
            check_guess(puzzle.game, guess)
            if not adviser.lexicon.knows(guess):
                raise InputError(f"{capitals(guess)} is not in the word list. That doesn’t count as a try.")
        except InputError as error:
            self.tell(self.page.as_seen(str(error)))
            return

        def rated(rating: Rating) -> None:
            if rating.skill >= SOLVES:
                self._record(Outcome.FIRST_TRY, guess)
            else:
                self._record(Outcome.MISSED)
                self.tell(self.page.as_seen(wording.on_miss(adviser.lexicon, puzzle, guess, rating)))

        self.page.tasks.run("rating", rate(adviser, puzzle.game, guess), rated)

    def _store(self, outcome: Outcome, word: str = "") -> Result:
        name, result = self._current.name, Result(self._current.theme.value, outcome, word)
        self.page.device.update(RESULTS, lambda results: recorded(results, self._day, name, result))
        return result

    def _record(self, outcome: Outcome, word: str = "") -> None:
        result = self._store(outcome, word)
        self._draft.look("")
        self._draw()
        if result.closed:
            self["ending"].focus(preventScroll=True)
            self["ending_box"].scrollIntoView(block="nearest")
            self.page.say(f"{self['ending'].textContent} {self['lesson'].textContent}")
            if (coming := self._next()) and not coming.own:  # made while the lesson is read
                self.page.tasks.run("ahead", self._making(coming), bool)

    def _next(self) -> Exercise | None:
        place = self._exercises.index(self._current)
        return next(filterfalse(self._closed, self._exercises[place:] + self._exercises[:place]), None)

    def on_submit(self, *_: object) -> None:
        self._board.submit()

    def on_give_up(self, *_: object) -> None:
        self._record(Outcome.SHOWN)

    def on_list(self, *_: object) -> None:
        self._is_listed = True
        self._store(Outcome.MISSED)
        self._draw()
        self["words"].scrollIntoView(block="nearest")
        self._board.focus()
        self.page.say(self["words"].textContent)

    def on_choose(self, button: Element, _event: object) -> None:
        chosen = next(each for each in self._exercises if each.name == button.value)
        self._open(chosen, afresh=chosen != self._current)

    def on_next(self, *_: object) -> None:
        self._open(self._next() or self._current)
        self["title"].focus()
        js.scrollTo(0, 0)
