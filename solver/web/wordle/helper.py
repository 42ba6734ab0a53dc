"""The helper: a board, and everything that follows from it."""

from typing import Any

import js

from solver.app.undo import History
from solver.app.wordle import board as moves
from solver.app.wordle import notes
from solver.app.wordle.board import Board
from solver.app.wordle.helper import BOARD
from solver.app.wordle.pasting import is_another_game, is_more_than_a_word, pasted
from solver.app.wordle.review import REVIEW, for_review
from solver.app.wordle.wording import named, some_named
from solver.errors import InputError
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.view import Content, Element, markup
from solver.web.wordle.parts.advice import AdvicePart
from solver.web.wordle.parts.board import BoardView, Handlers, Look
from solver.web.wordle.parts.candidates import CandidatesPart
from solver.web.wordle.parts.hints import HintsPart
from solver.web.wordle.parts.paste import PastePart
from solver.web.wordle.parts.word_check import WordCheckPart
from solver.web.wordle.words import adviser_of
from solver.wordle.analysis import Analysis, analyse, at_once
from solver.wordle.explain import known
from solver.wordle.game import Game
from solver.wordle.reading import Repair

INSTRUCTIONS = "Type a guess, then tap its tiles to match the game: grey, yellow, green."


def build(page: Page) -> Screen:
    root = js.document.getElementById("wordle")
    root.querySelector("[data-ref=results]").append(markup("wordle/helper"))
    return WordleScreen(page, root)


class WordleScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._board = BoardView(
            page, self["board"], Handlers(self._type, self.tell, self.text_pasted, self._tap)
        )
        self._advice = AdvicePart(page, self["advice"])
        self._hints = HintsPart(page, self["hints"])
        self._check = WordCheckPart(page, self["check"])
        self._candidates = CandidatesPart(page, self["candidates"], self._play)
        PastePart(page, self["paste"], self.paste)
        self._history = History(page.tab.load(BOARD))
        self._wide = js.matchMedia("(min-width: 760px)")
        page.listen(self._wide, "change", lambda _: self._place_extras())
        self._layout: tuple[bool, bool] | None = None
        self._drawn: object = None
        for place, text in enumerate(self._board.typed_so_far()):  # typed while Python was loading
            self._take_early(place, text)

    def _place_extras(self) -> None:
        """Under the board where there is room; on a phone, before the long list.

        There, until the first clue, the no-spoilers switch comes before any word.
        """
        wide, early = layout = self._wide.matches, not self._history.now.clues
        if layout == self._layout:
            return
        if not self._layout or wide != self._layout[0]:
            (self["board"] if wide else self._candidates["likeliest_group"]).after(self["extras"])
        (self["advice_box"] if early and not wide else self["check"]).before(self["spoilers"])
        self._layout = layout

    def _take_early(self, place: int, text: str) -> None:
        board = self._history.now
        try:
            if is_more_than_a_word(text, board.length):
                self._remember(self._history.then(pasted(board, text, place).board))
                return
        except InputError:
            pass  # no paste after all: keep the first letters
        if moves.letters_in(text):
            self._remember(self._history.then(moves.typed(board, place, text)))

    def show(self) -> None:
        self._drawn = None
        self._draw()

    def _remember(self, history: History[Board]) -> None:
        self._history = history
        self.page.tab.save(BOARD, history.now)

    def _go(self, history: History[Board]) -> None:
        self._remember(history)
        self.patch(message=None)
        self._draw()

    def _draw(self) -> None:
        history, board = self._history, self._history.now
        game = Game(board.clues, board.rules._replace(hard=self.page.settings.hard))
        if self._drawn != (game, board.numbers):
            self._drawn = game, board.numbers
            self._analyse(game, board.numbers)
        self._place_extras()
        repairs = self._reading.repairs
        suspects = moves.differing_tiles(board, repairs[0].clues) if repairs else ()
        self._board.show(board, Look(suspects=suspects))
        usable = {"undo": history.past, "redo": history.future, "clear": not board.blank}
        self.patch(**{name: {"aria-disabled": None if can else "true"} for name, can in usable.items()})

    def _analyse(self, game: Game, rows: list[int]) -> None:
        work = analyse(adviser_of(self.page), game)
        first = at_once(work)
        self._reading = first.reading
        summary = self._draw_results(rows)
        self._advice.show(first)

        def settled(analysis: Analysis) -> None:
            self._advice.show(analysis)
            best = [f"Best guess: {named(self.page.lexicon, each.word)}." for each in analysis.advice[:1]]
            trap = notes.trap_warning(self.page.lexicon, analysis)
            self.page.say(" ".join(filter(None, [summary, *best, trap])))

        if self.page.settings.no_spoilers:
            self.page.tasks.cancel("advice")
            self._advice.show(first._replace(advice=()))
            self.page.say(summary)
        else:
            self.page.tasks.run("advice", work, settled, self._advice.show)

    def _draw_results(self, rows: list[int]) -> str:
        """Returns what there is to speak."""
        page, reading, settings = self.page, self._reading, self.page.settings
        count, ending = notes.count_line(page.lexicon, reading.words), notes.ending(reading)
        trouble, hidden = notes.trouble(reading, rows), settings.no_spoilers
        advising = reading.in_play and bool(reading.words) and not hidden
        self.patch(
            count=count,
            newer=notes.newer_aside(page.lexicon, reading.words),
            known=[{"root": phrase} for phrase in known(reading.clues) or [INSTRUCTIONS]],
            hints=hidden,
            advice=advising,
            trouble_box={"hidden": not trouble, "class": "note one" if self._one_fix else "note"},
            trouble=trouble,
            fixes=[self._fix(place, repair, rows) for place, repair in enumerate(reading.repairs)],
            ending_box=bool(ending),
            ending=ending,
            answer_meaning=page.lexicon.meaning(reading.answer or ""),
            advice_title={"hidden": not advising},
            hard={"checked": settings.hard},
            no_spoilers={"checked": hidden},
        )
        remarks = notes.row_notes(page.lexicon, reading.game, rows)
        self.patch(row_notes={"hidden": not remarks, "items": [{"root": remark} for remark in remarks]})
        self._hints.show(reading if hidden and not reading.answer else None)
        self._check.show(reading, rows, as_guess=hidden)
        self._candidates.show([] if hidden else reading.words)
        return " ".join(filter(None, [ending or f"{count}.", trouble, *remarks[-1:]]))

    @property
    def _one_fix(self) -> bool:
        return bool(self._reading.words) and len(self._reading.repairs) == 1

    def _fix(self, place: int, repair: Repair, rows: list[int]) -> dict[str, Content]:
        lexicon, offer = self.page.lexicon, notes.repair_offer(self._reading.clues, repair, rows)
        if self._one_fix:
            return {"fix": {"data-fix": place, "title": offer}, "offer": "Fix it", "effect": None}
        examples = "" if self.page.settings.no_spoilers else f": {some_named(lexicon, repair.words, 3)}"
        effect = notes.full_count(lexicon, repair.words) + examples
        return {"fix": {"data-fix": place, "title": None}, "offer": offer, "effect": effect}

    def _type(self, place: int, text: str) -> None:
        self._go(self._history.then(moves.typed(self._history.now, place, text), run=place))

    def _tap(self, place: int, col: int) -> None:
        self._go(self._history.then(moves.tapped(self._history.now, place, col)))

    def _play(self, word: str) -> None:
        place = self._history.now.next_row
        if self._reading.answer:
            self.tell("This game is solved. Tap New board for another.")
        elif place is None:
            self.tell("All six rows are full. Clear the board, or edit a row.")
        else:
            self._go(self._history.then(moves.typed(self._history.now, place, word)))
            self._board.focus_tile(place, 0)
        js.scrollTo(0, 0)

    def paste(self, text: str, place: int | None = None) -> None:
        board = self._history.now
        if is_another_game(board, text, place):
            board = moves.empty_board(board.rules)
        board, message, hard = pasted(board, text, place)
        if hard is not None:
            self.page.change_settings(hard=hard)
        self._go(self._history.then(board))
        self.tell(message)

    def key_pressed(self, event: Any) -> None:
        key = (getattr(event, "key", None) or "").lower()
        if key in ("z", "y") and (event.ctrlKey or event.metaKey) and not event.target.matches(".field"):
            event.preventDefault()
            self._go(self._history.redo() if key == "y" or event.shiftKey else self._history.undo())
        elif (place := self._history.now.next_row) is not None:
            self._board.catch_letter(event, place)

    def on_play(self, button: Element, _event: object) -> None:
        self._play(button.getAttribute("data-play"))

    def on_fix(self, button: Element, _event: object) -> None:
        board, repair = self._history.now, self._reading.repairs[int(button.getAttribute("data-fix"))]
        self._go(self._history.then(moves.remarked(board, repair.clues)))
        self._board.focus_tile(*moves.differing_tiles(board, repair.clues)[0])

    def on_undo(self, *_: object) -> None:
        self._go(self._history.undo())

    def on_redo(self, *_: object) -> None:
        self._go(self._history.redo())

    def on_clear(self, *_: object) -> None:
        self._go(self._history.then(moves.empty_board(self._history.now.rules)))

    def on_review(self, *_: object) -> None:
        game = for_review(self._reading.clues, self._reading.answer, self._reading.game.rules)
        self.page.tab.save(REVIEW, game)
        js.location.hash = "#/review"
