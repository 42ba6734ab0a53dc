"""Zip files and wheels, in memory. The same files always give the same bytes."""

from base64 import urlsafe_b64encode
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from typing import TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files: TypeAlias = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


def unzipped(data: bytes) -> Files:
    with ZipFile(BytesIO(data)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            entry = ZipInfo(path)
            entry.create_system, entry.external_attr = 3, 0o644 << 16  # Unix, whatever builds it
            archive.writestr(entry, files[path], ZIP_DEFLATED, 9)
    return buffer.getvalue()


def wheel(name: str, version: str, files: Mapping[str, bytes]) -> bytes:
    """A wheel of the files, with the least metadata that an installer accepts."""
    info = f"{name}-{version}.dist-info"
    contents = {
        **files,
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    record = [f"{path},sha256={_digest(data)},{len(data)}\n" for path, data in sorted(contents.items())]
    return zipped({**contents, f"{info}/RECORD": "".join([*record, f"{info}/RECORD,,\n"]).encode()})


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
