"""The remembered games, and the player's progress."""

from collections.abc import Generator

from solver.app.advice.names import GAMES
from solver.app.history import export
from solver.app.history.keeper import keep_waiting
from solver.app.history.progress import Progress, day_of, kind_of, progress, result_of, scores_of
from solver.app.history.records import GameLog, Played
from solver.app.remembering import erase_history
from solver.app.review.verdicts import AnyReview, reviewing
from solver.app.train import exported as train
from solver.app.wording import counted
from solver.errors import InputError
from solver.language import capitals
from solver.web.component import Screen
from solver.web.page import Page
from solver.web.parts.confirm import ConfirmPart
from solver.web.parts.remember import RememberPart, set_remembering
from solver.web.parts.transfer import download, read_chosen
from solver.web.view import Content, Element, markup
from solver.web.wordle.history.charts import ProgressPart
from solver.web.wordle.to_review import open_review
from solver.web.wordle.words import adviser_for_review, is_loaded, when_loaded
from solver.work import Drafts

ALL = "All games"
PAGE, ROWS_AT_ONCE = 20, 5
NONE_YET = "No games yet. Finish one anywhere in Cluewise, and it will be here."
NOT_REMEMBERING = "Turn on Remember to keep your games here, and see how you are getting on."
NOT_STORED = "The storage is full or blocked, so that change lasts only until you leave."


def build(page: Page) -> Screen:
    return HistoryScreen(page, markup("wordle/history/screen"))


