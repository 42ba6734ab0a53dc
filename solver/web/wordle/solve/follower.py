"""Keeps the results in step with the game. This is the page's only caller of `analyse`."""

from collections.abc import Callable

from solver.app.advice.standing import Standing
from solver.app.entry.rows import Tile
from solver.web.page import Page
from solver.web.wordle.parts.word_check import WordCheckPart
from solver.web.wordle.solve.results import ResultsPart
from solver.wordle.adviser import Adviser
from solver.wordle.analysis import Analysis, analyse, at_once, until_unrated
from solver.wordle.game import Game
from solver.wordle.reading import NO_READING, changed_tiles
from solver.work import Drafts


class AdviceFollower:
    def __init__(self, page: Page, results: ResultsPart, settled: Callable[[str], None]) -> None:
        """`settled` gets what there is to speak, once the advice is final."""
        self._page, self._results, self._settled = page, results, settled
        self._check = WordCheckPart(page, results["check"])
        self.analysis, self._is_final = Analysis(Game(), (NO_READING,)), True
        self.standing: Standing | None = None
        self._searched: object = None
        self._rest: Drafts[Analysis] | None = None

    def forget(self) -> None:
        """The words, the settings or the running tasks may have changed."""
        self.standing = self._searched = self._rest = None
        self._page.tasks.cancel("advice")

    def follow(self, adviser: Adviser, now: Standing) -> None:
        """Looking at another board leaves the search running."""
        if now == self.standing:
            return
        self.standing, hidden = now, self._page.settings.no_spoilers
        wanted = now.advised and not hidden
        if (adviser, now.game, now.suspect, wanted) != self._searched:
            self._searched = adviser, now.game, now.suspect, wanted
            self._search(adviser, now, wanted)
        self._results.show(adviser.lexicon, now, self.analysis)
        reading, rated = self.analysis.readings[now.board], now.game.rules.boards == 1
        self._check.follow(adviser, reading, now.rows, as_guess=hidden and rated, rated=rated)
        self._draw(self.analysis, self._is_final)

    def rate(self) -> None:
        """Figures that take long are found only when the player asks why."""
        if self._rest and self.analysis.unrated:
            rest, self._rest = self._rest, None
            self._page.tasks.run("advice", rest, lambda done: self._draw(done, final=True))

    def suspects(self, repair: int = 0) -> list[Tile]:
        """The shown board's tiles that this repair would change."""
        now = self.standing
        if not (now and now.settled and (reading := self.analysis.readings[now.board]).repairs):
            return []
        return [
            (now.rows[clue] - 1, col)
            for clue, col in changed_tiles(reading.clues, reading.repairs[repair].clues)
        ]

    def _search(self, adviser: Adviser, now: Standing, wanted: bool) -> None:
        work = self._rest = analyse(adviser, now.game, *now.suspect)
        first = at_once(work)
        self.analysis, self._is_final = (
            first if wanted else first._replace(advice=()),
            first.final or not wanted,
        )
        self._page.tasks.cancel("advice")
        if not self._is_final:
            self._page.tasks.run(
                "advice", until_unrated(work), lambda done: self._draw(done, final=True), self._draw
            )

    def _draw(self, analysis: Analysis, final: bool = False) -> None:
        self.analysis, self._is_final = analysis, final
        spoken = self._results.show_advice(analysis, final)
        if final:
            self._settled(spoken)
