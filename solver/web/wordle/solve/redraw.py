"""Brings the helper up to date after a move: starts what follows from the game, and has it all drawn."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from solver.app.advice.refused import REFUSED
from solver.app.advice.standing import standing
from solver.app.entry.rows import Entry, Tile
from solver.app.entry.stored import ONE_BOARD
from solver.app.history.past import PAST, PLAYED
from solver.app.settings.state import SETTINGS
from solver.web import first_paint
from solver.web.component import Screen
from solver.web.pause import Pause
from solver.web.wordle.history.keeping import FinishedPart
from solver.web.wordle.parts.board import BoardView
from solver.web.wordle.solve.addresses import Addresses
from solver.web.wordle.solve.colourings import ColouringsPart
from solver.web.wordle.solve.follower import AdviceFollower
from solver.web.wordle.solve.new_day import NewDayPart
from solver.web.wordle.solve.overview import OverviewPart
from solver.web.wordle.solve.results import ResultsPart
from solver.web.wordle.solve.view import HelperView
from solver.web.wordle.train.challenge_share import ChallengeSharePart
from solver.web.wordle.words import adviser_of, is_loaded, when_loaded
from solver.wordle.adviser import Adviser


class Redraw:
    def __init__(
        self, screen: Screen, addresses: Addresses, board: BoardView, view: HelperView, new_day: NewDayPart
    ) -> None:
        page = self._page = screen.page
        self._screen, self._addresses = screen, addresses
        self._board, self._view, self._new_day = board, view, new_day
        self._overview = OverviewPart(page, screen.root)
        screen["bar"].after(self._overview.root)
        self.results = ResultsPart(page, screen["results"])
        self.results["notices"].replaceWith(screen["notices"])
        screen["below"].append(screen["setup"], self.results["later"])
        self.advice = AdviceFollower(page, self.results, self._settled)
        self.colourings = ColouringsPart(page, screen["colourings"], self._keep_first_paint)
        self.finished = FinishedPart(page, self.results["after_ending"])
        self._challenge = ChallengeSharePart(page, self.results["after_ending"])
        self.pause = Pause(page)
        self.tapped: Tile | None = None
        """The tile that the last move changed."""
        self._size_drawn: object = None
        self._held: list[tuple[bool, Sequence[int]]] | None = None
        self._boards_ready: int | None = None
        """How many boards the rows have been drawn for, in an earlier task."""
        self._longest: int | None = None
        """The same for the longest word."""

    @property
    def _entry(self) -> Entry:
        return self._addresses.play.now.entry

    @property
    def adviser(self) -> Adviser | None:
        """None until the words of this length and language have arrived."""
        length, language = self._entry.rules.length, self._entry.rules.language
        if not is_loaded(length, language):
            return None
        return adviser_of(self._page, length, language=language).refusing(self._page.boards.load(REFUSED))

    def follow(self, paused: bool = True, filled: Sequence[int] = ()) -> None:
        """`paused` is false straight after a tap on a tile, since another may follow.

        `filled` are the boards whose colours the move filled in.
        """
        entry, adviser = self._entry, self.adviser
        self.pause.cancel()
        boards, length = entry.rules.boards, entry.rules.length
        has_more_boards = not self.advice.standing and boards > (self._boards_ready or boards)
        if has_more_boards or (entry.blank and length > (self._longest or length)):
            adviser = None  # opening a larger game: its rows are enough for one task
        else:
            self._boards_ready = boards
        self._longest = max(length, self._longest or length)
        self.results.hints_taken = self._addresses.hints_taken
        if adviser:
            now, opening = standing(adviser.index, entry, self.tapped, paused), not self.advice.standing
            self.advice.follow(adviser, now)
            if self._held is not None:
                self._held.append((paused, filled))
                return
            self.colourings.follow(adviser.index, entry, self.tapped and self.tapped[0], at_once=opening)
            self._overview.show(adviser.lexicon, entry, self.advice.analysis.readings, filled)
            self._new_day.show(adviser.index)
            if not now.settled and entry.asking is None:
                self.pause.start(self._follow_if_open)
        else:
            self.advice.forget()
            self._overview.patch(root=False)
            self.colourings.patch(root=False)
            self._new_day.patch(root=False)
            when_loaded(self._page, entry.rules.length, self._follow_soon, language=entry.rules.language)
        self.results.patch(root=bool(adviser), later=bool(adviser))
        self.draw()

    @contextmanager
    def once(self) -> Iterator[None]:
        """The game of each move made meanwhile is read, but only the last one's board is drawn."""
        held = self._held = []
        try:
            yield
        finally:
            self._held = None
            if held:
                self.follow(*held[-1])

    def _follow_soon(self) -> None:
        def go_on() -> None:
            self._boards_ready = None
            self._follow_if_open()

        self._page.tasks.soon("results", go_on)

    def _follow_if_open(self) -> None:
        if self._screen.root.isConnected:
            self.follow()

    def draw(self, pattern: tuple[int, str] | None = None) -> None:
        entry, adviser = self._entry, self.adviser
        self._view.place_new_day(self._new_day.root, entry)
        self._view.show(
            self._addresses, adviser.lexicon if adviser else None, self.advice.suspects(), pattern
        )
        if (size := (entry.rules.length, entry.rules.boards, entry.rules.language)) != self._size_drawn:
            self._size_drawn = size
            self.finished.reopen()
        is_in_doubt = self.pause.waiting or any(each.repairs for each in self.advice.analysis.readings)
        if self._addresses.is_example or self._addresses.has_form or is_in_doubt or entry.waiting:
            self.finished.pause()
            self._challenge.show(None, None)
        else:
            self.finished.show(game := entry.game)
            is_won = game.solved and game.rules.boards == 1
            self._challenge.show(game if is_won else None, game.guesses[-1] if is_won else None)
            self._board.keep_in_view()  # the offer to remember takes some of its room
        self._keep_first_paint()

    def bring_up(self, place: int | None, col: int = 0) -> None:
        """The tapped control has gone. The focus goes where it raises no keyboard, and Enter does no harm."""
        self._view.scroll_to_board()
        if (adviser := self.adviser) and self._entry.asking is not None:
            self.colourings.follow(adviser.index, self._entry, None, at_once=True)
            self.colourings["title"].focus(preventScroll=True)
        elif place is not None:
            self._board.focus_tile(place, col)

    def _settled(self, spoken: str) -> None:
        self._board.keep_in_view()
        self._keep_first_paint()
        if not self._screen["message"].textContent:
            self._page.say(spoken if self._entry.asking is None else f"Which colours? {spoken}")

    def _keep_first_paint(self) -> None:
        if not self._page.saves_are_sound:
            first_paint.forget()  # the board on the screen may not be the one that a reload would find
        elif self._addresses.route == "wordle" and not self._addresses.is_example:
            drawn_from = ONE_BOARD, SETTINGS, PAST, PLAYED, REFUSED
            first_paint.keep(self._page.settings.remember, self._new_day.stale_at, *drawn_from)
