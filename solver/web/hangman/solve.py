"""Advice for a game of hangman that is played anywhere."""

from typing import Any

import js

from solver.app.hangman import wording
from solver.app.hangman.findings import Line, Listing
from solver.app.hangman.library import OpenBank
from solver.app.hangman.query import after_guess, board_of, with_blank
from solver.app.hangman.saves import BUILT_IN, QUERY, Query
from solver.app.wording import masked, percent
from solver.errors import InputError
from solver.hangman.board import Board
from solver.hangman.candidates import Candidates, Fits
from solver.hangman.letters import ALPHABET
from solver.hangman.strategy import Advice, Solver
from solver.web.component import Screen, plain_key
from solver.web.hangman.parts.category import CategoryPart
from solver.web.hangman.parts.library import bank_options, library_of
from solver.web.hangman.parts.next_letter import NextLetterPart
from solver.web.hangman.parts.pages import PagesPart
from solver.web.page import Page
from solver.web.parts.transfer import receive
from solver.web.parts.working import WorkingPart
from solver.web.view import Content, Element, markup

GUIDE = (
    "Type what the game shows, with _ or ? or . for each blank. To start a new word, type only its length: "
    "6, or 3 5 for a phrase."
)
PART_WORDS = 8
LOADING = "Loading the dictionary…"
NO_DICTIONARY = "The dictionary did not download. Check your connection. The banks work without it."


def build(page: Page) -> Screen:
    return SolverScreen(page, markup("hangman/solve"))


class SolverScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._library = library_of(page)
        self._working = WorkingPart(page, self["working"], self._refuse)
        self._categories = CategoryPart(page, self["categories"], "Not known", self._set_category)
        self._letters = NextLetterPart(page, self["letters"], self._record)
        self._words = PagesPart(page, self["words"], "candidate")
        self._fetching = self._refocus = False
        self.patch(lives=[{"root": str(lives)} for lives in range(1, len(ALPHABET) + 1)])

    def show(self) -> None:
        self._fetch_dictionary()
        self.refresh()

    def refresh(self) -> None:
        names, query = self._library.kept.names, self.page.tab.load(QUERY)
        self.patch(
            source=[{"root": {"text": "Any English word", "value": "dictionary"}}, *bank_options(names)]
        )
        gone = query.source not in ("dictionary", BUILT_IN, *names)
        self._change(query._replace(source="dictionary", category="") if gone else query)

    def _fetch_dictionary(self) -> None:
        if not (self._library.dictionary or self._fetching):
            self._fetching = True
            self.patch(failed=False)
            receive(self.page, js.cluewise.text("enable.txt"), self._fetched, self._fetched)

    def _fetched(self, text: str | None = None) -> None:
        self._fetching = False
        if text is None:
            self.patch(failed=True, failure=NO_DICTIONARY)
            self.page.say(NO_DICTIONARY)
        else:
            self._library.use_dictionary(text)
        if self.root.isConnected:
            self._solve()

    def _change(self, query: Query) -> None:
        self._query: Query = query
        self.page.tab.save(QUERY, query)
        fields = ("pattern", "wrong", "lives", "source")
        self.patch(**{name: {"value": str(getattr(query, name))} for name in fields})
        self.patch(mirror={"data-text": query.pattern})
        self._solve()

    def _solve(self) -> None:
        """The old advice goes at once, so that it is never seen beside new clues."""
        query, library = self._query, self._library
        self._working.stop()
        self._words.clear()
        self.patch(advice=False, message=None, categories=query.source != "dictionary")
        self.patch(guide=None if query.pattern.strip() else GUIDE)
        if query.source != "dictionary":
            self._working.run("Opening the bank…", library.open(query.source), self._bank_opened)
        elif library.dictionary:
            self._ask(library.solver, None)
        elif self._fetching and query.pattern.strip():
            self.patch(guide=LOADING)

    def _bank_opened(self, source: OpenBank) -> None:
        category = source.category(self._query.category)
        self._categories.show(source.bank.categories, category)
        self._ask(source.solver, category)

    def _ask(self, solver: Solver, category: str | None) -> None:
        if not self._query.pattern.strip():
            return
        try:
            board = board_of(self._query)
        except InputError as error:
            self._refuse(str(error))
        else:
            self._working.run("Thinking…", solver.advise(board, category), lambda it: self._draw(board, it))

    def _refuse(self, message: str) -> None:
        self.patch(message=message)
        self.page.say(message)

    def _draw(self, board: Board, advice: Advice) -> None:
        candidates = advice.candidates
        fit, is_solved = wording.fit_line(board, candidates), board.state == "solved"
        remark = "" if self._library.is_masked(wording.named_word(advice)) else wording.remark(board, advice)
        parts = candidates.parts if len(candidates.parts) > 1 and not is_solved else []
        self.patch(
            advice=True,
            count=fit,
            left=wording.lives_line(board),
            remark=remark,
            letters=bool(advice.letters),
            by_part=bool(parts),
            parts=[self._part(place, part) for place, part in enumerate(parts, 1)],
        )
        has_list = bool(candidates.count) and not is_solved and not wording.is_word_by_word(candidates)
        self.patch(likely=has_list)
        if has_list:
            self._words.show(_likely(candidates))
        if advice.letters:
            self._letters.show(board.pattern, advice)
        self.page.say(f"{fit}. {remark} {wording.hint_line(advice) if advice.letters else ''}".strip())
        if self._refocus:
            self._refocus = False
            (self._letters["title"] if advice.letters else self["count"]).focus()

    def _part(self, place: int, part: Fits) -> dict[str, Content]:
        words = [word for word, _ in part.alone.likeliest(PART_WORDS)]
        shown = [masked(word) if self._library.is_masked(word) else word for word in words]
        detail = ", ".join([*shown, "…"] if part.size > PART_WORDS else shown)
        return {"name": wording.part_line(place, part), "detail": {"text": detail}}

    def key_pressed(self, event: Any) -> None:
        """The pattern's field wraps, but holds one line."""
        if plain_key(event) == "Enter" and event.target == self["pattern"]:
            event.preventDefault()

    def _record(self, letter: str, places: set[int]) -> None:
        self._refocus = True
        self._change(after_guess(self._query, letter, places))

    def _set_category(self, category: str) -> None:
        self._change(self._query._replace(category=category))

    def on_source(self, select: Element, _event: object) -> None:
        self._change(self._query._replace(source=select.value, category=""))

    def on_edit(self, *_: object) -> None:
        self._refocus = False
        pattern, wrong, lives = (self[name].value for name in ("pattern", "wrong", "lives"))
        self._change(self._query._replace(pattern=pattern, wrong=wrong, lives=int(lives)))

    def on_blank(self, *_: object) -> None:
        self._change(with_blank(self._query))

    def on_reset(self, *_: object) -> None:
        self._change(self._query._replace(pattern="", wrong=""))
        self["pattern"].focus()

    def on_retry(self, *_: object) -> None:
        self.show()
        self["pattern"].focus()


def _likely(candidates: Candidates) -> Listing:
    def lines(start: int, stop: int) -> list[Line]:
        return [Line(word, percent(chance)) for word, chance in candidates.likeliest(stop)[start:]]

    return Listing(candidates.count, lines)
