"""Seeded nonsense on every screen. The harness fails the test on any error in the page."""

from random import Random

import pytest
from playwright.sync_api import expect

from solver.web.routes import ROUTES
from tests.browser.harness import enter_example, expect_example_results, wait_idle
from tests.browser.steps import LINKS, SHARE, button, go, paste

TEXTS = [
    *(
        "crane",
        "SPEED",
        "forge",
        "light",
        "eerie",
        "planet",
        "_a__e",
        "r2 o14",
        "qqqqq",
        "cr",
        "",
        " ",
        "é",
        "12345",
        "_a___a",
        "__ _-_'_",
        "ß",
    ),
    *("crane speed forge", SHARE, "<b>x</b>", "[pets]\ncat\ndog\n<i>eel</i>", '{"a": [1]}', "x" * 300, "🟩"),
]
KEYS = [*"aeqs15", "Enter", "Backspace", "ArrowLeft", "ArrowDown", "Control+z", "Control+y", "Escape"]

ACT = """([choice, text]) => {
  const targets = [...document.querySelectorAll("main :is(button, input, select, textarea, summary)")]
    .filter((target) => target.checkVisibility() && !target.matches("[type=file]"))
    .filter((target) => !/erase it/.test(target.textContent));
  const kinds = [...new Set(targets.map((target) => target.className + target.dataset.click))];
  const kind = kinds[choice % kinds.length];
  const alike = targets.filter((target) => target.className + target.dataset.click === kind);
  const target = alike[(choice >> 8) % alike.length];
  if (!target) return;
  target.focus();
  if (target.matches("select")) target.selectedIndex = (choice >> 16) % target.length;
  else if (target.matches(":read-write")) target.value = text;
  else return target.click();
  target.dispatchEvent(new InputEvent("input", { bubbles: true }));
}"""


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_walk_raises_no_error(app, seed):
    random, stops = Random(seed), [*ROUTES] * 3 + [*LINKS.values()]
    for route in random.sample(stops, len(stops)):
        app.evaluate("(route) => { location.hash = `#/${route}`; }", route)  # without waiting: mid-search
        for _ in range(25):
            roll = random.random()
            if roll < 0.75:
                app.evaluate(ACT, [random.getrandbits(24), random.choice(TEXTS)])
            elif roll < 0.95:
                app.keyboard.press(random.choice(KEYS))
            else:
                paste(app.locator("body"), random.choice(TEXTS))
    wait_idle(app)
    expect(app.get_by_text("Something went wrong")).to_have_count(0)
    go(app, "wordle")
    app.get_by_label("No spoilers").uncheck()
    app.locator("#wordle [data-input=language]").select_option("en", force=True)
    app.locator("#wordle [aria-label='5 letters']").dispatch_event("click")
    button(app, "Clear").dispatch_event("click")
    app.locator("#wordle [data-input=turns]").select_option("6", force=True)
    button(app, "Letter position").click()
    enter_example(app)
    expect_example_results(app)
