"""An imitation of GitHub Pages: a sub-path, gzip, ETags and ten minutes of caching. It can also misbehave."""

import gzip
import threading
import zlib
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from solver.site.server import HOST, content_type, requested_file

SUB_PATH = "someone/cluewise/"
SENT_AS_THEY_ARE = (".png", ".whl", ".zip")


class Served(NamedTuple):
    path: str
    """Relative to the site, with any query."""
    status: int
    size: int
    """Of the body as sent, so compressed."""


def read_site(folder):
    """A built site's files, by path."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


class PagesServer(ThreadingHTTPServer):
    """Serves `files`, which a test may change at any time, at `url`, and records what it sent in `log`."""

    request_queue_size = 64

    def __init__(self, files):
        super().__init__((HOST, 0), Handler)
        self.files = dict(files)
        self.log = []
        self.url = f"http://{HOST}:{self.server_port}/{SUB_PATH}"
        self.held = set()
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def hold(self, path):
        """Leave requests for a file unanswered until `release`."""
        self.held.add(path)

    def release(self):
        self.released.set()

    def stop(self):
        """Close the port. No connection is kept alive, so nothing more can be fetched."""
        self.release()
        self.shutdown()
        self.server_close()

    def __exit__(self, *exception):
        self.stop()


@lru_cache(maxsize=128)
def gzipped(data):
    return gzip.compress(data, compresslevel=6, mtime=0)


class Handler(BaseHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        if self.server.socket.fileno() == -1:  # a connection that the browser opened ahead, before `stop`
            return
        inside = self.path.startswith(f"/{SUB_PATH}")
        path = requested_file(self.path).removeprefix(SUB_PATH)
        if path in self.server.held:
            self.server.released.wait()
        data = self.server.files.get(path) if inside else None
        if data is None:
            self.reply(404, b"Not found", {"Content-Type": "text/html"})
        else:
            self.send_file(path, data)

    def send_file(self, path, data):
        headers = {"ETag": f'"{zlib.crc32(data):x}-{len(data):x}"', "Cache-Control": "max-age=600"}
        if self.headers["If-None-Match"] == headers["ETag"]:
            self.reply(304, b"", headers)
            return
        if "gzip" in self.headers.get("Accept-Encoding", "") and not path.endswith(SENT_AS_THEY_ARE):
            data, headers["Content-Encoding"] = gzipped(data), "gzip"
        self.reply(200, data, {**headers, "Content-Type": content_type(path), "Vary": "Accept-Encoding"})

    def reply(self, status, body, headers):
        self.server.log.append(Served(self.path.removeprefix(f"/{SUB_PATH}"), status, len(body)))
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass
