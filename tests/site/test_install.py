"""The two ways to get Cluewise: a checkout with nothing installed, and a wheel used in any folder."""

import html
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
from solver.site.tools import PINS
from solver.site.vendor import PREACT, PYODIDE, PYSCRIPT, npm_package
from tests.browser.pages_server import read_site

pytestmark = pytest.mark.slow

CLUES = ("crane=bybbg", "speed=bbybb")


def output(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def installed(home, requirement):
    """The programs of a new environment that holds only Cluewise and its dependencies, not even pip."""
    venv.create(home / "env", symlinks=os.name != "nt")
    pip = sys.executable, "-m", "pip", "--python", home / "env"
    output(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", requirement, cwd=home)
    return home / "env" / ("Scripts" if os.name == "nt" else "bin")


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    home = tmp_path_factory.mktemp("installed")
    output(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT, cwd=home)
    return installed(home, *home.glob("*.whl"))


@pytest.fixture(scope="module")
def from_git(tmp_path_factory):
    """From a new repository of the files as they are now, committed or not."""
    home = tmp_path_factory.mktemp("git")
    git = "git", "--git-dir", home / "cluewise.git", "--work-tree", ROOT
    output("git", "init", "--bare", "cluewise.git", cwd=home)
    output(*git, "add", "--all", cwd=ROOT)
    identity = "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"
    output(*git, *identity, "commit", "--message=Test", cwd=ROOT)
    return installed(home, f"git+{(home / 'cluewise.git').as_uri()}")


@pytest.fixture(scope="module")
def cluewise(from_wheel):
    return from_wheel / "cluewise"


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


@pytest.mark.parametrize("source", ["from_wheel", "from_git"])
def test_the_installed_library_works_and_is_typed(source, request, tmp_path):
    code = f"""
import importlib.resources, solver
print(solver.analyse({list(CLUES)}).count, (importlib.resources.files("solver") / "py.typed").is_file())
"""
    python = request.getfixturevalue(source) / "python"
    assert output(python, "-c", code, cwd=tmp_path).split() == ["35", "True"]


def test_the_wheel_and_the_checkout_build_the_same_site_byte_for_byte(cluewise, built, tmp_path):
    output(cluewise, "site", "--out", "site", cwd=tmp_path)
    other = read_site(tmp_path / "site")
    assert [path for path in built | other if built.get(path) != other.get(path)] == []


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
    assert {"solver/web/main.pyc", "solver/app/solve/view.pyc"} <= wheel.keys()
    assert [path for path in wheel if re.search(r"/hangman/play|solver/screenshot/|bank|api\.", path)] == []
    assert [path for path in wheel if re.search(r"/cli/|/site/|\.py$|words5|enable\.txt", path)] == []


def test_the_site_carries_the_notices_and_the_texts_they_name(built):
    notices = built["THIRD-PARTY.md"].decode()
    assert f"PyScript {PYSCRIPT.version}" in notices
    assert f"Pyodide {PYODIDE.version}" in notices
    assert f"Preact {PREACT.version}" in notices
    named = {f"licenses/{name}" for name in re.findall(r"`([\w.-]+\.txt)`", notices)}
    assert named == {path for path in built if path.startswith("licenses/")}
    assert {"LICENSE", "wordlists/licenses/wordnet.txt"} <= built.keys()


def test_the_notices_page_shows_every_text_and_names_every_library(built):
    page = built["notices.html"].decode()
    for path in (path for path in built if re.search(r"^LICENSE$|licenses/", path)):
        assert html.escape(built[path].decode()) in page
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(re.findall(r'id="([^"]+)"', page))
    for part in ("stackframe", "error-stack-parser", "MiniLZ4", "Joyent", "hiwire", "Incorporated Software"):
        assert part in page
    tested = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    for name, version in re.findall(r"^(\S+)==(\S+)", (PINS / "libraries.txt").read_text(), re.MULTILINE):
        assert f"{name} {version}" in page
        assert f"{name}=={version}" in tested


def test_the_interpreter_and_every_script_are_shipped_as_they_were_published(built):
    folders = {"pyodide": npm_package(PYODIDE)}
    folders |= {"pyscript": npm_package(PYSCRIPT) / "dist", "preact": npm_package(PREACT) / "dist"}
    shipped = [path for path in built if re.fullmatch(r"vendor/.*\.(wasm|m?js)", path)]
    assert {"vendor/pyodide/pyodide.asm.wasm", "vendor/pyodide/pyodide.asm.mjs"} <= set(shipped)
    for path in shipped:
        _, package, name = path.split("/")
        assert built[path] == (folders[package] / name).read_bytes(), path


def test_the_interpreter_keeps_its_guard_against_a_crash_on_ios(built):
    """Pyodide's wasm-gc trampoline crashes a tab on iOS 18, and 314.0.8 no longer skips it there."""
    guard = r"function getPyEMTrampolinePtr\(\)\{let isIOS=[^;]*iPhone[^;]*;if\(isIOS\)\{return 0\}"
    assert re.search(guard, built["vendor/pyodide/pyodide.asm.mjs"].decode())


def test_build_py_lists_its_commands_when_given_none():
    done = subprocess.run([sys.executable, ROOT / "build.py"], capture_output=True, text=True)
    assert done.returncode == 2
    assert "build.py serve" in done.stderr
