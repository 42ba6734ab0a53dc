"""Marks where the player is: one of the four places or the gear, and a screen within it."""

import js

_SHOWN_AS = {"puzzles": "train"}


def show_place(route: str) -> None:
    """Each link of the main row lists its routes in index.html. Solve is one screen, with no second row."""
    routes: list[str] = []
    for link in js.document.querySelectorAll("#places a"):
        if is_here := route in (listed := link.getAttribute("data-routes").split()):
            routes = listed
        link.setAttribute("aria-current", "true" if is_here else "false")
    within = js.document.getElementById("within")
    for link in within.children:
        link.hidden = link.hash.removeprefix("#/") not in routes
        link.setAttribute(
            "aria-current", "page" if link.hash == f"#/{_SHOWN_AS.get(route, route)}" else "false"
        )
    within.hidden = not within.querySelector("a:not([hidden])")


def lead_back_to(route: str, query: str = "") -> None:
    """Make the link to this route's place open it, as the game that was being played there."""
    link = js.document.querySelector(f"#places a[data-routes~={route}]")
    link.setAttribute("href", f"#/{route}?{query}" if query else f"#/{route}")
