"""Every stored format is in the newest fixture and on the privacy page, and every fixture still reads."""

import json
import pkgutil
import re
from importlib import import_module

import pytest
from tests.app.test_saves import Memory

import solver.app
from solver.app.advice.hints import taken_format
from solver.app.entry.upgrades import DOUBTS
from solver.app.remembering import OPEN_BOARDS
from solver.app.storage.saves import Format, Saves
from solver.files import ROOT

PREFIX = "cluewise:/someone/cluewise/:"
FIXTURES = sorted((ROOT / "tests/browser/stored").glob("version-*.json"))


@pytest.fixture(scope="module")
def formats():
    found = [taken_format(name) for name in OPEN_BOARDS if name.endswith("hints")]
    for module in pkgutil.walk_packages(solver.app.__path__, "solver.app."):
        for value in vars(import_module(module.name)).values():
            items = (
                value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
            )
            found += [item for item in items if isinstance(item, Format)]
    return {form.name: form for form in found}


def family(name):
    """`history-7` and `hangman-bank-2` are each one of many keys of one form."""
    return re.sub(r"-\d+$", "-N", name)


def stored_in(path):
    storages = json.loads(path.read_text(encoding="utf-8"))
    return Memory(storages["localStorage"] | storages["sessionStorage"])


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_every_stored_value_is_read_and_survives_being_written_again(formats, path):
    storage = stored_in(path)
    for key in list(storage):
        form = formats[key.removeprefix(PREFIX)]
        value = Saves(storage, PREFIX, pytest.fail).load(form)
        assert value != form.default, key
        assert Saves(storage, PREFIX, pytest.fail).save(form, value)
        assert Saves(storage, PREFIX, pytest.fail).load(form) == value, key


def test_the_newest_fixture_has_every_format_at_its_present_version(formats):
    stored = {key.removeprefix(PREFIX): json.loads(text) for key, text in stored_in(FIXTURES[-1]).items()}
    no_longer_written = {form.name for form in DOUBTS.values()}
    assert set(map(family, stored)) == set(map(family, formats)) - no_longer_written
    for name, value in stored.items():
        assert formats[name].plain or value["version"] == formats[name].version, name


def test_the_privacy_page_names_every_key(formats):
    named = re.findall("`([^`]+)`", (ROOT / "docs/privacy.md").read_text(encoding="utf-8"))
    assert set(map(family, formats)) <= set(map(family, named))
    assert set(OPEN_BOARDS) <= set(formats)
