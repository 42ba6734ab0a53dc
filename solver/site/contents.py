"""Decides which of the project's files go into the site, and where."""

from collections.abc import Iterable
from pathlib import Path

import solver
from solver.files import ROOT
from solver.site.archives import Files
from solver.site.notices import notices
from solver.site.pages import pages
from solver.site.runtime import runtime

FETCHED_WORDLISTS = ("words[0-9].tsv", "openers[0-9].json", "words-??.txt", "*-??.json", "enable.txt")
"""Large, so they are files of their own. The other word lists travel with the code."""

_PACKAGE = Path(solver.__file__).parent
_NOT_FOR_BROWSER = ("cli", "site", "locale", "_root", "__main__.py", "api", "py.typed")


def contents(url: str = "") -> Files:
    """The site's files, before `stamped` ties them together."""
    wordlists = [f"wordlists/{name}" for name in FETCHED_WORDLISTS]
    config = (ROOT / "pyscript.toml").read_bytes().replace(b"{version}", solver.__version__.encode())
    package = browser_package()
    return {
        **_read(ROOT, ["assets/**/*", *wordlists]),
        **notices(),
        **runtime(package),
        **pages(url),
        "pyscript.toml": config,
    }


def browser_package() -> Files:
    """The sources and data of `solver` that the page may install."""
    ours = [path.name for path in _PACKAGE.iterdir() if path.name not in _NOT_FOR_BROWSER]
    code = _read(_PACKAGE, [*ours, *(f"{name}/**/*" for name in ours)])
    wordlists, fetched = _read(ROOT / "wordlists", ["*"]), _read(ROOT / "wordlists", FETCHED_WORDLISTS)
    return {
        **{f"solver/{path}": data for path, data in code.items() if not path.endswith(".pyc")},
        **{
            f"solver/_root/wordlists/{name}": data
            for name, data in wordlists.items()
            if name not in fetched and not name.endswith((".py", ".md"))
        },
    }


def _read(folder: Path, patterns: Iterable[str]) -> Files:
    paths = [path for pattern in patterns for path in folder.glob(pattern)]
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and not path.name.startswith(".")
    }
