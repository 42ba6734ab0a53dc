"""All of one player's game as a value: the device's own, or that of a pupils' link.

A round is counted in the write that ends it, so a reload or a second tab cannot count it again.
"""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

from solver.app.hangman import saves
from solver.app.hangman.lesson import Count, Lesson, stars_left, with_lesson
from solver.app.hangman.saves import SHARED, Choices, EarlierTeams, Game, Logged, Look, Score, Seen
from solver.app.lists.shelf import checksum
from solver.app.page import Page
from solver.app.storage.codec import encode
from solver.app.storage.slots import Format, Place
from solver.banks.link import is_shared

MOST_SEEN = 10_000
"""Words of one list that are kept from returning."""
MOST_LOGGED = 200
MOST_LINKS = 50


class Player(NamedTuple):
    choices: Choices = Choices()
    game: Game | None = None
    """None when a word has to be dealt, or a lesson's results are shown."""
    lessons: Mapping[str, Lesson] = saves.LESSONS.default
    seen: Seen = saves.SEEN.default
    log: tuple[Logged, ...] = ()
    score: Score = Score()
    look: Look = Look()
    earlier_teams: EarlierTeams | None = None
    streak: Count | None = None
    """None until a round has ended."""

    @property
    def best_streak(self) -> int:
        return max(self.score.best_streak, self.streak or 0)

    def lesson(self, choices: Choices) -> Lesson:
        return self.lessons.get(choices.lesson_key, Lesson())

    def with_lesson(self, choices: Choices, lesson: Lesson) -> "Player":
        if lesson == self.lesson(choices):
            return self
        return self._replace(lessons=with_lesson(self.lessons, choices.lesson_key, lesson))

    def guessed(self, key: str, now: datetime) -> "Player":
        """A key that costs nothing changes nothing. A word counts as seen from its first guess."""
        if not (before := self.game) or (state := before.round.guess(key)) == before.round:
            return self
        game, lesson, word = before._replace(tried=state.tried), self.lesson(before.choices), state.word
        player, identity = self._replace(game=game), game.choices.bank
        if not before.tried:
            seen = (*self.seen.get(identity, ()), word)[-MOST_SEEN:]
            player = player._replace(seen={**self.seen, identity: seen})
        if self.look.teams:
            lesson = lesson._replace(picks=(*lesson.picks, word.count(state.tried[-1])))
        if state.over:
            stars = 0 if lesson.is_another_try(before.round) else stars_left(state, game.hints)
            lesson = lesson.after(won=state.won, stars=stars) if lesson.word_of(before.round) else lesson
            player = player._counted(game, stars, now)
        return player.with_lesson(game.choices, lesson)

    def _counted(self, game: Game, stars: int, now: datetime) -> "Player":
        streak = (self.streak or 0) + 1 if game.round.won else 0
        time, odds = f"{now.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}", game.odds[game.letters.index(game.tried[0])]
        logged = Logged(*game[:3], time, bool(game.hints), odds, max(game.odds), game.letters)
        score = Score(self.score.stars + stars, max(self.best_streak, streak))
        return self._replace(streak=streak, score=score, log=(*self.log, logged)[-MOST_LOGGED:])


class LastLink(NamedTuple):
    """The pupils' link that a tab opened last."""

    query: str = ""
    name: str = ""


_ON_DEVICE: tuple[Format[Any], ...] = (
    *(saves.CHOICES, saves.GAME, saves.LESSONS, saves.SEEN, saves.LOG),
    *(saves.SCORE, saves.LOOK, saves.EARLIER_TEAMS, saves.STREAK),
)
"""One for each field of a player."""
_EARLIER_LINK = Format("hangman-link", str, "", Place.TAB)
_OF_EARLIER_LINK: tuple[Format[Any], ...] = (
    *(Format(each.name, each.kind, each.default, Place.TAB, each.upgrades) for each in _ON_DEVICE[:-1]),
    Format("hangman-link-streak", Count, None, Place.TAB),
)
"""A tab once held the game of one link only, under the device's names."""


def _links_from_1(data: Any) -> Any:
    """Each link had the texts of a storage of its own."""

    def player(texts: Any) -> Player:
        return Player._make(
            form.read(json.loads(texts[form.name])) if form.name in texts else form.default
            for form in _OF_EARLIER_LINK
        )

    return {stamp: encode(Player, player(texts)) for stamp, texts in data.items()}


_TAB_LINKS = Format[Mapping[str, Player]]("hangman-links", dict[str, Player], {}, Place.TAB, (_links_from_1,))
LINKS = Format[Mapping[str, Player]]("hangman-pupils", dict[str, Player], {})
"""By each link's checksum, with the latest last."""
LAST_LINK = Format("hangman-last-link", LastLink, LastLink(), Place.TAB)


def is_pupil(page: Page) -> bool:
    return page.address.route == "hangman" and is_shared(page.address.text)


def player_of(page: Page) -> Player:
    if not is_pupil(page):
        return _up_to_date(Player._make(page[form] for form in _ON_DEVICE))
    player = page[LINKS].get(checksum(page.address.text), Player())
    return _up_to_date(player if player.choices.bank == SHARED else player._replace(choices=Choices(SHARED)))


def with_player(page: Page, player: Player) -> Page:
    if is_pupil(page):
        return _with_link(page, checksum(page.address.text), player)
    for form, value in zip(_ON_DEVICE, player, strict=True):
        page = page.put(form, value)
    return page


def with_earlier_link(page: Page) -> Page:
    """The games that an earlier release left in this tab join those on the device."""
    page = page.put(LINKS, {**page[_TAB_LINKS], **page[LINKS]}).put(_TAB_LINKS, {})
    if not (stamp := page[_EARLIER_LINK]):
        return page
    page = _with_link(page, stamp, Player._make(page[form] for form in _OF_EARLIER_LINK))
    for form in (_EARLIER_LINK, *_OF_EARLIER_LINK):
        page = page.put(form, form.default)
    return page


def _with_link(page: Page, stamp: str, player: Player) -> Page:
    others = [each for each in page[LINKS].items() if each[0] != stamp]
    return page.put(LINKS, dict([*others, (stamp, player)][-MOST_LINKS:]))


def _up_to_date(player: Player) -> Player:
    """An earlier release's hints go into their game, and its teams into their lesson."""
    game = player.game
    if hints := player.score.hints:
        game = game._replace(hints=hints) if game and game.hints == saves.UNKNOWN_HINT else game
        player = player._replace(game=game, score=player.score._replace(hints=""))
    if teams := player.earlier_teams:
        choices = game.choices if game else player.choices
        lesson = player.lesson(choices)._replace(picks=(*teams.points, *[0] * teams.turn))
        player = player._replace(earlier_teams=None, look=player.look._replace(teams=True))
        player = player.with_lesson(choices, lesson)
    return player
