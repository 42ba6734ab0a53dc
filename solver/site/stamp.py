"""Ties a build together: the page and the service worker learn the hash of every file they load."""

import json
import re
import tomllib
from base64 import b64encode
from hashlib import sha256

from solver.site.archives import Files

_WORKER_SOURCE = "assets/service-worker.js"
_CONFIG, _LOCK = "pyscript.toml", "vendor/pyodide/pyodide-lock.json"
_STYLESHEET, _NOSCRIPT = "assets/site.css", "assets/noscript.css"
_MANIFEST, _SHARING_MANIFEST = "assets/manifest.webmanifest", "assets/sharing.webmanifest"
_FIRST_PAINT, _PREACT = "assets/early-input.js", "vendor/preact/preact.mjs"
_FIRST_WORDLIST = "wordlists/words5.tsv"
_SCRIPTS = (".js", ".mjs")
_NO_ID_YET = "<build id>"

_IMPORT = r'(?<=from "\./)[\w-]+\.js(?=")'
_ASSET_LINK = r'(?:(?<==")|(?<="\./))assets/[\w./-]+\.(?:css|js)(?=")'
_STYLESHEET_LINK = r' *<link rel="stylesheet" href="(assets/[\w-]+\.css)">\n'


def stamped(contents: Files) -> Files:
    """The finished site."""
    files = dict(contents)
    worker = files.pop(_WORKER_SOURCE).decode()
    _split_manifest(files)
    modules = _version_imports(files)
    _join_stylesheets(files)
    head, apps = (
        _head(files, modules),
        [path for path in files if path.endswith(".html") and b"<!-- preloads -->" in files[path]],
    )
    for path in apps:
        files[path] = (
            re.sub(_STYLESHEET_LINK, "", files[path].decode()).replace("<!-- preloads -->", head).encode()
        )
    for path in [path for path in files if path.endswith(".html")]:
        files[path] = _versioned(files[path].decode(), _ASSET_LINK, "", files).encode()
    build_id = _short_hash((json.dumps(_hashes(files)) + worker).encode())
    files |= {path: files[path].replace(_NO_ID_YET.encode(), build_id.encode()) for path in apps}
    build = {"id": build_id, "files": _hashes(files)}
    # A worker controls only its own folder and those below, so it moves up beside index.html.
    files["service-worker.js"] = f"const BUILD = {json.dumps(build, indent=2)};\n\n{worker}".encode()
    return files


def _split_manifest(files: Files) -> None:
    """The page starts with a manifest that has no share target. assets/updates.js links the whole one."""
    files[_SHARING_MANIFEST] = files[_MANIFEST]
    manifest = json.loads(files[_MANIFEST])
    del manifest["share_target"]
    files[_MANIFEST] = json.dumps(manifest).encode()


def _join_stylesheets(files: Files) -> None:
    """Those that the page links, in its order, then the rest."""
    page = files["index.html"].decode()
    sheets = sorted(path for path in files if path.endswith(".css") and path != _NOSCRIPT)
    order = dict.fromkeys([*re.findall(_STYLESHEET_LINK, page), *sheets])
    files[_STYLESHEET] = b"\n".join(files.pop(path) for path in order)


def _version_imports(files: Files) -> list[str]:
    """Version the imports of each of our modules, the innermost first. Returns the modules."""
    done: list[str] = []

    def visit(path: str) -> None:
        if path not in done:
            source = files[path].decode()
            for name in re.findall(_IMPORT, source):
                visit(f"assets/{name}")
            files[path] = _versioned(source, _IMPORT, "assets/", files).encode()
            done.append(path)

    visit(_FIRST_PAINT)  # these are fetched first
    visit("assets/interpreter.js")
    visit("assets/loader.js")
    return done


def _versioned(text: str, link: str, folder: str, files: Files) -> str:
    """Give each link its file's hash, so a new page never meets an old script in the browser's cache."""
    return re.sub(link, lambda found: f"{found[0]}?v={_short_hash(files[folder + found[0]])}", text)


def _head(files: Files, modules: list[str]) -> str:
    """PyScript's configuration and Pyodide's lock file go into the page, which saves their requests."""
    config, lock = tomllib.loads(files[_CONFIG].decode()), json.loads(files.pop(_LOCK))
    needed = sorted(path for path in files if path.startswith(("vendor/", "solver-", _FIRST_WORDLIST)))
    scripts = [path for path in needed if path.endswith(_SCRIPTS)]
    start = [path for path in needed if path not in scripts]
    later = [path for path in files if re.fullmatch(r"wordlists/[^/]+|packs/.+|locale/.+", path)]
    sizes = {
        path: {"size": len(files[path]), "integrity": _integrity(files[path])}
        for path in sorted({*start, *later})
    }
    build = {"id": _NO_ID_YET, "config": config, "lock": lock, "scripts": scripts, "start": start}
    return "\n".join(
        [
            f'<link rel="stylesheet" href="{_STYLESHEET}">',
            f'<script type="application/json" id="build">{json.dumps({**build, "files": sizes})}</script>',
            '<script defer src="assets/guard.js"></script>',
            f'<script type="module" blocking="render" src="{_FIRST_PAINT}"></script>',
            f'<noscript><link rel="stylesheet" href="{_NOSCRIPT}"></noscript>',
            *(
                f'<link rel="modulepreload" href="{path}">'
                for path in dict.fromkeys([_PREACT, *modules, *scripts])
            ),
        ]
    )


def _hashes(files: Files) -> dict[str, str]:
    return {path: _integrity(files[path]) for path in sorted(files)}


def _integrity(data: bytes) -> str:
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"


def _short_hash(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]
