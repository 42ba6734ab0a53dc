"""The helper, for one board, several boards or known letters: it turns input into moves."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Concatenate

import js

from solver.app.advice import sentences
from solver.app.advice.forced import with_forced
from solver.app.advice.names import boards_named
from solver.app.advice.refused import REFUSED
from solver.app.entry import moves
from solver.app.entry.keystrokes import as_pattern
from solver.app.entry.languages import length_in
from solver.app.entry.open_games import OpenGames, other_word, switched
from solver.app.entry.rows import Entry
from solver.language import Language
from solver.web import first_paint
from solver.web.component import Screen, plain_key
from solver.web.page import Page
from solver.web.play import CHANGED_ELSEWHERE, Arguments, Play
from solver.web.view import Element, markup
from solver.web.wordle.parts.board import BoardView, Handlers, is_in_a_field, tile_key
from solver.web.wordle.parts.keyboard import KeyboardPart
from solver.web.wordle.parts.paste import PastePart
from solver.web.wordle.parts.picker import PickerPart
from solver.web.wordle.parts.question import QuestionPart
from solver.web.wordle.parts.screenshot import Languages, ScreenshotPart
from solver.web.wordle.parts.unsure import UnsurePart
from solver.web.wordle.solve.addresses import Addresses
from solver.web.wordle.solve.browser_language import BrowserLanguagePart
from solver.web.wordle.solve.early import replay
from solver.web.wordle.solve.intake import Intake
from solver.web.wordle.solve.letter_form import LetterFormPart
from solver.web.wordle.solve.new_day import NewDayPart
from solver.web.wordle.solve.redraw import Redraw
from solver.web.wordle.solve.view import HelperView
from solver.web.wordle.to_review import open_review
from solver.web.wordle.words import when_loaded


def build(page: Page) -> Screen:
    root = js.document.getElementById("wordle")
    root.querySelector(".side").append(markup("wordle/solve/ways"), markup("wordle/solve/controls"))
    return SolveScreen(page, root)


class SolveScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._addresses = Addresses(page, self._moved, self.tell)
        self._question = QuestionPart(page, self["question"])
        self._intake = Intake(self, self._question)
        handlers = Handlers(
            self._type, self.tell, self.text_pasted, self._tap, self._entered, self._intake.offer_for_row
        )
        self._board = BoardView(page, self["board"], handlers)
        self._board.follow_resizes()
        self["board"].before(self["form"])
        self._picker = PickerPart(page, self["bar"], self._choose_game, self._choose_language)
        browser_language = BrowserLanguagePart(page, self["browser_language"], self._intake.carry_to)
        languages = Languages(self._question, lambda: self.entry.rules.language, self._choose_language)
        self._screenshot = ScreenshotPart(
            self, self["screenshot"], self._intake.grids, languages, takes_shared=True
        )
        unsure = UnsurePart(page, self["notices"], lambda: self.edit(moves.confirmed))
        keyboard = KeyboardPart(page, self["keyboard"], self._press)
        view = HelperView(
            self, self._board, keyboard, self._picker, unsure, browser_language, lambda: self._form
        )
        self._new_day = NewDayPart(page, self["today"], self._addresses, self.tell)
        self._redraw = Redraw(self, self._addresses, self._board, view, self._new_day)
        self._advice = self._redraw.advice
        self.draw, self.bring_up = self._redraw.draw, self._redraw.bring_up
        PastePart(page, self["setup"], self.paste)
        page.listen(js.document, "visibilitychange", lambda _: self._come_back())
        self._filled: list[int] = []
        """The boards whose colours the move under way has filled in."""
        self._is_tapping = False

    @cached_property
    def _form(self) -> LetterFormPart:
        return LetterFormPart(self.page, self["form"], self._edit_in, self.tell, self.offer_language)

    @property
    def play(self) -> Play[OpenGames]:
        return self._addresses.play

    @property
    def entry(self) -> Entry:
        return self.play.now.entry

    @property
    def has_form(self) -> bool:
        return self._addresses.has_form

    def show(self) -> None:
        self._redraw.finished.reopen()
        self._advice.forget()
        self._new_day.look_again()
        self._picker.close()
        self._addresses.open()
        self._moved()
        self._new_day.learn_openers()
        replay(self, first_paint.early_input())
        self._screenshot.opened()

    def refresh(self) -> None:
        was_blank = self.entry.blank
        if changed := self._addresses.catch_up():
            self._redraw.finished.reopen()
        self._advice.forget()
        self._moved()
        if changed and not was_blank:
            self.tell(CHANGED_ELSEWHERE)

    def _come_back(self) -> None:
        """A phone keeps the page open overnight."""
        if self.root.isConnected:
            self._new_day.look_again()
            self._new_day.follow()

    def _moved(self) -> None:
        if not self._is_tapping:
            self._redraw.tapped = None
        self._addresses.follow_game()
        if self._new_day.follow():
            return
        self._question.hide()
        self.patch(message=None, filled=None)
        self._redraw.follow(paused=not self._is_tapping, filled=self._filled)

    def edit(
        self,
        move: Callable[Concatenate[Entry, Arguments], Entry],
        *args: Arguments.args,
        **named: Arguments.kwargs,
    ) -> bool:
        return self._edit_in(None, lambda entry: move(entry, *args, **named))

    def _edit_in(self, run: object, move: Callable[[Entry], Entry]) -> bool:
        return self.play.apply_in(run, lambda games: games.after(move))

    def _enter(self, run: object, move: Callable[[Entry], Entry]) -> bool:
        """A move that brings a word or its colours, after which other colours may be forced."""
        adviser = None if self.page.settings.no_spoilers else self._redraw.adviser
        self._picker.close()

        def with_what_follows(entry: Entry) -> Entry:
            after = move(entry)
            if adviser:
                after, self._filled = with_forced(adviser.index, entry, after)
            return after

        allowed = self._edit_in(run, with_what_follows)
        if self._filled:
            names = boards_named(board + 1 for board in self._filled)
            self.patch(filled=f"Filled in {names}: only one colouring fits. Tap to check.")
        self._filled = []
        return allowed

    def enter_text(self, place: int, text: str) -> None:
        self._board.take(place, text)

    def go_on_from(self, place: int) -> None:
        """A button that had the focus has entered text in this row."""
        if self.entry.is_whole(place):
            self.bring_up(place)
        else:
            self._board.focus(place)

    def offer_language(self, language: Language, then: Callable[[], object]) -> None:
        self._intake.offer_language(language, then)

    def _type(self, place: int, text: str) -> None:
        rules, row = self.entry.rules, moves.row_for(self.entry, place)
        if self._addresses.route == "wordle" and (
            pattern := as_pattern(text[: rules.length], rules.length, rules.language)
        ):
            self._intake.offer_form(place, pattern)
            return
        had_focus = self._board.has_focus(place)
        if self._enter(row, lambda entry: moves.typed(entry, row, text)) and row != place and had_focus:
            self._board.focus(row)
        if word := other_word(self.entry, text):
            if len(word) > rules.length:
                self._intake.offer_length(word)
            else:  # most likely the start of a word, so long as the player types on
                self._redraw.pause.start(lambda: self._intake.offer_length(word))

    def _press(self, key: str) -> None:
        """Until a word is begun on the board, the keys fill the form's grey box."""
        if self.has_form and key != "Enter" and not (self.entry.rows_begun or self._board.has_focus(0)):
            self._form.press(key)
            return
        self._board.press(key)

    def _tap(self, place: int, col: int) -> None:
        self._redraw.tapped, self._is_tapping = (place, col), True
        try:
            self.edit(moves.tapped, place, col)
        finally:
            self._is_tapping = False

    def mark(self, place: int, col: int, mark: str) -> None:
        self.edit(moves.marked, place, col, mark)

    def _entered(self) -> bool:
        """On several boards, Enter finishes the tiles that were tapped."""
        if is_tapped := self.entry.rules.boards > 1 and self._redraw.tapped is not None:
            self.on_done()
        return is_tapped

    def colour(self, marks: str) -> None:
        if (place := self._redraw.colourings.place) is not None:
            self._move_on(lambda: self._enter(None, lambda entry: moves.coloured(entry, marks, place)), place)

    def _move_on(self, colour: Callable[[], object], place: int | None, col: int = 0) -> None:
        """After `colour`. Colours that look wrong hold the board, so that they can be mended."""
        if self.entry.rules.boards == 1:
            colour()
            self.bring_up(place, col)
            return
        with self._redraw.once():
            colour()
            is_wrong = self._advice.standing and sentences.trouble(
                self._advice.analysis.readings[self.entry.shown]
            )
            following = self.play.now if is_wrong else self.play.now.after(moves.moved_on)
            if following != self.play.now or self._redraw.tapped:
                self.play.look(following)
        self.bring_up(self.entry.newest if self.entry.asking is None else self.entry.asking, col)

    def play_word(self, word: str) -> None:
        self._enter(None, lambda entry: moves.played(entry, word))
        self.bring_up(self.entry.newest)

    def paste(self, text: str, place: int | None = None) -> None:
        self._intake.text(text, place)

    def _choose_game(self, length: int, turns: int) -> None:
        if length == self.entry.rules.length:
            self.edit(moves.with_turns, turns)
        else:
            when_loaded(self.page, length, lambda: self.play.apply(switched, length))

    def _choose_language(self, language: Language) -> None:
        self.play.apply(switched, length_in(language, self.page.device), language=language)

    def key_pressed(self, event: Any) -> None:
        if event.defaultPrevented or event.target.matches(".field, select") or self.play.key_pressed(event):
            return
        entry, col = self.entry, tile_key(event, self.entry.rules.length)
        asked = tapped[0] if (tapped := self._redraw.tapped) else entry.asking
        place = entry.newest if entry.rules.boards == 1 or asked is None else asked
        if col is not None and place is not None and not (is_in_a_field(event) and event.target.value):
            event.preventDefault()
            self._tap(place, col)
        elif plain_key(event) == "Enter" and event.target.matches("body, h2, .tile") and self._entered():
            event.preventDefault()
        elif entry.next_row is not None:
            self._board.catch_letter(event, entry.next_row)

    def on_play(self, button: Element, _event: object) -> None:
        self.play_word(button.value)

    def on_open(self, *_: object) -> None:
        self._advice.rate()

    def on_colour(self, button: Element, _event: object) -> None:
        self.colour(button.value)

    def on_done(self, *_: object) -> None:
        if self._redraw.tapped is None:
            self.play.look(self.play.now.after(moves.moved_on))
            self.bring_up(self.entry.asking)
        else:
            self._move_on(self._redraw.follow, None)  # with no pause, so that wrong colours are seen to

    def on_show_board(self, button: Element, _event: object) -> None:
        self.play.look(self.play.now.after(moves.showing, int(button.value)))

    def on_fix(self, button: Element, _event: object) -> None:
        repair, reading = int(button.value), self._advice.analysis.readings[self.entry.shown]
        tile = self._advice.suspects(repair)[0]
        self._move_on(lambda: self.edit(moves.repaired, reading.repairs[repair].clues), *tile)

    def on_clear(self, *_: object) -> None:
        self._addresses.clear()

    def on_nudge(self, *_: object) -> None:
        """Words are hidden from here on. Only "Show advice" uncovers them."""
        self.page.change_settings(no_spoilers=True)
        self.refresh()
        if self.entry.game.fresh:
            self.tell("No words will be shown. Enter your game, then take a hint.")
        else:
            self._redraw.results.first_hint()
            self._board.keep_in_view()

    def on_uncover(self, *_: object) -> None:
        self.page.change_settings(no_spoilers=False)
        self.refresh()

    def on_refuse(self, button: Element, _event: object) -> None:
        word, place = button.value, self.entry.asking
        self.page.boards.update(REFUSED, lambda words: words | {word})
        self._advice.forget()
        if place is not None and self.entry.rows[place].letters == word:
            self.edit(moves.written, place, "")
        else:
            self._moved()
        self.bring_up(self.entry.newest)

    def on_allow(self, *_: object) -> None:
        self.page.boards.forget(REFUSED.name)
        self.refresh()

    def on_setting(self, switch: Element, _event: object) -> None:
        if self._addresses.is_example and switch.name == "hard":
            self.edit(moves.with_hard_mode, switch.checked)
        else:
            self.page.change_settings(**{switch.name: switch.checked})
            self.refresh()

    def on_review(self, *_: object) -> None:
        analysis = self._advice.analysis
        open_review(self.page, analysis.game, analysis.reading.answer)
