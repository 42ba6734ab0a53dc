"""The moves of the game."""

from typing import Any

from solver.app.browser import Key
from solver.app.hangman import commentary
from solver.app.hangman.dealing import chosen, finding_hint, following_choices, in_play
from solver.app.hangman.lesson import Lesson, stars_left
from solver.app.hangman.library import meaning
from solver.app.hangman.list_store import find_list
from solver.app.hangman.player import LAST_LINK, LastLink, Player, player_of, with_player
from solver.app.hangman.saves import ASIDE, Choices, Game
from solver.app.hangman.wording import spelled
from solver.app.jobs import Task
from solver.app.page import Move, Page
from solver.app.storage.slots import Passing
from solver.messages import _

RIGHT, WRONG, WON, LOST = (659, 880), (196,), (523, 659, 784, 1047), (392, 330, 262)
"""Tunes, in hertz."""

JUST_ENDED = Passing[Game | None](None)
"""The round that was ended on this screen, which is then celebrated or gradually revealed."""


def stars_of(player: Player, game: Game) -> int | None:
    """None on another try, which earns none."""
    is_again = player.lesson(game.choices).is_another_try(game.round)
    return None if is_again else stars_left(game.round, game.hints)


def meaning_of(page: Page, game: Game) -> str:
    return game.clue or (meaning(page, game.round) if game.language == "en" else "")


def key_pressed(page: Page, key: Key) -> Page | None:
    """A letter is taken even from a menu, which would otherwise jump to the choice that starts with it."""
    is_typing = key.tag == "input" and page.focused.is_field
    is_letter = len(key.name) == 1 and key.name.isalpha() and not key.command
    return guessed(page, key.name) if is_letter and not is_typing else None


def guessed(page: Page, key: str) -> Page:
    before = player_of(page)
    player = before.guessed(key, page.now)
    if player is before or not (game := player.game):
        return page
    page, state = with_player(page, player).stop("hint"), game.round
    if player.look.sound:
        tune = WON if state.won else LOST if state.lost else RIGHT if state.tried[-1] in state.word else WRONG
        page = page.then(lambda browser: browser.play_notes(tune))
    if not state.over:
        return page.say(f"{commentary.status_line(player, game)} {spelled(state.shown)}.")
    ending = commentary.ending_line(state, stars_of(player, game))
    page = page.say(f"{ending} {meaning_of(page, game)}".strip())
    if state.lost and page.device.wants_no_motion:
        return page.focus("onward")
    return page.put(JUST_ENDED, game).focus("onward") if state.won else page.put(JUST_ENDED, game)


def hint_asked(page: Page) -> Page:
    """A new hint costs a star."""
    player = player_of(page)
    if not (game := player.game) or game.round.over:
        return page
    if game.open_hint:
        return page.say(commentary.status_line(player, game))
    if not stars_left(game.round, game.hints):
        return page.tell(_("A hint costs a star, and you have none left for this word."))

    def given(page: Page, letter: str) -> Page | None:
        if (player := player_of(page)).game != game:
            return None
        hinted = game._replace(hints=game.hints + letter)
        return with_player(page, player._replace(game=hinted)).say(commentary.status_line(player, hinted))

    def finding() -> Task[Move]:
        letter = yield from finding_hint(page, game, find_list(page, game.choices.bank))
        return lambda page: given(page, letter)

    return page.start("hint", finding())


def clue_asked(page: Page) -> Page:
    player = player_of(page)
    if not (game := player.game) or game.round.over:
        return page
    player = player._replace(game=game._replace(clue_shown=True))
    return with_player(page, player).say(commentary.clue_line(game))


def went_on(page: Page) -> Page:
    """From a round that is over, to the next word or to the lesson's results."""
    player = _put_away(player_of(page))
    is_finished = player.lesson(in_play(page, player)).finished
    return with_player(page, player).focus("results" if is_finished else "word")


def _put_away(player: Player) -> Player:
    return player._replace(game=None) if player.game and player.game.round.over else player


def tried_again(page: Page) -> Page:
    player = player_of(page)
    choices = chosen(page, player)
    return with_player(page, player.with_lesson(choices, player.lesson(choices).another_try())).focus("word")


def restarted(page: Page) -> Page:
    player = player_of(page)
    return with_player(page, player.with_lesson(chosen(page, player), Lesson())).focus("word")


def left_link(page: Page) -> Page:
    return page.put(LAST_LINK, LastLink()).go("hangman")


def list_chosen(page: Page, identity: str) -> Page:
    """The whole list is chosen, whatever the last list was narrowed to."""
    return _with_choices(page, Choices(identity))


def list_played(page: Page, identity: str) -> Page:
    """The list is played at once. A round that was begun on another waits until that is played again."""
    player = _put_away(player_of(page))
    if (game := player.game) and game.is_begun and game.choices != Choices(identity):
        page = page.put(ASIDE, {**page[ASIDE], game.choices.lesson_key: game})
        player = player._replace(game=None)
    return list_chosen(with_player(page, player), identity)


def resumed(page: Page) -> Page:
    player = player_of(page)
    if player.game or not (game := page[ASIDE].get(key := player.choices.lesson_key)):
        return page
    page = page.put(ASIDE, {other: each for other, each in page[ASIDE].items() if other != key})
    return with_player(page, player._replace(game=game))


def next_pupil(page: Page) -> Page:
    player = player_of(page)
    fresh = Player(Choices(player.choices.bank), look=player.look._replace(pupil=""))
    return with_player(page, fresh).focus("word")


def narrowed(page: Page, **changes: str) -> Page:
    return _with_choices(page, chosen(page, player_of(page))._replace(**changes))


def _with_choices(page: Page, choices: Choices) -> Page:
    player = following_choices(page, player_of(page)._replace(choices=choices))
    page = with_player(page, player)
    return page.say(_(commentary.LATER)) if player.game and player.game.choices != choices else page


def restyled(page: Page, /, **changes: Any) -> Page:
    player = player_of(page)
    return with_player(page, player._replace(look=player.look._replace(**changes)))


def teams_switched(page: Page, is_on: bool) -> Page:
    """Either way the open lesson's match is over."""
    player = player_of(page)
    choices = in_play(page, player)
    player = player.with_lesson(choices, player.lesson(choices)._replace(picks=()))
    return restyled(with_player(page, player), teams=is_on)
