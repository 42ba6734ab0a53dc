"""Which games the helper's addresses open: `#/wordle`, `#/boards/4`, `#/letters` and the guide's examples."""

from collections.abc import Callable

from solver.app.advice.hints import taken_format
from solver.app.advice.refused import REFUSED
from solver.app.entry import moves
from solver.app.entry.languages import length_in
from solver.app.entry.open_games import OpenGames, example, fresh_form, switched
from solver.app.entry.placing import SIZES
from solver.app.entry.stored import KNOWN_LETTERS, ONE_BOARD, SEVERAL_BOARDS
from solver.app.entry.upgrades import with_old_doubts
from solver.errors import InputError
from solver.web import address
from solver.web.navigation import lead_back_to
from solver.web.page import Page
from solver.web.play import Play

FORMATS = {"wordle": ONE_BOARD, "boards": SEVERAL_BOARDS, "letters": KNOWN_LETTERS}
_HINTS = {route: taken_format("letters-hints" if route == "letters" else "hints") for route in FORMATS}


class Addresses:
    """Each route has its own games and its own Undo."""

    def __init__(self, page: Page, moved: Callable[[], None], refused: Callable[[str], None]) -> None:
        self._page, self._callbacks = page, (moved, refused)
        self._plays = {
            route: Play(page, form, form.default, moved, refused) for route, form in FORMATS.items()
        }
        self.route, self.play, self.hints_taken = "wordle", self._plays["wordle"], _HINTS["wordle"]

    @property
    def is_example(self) -> bool:
        return self.play is not self._plays[self.route]

    @property
    def has_form(self) -> bool:
        return self.route == "letters"

    def open(self) -> None:
        """`?example=crane:bybbg,speed:bybbb&hard=1` opens a board that is never stored, whole each time."""
        self.route = address.route_name()
        self.play, self.hints_taken, asked = self._plays[self.route], _HINTS[self.route], address.query()
        self.catch_up()
        entry = with_old_doubts(self.play.now.entry, self._page.tab, FORMATS[self.route].name)
        if entry != self.play.now.entry:
            self.play.look(self.play.now._replace(entry=entry))
        if self.route == "boards" and (size := address.last_part()) in map(str, SIZES):
            if int(size) != entry.rules.boards:
                games = switched(self.play.now, entry.rules.length, int(size))
                if entry.blank:
                    self.play.look(games)
                else:
                    self.play.apply(lambda _: games)
        elif self.route == "wordle" and asked.get("example"):
            try:
                self.play = Play(
                    self._page, None, example(asked["example"], "hard" in asked), *self._callbacks
                )
            except InputError as error:
                self._page.notify(f"That example cannot be opened. {error}")

    def catch_up(self) -> bool:
        """Whether another tab or screen has changed the game. Its mode and language follow the settings."""
        if self.is_example:
            return False
        changed = self.play.catch_up()
        self.play.amend(lambda games: games.after(moves.with_hard_mode, self._page.settings.hard))
        now, language = self.play.now, self._page.settings.language
        if now.entry.rules.language != language:
            wanted = switched(now, length_in(language, self._page.device), language=language)
            self.play.amend(lambda games: wanted if games is now else games)
        return changed

    def clear(self) -> None:
        self.play.apply(self._cleared)

    def start_afresh(self) -> None:
        """For a new day. The old game has been put aside, so Undo does not lead back to it."""
        self.play.look(self._cleared(self.play.now))

    def _cleared(self, games: OpenGames) -> OpenGames:
        self._page.boards.forget(REFUSED.name)
        return fresh_form(games, games.entry.rules.length) if self.has_form else games.after(moves.cleared)

    def follow_game(self) -> None:
        """After a move: a paste or Undo may have changed the mode, the language or the number of boards."""
        rules = self.play.now.entry.rules
        lead_back_to("wordle" if self.is_example else self.route)
        if not self.is_example and rules.language != self._page.settings.language:
            self._page.choose_language(rules.language)
        if self.route == "boards":
            address.replace(f"boards/{rules.boards}")
        elif not self.is_example and rules.hard != self._page.settings.hard:
            self._page.change_settings(hard=rules.hard)
