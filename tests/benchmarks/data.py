"""The folder of real answers and screenshots, which are not a part of the project."""

import os
from pathlib import Path

VARIABLE = "CLUEWISE_BENCHMARK_DATA"
"""`--data` sets it, so that it reaches the processes that a benchmark starts."""


class NoData(Exception):
    pass


def data_file(name: str) -> Path:
    """Such as `reference/answers-sample.txt`. No other words ever stand in for it."""
    if not (folder := os.environ.get(VARIABLE)):
        raise NoData(f"It needs {name}. Give the folder that has it with --data.")
    if not (path := Path(folder, name)).exists():
        raise NoData(f"There is no {path}.")
    return path
