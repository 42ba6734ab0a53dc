"""The review of a finished game."""

from collections.abc import Callable, Sequence
from time import strftime
from typing import Any

import js

from solver.app.entry import moves
from solver.app.entry.keystrokes import foreign_letter, letters_in, typing_fault
from solver.app.entry.languages import length_in
from solver.app.entry.open_games import opened
from solver.app.entry.pasting import is_more_than_a_word, with_losses
from solver.app.entry.rows import Entry, blank_entry
from solver.app.entry.screenshots import what_was_read
from solver.app.entry.stored import SEVERAL_BOARDS
from solver.app.entry.upgrades import with_old_doubts
from solver.app.history.records import GameLog, Played, new_record
from solver.app.review.entered import REVIEW, EnteredGame, blank_game
from solver.app.review.replacing import with_picture, with_text
from solver.language import Language, capitals
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.parts.tools import ToolsPart
from solver.web.play import Play
from solver.web.view import Element, markup
from solver.web.wordle.history.keeping import NOW
from solver.web.wordle.parts.board import BoardView, Handlers, Look, show_letters
from solver.web.wordle.parts.paste import PastePart
from solver.web.wordle.parts.picker import PickerPart
from solver.web.wordle.parts.question import QuestionPart
from solver.web.wordle.parts.screenshot import Languages, ScreenshotPart
from solver.web.wordle.parts.unsure import UnsurePart
from solver.web.wordle.review.findings import FindingsPart
from solver.web.wordle.words import adviser_of, is_loaded, when_loaded
from solver.wordle.grid import Grid
from solver.wordle.rules import Rules
from solver.wordle.share import has_grid


def build(page: Page) -> Screen:
    return ReviewScreen(page, markup("wordle/review/screen"))


