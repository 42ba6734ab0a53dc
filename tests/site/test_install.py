"""The two ways to get Cluewise: a checkout with nothing installed, and a wheel used in any folder."""

import json
import os
import re
import subprocess
import sys
import venv
from urllib.request import ProxyHandler, build_opener

import pytest

from solver.files import ROOT
from solver.site.archives import unzipped
from solver.site.vendor import PYODIDE, PYSCRIPT
from tests.browser.pages_server import read_site

CLUES = ("crane=bybbg", "speed=bbybb")


def output(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def cluewise(tmp_path_factory):
    """The command, installed from a wheel into an environment that holds nothing else, not even pip."""
    home = tmp_path_factory.mktemp("installed")
    scripts = home / "env" / ("Scripts" if os.name == "nt" else "bin")
    venv.create(home / "env", symlinks=os.name != "nt")
    output(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT, cwd=home)
    output(sys.executable, "-m", "pip", "--python", home / "env", "install", *home.glob("*.whl"), cwd=home)
    return scripts / "cluewise"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    output(sys.executable, "-S", ROOT / "build.py", "site", cwd=folder)
    return read_site(folder / "dist")


def test_a_checkout_needs_nothing_installed():
    result = output(sys.executable, "-S", "-m", "solver", "wordle", *CLUES, "--json", cwd=ROOT)
    assert json.loads(result)["count"] == 35


def test_the_installed_commands_find_their_words(cluewise, tmp_path):
    assert json.loads(output(cluewise, "wordle", *CLUES, "--json", cwd=tmp_path))["count"] == 35
    assert json.loads(output(cluewise, "why", "forge", *CLUES, "--json", cwd=tmp_path))["fits"]


def test_the_wheel_and_the_checkout_build_the_same_site_byte_for_byte(cluewise, built, tmp_path):
    output(cluewise, "site", "--out", "site", cwd=tmp_path)
    installed = read_site(tmp_path / "site")
    assert [path for path in built | installed if built.get(path) != installed.get(path)] == []


def test_the_installed_server_prints_its_address_and_serves_the_site(cluewise, built, tmp_path):
    with subprocess.Popen(
        [cluewise, "serve", "--port", "0"], cwd=tmp_path, stdout=subprocess.PIPE
    ) as serving:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", serving.stdout.readline().decode())[0]
            with build_opener(ProxyHandler({})).open(address) as response:
                assert response.read() == built["index.html"]
        finally:
            serving.terminate()


def test_the_browser_wheel_holds_only_what_the_page_uses(built):
    (wheel,) = (unzipped(data) for path, data in built.items() if path.startswith("solver-"))
    assert {"solver/web/main.pyc", "solver/web/wordle/helper.html"} <= wheel.keys()
    assert [path for path in wheel if re.search(r"/hangman/play|solver/screenshot/|bank|api\.", path)] == []
    assert [path for path in wheel if re.search(r"/cli/|/site/|\.py$|words5|enable\.txt", path)] == []


def test_the_site_carries_the_notices_and_the_texts_they_name(built):
    notices = built["THIRD-PARTY.md"].decode()
    assert f"PyScript {PYSCRIPT.version}" in notices
    assert f"Pyodide {PYODIDE.version}" in notices
    named = {f"licenses/{name}" for name in re.findall(r"`([\w.-]+\.txt)`", notices)}
    assert named == {path for path in built if path.startswith("licenses/")}
    assert {"LICENSE", "wordlists/licenses/wordnet.txt"} <= built.keys()


def test_build_py_lists_its_commands_when_given_none():
    done = subprocess.run([sys.executable, ROOT / "build.py"], capture_output=True, text=True)
    assert done.returncode == 2
    assert "build.py serve" in done.stderr