class HistoryScreen(Screen):
    EVENTS = ("click", "input", "change")

    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._log = GameLog(page.device)
        self._progress = ProgressPart(page, self["progress"])
        self._remember = RememberPart(page, self["remember"], changed=self._start)
        self._erase = ConfirmPart(page, self["erase"], "Erase all…", "Yes, erase every game", self._erase_all)
        self._games: list[Played] = []
        self._rows: list[Played] = []
        self._deleted: dict[str, Played] = {}
        """They keep their rows, with Undo, until the screen is opened again."""
        self._kind, self._most = ALL, PAGE

    def show(self) -> None:
        self._remember.show()
        self._erase.show()
        self._most = PAGE
        self.patch(message=None)
        self._start()

    def refresh(self) -> None:
        self._remember.show()
        self._load()

    def _start(self) -> None:
        keep_waiting(self.page.device)
        self._deleted.clear()
        self.page.tasks.cancel("score")
        self._load()

    def _load(self) -> None:
        self.page.tasks.run("history", self._drawing(), self._score_next)

    def _drawing(self) -> Generator[None, None, list[Played]]:
        """Returns the games that still lack their scores."""
        games = self._games = yield from self._log.games()
        yield
        kinds = list(map(kind_of, games))
        self._kind = self._kind if self._kind in kinds else ALL
        chosen = [game for game, kind in zip(games, kinds, strict=True) if self._kind in (ALL, kind)]
        summary = (yield from progress(chosen)) if chosen else None
        self._draw_summary(summary, sorted(set(kinds)))
        yield
        deleted = [game for game in self._deleted.values() if not self._log.stored(game)]
        listed = sorted([*chosen[: self._most], *deleted], key=lambda game: game.order, reverse=True)
        yield from self._draw_rows(listed[: self._most], hidden=len(chosen) + len(deleted) - self._most)
        unscored = (game for game in games if not game.scores and game.rules.language.built_in)
        return [game for game in unscored if game.answer or game.rules.boards > 1]

    def _draw_summary(self, summary: Progress | None, kinds: list[str]) -> None:
        options = [{"root": kind} for kind in (ALL, *kinds)]
        self.patch(
            top=summary is not None,
            headline=summary.headline if summary else None,
            kinds={"hidden": len(kinds) < 2, "items": options, "value": self._kind},
            empty=None if summary else NONE_YET if self.page.settings.remember else NOT_REMEMBERING,
            progress=summary is not None,
            paused=summary is not None and not self.page.settings.remember,
            pick="Import" if self.page.settings.remember else "Import and remember",
            export=summary is not None or train.has_any(self.page.device, self.page.boards),
            erase=summary is not None,
        )
        if summary:
            self._progress.show(summary)

    def _draw_rows(self, games: list[Played], hidden: int) -> Generator[None, None, None]:
        """New rows are built a few at a time. The list and `_rows` agree at every pause."""
        for count in range(min(len(self._rows), len(games)), len(games) + ROWS_AT_ONCE, ROWS_AT_ONCE):
            self._rows = games[:count]
            rows = [self._row(place, game) for place, game in enumerate(self._rows)]
            self.patch(list=bool(games), games=rows)
            yield
        self.patch(more=f"Show more ({hidden:,} left)" if hidden > 0 else None)

    def _row(self, place: int, game: Played) -> dict[str, Content]:
        answer, gone = capitals(game.answer or ""), game.id in self._deleted
        answer = GAMES[game.rules.boards] if game.rules.boards > 1 else answer
        name = f"{answer or 'the lost game'} of {day_of(game)}"
        scores = f"Skill {game.scores.skill} · Luck {game.scores.luck}" if game.scores else ""
        notes = {
            "hard mode": game.rules.hard,
            "practice": game.practice,
            "finished elsewhere": not game.whole,
        }
        return {
            "root": {"data-place": place},
            "open": {"hidden": gone, "data-word": game.answer},
            "answer": answer or "?",
            "result": result_of(game),
            "day": " · ".join([day_of(game), *filter(notes.get, notes)]),
            "scores": scores if answer else "Add the answer",
            "delete": {"hidden": gone, "aria-label": f"Delete {name}"},
            "gone": gone,
            "deleted": f"Deleted {name}." if gone else None,
        }

    def _score_next(self, waiting: list[Played]) -> None:
        """Review one game, the newest first. Drawing its scores leads on to the next."""
        self.patch(scoring=f"Reviewing {counted(len(waiting), 'game')}…" if waiting else None)
        if not waiting or not self.root.isConnected:
            return
        game = waiting[0]
        if not is_loaded(game.rules.length, game.rules.language):
            when_loaded(self.page, game.rules.length, self._load, language=game.rules.language)
            return

        def scored(done: AnyReview) -> None:
            self._log.put_scores(game, scores_of(done))
            self._load()

        def work() -> Drafts[AnyReview]:
            adviser = yield from adviser_for_review(self.page, game)
            return (yield from reviewing(adviser, game.game, game.answer))

        self.page.tasks.run("score", work(), scored)

    def _game_at(self, button: Element) -> Played:
        return self._rows[int(button.closest("li").getAttribute("data-place"))]

    def on_open(self, button: Element, _event: object) -> None:
        game = self._game_at(button)
        open_review(self.page, game.game, game.answer, game.practice)

    def on_delete(self, button: Element, _event: object) -> None:
        game = self._game_at(button)
        self._deleted[game.id] = game
        self._changed_row(button, saved=self._log.remove(game), focus="restore")
        self.page.say("Deleted. Undo brings it back.")

    def on_restore(self, button: Element, _event: object) -> None:
        game = self._game_at(button)
        self._deleted.pop(game.id, None)
        self._changed_row(button, saved=self._log.put(game), focus="open")

    def _changed_row(self, button: Element, saved: bool, focus: str) -> None:
        self.patch(games=[self._row(place, game) for place, game in enumerate(self._rows)])
        button.closest("li").querySelector(f"[data-ref={focus}]").focus()
        if not saved:
            self.page.notify(NOT_STORED)
        self._load()

    def on_more(self, *_: object) -> None:
        self._most += PAGE
        self._load()

    def on_kind(self, select: Element, _event: object) -> None:
        self._kind, self._most = select.value, PAGE
        self._deleted.clear()
        self._load()

    def _erase_all(self) -> None:
        erase_history(self.page.device)
        self.show()
        self["pick"].focus()
        self.tell("The remembered games are erased.")

    def on_export(self, *_: object) -> None:
        text = export.exported(self._games, train.written(self.page.device, self.page.boards))
        self.page.tasks.run("export", download(export.NAME, text), self.tell)

    def on_pick(self, *_: object) -> None:
        self["file"].click()

    def on_import(self, field: Element, _event: object) -> None:
        read_chosen(self, field, export.MOST_BYTES, export.TOO_LARGE, self._import)

    def _import(self, data: bytes, _name: str) -> None:
        """It goes on if the player leaves the screen, and then reports at the top of the page."""

        def done(message: str) -> None:
            if not self.page.settings.remember:
                set_remembering(self.page, remember=True)
                self._remember.show()
                message += " Remembering is now on."
            if self.root.isConnected:
                self._start()
                self.tell(message)
            else:
                self.page.notify(message)

        def failed(error: Exception) -> None:
            if isinstance(error, InputError) and self.root.isConnected:
                self.tell(str(error))
            else:
                self.page.report(error)

        work = export.imported(
            self._log, data, lambda part: train.merged(self.page.device, self.page.boards, part)
        )
        self.page.tasks.run("import", work, done, on_error=failed, lasting=True)
