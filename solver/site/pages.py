"""The site's pages: the app in each language, and articles that can be read without it and then become it.

They all stand in one folder, so they share one storage and one offline copy.
"""

import json
from html import escape
from typing import NamedTuple

from solver.app.elements import Child, a, div, nav
from solver.app.routes import ROUTES
from solver.files import ROOT
from solver.messages import INTERFACES, N_, _, use_interface
from solver.site import catalogs
from solver.site.archives import Files
from solver.site.opening import as_html, drawn, with_opening
from solver.words.language import LANGUAGES
from solver.words.word_set import WORD_SETS


class Subject(NamedTuple):
    title: str
    description: str


SUBJECTS = {
    "": Subject(
        N_("Cluewise: a Wordle and hangman helper"),
        N_("A Wordle and hangman helper that works offline. No clue ever leaves your device."),
    ),
    "guide": Subject(
        N_("How to win at Wordle: a strategy guide"),
        N_("Openers, second words, traps and hard mode, with examples that you can try."),
    ),
    "openers": Subject(
        N_("The best starting words for Wordle"),
        N_("The best first words, measured on every possible answer. Rate your own too."),
    ),
    "verify": Subject(
        N_("How we verify Cluewise"),
        N_("Where the words come from, and checks that run on your own device."),
    ),
}
"""By the route that each opens."""
_FRAME_TEXTS = (
    N_("Cluewise needs JavaScript, which this browser has switched off. Switch it on, then reload."),
    N_("A new version is ready. Your game is kept."),
    N_("Reload"),
    N_("Loading the helper. You can start typing."),
    N_("Try again"),
)
"""As index.html has them."""


def file_name(code: str, route: str = "") -> str:
    return (
        "-".join(filter(None, [code * (code != "en"), route])) + ".html"
        if route or code != "en"
        else "index.html"
    )


def pages(url: str = "") -> Files:
    """`url` is the site's own address. Search engines and chat apps need it for links and pictures."""
    frame, files = (ROOT / "index.html").read_bytes().decode(), Files()
    try:
        for code in INTERFACES:
            use_interface(code, compiled := catalogs.compiled(code))
            app = with_opening(_translated(frame, code))
            files |= {file_name(code, route): _page(app, code, route, url).encode() for route in SUBJECTS}
            files |= {f"locale/{code}.mo": compiled} if compiled else {}
    finally:
        use_interface("en")
    return files


def _translated(frame: str, code: str) -> str:
    for text in _FRAME_TEXTS:
        frame = frame.replace(f">{text}", f">{escape(_(text), quote=False)}")
    return frame.replace('<html lang="en"', f'<html lang="{code}"')


def _page(app: str, code: str, route: str, url: str) -> str:
    links = as_html(_links(code))
    if route:
        screen = drawn(route, WORD_SETS[code], waits=route != "verify").parts["screen"]
        links = as_html(div(screen, _links(code), id="readable", cls="stack"))
        app = app.replace('<div id="screen"', '<div hidden id="screen"')
    texts = {text: _(text) for text in catalogs.script_texts() if _(text) != text}
    facts = json.dumps({"language": code, "languages": INTERFACES, "route": route, "texts": texts})
    head = [*_about(code, route, url), f'<script type="application/json" id="interface">{facts}</script>']
    body = links if route else f"<noscript>{links}</noscript>"
    return app.replace("<!-- about -->", "\n    ".join(head)).replace("<!-- readable -->", body)


def _about(code: str, route: str, url: str) -> list[str]:
    """A link's own words follow its `#`, which no server sees, so its preview gives nothing away."""
    title, description = (escape(_(text)) for text in SUBJECTS[route])
    base = escape(f"{url.rstrip('/')}/") if url else "./"
    addresses = {each: base + file_name(each, route).removeprefix("index.html") for each in INTERFACES}
    graph = {"type": "website", "site_name": "Cluewise", "title": title, "description": description}
    graph |= {"image": f"{base}assets/icon-512.png"} | ({"url": addresses[code]} if url else {})
    return [
        f"<title>{title}</title>",
        f'<meta name="description" content="{description}">',
        '<meta name="twitter:card" content="summary">',
        *(f'<meta property="og:{name}" content="{text}">' for name, text in graph.items()),
        *(
            f'<link rel="alternate" hreflang="{each}" href="{address}">'
            for each, address in (addresses | {"x-default": addresses["en"]}).items()
        ),
    ]


def _links(code: str) -> Child:
    subjects = [a(_(ROUTES[route or "wordle"].title), href=file_name(code, route)) for route in SUBJECTS]
    others = [a(LANGUAGES[each].native_name, href=file_name(each), lang=each) for each in INTERFACES]
    return nav(subjects, others, cls="line further", aria_label=_("More pages"))
