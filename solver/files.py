"""Where the project's own files are. For `cli`, `site` and `web`: the core opens no file."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

ROOT = _PACKAGE / "_root" if (_PACKAGE / "_root").is_dir() else _PACKAGE.parent
"""Holds index.html, assets/ and wordlists/: the checkout, or the copy that a wheel carries."""


def read_wordlist(name: str) -> str:
    return (ROOT / "wordlists" / name).read_text(encoding="utf-8")
