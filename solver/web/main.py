"""Where the loader hands over to Python."""

import gc
import sys

import js

from solver.files import read_wordlist
from solver.lexicon import parse_lexicon
from solver.web.page import Page
from solver.web.router import Router
from solver.wordle.adviser import Adviser
from solver.wordle.book import parse_books
from solver.wordle.index import Index


async def start() -> None:
    del sys.modules["pyscript"]  # the stand-in from sitecustomize.py, which also paused the collector
    lexicon = parse_lexicon(await js.cluewise.text("words5.tsv"))
    page = Page(Adviser(Index(lexicon), parse_books(read_wordlist("openers.json"), lexicon)))
    Router(page).open()
    gc.freeze()  # what exists now stays, and looking through it again would stall the page
    gc.enable()
    js.cluewise.ready()
