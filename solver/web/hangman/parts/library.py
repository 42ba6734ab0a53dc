"""The one library that the hangman screens share."""

from functools import cache

from solver.app.hangman.library import Library
from solver.files import read_wordlist
from solver.web.page import Page


@cache
def library_of(page: Page) -> Library:
    return Library(page.device, read_wordlist)
