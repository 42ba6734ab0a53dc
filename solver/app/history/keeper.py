"""Follows one board. Its game is kept once, when first complete, and then changes only if the player says."""

from enum import Enum, auto

from solver.app.history.records import WAITING, GameLog, Played
from solver.app.storage.saves import Saves


class Kept(Enum):
    """How the game on the board stands with the history."""

    NO_GAME = auto()
    YES = auto()
    UNSAVED = auto()
    """It is in the history, but the storage refused it."""
    EARLIER = auto()
    """It has just been played, and the very same game was kept on another day."""
    EDITED = auto()
    """It differs from the kept game that it came from, or that has its answer."""
    NO = auto()


class Keeper:
    def __init__(self, log: GameLog, minds_rules: bool = False) -> None:
        """`minds_rules` is for a board whose rules are its game's own, and do not follow a setting."""
        self._log, self._minds_rules = log, minds_rules
        self._game: Played | None = None
        self._saved, self._is_repeat = True, False
        self.record: Played | None = None
        """The kept game that the board shows, or showed before it was edited."""

    def paused(self) -> None:
        """The board is being edited, and holds no finished game just now."""
        self._game = None

    def opened(self, game: Played | None) -> None:
        """The board shows a game that was not played on it just now, so nothing is kept."""
        is_as_left = game and self._game and game.moves == self._game.moves
        self._game, self._is_repeat = game, False
        self.record = (game and self._log.find(game)) or (self.record if is_as_left else None)

    def played(self, game: Played) -> None:
        """After each change that leaves a game with an end or an answer."""
        before, self._game = self._game, game
        if before and (before.moves, before.answer) == (game.moves, game.answer):
            self.record = self.shown_record or self._log.find(game) or self.record  # another tab may keep it
            return
        if same := self._log.find(game):
            self._is_repeat = same.day != game.day and not (self.record and self.record.id == same.id)
            self.record = same
            if game.answer and not same.answer:
                self._saved = self._log.correct(same, same._replace(answer=game.answer))
        elif game.whole and (self.record is None or _leaves_nothing_of(self.record, game)):
            self.record = self._log.of_same_puzzle(game)
            if self.record is None:
                self.keep_as_another()

    @property
    def kept(self) -> Kept:
        game, record = self._game, self.record and self._log.stored(self.record)
        if game and self.shown_record:
            return Kept.EARLIER if self._is_repeat else Kept.YES if self._saved else Kept.UNSAVED
        if not (game and game.whole):
            return Kept.NO_GAME
        return Kept.EDITED if record and record.practice == game.practice else Kept.NO

    @property
    def shown_record(self) -> Played | None:
        """The record, if the board shows it just as it is."""
        game, record = self._game, self.record and self._log.stored(self.record)
        if not (game and record and record.moves == game.moves and game.answer in (None, record.answer)):
            return None
        return None if self._minds_rules and record.rules != game.rules else record

    def keep_as_another(self) -> None:
        if self._game:
            self.record, self._is_repeat = self._game, False
            self._saved = self._log.put(self._game)

    def correct(self) -> None:
        if self._game and self.record:
            self._saved, self._is_repeat = self._log.correct(self.record, self._game), False
            self.record = self._game._replace(id=self.record.id, time=self.record.time)


def hold(boards: Saves, board: str, game: Played | None) -> None:
    """While Remember is off, the finished game on each board waits for it to be turned on."""
    waiting, game = boards.load(WAITING), game if game and game.whole else None
    old = waiting.get(board)
    if (old and (old.moves, old.answer)) == (game and (game.moves, game.answer)):
        return
    if now := {name: each for name, each in {**waiting, board: game}.items() if each}:
        boards.save(WAITING, now)
    else:
        boards.forget(WAITING.name)


def keep_waiting(device: Saves) -> None:
    """A player who finishes a game and then turns Remember on expects to find that game."""
    if waiting := device.load(WAITING):
        for game in sorted(waiting.values(), key=lambda game: game.time):
            Keeper(GameLog(device)).played(game)
        device.forget(WAITING.name)


def _leaves_nothing_of(old: Played, new: Played) -> bool:
    """Whether the new game has wholly taken the old one's place. Many games share their first word."""
    changed = [ours != theirs for ours, theirs in zip(old.guesses, new.guesses, strict=False)]
    same_answer = old.answer is not None and old.answer == new.answer
    return not same_answer and all(changed[1:]) and (changed[0] or len(changed) > 2)
