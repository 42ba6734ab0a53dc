"""The third-party packages that the site carries, each pinned and checked by hash."""

import tarfile
from base64 import b64encode
from hashlib import sha512
from pathlib import Path
from typing import NamedTuple

from solver.errors import InputError
from solver.site.cache import cached
from solver.site.tools import PINS, npm, pip


class NpmPackage(NamedTuple):
    name: str
    version: str
    integrity: str
    """As printed by `npm view NAME@VERSION dist.integrity`."""


PYSCRIPT = NpmPackage(
    "@pyscript/core",
    "0.7.31",
    "sha512-GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
)
PYODIDE = NpmPackage(
    "pyodide",
    "314.0.7",
    "sha512-0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A==",
)
PREACT = NpmPackage(
    "preact",
    "10.29.8",
    "sha512-ej2aVZ+vZ8WO7tvlQWRM9N63A0KzF9q4mWJfDUHgYaIofWY9hu74QdnQrjoPMmZi2/nZ5gN0bJCQF49xQqx09Q==",
)


def npm_package(package: NpmPackage) -> Path:
    """The folder of the package's own files. None of its scripts run and no dependency is fetched."""

    def download(folder: Path) -> None:
        spec = f"{package.name}@{package.version}"
        npm(f"download {spec}", "pack", spec, "--ignore-scripts", "--no-update-notifier", cwd=folder)
        (tarball,) = folder.glob("*.tgz")
        if f"sha512-{b64encode(sha512(tarball.read_bytes()).digest()).decode()}" != package.integrity:
            raise InputError(f"The download of {spec} does not have its pinned hash.")
        _unpack(tarball, folder)
        tarball.unlink()

    return cached(package.name.lstrip("@").replace("/", "-"), package.integrity, download) / "package"


def micropip_wheel() -> Path:
    (wheel,) = _pure_wheels("micropip")
    return wheel


def markdown_wheel() -> Path:
    (wheel,) = _pure_wheels("markdown")
    return wheel


def library_wheels() -> list[Path]:
    return _pure_wheels("libraries")


def _pure_wheels(name: str) -> list[Path]:
    pins = PINS / f"{name}.txt"

    def download(folder: Path) -> None:
        target = ("--python-version=3.14", "--platform=any")
        pip(f"download {name}", "download", *target, "--dest", folder, "-r", pins)

    return sorted(cached(name, pins.read_text(encoding="utf-8"), download).glob("*.whl"))


def _unpack(tarball: Path, folder: Path) -> None:
    with tarfile.open(tarball) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # new in Python 3.11.4
        archive.extractall(folder)
