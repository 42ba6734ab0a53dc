"""Every screen, with something on it, in each colour scheme, at the smallest sizes and by keyboard."""

import re

import pytest

from solver.files import ROOT
from solver.web.routes import ROUTES
from tests.browser.harness import enter_clue, enter_example, open_app, row_input, wait_idle
from tests.browser.steps import LINKS, button, go, paste, violations

SMALL_TARGETS = """() => [...document.querySelectorAll("nav a, button, input, select, textarea, summary")]
  .filter((target) => target.checkVisibility() && !target.matches(".unseen"))
  .map((target) => [target.outerHTML.slice(0, 90), target.getBoundingClientRect()])
  .filter(([html, box]) => box.height < 43.5 || (box.width < 43.5 && !html.includes('class="key')))
  .map(([html]) => html)"""
USUAL_COLOURS = """() => [...document.querySelectorAll("main *, #speech")]
  .filter((each) => each.checkVisibility() && !each.closest("[data-testid=candidate], [data-ref=meaning]"))
  .flatMap((each) => [each.ariaLabel, each.dataset.plain, ...[...each.childNodes].map((node) => node.data)])
  .filter((text) => /\\b([Gg]reen|[Yy]ellow)s?\\b/.test(text))"""
"""In high contrast the tiles are orange and blue, and so must their names be."""
NOTE_FOCUS = """() => {
  window.reached = new Set();
  addEventListener("focusin", ({ target }) => reached.add(target));
}"""
CONTROLS = """[...document.querySelectorAll("a, button, input, select, textarea, summary, [data-click]")]
  .filter((control) => control.checkVisibility({ visibilityProperty: true }) && !control.disabled)
  .filter((control) => !control.matches(".tile, .keycap, .row-input[tabindex='-1']"))"""
"""Arrows reach a row's tiles, and the page's keys are the keyboard's own."""
WITH_STEPS = ("wordle", "letters", "boards", "review", "train", "practice", "openers", "hangman")


def tour(page):
    """Yields a name for each state that it brings the page to."""
    yield "empty helper"
    enter_example(page)
    wait_idle(page)
    yield "asking"
    enter_clue(page, 2, "speed", "bbybb")
    wait_idle(page)
    page.get_by_role("button", name="Why").first.click()
    page.get_by_label("Why not this word?").fill("merge")
    page.get_by_text("Paste a shared result").click()
    page.get_by_test_id("picker").locator("summary").click()
    yield "helper"
    enter_clue(page, 3, "forge", "ggggy")
    yield "repairs"
    button(page, "Clear").click()
    row_input(page, 1).fill("planet")
    yield "another length offered"
    go(page, "letters")
    page.get_by_label("Green 5").or_(page.get_by_label("Orange 5")).fill("e")
    page.get_by_label("Yellow letters").or_(page.get_by_label("Blue letters")).fill("r2")
    page.get_by_label("Grey letters").fill("canspeed")
    yield "letters"
    go(page, "boards/4")
    page.keyboard.type("crane")
    yield "boards"
    go(page, "wordle")
    enter_clue(page, 1, "crane", "bybbg")
    button(page, "Nudge").click()
    yield "hints"
    go(page, "review")
    paste(page.locator("body"), "light moist right")
    page.get_by_label("Answer").fill("right")
    yield "review"
    button(page, "Try this turn again").first.click()
    page.get_by_label("Your new guess").fill("frown")
    yield "another try"
    go(page, "train")
    button(page, "What fits?").click()
    yield "a puzzle"
    button(page, "Show me").click()
    yield "a puzzle's lesson"
    go(page, "practice")
    page.keyboard.type("slate\nmo")
    yield "practice"
    go(page, "openers")
    page.get_by_label("Rate your own opener").fill("adieu")
    yield "openers"
    go(page, "hangman")
    page.keyboard.type("eqz")
    yield "hangman"
    for route in [route for route in ROUTES if route not in WITH_STEPS]:
        go(page, route)
        yield route
    for name, address in LINKS.items():
        go(page, address)
        yield name


def test_every_route_is_in_one_of_the_four_places_or_under_the_gear():
    places = re.findall(r'data-routes="([^"]+)"', (ROOT / "index.html").read_text(encoding="utf-8"))
    assert (len(places), sorted(" ".join(places).split())) == (5, sorted(ROUTES))


@pytest.mark.parametrize("contrast", ["no-preference", "more"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation(new_page, server, axe_source, scheme, contrast):
    page = open_app(new_page(color_scheme=scheme, contrast=contrast, reduced_motion="reduce"), server.url)
    assert page.evaluate("'contrast' in document.documentElement.dataset") == (contrast == "more")
    faults, visited = [], set()
    for state in tour(page):
        wait_idle(page)
        visited.add(page.evaluate("location.hash.split(/[/?]/)[1] ?? 'wordle'"))
        faults += [(state, *each) for each in violations(page, axe_source)]
        if contrast == "more" and state not in ("settings", "hangman"):
            faults += [(state, "colour names", text) for text in page.evaluate(USUAL_COLOURS)]
    assert (faults, visited) == ([], set(ROUTES))


@pytest.mark.parametrize(("width", "height"), [(320, 568), (640, 400)], ids=["320 px", "1280 px at 200%"])
def test_nothing_overflows_and_targets_are_large(new_page, server, width, height):
    page = open_app(new_page(viewport={"width": width, "height": height}), server.url)
    for state in tour(page):
        wait_idle(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, state
        assert page.evaluate(SMALL_TARGETS) == [], state


def test_tab_reaches_every_control(app):
    app.evaluate(NOTE_FOCUS)
    unreached = f"{CONTROLS}.filter((each) => !reached.has(each)).map((each) => each.outerHTML.slice(0, 120))"
    for state in tour(app):
        wait_idle(app)
        app.evaluate("reached.clear()")
        for _ in range(2 * app.evaluate(f"{CONTROLS}.length") + 20):
            app.keyboard.press("Tab")
            if not app.evaluate(unreached):
                break
        assert app.evaluate(unreached) == [], state
