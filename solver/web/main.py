"""Where the loader hands over to Python."""

import gc
import sys

import js

from solver.app.hangman import STREAK_NAME
from solver.lexicon import Lexicon
from solver.web import first_paint
from solver.web.address import route_name
from solver.web.packages import install
from solver.web.page import Page
from solver.web.parts.transfer import fetch_wordlist
from solver.web.router import Router
from solver.web.routes import DEFAULT, ROUTES
from solver.web.view import read_markup_ahead
from solver.web.wordle.solve import screen
from solver.web.wordle.solve.candidates import rank_ahead
from solver.web.wordle.words import load_classic

_prepared: list[Lexicon] = []


def prepare(words: str) -> None:
    """The part of the start that needs no page. A memory snapshot is taken after it."""
    index = load_classic(words)
    _prepared.append(index.lexicon)
    rank_ahead(index)
    read_markup_ahead()


async def start() -> None:
    del sys.modules["pyscript"]  # the stand-in from sitecustomize.py, which also paused the collector
    if not _prepared:
        prepare(await fetch_wordlist("words5.tsv"))
    if random := sys.modules.get("random"):
        random.seed()  # every start from a snapshot would draw the same numbers
    if ROUTES[route_name()].module != ROUTES[DEFAULT].module:
        await install("screens")
    await js.cluewise.firstPaint.untilLifted()
    first_paint.take_over()  # nothing is awaited from here on, so the bare document is never painted
    page = Page(_prepared[0], plain_names=(STREAK_NAME,))
    Router(page, first=screen.build(page)).open()
    gc.freeze()  # what exists now stays, and looking through it again would stall the page
    gc.enable()
    js.cluewise.ready()
