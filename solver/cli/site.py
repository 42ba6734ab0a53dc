"""The site commands. They import `solver.site` only when run, so the other commands start quickly."""

import argparse
from pathlib import Path

from solver.cli.common import Commands

DEFAULT_PORT = 8000
HIGHEST_PORT = 65535


def register(commands: Commands) -> None:
    summary = "build the web app and serve it on this computer"
    serve = commands.add_parser("serve", help=summary, description=summary)
    serve.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="default %(default)s; 0 picks a free one",
    )
    serve.set_defaults(run=_serve)

    summary = "write the web app as a static site"
    site = commands.add_parser("site", help=summary, description=summary)
    site.add_argument("--out", type=Path, default="dist", metavar="DIR", help="default %(default)s")
    site.add_argument("--url", default="", help="where it will be, for search engines and link previews")
    site.set_defaults(run=_site)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to {HIGHEST_PORT}")
    return int(text)


def _serve(args: argparse.Namespace) -> None:
    from solver.site.commands import serve

    serve(args.port)


def _site(args: argparse.Namespace) -> None:
    from solver.site.commands import site

    site(args.out, args.url)
