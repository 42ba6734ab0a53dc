"""Where the loader hands over to Python."""

import asyncio
import gc
import sys
from importlib import import_module

import js

from solver.app.board import words
from solver.app.routes import DEFAULT, ROUTES, Address
from solver.app.solve import view  # noqa: F401  # so that a snapshot has it
from solver.files import read_wordlist
from solver.messages import use_interface
from solver.web.browser import RealBrowser
from solver.web.packages import install
from solver.web.taps import TapGuard


def prepare(text: str) -> None:
    """The part of the start that needs no page. A memory snapshot is taken after it."""
    words.load_classic(text, read_wordlist("openers.json"))


async def start() -> None:
    del sys.modules["pyscript"]  # the stand-in from sitecustomize.py, which also paused the collector
    if not words.loaded:
        prepare((await js.cluewise.wordlist("words5.tsv")).to_bytes().decode())
    if (code := js.cluewise.language) != "en":
        use_interface(code, (await js.cluewise.catalog()).to_bytes())
    if random := sys.modules.get("random"):
        random.seed()  # every start from a snapshot would draw the same numbers
    if (module := ROUTES[Address(js.location.hash).route].module) != ROUTES[DEFAULT].module:
        await asyncio.wrap_future(install("screens"))
        import_module(f"solver.app.{module}")
    await js.cluewise.firstPaint.untilLifted()
    browser = RealBrowser()
    js.cluewise.firstPaint.handOver()
    browser.loop.visit(js.location.hash)
    TapGuard()
    gc.freeze()  # what exists now stays, and looking through it again would stall the page
    gc.enable()
    js.cluewise.ready()
