"""The translations in solver/locale/, through Babel. `python3 build.py translations` updates them."""

import sys
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any

import solver
from solver.files import ROOT
from solver.messages import INTERFACES
from solver.site.cache import cached
from solver.site.tools import PINS, pip

_PACKAGE = Path(solver.__file__).parent
_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
TRANSLATED = INTERFACES[1:]


def _babel(module: str) -> Any:
    """A build installs nothing, so the library is imported from the cache."""
    pins = PINS / "babel.txt"

    def install(folder: Path) -> None:
        pip("download Babel", "install", "--no-user", "--target", folder, "-r", pins)

    if (home := str(cached("babel", pins.read_text(encoding="utf-8"), install))) not in sys.path:
        sys.path.insert(0, home)
    return import_module(f"babel.messages.{module}")


def po_file(code: str) -> Path:
    return _PACKAGE / "locale" / f"{code}.po"


def catalog(code: str) -> Any:
    with po_file(code).open("rb") as file:
        return _babel("pofile").read_po(file, locale=code)


@cache
def compiled(code: str) -> bytes:
    """As a .mo file. English has none."""
    if code not in TRANSLATED:
        return b""
    _babel("mofile").write_mo(file := BytesIO(), catalog(code))
    return file.getvalue()


def _extracted(method: str, path: Path) -> list[Any]:
    return [each[1] for each in _babel("extract").extract_from_file(method, path, _KEYWORDS)]


@cache
def script_texts() -> list[str]:
    return sorted(
        {text for path in (ROOT / "assets").glob("*.js") for text in _extracted("javascript", path)}
    )


def template() -> Any:
    """Every text that the page can show."""
    found = _babel("catalog").Catalog()
    sources = [
        path
        for path in sorted(_PACKAGE.rglob("*.py"))
        if {"cli", "api"}.isdisjoint(path.relative_to(_PACKAGE).parts)
    ]
    for path in (*sources, *sorted((ROOT / "assets").glob("*.js"))):
        for text in _extracted("python" if path.suffix == ".py" else "javascript", path):
            found.add(text, locations=[(path.relative_to(ROOT).as_posix(), None)])
    return found


def update() -> None:
    source = template()
    for code in TRANSLATED:
        (translated := catalog(code)).update(source, no_fuzzy_matching=True, update_creation_date=False)
        with po_file(code).open("wb") as file:
            _babel("pofile").write_po(file, translated, width=0, ignore_obsolete=True, include_lineno=False)
        missing = sum(not all(each.string if each.pluralizable else [each.string]) for each in translated)
        print(f"{code}: {missing} to translate")


if __name__ == "__main__":
    update()
