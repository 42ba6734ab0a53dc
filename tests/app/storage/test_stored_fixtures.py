"""Every stored format is in the newest fixture and on the privacy page, and every fixture still reads."""

import json
import pkgutil
import re
from importlib import import_module

import pytest

import solver.app
from solver.app.lists.shelf import list_format
from solver.app.routes import ROUTES
from solver.app.storage.saves import OPEN_BOARDS
from solver.app.storage.slots import Format, Place
from solver.app.widgets.loader import ListLoader
from solver.files import ROOT
from tests.app.storage.fixtures import FIXTURES, opened, stored_by
from tests.app.tab import PREFIX

VERSIONS = range(1, len(FIXTURES) + 1)
ONLY_READ = {"hints", "letters-hints", "practice-hints", "refused", "hangman-teams", "hangman-link"}
ONLY_READ |= {"lists", "list-N", "hangman-links"}
ONLY_READ |= {"hangman-link-streak", "unsure-wordle", "unsure-review", "unsure-boards"}


@pytest.fixture(scope="module")
def formats():
    found = [list_format("own"), list_format("own-2"), list_format("own-3")]
    for module in pkgutil.walk_packages(solver.app.__path__, "solver.app."):
        for value in vars(import_module(module.name)).values():
            if isinstance(value, dict | list | tuple):
                found += value.values() if isinstance(value, dict) else value
            else:
                found.append(value.form if isinstance(value, ListLoader) else value)
    return {form.name: form for form in found if isinstance(form, Format)}


def family(name):
    """`history-7` and `hangman-bank-2` are each one of many keys of one form."""
    return re.sub(r"-\d+$", "-N", name)


def values_of(version):
    stored = stored_by(version)
    texts = stored["localStorage"] | stored["sessionStorage"]
    return {key.removeprefix(PREFIX): json.loads(text) for key, text in texts.items()}


@pytest.mark.parametrize("version", VERSIONS)
def test_every_stored_value_is_read_and_survives_being_written_again(formats, version):
    for name, stored in values_of(version).items():
        value = formats[name].read(stored)
        assert value != formats[name].default, name
        assert formats[name].read(json.loads(formats[name].text(value))) == value, name


@pytest.mark.parametrize("version", VERSIONS)
def test_every_screen_opens_on_it_without_complaint(version):
    tab = opened(version)
    for path in ROUTES:
        assert not tab.go(path).notice, path


def test_the_newest_fixture_has_every_format_at_its_present_version(formats):
    stored = values_of(VERSIONS[-1])
    assert set(map(family, stored)) == set(map(family, formats)) - ONLY_READ
    for name, value in stored.items():
        assert formats[name].plain or value["version"] == len(formats[name].upgrades) + 1, name


def test_the_privacy_page_names_every_key(formats):
    named = re.findall("`([^`]+)`", (ROOT / "docs/privacy.md").read_text(encoding="utf-8"))
    assert set(map(family, formats)) <= set(map(family, named))


def test_remember_moves_every_open_board(formats):
    assert set(OPEN_BOARDS) == {name for name, form in formats.items() if form.place is Place.BOARDS}
