"""The review of a finished game."""

from math import log
from typing import Any

import js

from solver.app.undo import History
from solver.app.wordle import board as moves
from solver.app.wordle import coaching
from solver.app.wordle.pasting import is_another_game, pasted
from solver.app.wordle.review import REVIEW, EnteredGame
from solver.app.wordle.wording import named
from solver.errors import InputError
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.view import Content, Element, markup
from solver.web.wordle.parts.board import BoardView, Handlers, Look, chips, show_letters
from solver.web.wordle.parts.paste import PastePart
from solver.web.wordle.words import adviser_of
from solver.wordle.review import Review, Turn, check_game, review
from solver.wordle.rules import Rules


def build(page: Page) -> Screen:
    return ReviewScreen(page, markup("wordle/review"))


class ReviewScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._board = BoardView(page, self["board"], Handlers(self._type, self.tell, self.text_pasted))
        PastePart(page, self["paste"], self.paste)
        self._history = History(REVIEW.default)
        self._review: Review | None = None

    def show(self) -> None:
        """Other screens hand a game over by saving it."""
        handed = self.page.tab.load(REVIEW)
        is_new = handed != self._history.now
        self._go(self._history.then(handed))
        if is_new and self._review:
            self["headline"].focus()

    def _go(self, history: History[EnteredGame]) -> None:
        self._history, game = history, history.now
        self.page.tab.save(REVIEW, game)
        self.page.tasks.cancel("review")
        self._review = None
        lacking, disagreement = game.lacking(), game.disagreement()
        trouble = disagreement or (None if lacking else _fault(game))
        self._board.show(game.shown_board(), Look(marked=game.marked_rows(), suspects=game.suspects()))
        show_letters(self["answer"], game.typed_answer)
        self.patch(
            message=None,
            answer={"placeholder": (game.answer or "").upper() or "The hidden word"},
            hard={"checked": game.hard},
            undo={"aria-disabled": None if history.past else "true"},
            lacking=lacking,
            won=f"It was {word.upper()}" if (word := game.likely_answer()) else None,
            trouble_box=bool(trouble),
            trouble=trouble,
            trust=bool(disagreement),
            review=False,
            turns=[],
        )
        if trouble:
            self.page.say(trouble)
        elif game.answer and not lacking:
            work = review(adviser_of(self.page), game.answer, [clue.guess for clue in game.clues], game.rules)
            self._draw(Review(game.answer, game.rules))
            self.page.tasks.run("review", work, lambda done: self._draw(done, finished=True), self._draw)

    def _draw(self, game: Review, finished: bool = False) -> None:
        self._review, lexicon = game, self.page.lexicon
        self.patch(
            review=True,
            headline=coaching.headline(game) if finished else "Reviewing…",
            averages=coaching.averages(game) if finished else None,
            copy={"hidden": not finished, "text": "Copy summary"},
            summary={"hidden": True},
            turns=[self._turn(turn, game.rules) for turn in game.turns],
            field=self._field(game),
            helper_box=finished,
            helper_result=coaching.helpers_result(game),
            helper=[{"clue": chips(named(lexicon, guess), marks)} for guess, marks in game.helper],
        )
        if finished:
            self.page.say(f"{coaching.headline(game)}. {coaching.averages(game)}.")

    def _turn(self, turn: Turn, rules: Rules) -> dict[str, Content]:
        lexicon, skill = self.page.lexicon, turn.rating.skill
        return {
            "clue": chips(*turn.clue),
            "grade": coaching.grade(skill) if turn.rating.best else "Not judged",
            "scores": bool(turn.rating.best),
            "skill": str(skill),
            "skill_meter": {"--share": skill / 100},
            "luck": str(turn.luck),
            "luck_meter": {"--share": turn.luck / 100},
            "verdict": coaching.verdict(lexicon, turn, rules),
            "narrowing": coaching.narrowing(lexicon, turn),
        }

    def _field(self, game: Review) -> list[dict[str, Content]]:
        """On a logarithmic scale, so that equal steps are equal divisions of the field."""
        counted = self.page.lexicon.counted
        start = [("Start", counted(turn.before)) for turn in game.turns[:1]]
        steps = start + [(turn.clue.guess.upper(), counted(turn.after)) for turn in game.turns]
        return [
            {
                "label": label,
                "meter": {"--share": round(log(1 + left, 1 + start[0][1]), 3)},
                "left": f"{left:,}",
            }
            for label, left in steps
        ]

    def _change(self, run: object = None, **changes: Any) -> None:
        self._go(self._history.then(self._history.now._replace(**changes), run))

    def _type(self, place: int, text: str) -> None:
        self._change(place, board=moves.typed(self._history.now.board, place, text))

    def paste(self, text: str, place: int | None = None) -> None:
        game = self._history.now
        if self._review and is_another_game(game.shown_board(), text, place):
            game = REVIEW.default._replace(hard=game.hard)
        board, message, hard = pasted(game.board, text, place)
        self._go(self._history.then(game._replace(board=board, hard=game.hard if hard is None else hard)))
        self.tell(message)

    def on_answer(self, field: Element, _event: object) -> None:
        text, length = field.value, self.page.lexicon.length
        self._change("answer", typed_answer=moves.letters_in(text)[:length])
        if fault := moves.typing_fault(text, length):
            self.tell(fault)

    def on_won(self, *_: object) -> None:
        self._change(typed_answer=self._history.now.likely_answer() or "")
        self["headline" if self._review else "answer"].focus()

    def on_hard(self, switch: Element, _event: object) -> None:
        self._change(hard=switch.checked)

    def on_trust(self, *_: object) -> None:
        self._go(self._history.then(self._history.now.trusting_words()))

    def on_undo(self, *_: object) -> None:
        self._go(self._history.undo())

    def on_clear(self, *_: object) -> None:
        self._go(self._history.then(REVIEW.default))

    def on_copy(self, *_: object) -> None:
        assert self._review, "the button shows only then"
        text = coaching.summary(self._review)

        def copied(_: object) -> None:
            self.patch(copy={"text": "Copied"})
            self.page.say("Copied a summary that names no word.")

        def refused(_: object) -> None:
            self.patch(summary={"hidden": False, "value": text})
            self["summary"].select()
            self.page.say("The browser would not copy. The summary is selected, to copy by hand.")

        if clipboard := getattr(js.navigator, "clipboard", None):
            clipboard.writeText(text).then(copied, refused)
        else:
            refused(None)


def _fault(game: EnteredGame) -> str | None:
    try:
        check_game(game.answer or "", [clue.guess for clue in game.clues], game.rules)
    except InputError as error:
        return str(error)
    return None
