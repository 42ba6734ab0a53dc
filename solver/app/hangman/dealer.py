"""The game in play.

All tabs share one stored round, and each move reads it afresh. A round is counted by the guess that ends it,
so a reload or a second tab can neither count it again nor leave it behind.
"""

from random import Random

from solver.app.hangman.lesson import (
    LESSONS,
    LONG_LIST_SET,
    TOPIC_SET,
    WHOLE_UP_TO,
    Lesson,
    Word,
    lesson_key,
    new_lesson,
    with_lesson,
)
from solver.app.hangman.library import Library, OpenBank
from solver.app.hangman.log import with_game
from solver.app.hangman.saves import (
    BUILT_IN,
    BUILT_IN_CHECKSUM,
    CHOICES,
    GAME,
    LOG,
    SEEN,
    SHARED,
    STREAK,
    Choices,
    Game,
)
from solver.app.hangman.score import SCORE, TEAMS, Teams, stars_left
from solver.app.hangman.topics import TOPICS, Topics
from solver.app.storage.saves import Format, Saves
from solver.hangman.draw import Draw, unseen
from solver.hangman.letters import ALPHABET, plain
from solver.hangman.round import Round
from solver.work import Work, between

REMEMBERED = 10_000
"""Words of one bank that are kept from returning."""


