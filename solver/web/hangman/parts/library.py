"""The one library that the hangman screens share."""

from collections.abc import Mapping
from functools import cache

from solver.app.hangman.library import BUILT_IN_NAME, Library
from solver.app.hangman.saves import BUILT_IN
from solver.app.hangman.topics import TOPICS
from solver.files import read_wordlist
from solver.web.page import Page
from solver.web.view import Content


@cache
def library_of(page: Page) -> Library:
    return Library(page.device, read_wordlist, (topic.name for topic in TOPICS.values()))


def bank_options(names: Mapping[str, str]) -> list[dict[str, Content]]:
    """For a menu: the built-in bank, then these names by their places."""
    return [
        {"root": {"text": name, "value": place}} for place, name in {BUILT_IN: BUILT_IN_NAME, **names}.items()
    ]
