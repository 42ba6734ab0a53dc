"""Runs `main()` of the named benchmarks in this folder, or of all of them."""

import os
import platform
import re
import sys
from importlib import import_module
from pathlib import Path


def benchmarks():
    """The modules that define `main`. Found without importing them, since some need extra packages."""
    modules = sorted(Path(__file__).parent.glob("[!_]*.py"))
    return [path.stem for path in modules if re.search(r"^def main\(", path.read_text("utf-8"), re.MULTILINE)]


def run(names):
    if unknown := [name for name in names if name not in benchmarks()]:
        print(
            f"No benchmark is called {unknown[0]}. Choose from: {', '.join(benchmarks())}.", file=sys.stderr
        )
        return 2
    cores = os.cpu_count()
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {cores} cores")
    for name in names or benchmarks():
        print(f"\n## {name}\n", flush=True)
        sys.argv[1:] = []  # a benchmark may read options of its own
        import_module(f"tests.benchmarks.{name}").main()
    return 0


raise SystemExit(run(sys.argv[1:]))