class ReviewScreen(Screen):
    EVENTS = ("click", "input", "paste")

    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        handlers = Handlers(self._type, self.tell, self.text_pasted, foreign=self._offer_for_row)
        self._board = BoardView(page, self["board"], handlers)
        self._question = QuestionPart(page, self["question"])
        languages = Languages(self._question, lambda: self._rules.language, self._start_in)
        PastePart(page, self["paste"], self.paste)
        self._screenshot = ScreenshotPart(self, self["screenshot"], self._take_picture, languages)
        self._unsure = UnsurePart(page, self["unsure"], lambda: self._edit(None, moves.confirmed))
        self._tools = ToolsPart(page, self["tools"])
        self._picker = PickerPart(page, self["picker"], self._resize, self._choose_language, boards=False)
        self._findings = FindingsPart(page, self["findings"])
        self._finished = self._findings.finished
        self._folded = False
        """On a phone, the form makes way for the result."""
        self._stays_open = False
        self._log = GameLog(page.device)
        self._play = Play(page, REVIEW, REVIEW.default, self._moved, self.tell)

    @property
    def _rules(self) -> Rules:
        return self._play.now.rules(hard_by_default=self.page.settings.hard)

    def show(self) -> None:
        """Other screens hand a game over by saving it."""
        if is_new := self._play.catch_up():
            self._finished.reopen()
            self._take_kept_rules()
        self._play.amend(
            lambda game: game._replace(entry=with_old_doubts(game.entry, self.page.tab, REVIEW.name))
        )
        self._stays_open = False
        self._follow_language()
        self._moved()
        self._screenshot.opened()
        if self._play.now.ready:
            self._fold(focus=is_new)

    def _follow_language(self) -> None:
        """A game that is begun keeps its own."""
        game = self._play.now
        if self._rules.language != self.page.settings.language and game.entry.blank and not game.typed_answer:
            self._play.look(self._blank())

    def _blank(self) -> EnteredGame:
        language = self.page.settings.language
        return blank_game(language, length_in(language, self.page.device))

    def _fold(self, focus: bool) -> None:
        """Tiles that a screenshot left in doubt stay in view."""
        self._folded = not self._play.now.entry.unsure(0)
        self._draw_fold()
        if focus:
            self._findings.verdict["headline"].focus()

    def _draw_fold(self) -> None:
        game = self._play.now
        self._folded &= game.ready
        self.patch(
            root={"data-folded": self._folded, "data-several": game.is_several},
            unfold={
                "hidden": game.is_several or not game.ready,
                "aria-expanded": str(not self._folded).lower(),
            },
            to_solve=game.is_several,
        )

    def refresh(self) -> None:
        """Two tabs that review one game each store its scores, which must not set the other off again."""
        if self._play.catch_up() or self["hard"].checked != self._rules.hard:
            self._finished.reopen()
            self._moved()

    def _take_kept_rules(self) -> None:
        """A board that hands its game over follows the setting, which may have changed since."""
        game = self._play.now
        if kept := game.ready and (played := self._played()) and self._log.find(played):
            self._play.amend(lambda each: each._replace(hard=kept.rules.hard) if each == game else each)

    def _played(self) -> Played | None:
        game = self._play.now
        return new_record(game.game(self.page.settings.hard), game.answer, strftime(NOW), game.practice)

    def _moved(self) -> None:
        if (now := self._play.now) != (settled := now.settled(self.page.settings.hard)):
            self._play.amend(lambda game: settled if game == now else game)
        self._stays_open &= not self._play.now.entry.blank
        self._draw()
        self._start_review()
        played = self._play.now.ready and self._played()
        if played and played.whole and not (self._folded or self._stays_open):
            self._fold(focus=False)
            if self.root.contains(focused := js.document.activeElement) and not focused.offsetParent:
                self._findings.verdict["headline"].focus()

    def _draw(self) -> None:
        game, rules = self._play.now, self._rules
        trouble = (fault := game.fault()) and self.page.as_seen(fault)
        self._draw_fold()
        self._question.hide()
        self._board.show(blank_entry() if game.is_several else game.scored(), Look(suspects=game.suspects()))
        self._unsure.show(game.entry)
        self._picker.show(rules)
        self._tools.show(self._play, game.entry.blank and not game.typed_answer)
        show_letters(self["answer"], game.typed_answer)
        self.patch(
            message=None,
            answer={"placeholder": capitals(game.answer or "") or "The hidden word"},
            hard={"checked": rules.hard},
            lacking=game.lacking(),
            won=f"It was {capitals(word)}" if (word := game.likely_answer()) else None,
            trouble_box=bool(trouble),
            trouble=trouble,
            trust=bool(game.disagreement()),
        )
        if trouble:
            self.page.say(trouble)
        if game.ready or game.entry.blank:
            self._finished.show(game.game(rules.hard), game.answer, game.practice)
        else:
            self._finished.pause()

    def _start_review(self) -> None:
        self._findings.clear()
        if not (self._play.now.ready and self.root.isConnected and (played := self._played())):
            return
        if is_loaded(played.rules.length, played.rules.language):
            self._findings.follow(played)
        else:
            when_loaded(self.page, played.rules.length, self._start_review, language=played.rules.language)

    def _apply(self, run: object, move: Callable[[EnteredGame], EnteredGame]) -> None:
        self._play.apply_in(run, lambda game: move(game).edited_from(game))

    def _change(self, run: object = None, **changes: Any) -> None:
        self._apply(run, lambda game: game._replace(**changes))

    def _edit(self, run: object, move: Callable[[Entry], Entry]) -> None:
        self._apply(run, lambda game: game._replace(entry=move(game.entry)))

    def _type(self, place: int, text: str) -> None:
        self._edit(place, lambda entry: moves.written(entry, place, text))

    def _resize(self, length: int, turns: int) -> None:
        self._play.apply(EnteredGame.resized, length, turns)

    def _start_in(self, language: Language) -> None:
        self.page.choose_language(language)
        self._play.apply(lambda _: self._blank())

    def _choose_language(self, language: Language) -> None:
        """The words go along, unless they make a whole game in the language that it has."""
        game, rules = self._play.now, self._rules
        if game.ready and is_loaded(rules.length, rules.language):
            knows = adviser_of(self.page, rules.length, language=rules.language).lexicon.knows
            if all(map(knows, [game.answer or "", *(clue.guess for clue in game.clues)])):
                self._start_in(language)
                return
        self.page.choose_language(language)
        self._play.apply(EnteredGame.in_language, language, length_in(language, self.page.device))

    def _offer_language(self, language: Language, then: Callable[[], object]) -> None:
        def accept() -> None:
            self._choose_language(language)
            then()

        self._question.offer_language(language, accept)

    def _offer_for_row(self, language: Language, place: int, text: str) -> None:
        def enter() -> None:
            entry = self._play.now.entry
            self._type(row := moves.row_for(entry, min(place, len(entry.rows) - 1)), text)
            self._board.focus(row)

        self._offer_language(language, enter)

    def _take_picture(self, grids: Sequence[Grid]) -> str:
        before, game = self._play.now, with_picture(self._play.now, grids[0])
        self._stays_open = False
        self._apply(None, lambda _: game)
        return with_losses(what_was_read(game.entry, grids[0]), before.scored(), game.entry)

    def paste(self, text: str, place: int | None = None) -> None:
        if not has_grid(text) and (found := foreign_letter(text, self._rules.language)):
            self.tell(found[0])
            self._offer_language(found[1], lambda: self.text_pasted(text, place))
            return
        game, message = with_text(self._play.now, text, place)
        self._stays_open = False
        self._apply(None, lambda _: game)
        self.tell(message)

    def key_pressed(self, event: Any) -> None:
        game = self._play.now
        is_over = game.is_several or any(clue.solved for clue in game.clues)
        if self._findings.is_retrying:
            return
        if not (self._play.key_pressed(event) or is_over or game.entry.next_row is None):
            self._board.catch_letter(event, game.entry.next_row)

    def on_answer(self, field: Element, _event: object) -> None:
        text, game = field.value, self._play.now
        length = game.entry.rules.length
        if len(text) > len(game.typed_answer) + 1 and is_more_than_a_word(text, length):
            field.value = (
                game.typed_answer
            )  # a phone's clipboard key types the text, and sends no paste event
            self.text_pasted(text.removeprefix(game.typed_answer))
            return
        self._take_answer(text)

    def _take_answer(self, text: str) -> None:
        """The field holds a word of another language until the offer is answered."""
        length = self._rules.length
        if found := foreign_letter(text, self._rules.language):
            self.tell(found[0])
            self._offer_language(found[1], lambda: self._take_answer(text))
            return
        self._change("answer", typed_answer=letters_in(text, self._rules.language)[:length])
        if fault := typing_fault(text, length, self._rules.language):
            self.tell(fault)

    def on_answer_paste(self, _field: Element, event: Any) -> None:
        text, length = event.clipboardData.getData("text"), self._rules.length
        if is_more_than_a_word(text, length):
            event.preventDefault()
            self.text_pasted(text)
        elif len(letters_in(text, self._rules.language)) == length:
            event.preventDefault()
            self._change(typed_answer=letters_in(text, self._rules.language))

    def on_won(self, *_: object) -> None:
        self._change(typed_answer=self._play.now.likely_answer() or "")
        (self._findings.verdict["headline"] if self._play.now.ready else self["answer"]).focus()

    def on_hard(self, switch: Element, _event: object) -> None:
        self._change(hard=switch.checked)

    def on_trust(self, *_: object) -> None:
        self._play.apply(EnteredGame.trusting_words)

    def on_unfold(self, *_: object) -> None:
        self._folded, self._stays_open = not self._folded, self._folded
        self._draw_fold()

    def on_mend_typo(self, button: Element, _event: object) -> None:
        self._edit(
            None, lambda entry: moves.written(entry, int(button.getAttribute("data-turn")), button.value)
        )
        self._findings.verdict["headline"].focus()

    def on_to_solve(self, *_: object) -> None:
        self.page.choose_language(self._rules.language)
        self.page.boards.update(SEVERAL_BOARDS, lambda games: opened(games, self._play.now.entry))
        js.location.hash = "#/boards"

    def on_clear(self, *_: object) -> None:
        is_chosen = self._rules.language == self.page.settings.language
        self._play.apply(lambda game: game.cleared() if is_chosen else self._blank())
