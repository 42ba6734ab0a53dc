from pathlib import Path

import pytest

from solver.errors import InputError
from solver.site import vendor
from solver.site.cache import cached


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CLUEWISE_CACHE", str(tmp_path))


def writing(text):
    return lambda folder: (folder / "file").write_text(text)


def test_each_recipe_is_made_once():
    assert (cached("thing", "1", writing("first")) / "file").read_text() == "first"
    assert (cached("thing", "1", writing("second")) / "file").read_text() == "first"
    assert (cached("thing", "2", writing("third")) / "file").read_text() == "third"


def test_a_build_that_loses_a_race_uses_the_winners_files():
    def overtaken(folder):
        writing("loser")(folder)
        cached("thing", "1", writing("winner"))

    assert (cached("thing", "1", overtaken) / "file").read_text() == "winner"


def test_a_download_with_the_wrong_hash_is_refused_and_not_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(vendor, "npm", lambda *_, cwd: Path(cwd, "pyodide.tgz").write_text("something else"))
    with pytest.raises(InputError, match="does not have its pinned hash"):
        vendor.npm_package(vendor.PYODIDE)
    assert list(tmp_path.iterdir()) == []


def test_an_unusable_cache_gets_a_message(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CLUEWISE_CACHE", str(tmp_path / "file"))
    with pytest.raises(InputError, match="Set CLUEWISE_CACHE"):
        cached("thing", "1", writing(""))
