"""The game in play.

All tabs share one stored round, and each move reads it afresh. A round is counted by the guess that ends it,
so a reload or a second tab can neither count it again nor leave it behind.
"""

from random import Random

from solver.app.hangman.library import Library
from solver.app.hangman.log import with_game
from solver.app.hangman.saves import BUILT_IN, CHOICES, GAME, LOG, SEEN, STREAK, Choices, Game
from solver.app.saves import Shelf
from solver.hangman.letters import ALPHABET
from solver.hangman.progress import stage
from solver.hangman.strategy import Advice
from solver.work import Work

REMEMBERED = 10_000
"""Words of one bank that are kept from returning."""


class Table:
    def __init__(self, shelf: Shelf, library: Library, random: Random) -> None:
        self._shelf, self._library, self._random = shelf, library, random

    @property
    def streak(self) -> int:
        return self._shelf.load(STREAK)

    @property
    def choices(self) -> Choices:
        return self._shelf.load(CHOICES)

    def choose(self, choices: Choices) -> None:
        self._shelf.save(CHOICES, choices)

    @property
    def game(self) -> Game | None:
        """None when a word has to be dealt."""
        return self._shelf.load(GAME)

    def follow_choices(self) -> None:
        """Only a round with no guess yet gives way to new choices."""
        if (game := self.game) and not game.round.tried and not self.as_chosen(game):
            self._keep(None)

    def as_chosen(self, game: Game) -> bool:
        choices = self.choices
        return game.choices == choices and game.bank == self._library.checksum(choices.own)

    def deal(self) -> Work[bool]:
        """Whether the words have started to come round again."""
        choices = self.choices
        source = yield from stage(self._library.open(choices.own), 0, 0.1)
        pile = "built_in" if source.checksum == BUILT_IN else "own"
        seen = getattr(self._shelf.load(SEEN), pile)
        work = source.deck.draw(self._random, seen, source.category(choices.category), choices.difficulty)
        draw = yield from stage(work, 0.1, 0.9)
        chances = yield from stage(source.odds(draw.round.category), 0.9, 1)
        if self.game is None:  # else another tab has dealt meanwhile
            odds = tuple(round(chances[letter], 4) for letter in ALPHABET)
            self._keep(Game(draw.round, source.checksum, choices, draw.difficulty or "", odds))
            self._shelf.update(SEEN, lambda seen: seen._replace(**{pile: draw.seen[-REMEMBERED:]}))
        return draw.restarted

    def guess(self, shown: Game, key: str, time: str) -> Game | None:
        """The game after the guess. None if the key costs nothing, or was meant for another word."""
        game = self.game
        if not game or game.round.answer != shown.round.answer or game.round.guess(key) == game.round:
            return None
        after = game._replace(round=game.round.guess(key))
        self._keep(after)
        if after.round.over:
            self._shelf.update(STREAK, lambda streak: streak + 1 if after.round.won else 0)
            self._shelf.update(LOG, lambda log: with_game(log, after, time))
        return after

    def hint(self, game: Game) -> Work[Advice]:
        """The solver is told the bank and the category, as the player is."""
        library, own = self._library, game.bank != BUILT_IN
        if library.checksum(own) == game.bank:
            source = yield from stage(library.open(own), 0, 0.3)
            advice = yield from stage(source.solver.advise(game.round.board, game.round.category), 0.3, 1)
        else:
            advice = yield from library.solver.advise(game.round.board)
        if self.game == game:
            self._keep(game._replace(hinted=True))
        return advice

    def clear(self) -> None:
        """Put away the round, if it is over."""
        if (game := self.game) and game.round.over:
            self._keep(None)

    def _keep(self, game: Game | None) -> None:
        self._shelf.save(GAME, game)
