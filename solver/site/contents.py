"""Decides which of the project's files go into the site, and where."""

from collections.abc import Iterable
from pathlib import Path

import solver
from solver.files import ROOT
from solver.site.archives import Files
from solver.site.runtime import runtime

FETCHED_WORDLISTS = ("words5.tsv", "enable.txt")
"""Large, so they are files of their own. The other word lists travel in the wheel."""

_PACKAGE = Path(solver.__file__).parent
_NOT_FOR_BROWSER = ("cli", "site", "_root", "__main__.py")
_PAGE = ("index.html", "assets/**/*")
_LICENCES = ("LICENSE", "THIRD-PARTY.md", "wordlists/licenses/*")


def contents() -> Files:
    """The site's files, before `stamped` ties them together."""
    wordlists = [f"wordlists/{name}" for name in FETCHED_WORDLISTS]
    config = (ROOT / "pyscript.toml").read_bytes().replace(b"{version}", solver.__version__.encode())
    return {
        **_read(ROOT, [*_PAGE, *_LICENCES, *wordlists]),
        **runtime(browser_package()),
        "pyscript.toml": config,
    }


def browser_package() -> Files:
    """The sources and data of the wheel that the page installs."""
    code = _read(_PACKAGE, ["**/*.py", "**/*.html"])
    wordlists = _read(ROOT / "wordlists", ["*"])
    return {
        **{f"solver/{path}": code[path] for path in code if path.split("/")[0] not in _NOT_FOR_BROWSER},
        **{
            f"solver/_root/wordlists/{name}": data
            for name, data in wordlists.items()
            if name not in FETCHED_WORDLISTS and not name.endswith((".py", ".md"))
        },
    }


def _read(folder: Path, patterns: Iterable[str]) -> Files:
    paths = [path for pattern in patterns for path in folder.glob(pattern)]
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and not path.name.startswith(".")
    }
