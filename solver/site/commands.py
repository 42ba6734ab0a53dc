"""What `site` and `serve` do."""

from contextlib import suppress
from pathlib import Path

from solver.site.contents import contents
from solver.site.folder import check_folder, write_site
from solver.site.server import SiteServer
from solver.site.stamp import stamped


def site(folder: Path, url: str = "") -> None:
    check_folder(folder)  # before the slow part
    write_site(stamped(contents(url)), folder)
    print(f"Wrote the site to {folder}")


def serve(port: int) -> None:
    with SiteServer(port) as server:
        server.files = stamped(contents())
        with suppress(KeyboardInterrupt):
            print(f"Cluewise is at {server.url} (Ctrl+C stops it)", flush=True)
            server.serve_forever()
