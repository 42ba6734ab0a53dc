"""Advice for a game of hangman that is played anywhere."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js

from solver.app.hangman import query as edits
from solver.app.hangman import wording
from solver.app.hangman.answers import answer_count, likely_answers
from solver.app.hangman.findings import Line, Listing
from solver.app.hangman.library import OpenBank
from solver.app.hangman.saves import BUILT_IN, QUERY, Query
from solver.app.hangman.topics import TOPICS
from solver.app.undo import History
from solver.app.wording import masked, percent
from solver.errors import InputError
from solver.hangman.board import Board
from solver.hangman.candidates import Fits
from solver.hangman.letters import ALPHABET
from solver.hangman.strategy import Advice, Solver
from solver.web.component import Screen, plain_key
from solver.web.hangman.parts.blanks import blanks
from solver.web.hangman.parts.category import CategoryPart
from solver.web.hangman.parts.library import bank_options, library_of
from solver.web.hangman.parts.next_letter import NextLetterPart
from solver.web.hangman.parts.pages import PagesPart
from solver.web.hangman.parts.topics import topic_options, topics
from solver.web.page import Page
from solver.web.parts.transfer import fetch_wordlist, receive
from solver.web.parts.working import WorkingPart
from solver.web.view import Content, Element, markup

GUIDE = "Make these blanks match your game."
NEW_WORD = "A new word, so the wrong letters are cleared. Undo brings them back."
PART_WORDS = 8
NO_DICTIONARY = "The dictionary did not download. Check your connection. The word lists work without it."


def build(page: Page) -> Screen:
    return SolverScreen(page, markup("hangman/solve"))


class SolverScreen(Screen):
    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._library = library_of(page)
        self._working = WorkingPart(page, self["working"], self.tell)
        self._categories = CategoryPart(page, self["categories"], "Not known", self._set_category)
        self._letters = NextLetterPart(page, self["letters"])
        self._words = PagesPart(page, self["words"], "candidate")
        self._fetching = self._refocus = self._wrong_came_first = False
        self._history = History(Query())
        self._advised: tuple[Board, Advice] | None = None
        self._letter, self._tapped = "", set[int]()
        """The guess that is being recorded, and the blanks where it showed."""
        self.patch(lives=[{"root": str(lives)} for lives in range(1, len(ALPHABET) + 1)])

    @property
    def _query(self) -> Query:
        return self._history.now

    def show(self) -> None:
        self._fetch_dictionary()
        self.refresh()

    def refresh(self) -> None:
        names, query = self._library.kept.names, self.page.tab.load(QUERY)
        anything: dict[str, Content] = {"root": {"text": "Any English word or name", "value": "dictionary"}}
        self.patch(source=[anything, *bank_options(names), *topic_options()])
        if query.source not in ("dictionary", BUILT_IN, *names, *TOPICS):
            query = query._replace(source="dictionary", category="")
        self._take(self._history if query == self._query else History(query))

    def _fetch_dictionary(self) -> None:
        if not (self._library.dictionary or self._fetching):
            self._fetching = True
            self.patch(failed=False)
            receive(self.page, fetch_wordlist("enable.txt"), self._fetched, self._fetched)

    def _fetched(self, text: str | None = None) -> None:
        self._fetching = False
        if text is None:
            self.patch(failed=True, failure=NO_DICTIONARY)
            self.page.say(NO_DICTIONARY)
        else:
            self._library.use_dictionary(text)
        if self.root.isConnected:
            self._solve()

    def _change(self, query: Query, run: str | None = None) -> None:
        """Changes of one `run`, such as typing in a field, are undone together."""
        self._take(self._history.then(query, run), typing=run == "pattern")

    def _edit(self, edit: Callable[[Query], Query]) -> None:
        try:
            self._change(edit(self._query))
        except InputError as error:
            self.tell(str(error))

    def _take(self, history: History[Query], *, typing: bool = False) -> None:
        self._history, query = history, history.now
        self.page.tab.save(QUERY, query)
        text = query.pattern if typing else edits.field_text(query)
        self.patch(
            **{name: {"value": str(getattr(query, name))} for name in ("wrong", "lives", "source")},
            pattern={"value": text},
            mirror={"data-text": text},
            undo={"aria-disabled": str(not history.past).lower()},
            guide=None if query.pattern.strip() else GUIDE,
        )
        self._solve()

    def _solve(self) -> None:
        """The old advice goes at once, so that it is never seen beside new clues."""
        query, library = self._query, self._library
        self._working.stop()
        self._words.clear()
        self._advised, self._letter, self._tapped = None, "", set()
        self.patch(advice=False, message=None, loading=False, categories=query.source != "dictionary")
        self._draw_guess()
        if query.source != "dictionary":
            opening = (topics if query.source in TOPICS else library).open(query.source)
            self._working.run("Opening the list…", opening, self._bank_opened)
        elif library.dictionary:
            self._ask(library.solver, None)
        else:
            self.patch(loading=self._fetching)

    def _bank_opened(self, source: OpenBank) -> None:
        category = source.category(self._query.category)
        self._categories.show(source.bank.categories, category)
        self._ask(source.solver, category)

    def _ask(self, solver: Solver, category: str | None) -> None:
        try:
            board = edits.board_of(self._query)
        except InputError as error:
            self.tell(str(error))
        else:
            self._working.run("Thinking…", solver.advise(board, category), lambda it: self._draw(board, it))

    def _draw(self, board: Board, advice: Advice) -> None:
        candidates = advice.candidates
        fit, is_solved = wording.fit_line(board, advice), board.state == "solved"
        is_rude = any(map(self._library.is_masked, wording.named_words(advice)))
        remark = "" if is_rude else wording.remark(board, advice)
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
        has_list = bool(answer_count(advice)) and not is_solved
        self.patch(likely=has_list)
        if has_list:
            self._words.show(_likely(advice))
        if advice.letters:
            self._advised, self._letter = (board, advice), advice.letters[0][0]
            self._draw_guess()
        best = (
            f"Try {self._letter.upper()}. {wording.letter_line(advice, self._letter)}" if self._letter else ""
        )
        self.page.say(f"{fit}. {remark} {best}".strip())
        if self._refocus:
            self._refocus = False
            (self._letters["title"] if advice.letters else self["count"]).focus()

    def _draw_guess(self) -> None:
        """While the pattern cannot be read, the last blanks stay, so that its field does not move."""
        with suppress(InputError):
            pattern = edits.board_of(self._query._replace(wrong="")).pattern
            self.patch(places=blanks(pattern, self._letter, self._tapped))
        if self._advised:
            self._letters.show(*self._advised, self._letter, placed=bool(self._tapped))

    def _part(self, place: int, part: Fits) -> dict[str, Content]:
        words = [word for word, _ in part.alone.likeliest(PART_WORDS)]
        shown = [masked(word) if self._library.is_masked(word) else word for word in words]
        detail = ", ".join([*shown, "…"] if part.size > PART_WORDS else shown)
        return {"name": wording.part_line(place, part), "detail": {"text": detail}}

    def key_pressed(self, event: Any) -> None:
        key = plain_key(event)
        if key == "Enter" and event.target == self["pattern"]:  # the field wraps, but holds one line
            event.preventDefault()
        elif len(key) == 1 and not event.target.matches("input, textarea, select"):
            self._choose(key.lower())

    def _choose(self, letter: str) -> None:
        if self._advised and letter in self._advised[0].untried:
            self._letter = letter
            self._draw_guess()
            self.page.say(self._letters["question"].textContent)

    def on_letter(self, button: Element, _event: object) -> None:
        self._choose(button.getAttribute("data-letter"))
        self["places"].scrollIntoView(js.JSON.parse('{"block": "nearest"}'))

    def on_place(self, button: Element, _event: object) -> None:
        self._tapped ^= {int(button.getAttribute("data-place"))}
        self._draw_guess()

    def on_record(self, *_: object) -> None:
        if self._advised:
            self._refocus, self._wrong_came_first = True, False
            self._change(edits.after_guess(self._query, self._letter, self._tapped))

    def _set_category(self, category: str) -> None:
        self._change(self._query._replace(category=category))

    def on_source(self, select: Element, _event: object) -> None:
        self._change(self._query._replace(source=select.value, category=""))

    def on_lives(self, select: Element, _event: object) -> None:
        self._change(self._query._replace(lives=int(select.value)))

    def on_pattern(self, field: Element, _event: object) -> None:
        before = self._query
        self._refocus = False
        self._change(
            edits.with_typed_pattern(before, field.value, wrong_came_first=self._wrong_came_first), "pattern"
        )
        self._wrong_came_first &= len(field.value) > len(before.pattern)
        if before.wrong and not self._query.wrong:
            self.patch(guide=NEW_WORD)

    def on_wrong(self, field: Element, _event: object) -> None:
        self._refocus, self._wrong_came_first = False, not self._query.pattern.strip()
        self._change(self._query._replace(wrong=field.value), "wrong")

    def on_blank(self, *_: object) -> None:
        self._edit(edits.with_blank)

    def on_shorter(self, *_: object) -> None:
        self._edit(edits.without_blank)

    def on_word(self, *_: object) -> None:
        self._edit(edits.with_word)

    def on_undo(self, *_: object) -> None:
        self._take(self._history.undo())

    def on_reset(self, *_: object) -> None:
        self._change(self._query._replace(pattern="", wrong=""))

    def on_retry(self, *_: object) -> None:
        self._refocus = True
        self.show()


def _likely(advice: Advice) -> Listing:
    def lines(start: int, stop: int) -> list[Line]:
        return [Line(word, percent(chance)) for word, chance in likely_answers(advice, stop)[start:]]

    return Listing(answer_count(advice), lines)
