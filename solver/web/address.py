"""Reads the page's address, `#/route/more?name=value`. A browser never sends that part to a server."""

from urllib.parse import parse_qsl

import js

from solver.web.routes import DEFAULT, ROUTES


def route_name() -> str:
    """The default route, for an address that names none."""
    name: str = js.location.hash.partition("?")[0].lstrip("#/").partition("/")[0]
    return name if name in ROUTES else DEFAULT


def query_text() -> str:
    """What follows the `?`, as it stands."""
    text: str = js.location.hash.partition("?")[2]
    return text


def query() -> dict[str, str]:
    """For a screen's `show`, which the router calls whenever the address changes."""
    return dict(parse_qsl(query_text(), keep_blank_values=True))


def last_part() -> str:
    """Such as the 4 of `#/boards/4`."""
    part: str = js.location.hash.partition("?")[0].rstrip("/").rpartition("/")[2]
    return part


def go_to(path: str) -> None:
    """Follow a link at once: a screen that is already installed is open when this returns."""
    js.history.pushState(None, "", f"#/{path}")
    js.dispatchEvent(js.Event.new("hashchange"))


def replace(path: str) -> None:
    """Make the address say what is on the screen."""
    if js.location.hash != f"#/{path}":
        js.history.replaceState(js.history.state, "", f"#/{path}")
