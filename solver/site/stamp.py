"""Ties a build together: the page and the service worker learn the hash of every file they load."""

import json
import re
from base64 import b64encode
from hashlib import sha256

from solver.site.archives import Files

_WORKER_SOURCE = "assets/service-worker.js"
_LOADER = "assets/loader.js"
_LOADER_IMPORT = r'(?<=from "\./)[\w-]+\.js(?=")'
_PAGE_LINK = r'(?<==")assets/[\w./-]+\.(?:css|js)(?=")'
_STYLESHEET, _NOSCRIPT = "assets/site.css", "assets/noscript.css"
_STYLESHEET_LINK = r' *<link rel="stylesheet" href="(assets/[\w-]+\.css)">\n'
_FIRST_WORDLIST = "wordlists/words5.tsv"
_SCRIPTS = (".js", ".mjs")


def stamped(contents: Files) -> Files:
    """The finished site."""
    files = dict(contents)
    worker = files.pop(_WORKER_SOURCE).decode()
    page = _with_one_stylesheet(files).replace("<!-- preloads -->", _head(files))
    files[_LOADER] = _versioned(files[_LOADER].decode(), _LOADER_IMPORT, "assets/", files).encode()
    files["index.html"] = _versioned(page, _PAGE_LINK, "", files).encode()
    hashes = {path: _integrity(files[path]) for path in sorted(files)}
    build = {"id": _short_hash((json.dumps(hashes) + worker).encode()), "files": hashes}
    # A worker controls only its own folder and those below, so it moves up beside index.html.
    files["service-worker.js"] = f"const BUILD = {json.dumps(build, indent=2)};\n\n{worker}".encode()
    return files


def _with_one_stylesheet(files: Files) -> str:
    """Join the stylesheets: those that the page links, in its order, then the rest. Returns the page."""
    page = files["index.html"].decode()
    sheets = sorted(path for path in files if path.endswith(".css") and path != _NOSCRIPT)
    order = dict.fromkeys([*re.findall(_STYLESHEET_LINK, page), *sheets])
    files[_STYLESHEET] = b"\n".join(files.pop(path) for path in order)
    return re.sub(_STYLESHEET_LINK, "", page)


def _versioned(text: str, link: str, folder: str, files: Files) -> str:
    """Give each link its file's hash, so a new page never meets an old script in the browser's cache."""
    return re.sub(link, lambda found: f"{found[0]}?v={_short_hash(files[folder + found[0]])}", text)


def _head(files: Files) -> str:
    start = sorted(filter(_needed_to_start, files))
    later = sorted(
        path for path in files if re.fullmatch(r"wordlists/[^/]+|packs/.+", path) and path not in start
    )
    imported = [f"assets/{name}" for name in re.findall(_LOADER_IMPORT, files[_LOADER].decode())]
    build = {
        "scripts": [path for path in start if path.endswith(_SCRIPTS)],
        "start": [path for path in start if not path.endswith(_SCRIPTS)],
        "files": {
            path: {"size": len(files[path]), "integrity": _integrity(files[path])}
            for path in start + later
            if not path.endswith(_SCRIPTS)
        },
    }
    return "\n".join(
        [
            f'<link rel="stylesheet" href="{_STYLESHEET}">',
            f'<script type="application/json" id="build">{json.dumps(build)}</script>',
            '<script defer src="assets/guard.js"></script>',
            f'<noscript><link rel="stylesheet" href="{_NOSCRIPT}"></noscript>',
            *(f'<link rel="modulepreload" href="{path}">' for path in [*imported, *build["scripts"]]),
        ]
    )


def _needed_to_start(path: str) -> bool:
    return path.startswith(("vendor/", "solver-")) or path in ("pyscript.toml", _FIRST_WORDLIST)


def _integrity(data: bytes) -> str:
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"


def _short_hash(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]