class Dealer:
    def __init__(
        self,
        saves: Saves,
        library: Library,
        random: Random,
        streak: Format[int] = STREAK,
        topics: Topics | None = None,
    ) -> None:
        self.saves, self._library, self._random, self._streak = saves, library, random, streak
        self._topics = topics

    @property
    def streak(self) -> int:
        return self.saves.load(self._streak)

    @property
    def best_streak(self) -> int:
        return max(self.saves.load(SCORE).best_streak, self.streak)

    @property
    def teams(self) -> Teams | None:
        return self.saves.load(TEAMS)

    def play_in_teams(self, *, on: bool) -> None:
        self._store_teams(Teams() if on else None)

    def _store_teams(self, teams: Teams | None) -> None:
        self.saves.save(TEAMS, teams)

    def open(self, place: str) -> Work[OpenBank]:
        return self._topics.open(place) if self._topics and place in TOPICS else self._library.open(place)

    def _checksum(self, place: str) -> str:
        return place if place in TOPICS else self._library.checksum(place)

    def title(self, game: Game | None) -> str:
        """The name of the game's list, or with no game of the chosen one. The built-in bank has none."""
        place = (game.choices if game else self.choices).bank
        if place == SHARED and self._library.shared:
            return self._library.shared.name
        return TOPICS[place].name if place in TOPICS else self._library.kept.names.get(place, "")

    def lesson(self, game: Game | None) -> Lesson | None:
        """The one that the game belongs to, or with no game that of the choices."""
        lesson = self.saves.load(LESSONS).get(self._key(game))
        if not (lesson and game):
            return lesson
        place = lesson.done - game.round.over
        belongs = (
            0 <= place < len(lesson.order) and lesson.words[lesson.order[place]].answer == game.round.answer
        )
        return lesson if belongs else None

    def _key(self, game: Game | None) -> str:
        choices = self.choices
        return (
            lesson_key(game.bank, game.choices) if game else lesson_key(self._checksum(choices.bank), choices)
        )

    def _keep(self, key: str, lesson: Lesson) -> None:
        self.saves.update(LESSONS, lambda lessons: with_lesson(lessons, key, lesson))

    def try_missed_again(self) -> None:
        if not self.game and (lesson := self.lesson(None)):
            self._keep(self._key(None), lesson.another_try())

    def hints(self, game: Game) -> str:
        """The letters that hints have given. A round from an earlier release does not say which."""
        return (self.saves.load(SCORE).hints or "?") if game.hinted else ""

    def stars(self, game: Game) -> int:
        return stars_left(game.round, len(self.hints(game)))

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
        """Only a round with no guess or hint yet gives way to new choices."""
        if (game := self.game) and not (game.round.tried or game.hinted) and not self.as_chosen(game):
            self._store(None)

    def as_chosen(self, game: Game) -> bool:
        choices = self.choices
        return game.choices == choices and game.bank == self._checksum(choices.bank)

    def deal(self) -> Work[bool]:
        """Whether the words have started to come round again. After a finished lesson, a new one starts."""
        choices, key, before = self.choices, self._key(None), self.lesson(None)
        source = yield from between(0, 0.1, self.open(choices.bank))
        seen = self.saves.load(SEEN).get(source.place, ())
        if source.checksum == BUILT_IN_CHECKSUM:
            work = source.deck.draw(self._random, seen, source.category(choices.category), choices.difficulty)
            draw, lesson = (yield from between(0.1, 0.9, work)), None
        else:
            draw, lesson = yield from between(0.1, 0.9, self._draw_from_list(source, choices, seen, before))
        chances = yield from between(0.9, 1, source.odds(draw.round.category))
        if self.game is None and self.lesson(None) == before:  # else another tab has moved on meanwhile
            odds = tuple(round(chances[letter], 4) for letter in ALPHABET)
            game = Game(draw.round, source.checksum, choices, draw.difficulty or "", odds, clue=draw.clue)
            if lesson and lesson != before:
                self._keep(key, lesson)
                self.play_in_teams(on=bool(self.teams))
            topic = TOPICS.get(source.place)
            self._store(game._replace(clue_shown=bool(topic and topic.opens_with_clue)))
            if draw.seen != seen:
                self.saves.update(SEEN, lambda seen: {**seen, source.place: draw.seen})
        return draw.restarted

    def _draw_from_list(
        self, source: OpenBank, choices: Choices, seen: tuple[str, ...], lesson: Lesson | None
    ) -> Work[tuple[Draw, Lesson | None]]:
        """A list of one word makes no lesson."""
        difficulty, pool = yield from source.deck.pool(source.category(choices.category), choices.difficulty)
        restarted = False
        if not lesson or lesson.finished:
            if source.place in TOPICS or len(pool) > WHOLE_UP_TO:
                pool, kept = yield from between(1, 1, unseen(pool, seen))
                size = TOPIC_SET if source.place in TOPICS else LONG_LIST_SET
                restarted, seen = len(kept) < len(seen), tuple(kept)
            else:
                size, again = len(pool), {entry.word for entry in pool}
                seen = tuple(word for word in seen if word not in again)
            drawn = {entry.word: entry for entry in self._random.sample(pool, min(size, len(pool)))}.values()
            lesson = new_lesson(
                [Word(each.spelling, each.category, source.bank.clue(each)) for each in drawn]
            )
        word = lesson.next
        draw = Draw(Round(word.answer, word.category), word.clue, seen, difficulty, restarted)
        return draw, lesson if len(lesson.words) > 1 else None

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
        if teams := self.teams:
            self._store_teams(teams.after(after.round))
        if after.round.over:
            self._count(after, self.lesson(game), time)
        return after

    def _count(self, game: Game, lesson: Lesson | None, time: str) -> None:
        won, stars = game.round.won, self.stars(game)
        best = max(self.best_streak, self.saves.update(self._streak, lambda streak: streak + 1 if won else 0))
        self.saves.update(SCORE, lambda score: score._replace(stars=score.stars + stars, best_streak=best))
        self.saves.update(LOG, lambda log: with_game(log, game, time))
        if lesson:
            self._keep(self._key(game), lesson.after(won=won, stars=stars))

    def _remember(self, game: Game) -> None:
        """A word counts as seen from its first guess."""
        if place := self._place_of(game):
            word = plain(game.round.answer)
            self.saves.update(SEEN, lambda seen: {**seen, place: (*seen.get(place, ()), word)[-REMEMBERED:]})

    def _place_of(self, game: Game) -> str | None:
        """None if its bank has since been changed or removed."""
        place = BUILT_IN if game.bank == BUILT_IN_CHECKSUM else game.choices.bank
        return place if self._checksum(place) == game.bank else None

    def open_hint(self, game: Game) -> str:
        """A letter that a hint has given and that has not been played, if any."""
        return next(
            (each for each in self.hints(game) if each in ALPHABET and each not in game.round.tried), ""
        )

    def hint(self, game: Game) -> Work[str]:
        """The solver's best letter of those in the word, for a star. Empty if no star is left."""
        if (given := self.open_hint(game)) or not self.stars(game):
            return given
        if place := self._place_of(game):
            source = yield from between(0, 0.3, self.open(place))
            advice = yield from between(0.3, 1, source.solver.advise(game.round.board, game.round.category))
        else:
            advice = yield from self._library.solver.advise(game.round.board)
        ranked = [*(letter for letter, _ in advice.letters), *game.round.board.untried]
        letter = next(letter for letter in ranked if letter in plain(game.round.answer))
        if self.game == game:
            self.saves.update(SCORE, lambda score: score._replace(hints=self.hints(game) + letter))
            self._store(game._replace(hinted=True))
        return letter

    def show_clue(self, shown: Game) -> None:
        if (game := self.game) and game.round.answer == shown.round.answer:
            self._store(game._replace(clue_shown=True))

    def clear(self) -> None:
        """Put away the round, if it is over."""
        if (game := self.game) and game.round.over:
            self._store(None)

    def _store(self, game: Game | None) -> bool:
        return self.saves.save(GAME, game)
