"""The trimmed, precompiled Python in the page has all that the app can ask of it."""

import json

import pytest

from solver.site.contents import browser_package
from solver.site.trim import CODECS, FROZEN, module_name
from tests.browser.harness import open_app


@pytest.fixture
def python(page, server):
    """Runs code in the page's own interpreter, and returns the value of its last line."""
    open_app(page, server.url)
    run = """async (code) => {
      const { whenDefined } = await import(new URL("vendor/pyscript/core.js", location.href));
      return (await whenDefined("py")).interpreter.runPythonAsync(code);
    }"""
    return lambda code: page.evaluate(run, code)


def test_every_browser_module_imports(python):
    modules = [module_name(f"{path}c") for path in browser_package() if path.endswith(".py")]
    assert "solver.web.main" in modules
    imported = python(
        f"import importlib, json; json.dumps([importlib.import_module(m).__name__ for m in {modules}])"
    )
    assert json.loads(imported) == modules
    assert (
        python("import importlib.metadata as m; m.distribution('solver').read_text('INSTALLER')")
        == "micropip"
    )


def test_what_is_looked_up_by_name_is_there(python):
    for codec in CODECS.split():
        assert python(f"'crane'.encode('{codec}').decode('{codec}')") == "crane"
    for module in FROZEN.split():
        assert python(f"import importlib; importlib.import_module('{module}').__spec__.origin") == "frozen"
    assert (
        python(r"import unicodedata; unicodedata.normalize('NFD', '\N{LATIN SMALL LETTER E WITH ACUTE}')[0]")
        == "e"
    )


def test_the_short_cuts_of_start_up_are_undone(python):
    assert python("import sitecustomize, sys; 'pyscript' in sys.modules") is False
    assert python("import gc; gc.isenabled()") is True
    assert python("from pyscript import document; document.title") == "Wordle helper · Cluewise"


def test_an_error_in_a_task_prints_its_traceback(python, page, watch):
    watch.allow(".")
    with page.expect_console_message(lambda message: "InputError" in message.text):
        python("""
import asyncio, gc
from solver.wordle.rules import parse_word
async def fail():
    parse_word("cat", 5)
asyncio.ensure_future(fail())
await asyncio.sleep(0.01)
gc.collect()
""")
    assert any('File "solver/wordle/rules.py", line' in error for error in watch.errors)
