"""Every screen, with something on it, in each colour scheme and at the smallest sizes."""

import re

import pytest

from solver.files import ROOT
from solver.web.routes import ROUTES
from tests.browser.harness import enter_clue, enter_example, open_app, row_input, wait_idle
from tests.browser.steps import button, go, paste

SMALL_TARGETS = """() => [...document.querySelectorAll("nav a, button, input, select, textarea, summary")]
  .filter((target) => target.checkVisibility() && !target.matches(".unseen"))
  .map((target) => [target.outerHTML.slice(0, 90), target.getBoundingClientRect()])
  .filter(([html, box]) => box.height < 43.5 || (box.width < 43.5 && !html.includes('class="key')))
  .map(([html]) => html)"""
WITH_STEPS = ("wordle", "letters", "boards", "review", "practice", "openers", "hangman")


def tour(page):
    """Yields a name for each state that it brings the page to."""
    yield "empty helper"
    enter_example(page)
    wait_idle(page)
    page.get_by_role("button", name="splits the words").first.click()
    page.get_by_label("Why not this word?").fill("merge")
    page.get_by_text("Paste a shared result").click()
    page.get_by_test_id("picker").locator("summary").click()
    yield "helper"
    if (menu := page.locator("#menu summary")).is_visible():
        menu.click()
        yield "menu"
        page.keyboard.press("Escape")
    enter_clue(page, 3, "forge", "ggggy")
    yield "repairs"
    button(page, "Clear").click()
    row_input(page, 1).fill("planet")
    yield "another length offered"
    go(page, "letters")
    page.get_by_label("Green 5").fill("e")
    page.get_by_label("Yellow letters").fill("r2")
    page.get_by_label("Grey letters").fill("canspeed")
    yield "letters"
    go(page, "boards/4")
    page.keyboard.type("crane")
    yield "boards"
    go(page, "wordle")
    page.get_by_label("No spoilers").check()
    page.get_by_role("button", name="Hint 1").click()
    yield "hints"
    go(page, "review")
    paste(page.locator("body"), "crane speed forge")
    page.get_by_label("Answer").fill("forge")
    yield "review"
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


def test_the_menu_leads_to_every_screen_but_the_past_answers():
    links = set(re.findall(r'href="#/([\w-]+)"', (ROOT / "index.html").read_text(encoding="utf-8")))
    assert links == ROUTES.keys() - {"past"}


@pytest.mark.parametrize("contrast", ["no-preference", "more"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation(new_page, server, axe_source, scheme, contrast):
    page = open_app(new_page(color_scheme=scheme, contrast=contrast, reduced_motion="reduce"), server.url)
    assert page.evaluate("'contrast' in document.documentElement.dataset") == (contrast == "more")
    page.evaluate(axe_source)
    violations, visited = [], set()
    for state in tour(page):
        wait_idle(page)
        visited.add(page.evaluate("location.hash.split('/')[1] ?? 'wordle'"))
        for rule in page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]:
            violations += [(state, rule["id"], node["html"]) for node in rule["nodes"]]
    assert (violations, visited) == ([], set(ROUTES))


@pytest.mark.parametrize(("width", "height"), [(320, 568), (640, 400)], ids=["320 px", "1280 px at 200%"])
def test_nothing_overflows_and_targets_are_large(new_page, server, width, height):
    page = open_app(new_page(viewport={"width": width, "height": height}), server.url)
    for state in tour(page):
        wait_idle(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, state
        assert page.evaluate(SMALL_TARGETS) == [], state
