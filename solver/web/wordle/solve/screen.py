"""The helper, for one board, several boards or known letters: it turns input into moves, and draws them."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Concatenate

import js

from solver.app.settings import SETTINGS
from solver.app.wordle.advice import sentences
from solver.app.wordle.advice.forced import with_forced
from solver.app.wordle.advice.refused import REFUSED
from solver.app.wordle.advice.standing import standing
from solver.app.wordle.entry import moves
from solver.app.wordle.entry.keystrokes import as_pattern
from solver.app.wordle.entry.languages import length_in
from solver.app.wordle.entry.open_games import OpenGames, other_word, switched
from solver.app.wordle.entry.rows import Entry, Tile
from solver.app.wordle.entry.stored import ONE_BOARD
from solver.app.wordle.history.past import PAST, PLAYED
from solver.app.wordle.review.entered import REVIEW, review_of
from solver.app.wordle.wording import boards_named
from solver.language import Language
from solver.web import first_paint
from solver.web.component import Screen, plain_key
from solver.web.page import Page
from solver.web.pause import Pause
from solver.web.play import CHANGED_ELSEWHERE, Arguments, Play
from solver.web.view import Element, markup
from solver.web.wordle.history.keeping import FinishedPart
from solver.web.wordle.parts.board import BoardView, Handlers, is_in_a_field, tile_key
from solver.web.wordle.parts.keyboard import KeyboardPart
from solver.web.wordle.parts.paste import PastePart
from solver.web.wordle.parts.picker import PickerPart
from solver.web.wordle.parts.question import QuestionPart
from solver.web.wordle.parts.screenshot import Languages, ScreenshotPart
from solver.web.wordle.parts.unsure import UnsurePart
from solver.web.wordle.solve.addresses import Addresses
from solver.web.wordle.solve.browser_language import BrowserLanguagePart
from solver.web.wordle.solve.colourings import ColouringsPart
from solver.web.wordle.solve.early import replay
from solver.web.wordle.solve.follower import AdviceFollower
from solver.web.wordle.solve.intake import Intake
from solver.web.wordle.solve.letter_form import LetterFormPart
from solver.web.wordle.solve.new_day import NewDayPart
from solver.web.wordle.solve.overview import OverviewPart
from solver.web.wordle.solve.results import ResultsPart
from solver.web.wordle.solve.view import HelperView
from solver.web.wordle.train.challenge_share import ChallengeSharePart
from solver.web.wordle.words import adviser_of, is_loaded, when_loaded
from solver.wordle.adviser import Adviser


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
        self._overview = OverviewPart(page, root)
        self["bar"].after(self._overview.root)
        self["board"].before(self["form"])
        self._results = ResultsPart(page, self["results"])
        self._results["notices"].replaceWith(self["notices"])
        self["below"].append(self["setup"], self._results["later"])
        self._advice = AdviceFollower(page, self._results, self._settled)
        self._colourings = ColouringsPart(page, self["colourings"], self._keep_first_paint)
        self._picker = PickerPart(page, self["bar"], self._choose_game, self._choose_language)
        self._browser_language = BrowserLanguagePart(page, self["browser_language"], self._intake.carry_to)
        languages = Languages(self._question, lambda: self.entry.rules.language, self._choose_language)
        self._screenshot = ScreenshotPart(
            self, self["screenshot"], self._intake.grids, languages, takes_shared=True
        )
        unsure = UnsurePart(page, self["notices"], lambda: self.edit(moves.confirmed))
        keyboard = KeyboardPart(page, self["keyboard"], self._press)
        self._view = HelperView(self, self._board, keyboard, self._picker, unsure)
        self._finished = FinishedPart(page, self._results["after_ending"])
        self._challenge = ChallengeSharePart(page, self._results["after_ending"])
        self._new_day = NewDayPart(page, self["today"], self._addresses, self.tell)
        PastePart(page, self["setup"], self.paste)
        page.listen(js.document, "visibilitychange", lambda _: self._come_back())
        self._pause = Pause(page)
        self._tapped: Tile | None = None
        """The tile that the last move changed."""
        self._filled: list[int] = []
        """The boards whose colours the last move filled in."""
        self._is_tapping = False
        self._size_drawn: object = None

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
        return self._addresses.route == "letters"

    @property
    def _adviser(self) -> Adviser | None:
        """None until the words of this length and language have arrived."""
        length, language = self.entry.rules.length, self.entry.rules.language
        if not is_loaded(length, language):
            return None
        return adviser_of(self.page, length, language=language).refusing(self.page.boards.load(REFUSED))

    # From a state to the screen

    def show(self) -> None:
        self._finished.reopen()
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
            self._finished.reopen()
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
        self._tapped = self._tapped if self._is_tapping else None
        self._addresses.follow_game()
        if self._new_day.follow():
            return
        self._results.hints_taken = self._addresses.hints_taken
        self._question.hide()
        self.patch(message=None, filled=None)
        self._update(paused=not self._is_tapping)

    def _update(self, paused: bool = True) -> None:
        """`paused` is false straight after a tap on a tile, since another may follow."""
        entry, adviser = self.entry, self._adviser
        self._pause.cancel()
        if adviser:
            now, opening = standing(adviser.index, entry, self._tapped, paused), not self._advice.standing
            self._advice.follow(adviser, now)
            self._colourings.follow(adviser.index, entry, self._tapped and self._tapped[0], at_once=opening)
            self._overview.show(adviser.lexicon, entry, self._advice.analysis.readings, self._filled)
            self._new_day.show(adviser.index)
            if not now.settled and entry.asking is None:
                self._pause.start(self._update_if_open)
        else:
            self._advice.forget()
            self._overview.patch(root=False)
            self._colourings.patch(root=False)
            self._new_day.patch(root=False)
            when_loaded(self.page, entry.rules.length, self._update_if_open, language=entry.rules.language)
        self._results.patch(root=bool(adviser), later=bool(adviser))
        self.draw()

    def _update_if_open(self) -> None:
        if self.root.isConnected:
            self._update()

    def draw(self, pattern: tuple[int, str] | None = None) -> None:
        entry, adviser = self.entry, self._adviser
        if self.has_form:
            self._form.show(entry)
        if not self._addresses.is_example:
            self._browser_language.show(entry)
        _put(self._form.root if self.has_form else None, self["form"])
        _put(self._new_day.root, self["earlier" if entry.whole_rows or any(entry.form) else "today"])
        self._view.show(
            self._addresses, adviser.lexicon if adviser else None, self._advice.suspects(), pattern
        )
        if (size := (entry.rules.length, entry.rules.boards, entry.rules.language)) != self._size_drawn:
            self._size_drawn = size
            self._finished.reopen()
        is_in_doubt = self._pause.waiting or any(each.repairs for each in self._advice.analysis.readings)
        if self._addresses.is_example or self.has_form or is_in_doubt or entry.waiting:
            self._finished.pause()
            self._challenge.show(None, None)
        else:
            self._finished.show(game := entry.game)
            is_won = game.solved and game.rules.boards == 1
            self._challenge.show(game if is_won else None, game.guesses[-1] if is_won else None)
            self._board.keep_in_view()  # the offer to remember takes some of its room
        self._keep_first_paint()

    def _settled(self, spoken: str) -> None:
        self._board.keep_in_view()
        self._keep_first_paint()
        if not self["message"].textContent:
            self.page.say(spoken if self.entry.asking is None else f"Which colours? {spoken}")

    def _keep_first_paint(self) -> None:
        if not self.page.saves_are_sound:
            first_paint.forget()  # the board on the screen may not be the one that a reload would find
        elif self._addresses.route == "wordle" and not self._addresses.is_example:
            first_paint.keep(
                self.page.settings.remember,
                self._new_day.stale_at,
                ONE_BOARD,
                SETTINGS,
                PAST,
                PLAYED,
                REFUSED,
            )

    def bring_up(self, place: int | None, col: int = 0) -> None:
        """The tapped control has gone. The focus goes where it raises no keyboard, and Enter does no harm."""
        self._view.scroll_to_board()
        if (adviser := self._adviser) and self.entry.asking is not None:
            self._colourings.follow(adviser.index, self.entry, None, at_once=True)
            self._colourings["title"].focus(preventScroll=True)
        elif place is not None:
            self._board.focus_tile(place, col)

    # From input to a move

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
        adviser = None if self.page.settings.no_spoilers else self._adviser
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
                self._pause.start(lambda: self._intake.offer_length(word))

    def _press(self, key: str) -> None:
        """Until a word is begun on the board, the keys fill the form's grey box."""
        if self.has_form and key != "Enter" and not (self.entry.rows_begun or self._board.has_focus(0)):
            self._form.press(key)
            return
        self._board.press(key)

    def _tap(self, place: int, col: int) -> None:
        self._tapped, self._is_tapping = (place, col), True
        try:
            self.edit(moves.tapped, place, col)
        finally:
            self._is_tapping = False

    def mark(self, place: int, col: int, mark: str) -> None:
        self.edit(moves.marked, place, col, mark)

    def _entered(self) -> bool:
        """On several boards, Enter finishes the tiles that were tapped."""
        if is_tapped := self.entry.rules.boards > 1 and self._tapped is not None:
            self.on_done()
        return is_tapped

    def colour(self, marks: str) -> None:
        if (place := self._colourings.place) is not None:
            self._enter(None, lambda entry: moves.coloured(entry, marks, place))
            self._move_on(place)

    def _move_on(self, place: int | None, col: int = 0) -> None:
        """Colours that look wrong hold the board, so that they can be mended."""
        if self.entry.rules.boards > 1:
            is_wrong = self._advice.standing and sentences.trouble(
                self._advice.analysis.readings[self.entry.shown]
            )
            following = self.play.now if is_wrong else self.play.now.after(moves.moved_on)
            if following != self.play.now or self._tapped:
                self.play.look(following)
            place = self.entry.newest if self.entry.asking is None else self.entry.asking
        self.bring_up(place, col)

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
        asked = self._tapped[0] if self._tapped else entry.asking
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

    def on_colour(self, button: Element, _event: object) -> None:
        self.colour(button.value)

    def on_done(self, *_: object) -> None:
        if self._tapped is None:
            self.play.look(self.play.now.after(moves.moved_on))
            self.bring_up(self.entry.asking)
        else:
            self._update()  # with no pause, so that colours that look wrong are seen to
            self._move_on(None)

    def on_show_board(self, button: Element, _event: object) -> None:
        self.play.look(self.play.now.after(moves.showing, int(button.value)))

    def on_fix(self, button: Element, _event: object) -> None:
        repair, reading = int(button.value), self._advice.analysis.readings[self.entry.shown]
        tile = self._advice.suspects(repair)[0]
        self.edit(moves.repaired, reading.repairs[repair].clues)
        self._move_on(*tile)

    def on_clear(self, *_: object) -> None:
        self._addresses.clear()

    def on_nudge(self, *_: object) -> None:
        """Words are hidden from here on. Only "Show advice" uncovers them."""
        self.page.change_settings(no_spoilers=True)
        self.refresh()
        if self.entry.game.fresh:
            self.tell("No words will be shown. Enter your game, then take a hint.")
        else:
            self._results.first_hint()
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
        self.page.boards.save(REVIEW, review_of(analysis.game, analysis.reading.answer))
        js.location.hash = "#/review"


def _put(element: Element | None, host: Element) -> None:
    """Moving an element loses its focus, so one that is in its place is left alone."""
    if element is None:
        host.replaceChildren()
    elif element.parentElement != host:
        host.replaceChildren(element)
