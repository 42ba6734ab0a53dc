"""`python -m wordlists.make [name ...]` regenerates the named files in wordlists/, or all of them."""

import argparse
import sys
from importlib import import_module
from pathlib import Path

from wordlists.make.archives import SourceError

FOLDER = Path(__file__).parents[1]
FOLDERS = {"rates.py": FOLDER.parent / "solver/wordle/search/several"}
CODES = "es", "pt", "fr", "it", "nl", "de"

OUTPUTS: dict[str, tuple[str, *tuple[int | str, ...]]] = {
    **{f"words{length}.tsv": ("word_files", length) for length in range(4, 10)},
    "enable.txt": ("hangman_dictionary",),
    "hangman-offensive.txt": ("hangman_offensive",),
    "glyphs.txt": ("glyphs",),
    "rates.py": ("several_rates",),
    "openers.json": ("openers",),
    **{f"openers{length}.json": ("openers", length) for length in (4, 6, 7, 8, 9)},
    **{f"words-{code}.txt": ("languages.word_files", code) for code in CODES},
    "hangman-offensive-others.txt": ("languages.hangman_offensive",),
    **{f"openers-{code}.json": ("languages.openers", code) for code in CODES},
}
"""Each file, the module here whose `make` returns its text, and its arguments. Each may read those above."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m wordlists.make", description="Regenerate wordlists/.")
    parser.add_argument("names", nargs="*", metavar="name", help=f"any of {', '.join(OUTPUTS)}; default all")
    names = parser.parse_args().names or OUTPUTS
    if unknown := [name for name in names if name not in OUTPUTS]:
        parser.error(f"cannot make {', '.join(unknown)}; choose from {', '.join(OUTPUTS)}")
    try:
        for name in OUTPUTS:
            if name in names:
                regenerate(name)
    except SourceError as error:
        sys.exit(str(error))


def regenerate(name: str) -> None:
    path = FOLDERS.get(name, FOLDER) / name
    module, *arguments = OUTPUTS[name]
    content = import_module(f"wordlists.make.{module}").make(*arguments).encode()
    unchanged = path.exists() and path.read_bytes() == content
    path.write_bytes(content)
    print(f"{name}: {len(content):,} bytes, {'unchanged' if unchanged else 'written'}")


if __name__ == "__main__":
    main()
