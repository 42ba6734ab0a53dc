"""Lints and type-checks the site's JavaScript with TypeScript's compiler, for `build.py lint`."""

import sys
from pathlib import Path

from solver.errors import InputError
from solver.files import ROOT
from solver.site.tools import node
from solver.site.vendor import NpmPackage, npm_package

TYPESCRIPT = NpmPackage(
    "typescript",
    "5.9.3",
    "sha512-jl1vZzPDinLr9eUt3J/t7V6FgNEw9QjvBPdysz9KfQDD41fQrC2Y4vKQdiaUpFT4bXlb1RHhLpp8wtm6M5TgSw==",
)
_CHECKS = (
    *("--allowJs", "--checkJs", "--noEmit", "--skipLibCheck", "--target", "es2023", "--module", "preserve"),
    *("--noUnusedLocals", "--noUnusedParameters", "--noFallthroughCasesInSwitch"),
    *("--allowUnreachableCode", "false", "--allowUnusedLabels", "false"),
)
_GLOBALS = Path(__file__).with_name("globals.d.ts")
_WORKER = "service-worker.js"


def check_scripts(folder: Path) -> None:
    """The page's scripts and the service worker have different globals, so they are checked apart."""
    tsc = npm_package(TYPESCRIPT) / "lib/tsc.js"
    page = [path for path in sorted(folder.glob("*.js")) if path.name != _WORKER]
    node("pass the page's scripts", tsc, *_CHECKS, "--lib", "es2023,dom,dom.iterable", _GLOBALS, *page)
    node("pass the service worker", tsc, *_CHECKS, "--lib", "es2023,webworker", _GLOBALS, folder / _WORKER)


if __name__ == "__main__":
    try:
        check_scripts(ROOT / "assets")
    except InputError as error:
        sys.exit(str(error))
    print("The scripts pass tsc.")
