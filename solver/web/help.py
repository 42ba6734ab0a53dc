"""The help page, which is all in its markup."""

from solver.web.component import Screen
from solver.web.page import Page
from solver.web.view import markup


def build(page: Page) -> Screen:
    return Screen(page, markup("help"))
