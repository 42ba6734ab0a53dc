"""Every screen, with something on it, in each colour scheme, at the smallest sizes and by keyboard."""

from solver.app.routes import ROUTES
from tests.browser.harness import enter_clue, enter_example, open_app, row_input, wait_idle
from tests.browser.steps import LINKS, button, go, paste, violations

SMALL_TARGETS = """() => [...document.querySelectorAll("nav a, button, input, select, textarea, summary")]
  .filter((target) => target.checkVisibility() && !target.matches(".unseen"))
  .map((target) => [target.outerHTML.slice(0, 90), target.getBoundingClientRect()])
  .filter(([html, box]) => box.height < 43.5 || (box.width < 43.5 && !html.includes('class="key')))
  .map(([html]) => html)"""
OTHER_COLOURS = [("dark", False), ("dark", True), ("light", True)]
"""Each is a scheme, and whether the contrast is high."""
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
SET_CONTRAST = """(on) => ["contrast", "symbols"].forEach(
    (name) => document.documentElement.toggleAttribute(`data-${name}`, on))"""
NOTE_FOCUS = """() => {
  window.reached = new Set();
  addEventListener("focusin", ({ target }) => reached.add(target));
}"""
CONTROLS = """[...document.querySelectorAll("a, button, input, select, textarea, summary")]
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
    page.get_by_label("Green 5").fill("e")
    page.get_by_label("Yellow letters").fill("r2")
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
    button(page, "Try guess 2 again").click()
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


def test_axe_finds_no_violation_in_any_colours(new_page, server, axe_source):
    page = open_app(new_page(reduced_motion="reduce"), server.url)
    faults, visited = [], set()
    for state in tour(page):
        wait_idle(page)
        visited.add(page.evaluate("location.hash.split(/[/?]/)[1] ?? 'wordle'"))
        faults += [(state, *each) for each in violations(page, axe_source)]
        for scheme, is_high in OTHER_COLOURS:
            page.emulate_media(color_scheme=scheme)
            page.evaluate(SET_CONTRAST, is_high)
            faults += [(state, scheme, is_high, *each) for each in violations(page, axe_source, COLOUR_RULES)]
        page.evaluate(SET_CONTRAST, False)
    assert (faults, visited) == ([], set(ROUTES))


def test_nothing_overflows_and_targets_are_large(app):
    """At 320 px, and at 1280 px zoomed to 200%."""
    for state in tour(app):
        wait_idle(app)
        for width, height in (640, 400), (320, 568):
            app.set_viewport_size({"width": width, "height": height})
            assert app.evaluate("document.documentElement.scrollWidth") <= width, state
            assert app.evaluate(SMALL_TARGETS) == [], state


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
