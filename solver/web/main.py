"""Where the loader hands over to Python."""

import gc
import sys

import js

from solver.app.hangman import STREAK_NAME
from solver.lexicon import parse_lexicon
from solver.web.address import route_name
from solver.web.packages import install
from solver.web.page import Page
from solver.web.router import Router
from solver.web.routes import DEFAULT
from solver.web.wordle import helper


async def start() -> None:
    del sys.modules["pyscript"]  # the stand-in from sitecustomize.py, which also paused the collector
    lexicon = parse_lexicon(await js.cluewise.text("words5.tsv"))
    page = Page(lexicon, plain_names=(STREAK_NAME,))
    router = Router(page, first=helper.build(page))
    if route_name() != DEFAULT:
        await install("screens")
    router.open()
    gc.freeze()  # what exists now stays, and looking through it again would stall the page
    gc.enable()
    js.cluewise.ready()
