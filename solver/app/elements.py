"""What a view is made of: `button(_("Hint"), cls="primary", on_click=hinted)`.

A property is an attribute, with `_` for `-` and `cls` for `class`. None leaves it out, and so does False,
except after `aria_`. `style` takes a dict, and `key` tells siblings apart. A child that is false is left out.
Text is always text. docs/architecture.md lists the `on_` properties, which name moves.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias


class Node(NamedTuple):
    tag: str
    props: dict[str, Any]
    children: tuple[Any, ...]


Child: TypeAlias = "Node | str | bool | Sequence[Child] | None"


class Tag(Protocol):
    def __call__(self, *children: Child, **props: Any) -> Node: ...


def tag(name: str) -> Tag:
    def element(*children: Child, **props: Any) -> Node:
        return tuple.__new__(Node, (name, props, children))  # in half the time of Node(...)

    return element


def _tags(names: str) -> list[Tag]:
    return list(map(tag, names.split()))


a, article, b, button, details, dialog, div, form = _tags("a article b button details dialog div form")
h1, h2, h3, img, input_, label, li, nav, ol, option, p = _tags("h1 h2 h3 img input label li nav ol option p")
progress, section, select, small, span, summary = _tags("progress section select small span summary")
dd, dl, dt, table, tbody, td, th, thead, tr = _tags("dd dl dt table tbody td th thead tr")
svg, textarea, ul, use = _tags("svg textarea ul use")

UNCORRECTED = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}
"""For a field whose text a phone must leave alone."""
LETTERS = {**UNCORRECTED, "autocapitalize": "characters"}


def icon(name: str) -> Node:
    """One of the symbols in index.html."""
    return svg(use(href=f"#icon-{name}"), aria_hidden=True)


def link(path: str) -> Callable[[str], Node]:
    """For `rich`: makes its text a link to a route."""
    return lambda text: a(text, href=f"#/{path}")


def rich(sentence: str, **parts: Callable[[str], Node] | str | int) -> list[Child]:
    """A whole sentence with elements in it: `rich(_("Kept in your <a>history</a>."), a=link("history"))`.

    Any other part fills a `{placeholder}`, and is never read as markup.
    """
    pieces = re.split(r"<(\w+)>(.*?)</\1>", sentence)
    children: list[Child] = [pieces[0].format(**parts)]
    for name, inner, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        wrap = parts.get(name)
        children += [(wrap if callable(wrap) else tag(name))(inner.format(**parts)), after.format(**parts)]
    return children
