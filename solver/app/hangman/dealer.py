"""The game in play.

All tabs share one stored round, and each move reads it afresh. A round is counted by the guess that ends it,
so a reload or a second tab can neither count it again nor leave it behind.
"""

from random import Random

from solver.app.hangman.library import Library
from solver.app.hangman.log import with_game
from solver.app.hangman.saves import (
    BUILT_IN,
    BUILT_IN_CHECKSUM,
    CHOICES,
    GAME,
    LOG,
    SEEN,
    STREAK,
    Choices,
    Game,
)
from solver.app.saves import Format, Saves
from solver.hangman.letters import ALPHABET, plain
from solver.hangman.progress import stage
from solver.hangman.strategy import Advice
from solver.work import Work

REMEMBERED = 10_000
"""Words of one bank that are kept from returning."""


class Dealer:
    def __init__(self, saves: Saves, library: Library, random: Random, streak: Format[int] = STREAK) -> None:
        self.saves, self._library, self._random, self._streak = saves, library, random, streak

    @property
    def streak(self) -> int:
        return self.saves.load(self._streak)

    @property
    def choices(self) -> Choices:
        return self.saves.load(CHOICES)

    def choose(self, choices: Choices) -> None:
        self.saves.save(CHOICES, choices)

    @property
    def game(self) -> Game | None:
        """None when a word has to be dealt."""
        return self.saves.load(GAME)

    def follow_choices(self) -> None:
        """Only a round with no guess yet gives way to new choices."""
        if (game := self.game) and not game.round.tried and not self.as_chosen(game):
            self._store(None)

    def as_chosen(self, game: Game) -> bool:
        choices = self.choices
        return game.choices == choices and game.bank == self._library.checksum(choices.bank)

    def deal(self) -> Work[bool]:
        """Whether the words have started to come round again."""
        choices = self.choices
        source = yield from stage(self._library.open(choices.bank), 0, 0.1)
        seen = self.saves.load(SEEN).get(source.place, ())
        work = source.deck.draw(self._random, seen, source.category(choices.category), choices.difficulty)
        draw = yield from stage(work, 0.1, 0.9)
        chances = yield from stage(source.odds(draw.round.category), 0.9, 1)
        if self.game is None:  # else another tab has dealt meanwhile
            odds = tuple(round(chances[letter], 4) for letter in ALPHABET)
            self._store(
                Game(draw.round, source.checksum, choices, draw.difficulty or "", odds, clue=draw.clue)
            )
            if draw.restarted:
                self.saves.update(SEEN, lambda seen: {**seen, source.place: draw.seen})
        return draw.restarted

    def guess(self, shown: Game, key: str, time: str) -> Game | None:
        """The game after the guess. None if the key costs nothing, or was meant for another word."""
        game = self.game
        if not game or game.round.answer != shown.round.answer or game.round.guess(key) == game.round:
            return None
        after = game._replace(round=game.round.guess(key))
        if not self._store(after) and after.round.over:
            # The storage is full, and still holds the round as unfinished: a reload would count it again.
            self._store(None)
            self._store(after)
        if not game.round.tried:
            self._remember(game)
        if after.round.over:
            self.saves.update(self._streak, lambda streak: streak + 1 if after.round.won else 0)
            self.saves.update(LOG, lambda log: with_game(log, after, time))
        return after

    def _remember(self, game: Game) -> None:
        """A word counts as seen from its first guess."""
        if place := self._place_of(game):
            word = plain(game.round.answer)
            self.saves.update(SEEN, lambda seen: {**seen, place: (*seen.get(place, ()), word)[-REMEMBERED:]})

    def _place_of(self, game: Game) -> str | None:
        """None if its bank has since been changed or removed."""
        place = BUILT_IN if game.bank == BUILT_IN_CHECKSUM else game.choices.bank
        return place if self._library.checksum(place) == game.bank else None

    def hint(self, game: Game) -> Work[Advice]:
        """The solver is told the bank and the category, as the player is."""
        if place := self._place_of(game):
            source = yield from stage(self._library.open(place), 0, 0.3)
            advice = yield from stage(source.solver.advise(game.round.board, game.round.category), 0.3, 1)
        else:
            advice = yield from self._library.solver.advise(game.round.board)
        if self.game == game:
            self._store(game._replace(hinted=True))
        return advice

    def show_clue(self, shown: Game) -> None:
        if (game := self.game) and game.round.answer == shown.round.answer:
            self._store(game._replace(clue_shown=True))

    def clear(self) -> None:
        """Put away the round, if it is over."""
        if (game := self.game) and game.round.over:
            self._store(None)

    def _store(self, game: Game | None) -> bool:
        return self.saves.save(GAME, game)
