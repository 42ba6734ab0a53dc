"""What surrounds every screen: the four places and the gear, the notices, and the live region."""

from solver.app.browser import Drawing
from solver.app.elements import Child, Node, a, button, div, icon, img, nav, p, span
from solver.app.history.keeping import keep_waiting
from solver.app.interface import interface_offer
from solver.app.lists.shelf import with_earlier_lists
from solver.app.page import MESSAGE, NOTICE, SPEECH, Page, putting
from solver.app.routes import ROUTES
from solver.app.settings.state import TAB_WORD_SET
from solver.app.storage.slots import Passing, Until
from solver.app.storage.texts import Trouble
from solver.messages import HIGH_CONTRAST, N_, USUAL_COLOURS, _, text_cache
from solver.wordle.rules import Rules, game_of
from solver.words.named_games import Tiles

WAY_BACK = Passing(dict[str, str](), Until.RELOAD)
"""For a place, the path of the game that was being played there, which its link then opens."""
_DISMISSED = Passing[Trouble | None](None, Until.RELOAD)

_PLACES = {"wordle": N_("Solve"), "history": N_("My games"), "train": N_("Train"), "hangman": N_("Hangman")}
_TROUBLES = {
    Trouble.BLOCKED: N_(
        "This browser is not letting Cluewise save. Everything works, but changes last only until you leave."
    ),
    Trouble.FULL: N_(
        "This browser's storage is full or blocked, so the latest changes last only until you leave."
    ),
    Trouble.UNREADABLE: N_(
        "Some saved data is damaged or comes from a newer Cluewise. It is left untouched, so changes to it "
        "last only until you leave. You can erase it in Settings."
    ),
}


def is_high_contrast(page: Page) -> bool:
    return page.settings.high_contrast or page.device.wants_contrast


def tiles_of(page: Page, rules: Rules | None) -> Tiles:
    if is_high_contrast(page):
        return Tiles(names=HIGH_CONTRAST)
    return game.tiles if rules and (game := game_of(rules)) else Tiles()


def _painted(tiles: Tiles) -> dict[str, str]:
    """The stylesheet's tokens, with black or white letters, whichever stand out more."""
    style: dict[str, str] = {}
    for token, paint in zip(USUAL_COLOURS, tiles.paints, strict=False):
        red, green, blue = ((level / 255) ** 2.2 for level in bytes.fromhex(paint[1:]))
        is_light = 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18
        style |= {f"--{token}": paint, f"--on-{token}": "#000" if is_light else "#fff"}
    return style


def leading_back(page: Page, path: str) -> Page:
    """Make the link to the open screen's place lead to this path."""
    place = ROUTES[page.address.route].place
    return page if page[WAY_BACK].get(place) == path else page.put(WAY_BACK, {**page[WAY_BACK], place: path})


def follow(page: Page) -> Page:
    if page[_DISMISSED] and not page.world.saves.trouble:
        page = page.put(_DISMISSED, None)
    return keep_waiting(with_earlier_lists(page))


def elsewhere(page: Page, before: Page) -> Page:
    """A language that another tab has chosen is not this one's."""
    return page if page.word_set == before.word_set else page.put(TAB_WORD_SET, before.word_set)


def drawing(page: Page, screen: Node | None, tiles: Tiles) -> Drawing:
    """A screen's root may say what is `spoken` once it has settled, and offer a `first_paint`."""
    route, contrast, trouble = page.address.route, is_high_contrast(page), page.world.saves.trouble
    props = dict(screen.props) if screen else {}
    spoken, first_paint = props.pop("spoken", ""), props.pop("first_paint", None)
    if tiles.paints:
        props |= {"style": _painted(tiles), "data_discs": "🟡" in tiles.squares}
    warning = _(_TROUBLES[trouble]) if trouble and trouble is not page[_DISMISSED] else ""
    return Drawing(
        title=_("{screen} · Cluewise").format(screen=_(ROUTES[route].title)),
        flags={
            "data-contrast": contrast,
            "data-symbols": contrast or page.settings.symbols,
            "data-sharp-s": "ß" in page.word_set.language.alphabet,
        },
        parts={
            "top": _top(route, tuple(page[WAY_BACK].items())),
            "notices": _notice(page[NOTICE] or warning, trouble if not page[NOTICE] else None)
            or interface_offer(page),
            "screen": screen and screen._replace(props={**props, "key": ROUTES[route].module}),
            "speech": page[SPEECH] or page[MESSAGE] or " ".join(filter(None, [warning, spoken])),
        },
        first_paint=None if trouble else first_paint,
    )


def _notice(text: str, trouble: Trouble | None) -> Child:
    dismiss = putting(_DISMISSED, trouble) if trouble else putting(NOTICE, "")
    return text and div(p(text), button(_("OK"), on_click=dismiss), id="notice", cls="note offer")


@text_cache(1)
def _top(route: str, ways_back: tuple[tuple[str, str], ...]) -> Child:
    here, paths = ROUTES[route], dict(ways_back)
    places = [
        a(_(name), href=f"#/{paths.get(place, place)}", aria_current=place == here.place)
        for place, name in _PLACES.items()
    ]
    name = _("Settings and help")
    gear = a(
        icon("gear"),
        href="#/settings",
        cls="icon",
        aria_label=name,
        title=name,
        aria_current=here.place == "settings",
    )
    tabs = [
        a(_(each.tab), href=f"#/{path}", aria_current=each.module == here.module and "page")
        for path, each in ROUTES.items()
        if each.place == here.place and each.tab
    ]
    return [
        span(img(src="assets/icon.svg", alt="", width=28, height=28), "Cluewise", cls="brand"),
        nav(places, gear, id="places", aria_label=_("Main")),
        tabs and nav(tabs, id="within", aria_label=_("In this place")),
    ]
