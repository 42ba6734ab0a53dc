"""Serves a site from memory, to this computer only."""

import errno
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote

from solver.errors import InputError
from solver.site.archives import Files

HOST = "127.0.0.1"

# Not from `mimetypes`, whose answers vary with the system: browsers refuse a module of the wrong type.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".whl": "application/octet-stream",
    ".zip": "application/zip",
}


def content_type(path: str) -> str:
    return _TYPES.get(PurePosixPath(path).suffix, "text/plain; charset=utf-8")


def requested_file(target: str) -> str:
    """The path in the site that a request line's target names."""
    path = unquote(target.partition("?")[0])
    return (path + "index.html" if path.endswith("/") else path).removeprefix("/")


class SiteServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port
    request_queue_size = 64  # the page asks for all its files at once

    def __init__(self, port: int) -> None:
        """Take the port, or any free one for 0. Fill `files` before serving."""
        self.files: Files = {}
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
            raise InputError(f"Cannot serve on port {port}: {cause}. Choose another with --port.") from None

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def handle(self) -> None:
        with suppress(ConnectionError):  # the visitor left mid-download
            super().handle()

    def do_GET(self) -> None:
        path = requested_file(self.path)
        if path not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type(path))
        self.send_header("Content-Length", str(len(self.server.files[path])))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(self.server.files[path])

    do_HEAD = do_GET

    def log_message(self, format: str, *args: object) -> None:
        """Keep no log."""
