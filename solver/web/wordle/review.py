"""The review of a finished game."""

from collections.abc import Sequence
from typing import Any

from solver.app.undo import History
from solver.app.wordle import board as moves
from solver.app.wordle.history import GameLog
from solver.app.wordle.pasting import is_more_than_a_word
from solver.app.wordle.progress import scores_of
from solver.app.wordle.review import REVIEW, EnteredGame
from solver.app.wordle.review_pasting import with_picture, with_text
from solver.app.wordle.screenshot import what_was_read
from solver.errors import InputError
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.view import Element, markup
from solver.web.wordle.parts.board import BoardView, Handlers, Look, show_letters
from solver.web.wordle.parts.findings import FindingsPart
from solver.web.wordle.parts.finished import FinishedPart
from solver.web.wordle.parts.paste import PastePart
from solver.web.wordle.parts.picker import PickerPart
from solver.web.wordle.parts.screenshot import ScreenshotPart
from solver.web.wordle.words import adviser_for_review, is_loaded, when_loaded
from solver.wordle.grid import Grid
from solver.wordle.review import Review, review
from solver.wordle.rules import Rules


def build(page: Page) -> Screen:
    return ReviewScreen(page, markup("wordle/review"))


class ReviewScreen(Screen):
    EVENTS = ("click", "input", "paste")

    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._board = BoardView(page, self["board"], Handlers(self._type, self.tell, self.text_pasted))
        PastePart(page, self["paste"], self.paste)
        self._screenshot = ScreenshotPart(
            self, self["screenshot"], note_host=self["unsure"], route="review", take=self._take_picture
        )
        self._picker = PickerPart(page, self["picker"], self._resize, boards=False)
        self._findings = FindingsPart(page, self["findings"])
        self._finished = FinishedPart(page, self["finished"])
        self._log = GameLog(page.device)
        self._history = History(REVIEW.default)

    @property
    def _rules(self) -> Rules:
        return self._history.now.rules(hard_by_default=self.page.settings.hard)

    def show(self) -> None:
        """Other screens hand a game over by saving it."""
        handed = self.page.boards.load(REVIEW)
        is_new = handed != self._history.now
        if is_new:
            self._history = self._history.then(handed)
            self._finished.reopen()
        self._draw()
        self._screenshot.opened()
        if is_new and handed.ready:
            self._findings["headline"].focus()

    def refresh(self) -> None:
        """Two tabs that review one game each store its scores, which must not set the other off again."""
        if self.page.boards.load(REVIEW) != self._history.now or self["hard"].checked != self._rules.hard:
            self.show()

    def _go(self, history: History[EnteredGame]) -> None:
        self._history = history
        self.page.boards.save(REVIEW, history.now)
        self._draw()

    def _draw(self) -> None:
        history, game, rules = self._history, self._history.now, self._rules
        board, trouble = game.shown_board(), game.fault()
        [unsure] = self._screenshot.unsure([(row.letters, row.marks) for row in board.rows])
        self._board.show(board, Look(marked=game.marked_rows(), suspects=game.suspects(), unsure=unsure))
        self._picker.show(rules)
        show_letters(self["answer"], game.typed_answer)
        usable = {"undo": history.past, "redo": history.future, "clear": game.typed_answer or not board.blank}
        self.patch(
            message=None,
            answer={"placeholder": (game.answer or "").upper() or "The hidden word"},
            hard={"checked": rules.hard},
            lacking=game.lacking(),
            won=f"It was {word.upper()}" if (word := game.likely_answer()) else None,
            trouble_box=bool(trouble),
            trouble=trouble,
            trust=bool(game.disagreement()),
            **{name: {"aria-disabled": None if can else "true"} for name, can in usable.items()},
        )
        if trouble:
            self.page.say(trouble)
        if game.ready or board.blank:
            self._finished.show(game.clues, rules, game.answer, game.practice)
        else:
            self._finished.pause()
        self._start_review()

    def _start_review(self) -> None:
        game, rules = self._history.now, self._rules
        self.page.tasks.cancel("review")
        self._findings.clear()
        if not (game.answer and game.ready and self.root.isConnected):
            return
        if not is_loaded(rules.length):
            when_loaded(self.page, rules.length, self._start_review)
            return
        adviser = adviser_for_review(self.page, game.clues, game.answer, game.practice)

        def draw(draft: Review) -> None:
            self._findings.show(adviser.lexicon, draft)

        def finish(done: Review) -> None:
            self._findings.show(adviser.lexicon, done, finished=True)
            self._log.put_scores(game.clues, done.rules, done.answer, scores_of(done))

        draw(Review(game.answer, rules))
        work = review(adviser, game.answer, [clue.guess for clue in game.clues], rules)
        self.page.tasks.run("review", work, finish, draw)

    def _change(self, run: object = None, **changes: Any) -> None:
        self._go(self._history.then(self._history.now._replace(**changes), run))

    def _type(self, place: int, text: str) -> None:
        self._change(place, board=moves.typed(self._history.now.board, place, text))

    def _resize(self, length: int, turns: int) -> None:
        try:
            self._go(self._history.then(self._history.now.resized(length, turns)))
        except InputError as error:
            self._picker.show(self._rules)
            self.tell(str(error))

    def _take_picture(self, grids: Sequence[Grid]) -> str:
        self._go(self._history.then(with_picture(self._history.now, grids[0])))
        return what_was_read(self._history.now.board, grids[0])

    def paste(self, text: str, place: int | None = None) -> None:
        game, message = with_text(self._history.now, text, place)
        self._go(self._history.then(game))
        self.tell(message)

    def key_pressed(self, event: Any) -> None:
        key, game = (getattr(event, "key", None) or "").lower(), self._history.now
        if key in ("z", "y") and (event.ctrlKey or event.metaKey) and not event.target.matches("textarea"):
            event.preventDefault()
            self._go(self._history.redo() if key == "y" or event.shiftKey else self._history.undo())
        elif game.board.next_row is not None and not any(clue.solved for clue in game.clues):
            self._board.catch_letter(event, game.board.next_row)

    def on_answer(self, field: Element, _event: object) -> None:
        text, game = field.value, self._history.now
        length = game.board.length
        if len(text) > len(game.typed_answer) + 1 and is_more_than_a_word(text, length):
            field.value = (
                game.typed_answer
            )  # a phone's clipboard key types the text, and sends no paste event
            self.text_pasted(text.removeprefix(game.typed_answer))
            return
        self._change("answer", typed_answer=moves.letters_in(text)[:length])
        if fault := moves.typing_fault(text, length):
            self.tell(fault)

    def on_answer_paste(self, _field: Element, event: Any) -> None:
        text, length = event.clipboardData.getData("text"), self._rules.length
        if is_more_than_a_word(text, length):
            event.preventDefault()
            self.text_pasted(text)
        elif len(moves.letters_in(text)) == length:
            event.preventDefault()
            self._change(typed_answer=moves.letters_in(text))

    def on_won(self, *_: object) -> None:
        self._change(typed_answer=self._history.now.likely_answer() or "")
        (self._findings["headline"] if self._history.now.ready else self["answer"]).focus()

    def on_hard(self, switch: Element, _event: object) -> None:
        self._change(hard=switch.checked)

    def on_trust(self, *_: object) -> None:
        self._go(self._history.then(self._history.now.trusting_words()))

    def on_undo(self, *_: object) -> None:
        self._go(self._history.undo())

    def on_redo(self, *_: object) -> None:
        self._go(self._history.redo())

    def on_clear(self, *_: object) -> None:
        self._go(self._history.then(EnteredGame(moves.empty_board(self._rules))))
