"""`python3 -m solver`. From a checkout, a command that lacks a library is run again in .venv."""

import sys
from importlib.util import find_spec
from pathlib import Path

from solver.cli.main import main
from solver.files import ROOT

_LIBRARIES = ("chardet", "json5", "mammoth", "openpyxl", "pypdf", "ruamel")
_PICTURES = "PIL"


def _run(arguments: list[str]) -> int:
    if not (ROOT / "build.py").exists():
        return main(arguments)
    pictures = arguments[:1] == ["screenshot"]
    needed = [_PICTURES] if pictures else _LIBRARIES
    # A stream cannot be read again, and `screenshot` answers a missing library with advice of its own.
    at_once = any(map(_is_stream, arguments)) or (pictures and not {"-h", "--help"} & set(arguments))
    if at_once and not all(map(find_spec, needed)):
        return _hand_over(arguments, pictures=pictures)
    try:
        return main(arguments)
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in needed:
            raise
    return _hand_over(arguments, pictures=pictures)


def _is_stream(argument: str) -> bool:
    name = argument.partition("=")[2] if argument.startswith("--") else argument
    return name == "-" or (len(name) < 200 and Path(name).is_fifo())


def _hand_over(arguments: list[str], *, pictures: bool) -> int:
    sys.path.insert(0, str(ROOT))
    from build import cluewise_in_venv

    try:
        return cluewise_in_venv(arguments, pictures=pictures)
    except KeyboardInterrupt:
        return 130


raise SystemExit(_run(sys.argv[1:]))
