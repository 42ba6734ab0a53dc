"""Where the loader hands over to Python."""

import gc
import sys

import js

from solver.app.hangman import STREAK_NAME
from solver.lexicon import parse_lexicon
from solver.web.page import Page
from solver.web.router import Router


async def start() -> None:
    del sys.modules["pyscript"]  # the stand-in from sitecustomize.py, which also paused the collector
    lexicon = parse_lexicon(await js.cluewise.text("words5.tsv"))
    page = Page(lexicon, plain_names=(STREAK_NAME,))
    Router(page).open()
    gc.freeze()  # what exists now stays, and looking through it again would stall the page
    gc.enable()
    js.cluewise.ready()
