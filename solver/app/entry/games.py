"""Which games can be played, and which one a screen starts with."""

from solver.app.lists.shelf import own_list, own_lists
from solver.app.page import Page
from solver.app.settings.state import SETTINGS
from solver.errors import InputError
from solver.messages import _, interface
from solver.wordle.rules import CLASSIC, Rules, game_of, rules_for, rules_of
from solver.words.language import ENGLISH, LANGUAGES, Language
from solver.words.named_games import NAMED_GAMES, NamedGame
from solver.words.word_set import WORD_SETS, WordSet


def playable(page: Page) -> dict[str, WordSet]:
    """By their codes: ours, then the player's own lists."""
    return WORD_SETS | {own.word_set.code: own.word_set for own in own_lists(page)}


def as_last_played(page: Page, game: NamedGame) -> Rules:
    rules, length = rules_of(game), page.settings.length
    return rules._replace(length=length) if length in game.lengths else rules


def usual_rules(page: Page, word_set: WordSet | None = None, boards: int = 1) -> Rules:
    """Those of the game that the player last chose by name, if it has these words: by default, the tab's."""
    word_set, game = word_set or page.word_set, NAMED_GAMES.get(page.settings.game)
    if game and game.word_set == word_set.code and boards == 1:
        return as_last_played(page, game)
    own = own_list(page, word_set.code) if word_set.is_own else None
    return rules_for(own.length if own else CLASSIC.length, boards, word_set=word_set)


def playing(page: Page, rules: Rules) -> Page:
    """Other screens, and new tabs, then start with this game."""
    page = page if rules.word_set == page.word_set else page.with_word_set(rules.word_set)
    if rules.boards > 1:
        return page
    game = game_of(rules)
    page = page.update(SETTINGS, length=rules.length) if game and game.lengths[1:] else page
    is_plain = not game or (game.lengths[0] == CLASSIC.length and not game.gives_first)
    return page.update(SETTINGS, game=game.name if game and not is_plain else "")


def check_length(rules: Rules, length: int) -> None:
    """For a result or a picture, which may be of another size than the open game."""
    if length != rules.length and rules.word_set.is_own:
        other_length = _(
            "That game has words of {length} letters, and {list} has only words of {own}. "
            "Choose a language or another list under the game’s name."
        )
        raise InputError(other_length.format(length=length, list=rules.word_set.name, own=rules.length))


def of_browser(tag: str) -> Language | None:
    """The one to offer for a tag such as `pt-BR`."""
    language = LANGUAGES.get(tag.partition("-")[0].lower())
    return None if language == ENGLISH else language


def players_language(page: Page) -> Language | None:
    """The interface's, or else the browser's, unless both are English."""
    return of_browser(interface()) or of_browser(page.device.language)


def best_known(language: Language) -> NamedGame:
    """The first in the table, but France plays Sutom."""
    games = (game for game in NAMED_GAMES.values() if game.word_set == language.code)
    return NAMED_GAMES["sutom"] if language.code == "fr" else next(games)
