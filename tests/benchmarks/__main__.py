"""Runs `main()` of the named benchmarks in this folder, or of all of them."""

import argparse
import os
import platform
import re
from importlib import import_module
from pathlib import Path

from tests.benchmarks.data import VARIABLE, NoData


def benchmarks():
    """The modules that define `main`. Found without importing them, since some need extra packages."""
    modules = sorted(Path(__file__).parent.glob("[!_]*.py"))
    return [path.stem for path in modules if re.search(r"^def main\(", path.read_text("utf-8"), re.MULTILINE)]


def run():
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(benchmarks())}")
    parser.add_argument("--data", type=Path, metavar="DIR", help="holds reference/ and screenshots/")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in benchmarks()]:
        parser.error(f"no benchmark is called {unknown[0]}; choose from {', '.join(benchmarks())}")
    if args.data:
        os.environ[VARIABLE] = str(args.data.resolve())
    cores, status = os.cpu_count(), 0
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {cores} cores")
    for name in args.names or benchmarks():
        print(f"\n## {name}\n", flush=True)
        try:
            import_module(f"tests.benchmarks.{name}").main()
        except NoData as lack:
            print(f"\nThe rest of this benchmark was not run. {lack}")
            status = 1
    return status


raise SystemExit(run())
