"""The helper, for one board, several boards or known letters: it turns input into moves, and draws them."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Concatenate

import js

from solver.app.settings import SETTINGS
from solver.app.wordle.advice import sentences
from solver.app.wordle.advice.standing import standing
from solver.app.wordle.entry import moves
from solver.app.wordle.entry.keystrokes import as_pattern
from solver.app.wordle.entry.open_games import OpenGames, fresh_form, other_word, switched
from solver.app.wordle.entry.rows import Entry, Tile
from solver.app.wordle.entry.stored import ONE_BOARD
from solver.app.wordle.history.past import PAST, PLAYED
from solver.app.wordle.review.entered import REVIEW, for_review
from solver.web import first_paint
from solver.web.component import Screen, plain_key
from solver.web.page import Page
from solver.web.parts.tools import ToolsPart
from solver.web.pause import Pause
from solver.web.play import CHANGED_ELSEWHERE, Arguments, Play
from solver.web.view import Element, markup
from solver.web.wordle.history.keeping import FinishedPart
from solver.web.wordle.parts.board import BoardView, Handlers, Look, is_in_a_field, tile_key
from solver.web.wordle.parts.keyboard import KeyboardPart
from solver.web.wordle.parts.paste import PastePart
from solver.web.wordle.parts.picker import PickerPart
from solver.web.wordle.parts.screenshot import ScreenshotPart
from solver.web.wordle.parts.unsure import UnsurePart
from solver.web.wordle.solve.addresses import Addresses
from solver.web.wordle.solve.colourings import ColouringsPart
from solver.web.wordle.solve.early import replay
from solver.web.wordle.solve.follower import AdviceFollower
from solver.web.wordle.solve.intake import Intake
from solver.web.wordle.solve.letter_form import LetterFormPart
from solver.web.wordle.solve.overview import OverviewPart
from solver.web.wordle.solve.question import QuestionPart
from solver.web.wordle.solve.results import ResultsPart
from solver.web.wordle.words import adviser_of, is_loaded, when_loaded
from solver.wordle.reading import changed_tiles

TALL_BOARD = 5
"""From this many rows, a phone leaves out some detail to keep the answer in view."""


def build(page: Page) -> Screen:
    root = js.document.getElementById("wordle")
    root.querySelector(".side").append(markup("wordle/solve/ways"), markup("wordle/solve/controls"))
    return SolveScreen(page, root)


class SolveScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._addresses = Addresses(page, self._moved, self.tell)
        handlers = Handlers(self._type, self.tell, self.text_pasted, self._tap, self._entered)
        self._board = BoardView(page, self["board"], handlers)
        self._overview = OverviewPart(page, root)
        self["board"].before(self["form"], self._overview.root)
        self._results = ResultsPart(page, self["results"])
        self._results["notices"].replaceWith(self["notices"])
        self["notices"].prepend(self["example"])
        self._advice = AdviceFollower(page, self._results, self._settled)
        self._colourings = ColouringsPart(page, self["colourings"], self._keep_first_paint)
        self._keyboard = KeyboardPart(page, self["keyboard"], self._press)
        self._tools = ToolsPart(page, self["tools"])
        self._picker = PickerPart(page, self["picker"], self._choose_game)
        self._question = QuestionPart(page, self["question"])
        self._intake = Intake(self, self._question)
        self._screenshot = ScreenshotPart(self, self["screenshot"], self._intake.grids, takes_shared=True)
        self._unsure = UnsurePart(page, self["notices"], lambda: self.edit(moves.confirmed))
        self._finished = FinishedPart(page, self._results["after_ending"])
        PastePart(page, self["setup"], self.paste)
        self._pause = Pause(page)
        self._tapped: int | None = None
        """The row whose tile was changed by the last move."""
        self._is_tapping = False
        self._size_drawn: object = None

    @cached_property
    def _form(self) -> LetterFormPart:
        return LetterFormPart(self.page, self["form"], self._edit_in, self.tell)

    @property
    def play(self) -> Play[OpenGames]:
        return self._addresses.play

    @property
    def entry(self) -> Entry:
        return self.play.now.entry

    @property
    def has_form(self) -> bool:
        return self._addresses.route == "letters"

    # From a state to the screen

    def show(self) -> None:
        self._finished.reopen()
        self._advice.forget()
        self._addresses.open()
        self._moved()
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

    def _moved(self) -> None:
        self._tapped = self._tapped if self._is_tapping else None
        self._addresses.follow_game()
        self._results.hints_taken = self._addresses.hints_taken
        self._question.hide()
        self.patch(message=None)
        self._update(paused=not self._is_tapping)

    def _update(self, paused: bool = True) -> None:
        """`paused` is false straight after a tap on a tile, since another may follow."""
        length = self.entry.rules.length
        self._pause.cancel()
        if is_loaded(length):
            adviser = adviser_of(self.page, length)
            now, opening = (
                standing(adviser.index, self.entry, self._tapped, paused),
                not self._advice.standing,
            )
            self._advice.follow(adviser, now)
            self._colourings.follow(adviser.index, self.entry, at_once=opening)
            self._overview.show(adviser.lexicon, self.entry, self._advice.analysis.readings)
            if not now.settled and self.entry.asking is None:
                self._pause.start(self._update_if_open)
        else:
            self._advice.forget()
            self._overview.patch(root=False)
            when_loaded(self.page, length, self._update_if_open)
        self._results.patch(root=is_loaded(length))
        self.draw()

    def _update_if_open(self) -> None:
        if self.root.isConnected:
            self._update()

    def draw(self, pattern: tuple[int, str] | None = None) -> None:
        entry, settings, addresses = self.entry, self.page.settings, self._addresses
        game, rules = entry.game, entry.rules
        self._board.show(
            entry, Look(suspects=self._suspects(), ghosts=not settings.no_spoilers, pattern=pattern)
        )
        self._keyboard.show(entry.clues(entry.shown), game.letters)
        self._tools.show(self.play, entry.blank)
        self._picker.show(rules, has_turns=not self.has_form)
        self._unsure.show(entry)
        if self.has_form:
            self._form.show(entry)
        if self.has_form != bool(self["form"].firstChild):
            self["form"].replaceChildren(*[self._form.root] * self.has_form)
        remarks = self._remarks()
        self.patch(
            root={
                "data-fresh": not (entry.whole_rows or self.has_form),
                "data-form": self.has_form,
                "data-several": rules.boards > 1,
                "data-asking": entry.asking is not None,
                "data-tall": entry.rows_begun >= TALL_BOARD,
            },
            example=addresses.is_example,
            done={**self._next_board(), "data-about": f"board {entry.shown}"},
            remarks={"hidden": not remarks, "items": [{"root": remark} for remark in remarks]},
            hard_switch=rules.boards == 1,
            hard={"checked": rules.hard},
            no_spoilers={"checked": settings.no_spoilers},
        )
        if (rules.length, rules.boards) != self._size_drawn:
            self._size_drawn = rules.length, rules.boards
            self._finished.reopen()
        is_in_doubt = self._pause.waiting or any(each.repairs for each in self._advice.analysis.readings)
        if addresses.is_example or self.has_form or is_in_doubt or (entry.waiting and not game.solved):
            self._finished.pause()
        else:
            self._finished.show(game)
        self._keep_first_paint()

    def _suspects(self, repair: int = 0) -> list[Tile]:
        now = self._advice.standing
        if not (now and now.settled and (reading := self._advice.analysis.readings[now.board]).repairs):
            return []
        tiles = changed_tiles(reading.clues, reading.repairs[repair].clues)
        return [(now.rows[clue] - 1, col) for clue, col in tiles]

    def _remarks(self) -> list[str]:
        entry = moves.as_shown(self.entry, above=len(self.entry.rows))
        if not is_loaded(entry.rules.length):
            return []
        lexicon, rows = adviser_of(self.page, entry.rules.length).lexicon, entry.coloured(entry.shown)
        return sentences.row_notes(lexicon, entry.game.alone(entry.shown), [place + 1 for place in rows])

    def _next_board(self) -> dict[str, object]:
        entry, text = self.entry, ""
        if entry.rules.boards > 1 and entry.asking is None:
            if self._tapped is not None:
                text = f"Done with board {entry.shown + 1}"
            elif entry.waiting:
                text = f"Colour board {entry.waiting[0] + 1}"
        return {"text": text, "hidden": not text}

    def _settled(self, spoken: str) -> None:
        self._keep_first_paint()
        if not self["message"].textContent:
            self.page.say(spoken if self.entry.asking is None else f"Which colours? {spoken}")

    def _keep_first_paint(self) -> None:
        if not self.page.saves_are_sound:
            first_paint.forget()  # the board on the screen may not be the one that a reload would find
        elif self._addresses.route == "wordle" and not self._addresses.is_example:
            first_paint.keep(self.page.settings.remember, ONE_BOARD, SETTINGS, PAST, PLAYED)

    def bring_up(self, place: int | None, col: int = 0) -> None:
        """The tapped control has gone, so the focus goes to the row, where it raises no phone's keyboard."""
        js.scrollTo(0, 0)
        if place is not None:
            self._board.focus_tile(place, col)
        if self.has_form:  # on a phone it has the top of the page
            self.root.querySelector(".now").scrollIntoView(False)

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

    def enter_text(self, place: int, text: str) -> None:
        self._board.take(place, text)

    def _type(self, place: int, text: str) -> None:
        rules, row = self.entry.rules, moves.row_for(self.entry, place)
        if self._addresses.route == "wordle" and (pattern := as_pattern(text[: rules.length], rules.length)):
            self._intake.offer_form(place, pattern)
            return
        had_focus = self._board.has_focus(place)
        if self._edit_in(row, lambda entry: moves.typed(entry, row, text)) and row != place and had_focus:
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
        if key == "Enter" or (key != "Backspace" and self.entry.is_whole(self.entry.rows_begun - 1)):
            js.scrollTo(0, 0)  # the keys may be a scroll away from the question

    def _tap(self, place: int, col: int) -> None:
        self._tapped, self._is_tapping = place, True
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
        if (place := self.entry.asking) is not None:
            self.edit(moves.coloured, marks)
            self._move_on(place)

    def _move_on(self, place: int | None, col: int = 0) -> None:
        """Colours that look wrong hold the board, so that they can be mended."""
        if self.entry.rules.boards > 1:
            is_wrong = self._advice.standing and sentences.trouble(
                self._advice.analysis.readings[self.entry.shown]
            )
            self.play.look(self.play.now if is_wrong else self.play.now.after(moves.moved_on))
            place = self.entry.newest if self.entry.asking is None else self.entry.asking
        self.bring_up(place, col)

    def play_word(self, word: str) -> None:
        lags = bool(self._advice.standing and self._advice.standing.lags)
        self.edit(moves.played, word, instead=lags and self.entry.rules.boards == 1)
        self.bring_up(self.entry.newest)

    def paste(self, text: str, place: int | None = None) -> None:
        self._intake.text(text, place)

    def _choose_game(self, length: int, turns: int) -> None:
        if length == self.entry.rules.length:
            self.edit(moves.with_turns, turns)
        else:
            when_loaded(self.page, length, lambda: self.play.apply(switched, length))

    def key_pressed(self, event: Any) -> None:
        if event.defaultPrevented or event.target.matches(".field, select") or self.play.key_pressed(event):
            return
        entry, col = self.entry, tile_key(event, self.entry.rules.length)
        place = next(
            (each for each in (self._tapped, entry.asking) if each is not None and entry.rules.boards > 1),
            entry.newest,
        )
        if col is not None and place is not None and not (is_in_a_field(event) and event.target.value):
            event.preventDefault()
            self._tap(place, col)
        elif plain_key(event) == "Enter" and event.target.matches("body, .tile") and self._entered():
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
        tile = self._suspects(repair)[0]
        self.edit(moves.repaired, reading.repairs[repair].clues)
        self._move_on(*tile)

    def on_clear(self, *_: object) -> None:
        if self.has_form:
            self.play.apply(fresh_form, self.entry.rules.length)
        else:
            self.edit(moves.cleared)

    def on_setting(self, switch: Element, _event: object) -> None:
        if self._addresses.is_example and switch.name == "hard":
            self.edit(moves.with_hard_mode, switch.checked)
        else:
            self.page.change_settings(**{switch.name: switch.checked})
            self.refresh()

    def on_review(self, *_: object) -> None:
        reading = self._advice.analysis.reading
        self.page.boards.save(REVIEW, for_review(reading.clues, reading.answer, reading.game.rules))
        js.location.hash = "#/review"
