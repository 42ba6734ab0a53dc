"""Which languages can be played, and at which lengths."""

from solver.app.lists.stored import LISTS, own_list
from solver.app.page import Page
from solver.errors import InputError
from solver.language import ENGLISH, LANGUAGES, Language
from solver.messages import _
from solver.wordle.rules import CLASSIC, Rules


def playable(page: Page) -> dict[str, Language]:
    """By their codes: ours, then the player's own lists."""
    return LANGUAGES | {own.language.code: own.language for own in page[LISTS]}


def length_in(page: Page, language: Language) -> int:
    """The one that a game starts with. Only English has others."""
    own = None if language.built_in else own_list(page, language.code)
    return own.length if own else CLASSIC.length


def check_length(rules: Rules, length: int) -> None:
    """For a result or a picture, which may be of another size than the open game."""
    if length != rules.length and rules.language != ENGLISH:
        other_length = _(
            "That game has words of {length} letters, and {language} has only words of {own}. "
            "Choose English or a list of your own under the game’s name."
        )
        raise InputError(
            other_length.format(length=length, language=rules.language.shown_name, own=rules.length)
        )


def of_browser(tag: str) -> Language | None:
    """The one to offer for a tag such as `pt-BR`."""
    language = LANGUAGES.get(tag.partition("-")[0].lower())
    return None if language == ENGLISH else language
