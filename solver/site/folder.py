"""Writes a site to a folder, and never removes a file that it did not write."""

from contextlib import suppress
from pathlib import Path

from solver.errors import InputError
from solver.site.archives import Files

RECEIPT = ".cluewise-site"
"""Lists what the last build wrote, one path to a line."""


def check_folder(folder: Path) -> None:
    """Refuse anything but a new folder, an empty one, or an earlier build."""
    try:
        if folder.exists() and not (folder / RECEIPT).is_file() and any(folder.iterdir()):
            raise InputError(f"{folder} holds other files. Choose a new or empty folder for the site.")
    except OSError as error:
        raise _unwritable(folder, error) from None


def write_site(site: Files, folder: Path) -> None:
    check_folder(folder)
    files = {**site, ".nojekyll": b""}  # tells GitHub Pages to publish the files as they are
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _remove_earlier_build(folder.resolve())
        # The receipt goes first, so that the next build can clear up after an interrupted one.
        (folder / RECEIPT).write_bytes("".join(f"{path}\n" for path in sorted(files)).encode())
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
    except OSError as error:
        raise _unwritable(folder, error) from None


def _remove_earlier_build(folder: Path) -> None:
    receipt = folder / RECEIPT
    listed = receipt.read_text(encoding="utf-8", errors="replace").splitlines() if receipt.exists() else []
    for file in ((folder / path).resolve() for path in listed):
        if file.is_relative_to(folder) and file.is_file():
            file.unlink()
            with suppress(OSError):  # stops at the first folder that holds anything: at latest the receipt's
                for parent in file.parents:
                    parent.rmdir()


def _unwritable(folder: Path, error: OSError) -> InputError:
    return InputError(f"Cannot write the site to {folder}: {error.strerror}.")
