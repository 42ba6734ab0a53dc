#!/usr/bin/env python3
"""Builds, serves and tests Cluewise. Each command installs what it needs; only Python 3.11+ is assumed.

python3 build.py serve [--port N]         build the web app and serve it on this computer
python3 build.py site [--out DIR]         write it as a static site (default dist/)
python3 build.py test [PYTEST ARGUMENTS]  run every test; --all-browsers adds Firefox and WebKitGTK
python3 build.py test --quick             leave out the browsers and the slow tests
python3 build.py lint                     check style, types and imports, in Python and JavaScript
python3 build.py bench [NAME ...]         run tests/benchmarks/; --data DIR has the real answers and pictures
python3 build.py translations             add the page's new texts to solver/locale/*.po
python3 build.py wordlists [NAME ...]     regenerate wordlists/ from its pinned sources
"""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Cluewise needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

import tomllib

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
CONSTRAINTS = ROOT / "constraints.txt"
EVERY_CORE = ["--numprocesses=auto", "--dist=worksteal"]
QUICK = ["--ignore=tests/browser", "-m", "not slow"]


def run(*command: str | Path) -> int:
    """Run a program in the checkout, as if .venv were activated."""
    path = os.pathsep.join([str(BIN), os.environ.get("PATH", os.defpath)])
    return subprocess.call(command, cwd=ROOT, env={**os.environ, "PATH": path})


def prepare_venv() -> None:
    if PYTHON.exists() and run(PYTHON, "-c", "import importlib.util as u; exit(not u.find_spec('pip'))") == 0:
        return
    if run(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Could not create .venv. On Debian and Ubuntu, first run: sudo apt install python3-venv")


def install(name: str, requirements: list[str]) -> None:
    """Install into .venv, unless these requirements were installed there with today's pins."""
    prepare_venv()
    receipt, wanted = VENV / f"{name}.installed", f"{requirements}\n{CONSTRAINTS.read_text()}"
    if receipt.exists() and receipt.read_text() == wanted:
        return
    print(f"Installing the {name} tools into .venv (needed once)...", file=sys.stderr, flush=True)
    if run(PYTHON, "-m", "pip", "install", "--quiet", "--constraint", CONSTRAINTS, *requirements):
        sys.exit(f"Could not install the {name} tools; pip's message is above.")
    receipt.write_text(wanted)


def project() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def install_group(name: str) -> None:
    groups = project()["dependency-groups"]
    install(name, list(dict.fromkeys([*groups["run"], *groups[name]])))


def cluewise_in_venv(arguments: list[str], *, pictures: bool) -> int:
    """For `python3 -m solver`, when it lacks a library. The command runs in the user's own folder."""
    if pictures:
        install("screenshot", project()["project"]["optional-dependencies"]["screenshot"])
    else:
        install_group("run")
    start = f"import sys; sys.path[0] = {str(ROOT)!r}; from solver.cli.main import main; sys.exit(main())"
    return subprocess.call([PYTHON, "-c", start, *arguments], close_fds=False)  # as for <(command)


def test(arguments: list[str]) -> int:
    install_group("test")
    if "--all-browsers" in arguments:
        install_group("all-browsers")
    if "--quick" in arguments:
        arguments = [*QUICK, *(argument for argument in arguments if argument != "--quick")]
    return run(PYTHON, "-m", "pytest", *EVERY_CORE, *arguments)


def lint(arguments: list[str]) -> int:
    install_group("lint")
    checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
    results = [run(BIN / tool, *options) for tool, *options in checks]
    return max(*results, run(PYTHON, "-m", "solver.site.scripts"))


def bench(names: list[str]) -> int:
    install_group("test")
    named = {path.stem for path in ROOT.glob("tests/benchmarks/*.py")} & set(names)
    if not named or named & {"wordle", "hangman", "boards"}:  # these compare with other solvers
        lines = (ROOT / "tests/benchmarks/requirements.txt").read_text().splitlines()
        install("benchmark", [line for line in lines if line and not line.startswith("#")])
    return run(PYTHON, "-m", "tests.benchmarks", *names)


def wordlists(names: list[str]) -> int:
    install_group("wordlists")
    return run(PYTHON, "-m", "wordlists.make", *names)


def translations(_arguments: list[str]) -> int:
    return run(sys.executable, "-m", "solver.site.catalogs")


def main(arguments: list[str]) -> int:
    command = arguments[0] if arguments else ""
    tasks = {task.__name__: task for task in (test, lint, bench, translations, wordlists)}
    if command in tasks:
        return tasks[command](arguments[1:])
    if command in ("serve", "site"):  # these fetch their own tools, as they do from an installed wheel
        from solver.cli.main import main as cluewise

        return cluewise(arguments)
    asked = command in ("-h", "--help")
    print(__doc__, file=sys.stdout if asked else sys.stderr)
    return 0 if asked else 2


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
