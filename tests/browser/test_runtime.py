"""The trimmed, precompiled Python in the page has all that the app can ask of it."""

import datetime
import io
import json
from itertools import pairwise

import openpyxl
import pytest

from solver.app.routes import ROUTES
from solver.site.archives import unzipped
from solver.site.packs import NAMED, SCREENS, START
from solver.site.trim import CODECS, FROZEN, module_name
from tests.banks import test_documents as documents
from tests.browser.harness import open_app
from tests.browser.interpreter import INSTALL, RUN


@pytest.fixture
def python(page, server):
    """Runs code in the page's own interpreter, and returns the value of its last line."""
    open_app(page, server.url)
    return lambda code: page.evaluate(RUN, code)


def modules_in(site_files, folder):
    wheels = [data for path, data in site_files.items() if path.startswith(folder)]
    return [module_name(path) for wheel in wheels for path in unzipped(wheel) if path.endswith(".pyc")]


def install(python, pack):
    python(INSTALL.format(pack))


def assert_a_screen_is_imported_a_few_modules_at_a_time(python):
    code = """
import json, sys
from solver.web.packages import importing
ours = lambda: sum(name.startswith("solver.") for name in sys.modules)
json.dumps([ours(), *(ours() for _ in importing("solver.app.hangman.play"))])
"""
    counts = json.loads(python(code))
    assert python("'solver.app.hangman.play' in sys.modules")
    assert max(after - before for before, after in pairwise(counts)) < (counts[-1] - counts[0]) / 3


def test_every_browser_module_imports_once_its_pack_is_there(python, site_files):
    assert python("import importlib.util; importlib.util.find_spec('solver.app.settings.help') is None")
    shipped = set()
    for pack in (START, SCREENS, *NAMED):
        if pack != START:
            install(python, pack)
        if pack == SCREENS:
            assert_a_screen_is_imported_a_few_modules_at_a_time(python)
        modules = modules_in(site_files, "solver-" if pack == START else f"packs/{pack}/")
        modules = [module for module in modules if module.startswith("solver.")]
        code = f"import importlib, json; json.dumps([importlib.import_module(m).__name__ for m in {modules}])"
        assert json.loads(python(code)) == modules
        shipped.update(modules)
    screens = {f"solver.app.{route.module}" for route in ROUTES.values()}
    assert shipped >= {"solver.web.main", "solver.screenshot", *screens}
    assert (
        python("import importlib.metadata as m; m.distribution('solver').read_text('INSTALLER')")
        == "micropip"
    )


def test_each_library_works_with_only_its_own_pack_and_those_before_it(python):
    install(python, "screens")
    install(python, "banks")
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["café", datetime.date(2024, 5, 1)])
    workbook.save(file)
    read = f"""
import io, json5, openpyxl, ruamel.yaml
sheet = openpyxl.load_workbook(io.BytesIO({file.getvalue()!r}), read_only=True, data_only=True).active
" ".join(map(str, [
    *next(sheet.values),
    json5.loads("{{word: 'tea',}}")["word"],
    ruamel.yaml.YAML(typ="safe", pure=True).load("- milk")[0],
]))"""
    assert python(read) == "café 2024-05-01 00:00:00 tea milk"
    install(python, "text")
    russian = "Съешь же ещё этих мягких французских булок"
    assert python(f"from solver.text import decode; decode({russian.encode('cp1251')!r})") == russian
    install(python, "documents")
    for make in documents.pdf, documents.docx:
        read = "from solver.tables.formats.documents import *; from solver.work import finish"
        assert "harvest" in python(f"{read}; data = {make()!r}; finish(document_text(data, kind_of(data)))")
    install(python, "qr")
    assert python("import segno; len(segno.make('https://example.org/', error='l').matrix)") == 25


def test_the_start_has_what_is_looked_up_by_name_and_undoes_its_short_cuts(python, page, watch):
    for codec in CODECS.split():
        assert python(f"'crane'.encode('{codec}').decode('{codec}')") == "crane"
    for module in FROZEN.split():
        assert python(f"import importlib; importlib.import_module('{module}').__spec__.origin") == "frozen"
    assert (
        python(r"import unicodedata; unicodedata.normalize('NFD', '\N{LATIN SMALL LETTER E WITH ACUTE}')[0]")
        == "e"
    )

    assert page.evaluate("indexedDB instanceof IDBFactory && String(fetch).includes('[native code]')")
    hooks = "import(new URL('vendor/pyscript/core.js', location.href)).then(({ hooks }) => hooks"
    assert page.evaluate(f"{hooks}.worker.onBeforeRunAsync.size)") == 1
    assert python("import sitecustomize, sys; 'pyscript' in sys.modules") is False
    assert python("import gc; gc.isenabled()") is True
    assert python("from pyscript import document; document.title") == "Wordle helper · Cluewise"

    assert watch.problems() == []
    watch.allow(".")  # an error in a task prints its traceback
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
