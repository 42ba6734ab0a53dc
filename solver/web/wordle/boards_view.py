"""Draws a game of several boards, and keeps its advice coming. The screen decides what a move means."""

from collections.abc import Callable, Sequence
from typing import Any

import js

from solver.app.wordle import notes
from solver.app.wordle.boards import Panel
from solver.app.wordle.boards_notes import GAMES
from solver.app.wordle.boards_overview import Glance, glance, question
from solver.web.page import Page
from solver.web.view import Content, Element, View
from solver.web.wordle.boards_results import BoardsResults
from solver.web.wordle.parts.board import BoardView, Handlers, Look
from solver.web.wordle.parts.colourings import ColouringsPart
from solver.web.wordle.parts.picker import turn_options
from solver.web.wordle.words import adviser_of
from solver.wordle.adviser import Adviser
from solver.wordle.analysis import Analysis, analyse, at_once
from solver.wordle.game import Game
from solver.wordle.reading import Reading, changed_tiles, read
from solver.wordle.rules import CLASSIC

Tiles = Sequence[tuple[int, int]]


class BoardsView(View):
    def __init__(
        self,
        page: Page,
        root: Element,
        handlers: Handlers,
        *,
        colour: Callable[[str], None],
        play: Callable[[str], None],
    ) -> None:
        super().__init__(root)
        self._page, self._panel = page, Panel(CLASSIC)
        self._board = BoardView(page, self["board"], handlers)
        self._colourings = ColouringsPart(page, self["colourings"], colour)
        self._results = BoardsResults(page, self["results"], play)
        self._readings: dict[Game, Reading] = {}
        """Of each board as a game alone. A move seldom changes more than one."""
        self._drawn: dict[str, object] = {}
        """What each costly part was last drawn from."""

    @property
    def reading(self) -> Reading:
        """Of the shown board."""
        return self._read(self._panel.game.alone(self._panel.shown))

    def _read(self, alone: Game) -> Reading:
        if alone not in self._readings:
            self._readings[alone] = read(adviser_of(self._page).index, alone)
        return self._readings[alone]

    def looks_wrong(self, panel: Panel) -> bool:
        return bool(notes.trouble(self._read(panel.game.alone(panel.shown))))

    def forget(self) -> None:
        """The words or the running tasks may have changed, so the next drawing starts afresh."""
        self._drawn.clear()
        self._readings.clear()

    def _has_changed(self, part: str, source: object) -> bool:
        before, self._drawn[part] = self._drawn.get(part), source
        return before != source

    def show(self, panel: Panel, unsure: Sequence[Tiles]) -> None:
        self._panel, adviser, game = panel, adviser_of(self._page), panel.game
        lexicon, asking = adviser.lexicon, panel.asking(panel.shown)
        boards = [game.alone(board) for board in range(panel.rules.boards)]
        self._readings = {alone: self._read(alone) for alone in boards}
        reading, waiting = self._readings[boards[panel.shown]], panel.waiting
        hidden = self._page.settings.no_spoilers
        is_whole = not waiting and panel.gap is None
        if self._has_changed("analysis", (game, is_whole)):
            self._analyse(adviser, game, is_whole)
        if self._has_changed("words", (game, panel.shown, asking)):
            self._results.show_board(lexicon, panel.shown + 1, reading, asking is not None)
        if self._has_changed("question", (game, panel.shown, panel.guesses)):
            self._ask(adviser)
        if self._has_changed("rules", panel.rules):
            self.patch(
                games=[_game_link(size, chosen=size == panel.rules.boards) for size in GAMES],
                turns=turn_options(panel.rules.turns, least=panel.rules.boards),
            )
        if self._has_changed("overview", (game, panel.shown, waiting, unsure)):
            glances = (
                glance(lexicon, self._read(alone), n in waiting, no_spoilers=hidden)
                for n, alone in enumerate(boards)
            )
            self.patch(overview=[self._glance(n, seen, bool(unsure[n])) for n, seen in enumerate(glances)])
        self._draw_board(reading, unsure[panel.shown])
        self.patch(
            root={"data-boards": panel.rules.boards, "data-fresh": not panel.guesses},
            turns={"value": str(panel.rules.turns)},
            no_spoilers={"checked": hidden},
            **self._next_step(),
        )

    def _analyse(self, adviser: Adviser, game: Game, is_whole: bool) -> None:
        lexicon = adviser.lexicon

        def drafted(analysis: Analysis) -> None:
            self._results.show_advice(lexicon, analysis, final=False)

        def settled(analysis: Analysis) -> None:
            advice = self._results.show_advice(lexicon, analysis)
            if not self["message"].textContent:
                self._page.say(" ".join(filter(None, [notes.trouble(self.reading), advice])))

        if is_whole and self._page.settings.no_spoilers:
            self._page.tasks.cancel("advice")
            settled(at_once(analyse(adviser, game))._replace(advice=()))
        elif is_whole:
            self._results.clear_advice(expected=game.in_play)
            self._page.tasks.run("advice", analyse(adviser, game), settled, drafted)
        else:
            self._page.tasks.cancel("advice")
            self._results.clear_advice(expected=False)

    def _ask(self, adviser: Adviser) -> None:
        if asked := question(adviser.index, self._panel, no_spoilers=self._page.settings.no_spoilers):
            self._colourings.show(asked.guess, asked.offered, plain=asked.plain, title=asked.title)
            self._page.say(asked.title)
        else:
            self._colourings.show("", [])

    def _draw_board(self, reading: Reading, unsure: Tiles) -> None:
        panel = self._panel
        cells = [turn.cells[panel.shown] for turn in panel.turns]
        asking = panel.asking(panel.shown)
        suspects = changed_tiles(reading.clues, reading.repairs[0].clues) if reading.repairs else []
        look = Look(
            marked=[row for row, cell in enumerate(cells) if cell.marks],
            uncoloured=asking if asking is not None and not cells[asking].marks else None,
            suspects=suspects,
            unsure=unsure,
            ghosts=False,
        )
        self._board.show(panel.as_board(), look)
        self.patch(board={"aria-label": f"Board {panel.shown + 1}"})
        if self._has_changed("scroll", (panel.shown, asking, len(panel.turns))):
            doubted = (row for row, _ in (*suspects, *unsure))
            self._scroll_below(next(doubted, len(panel.turns) - 1) if asking is None else asking)

    def _scroll_below(self, place: int) -> None:
        """So that the row under this one is the last in view."""
        board = self["board"]
        row = board.children[min(place + 1, board.children.length - 1)]
        board.scrollTop = row.offsetTop + row.offsetHeight - board.clientHeight

    def _glance(self, board: int, seen: Glance, unsure: bool) -> dict[str, Content]:
        return {
            "root": {
                "value": str(board),
                "data-board": board + 1,
                "data-state": seen.state,
                "data-doubt": unsure,
                "aria-pressed": str(board == self._panel.shown).lower(),
            },
            "name": f"Board {board + 1}",
            "figure": "Check" if unsure else seen.figure,
            "unit": None if unsure else seen.unit,
            "state": seen.state if seen.state in ("solved", "certain") else None,
        }

    def _next_step(self) -> dict[str, Content]:
        panel = self._panel
        asking, others = panel.asking(panel.shown), [each for each in panel.waiting if each != panel.shown]
        is_tapped = asking is not None and bool(panel.turns[asking].cells[panel.shown].marks)
        done = hint = None
        if is_tapped:
            done = f"Done with board {panel.shown + 1}"
        elif asking is None and others:
            done = f"Colour board {others[0] + 1}"
        elif asking is None and panel.gap is not None:
            hint = f"Finish guess {panel.gap + 1} to get advice."
        is_wanted = asking is not None or bool(done or hint)
        about = f"board {panel.shown}, row {asking}"
        return {"asking": {"hidden": not is_wanted, "data-about": about}, "done": done, "hint": hint}

    def bring_up(self) -> None:
        """The tapped control may have gone, so the focus goes on to what is wanted next, but to no field."""
        js.scrollTo(0, 0)
        wanted = "[data-testid=repair], [data-testid=outcome], [data-testid=done], .finish button"
        visible = (each for each in self.root.querySelectorAll(wanted) if each.offsetParent)
        target = next(visible, None) or self["overview"].querySelector("[aria-pressed=true]")
        target.focus(js.JSON.parse('{"preventScroll": true}'))

    def focus_next_row(self) -> None:
        self._board.focus(min(len(self._panel.guesses), len(self._panel.as_board().rows) - 1))

    def catch_letter(self, event: Any) -> None:
        if (row := self._panel.as_board().next_row) is not None:
            self._board.catch_letter(event, row)


def _game_link(size: int, chosen: bool) -> dict[str, Content]:
    return {
        "root": {"href": f"#/boards/{size}", "aria-current": "true" if chosen else None},
        "name": GAMES[size],
        "size": f"{size} boards",
    }
