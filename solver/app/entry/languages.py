"""Which languages can be played, and at which lengths."""

from solver.app.lists.stored import own_lists
from solver.app.storage.saves import Saves
from solver.errors import InputError
from solver.language import ENGLISH, LANGUAGES, Language
from solver.wordle.rules import CLASSIC, Rules


def playable(device: Saves) -> dict[str, Language]:
    """By their codes: ours, then the player's own lists."""
    return LANGUAGES | {language.code: language for language, _ in own_lists(device)}


def length_in(language: Language, device: Saves) -> int:
    """The one that a game starts with. Only English has others."""
    lists = () if language.built_in else own_lists(device)
    return next((length for each, length in lists if each.code == language.code), CLASSIC.length)


def check_length(rules: Rules, length: int) -> None:
    """For a result or a picture, which may be of another size than the open game."""
    if length != rules.length and rules.language != ENGLISH:
        raise InputError(
            f"That game has words of {length} letters, and {rules.language.name} has only words of "
            f"{rules.length}. Choose English or a list of your own under the game’s name."
        )


def of_browser(tag: str) -> Language | None:
    """The one to offer for a tag such as `pt-BR`."""
    language = LANGUAGES.get(tag.partition("-")[0].lower())
    return None if language == ENGLISH else language
