"""Seeded nonsense through the real events of every screen. The harness fails the test on any error."""

from random import Random

from playwright.sync_api import expect

from solver.app.routes import ROUTES
from tests.app.machine import TEXTS
from tests.browser.harness import wait_idle
from tests.browser.steps import LINKS, paste

KEYS = [*"aeqs15", "Enter", "Backspace", "ArrowLeft", "ArrowDown", "Control+z", "Control+y", "Escape"]

ACT = """([choice, text]) => {
  const targets = [...document.querySelectorAll("main :is(button, input, select, textarea, summary)")]
    .filter((target) => target.checkVisibility() && !target.matches("[type=file], [data-testid=interface]"))
    .filter((target) => !/erase it/.test(target.textContent));
  const kinds = [...new Set(targets.map((target) => target.className + target.dataset.testid))];
  const kind = kinds[choice % kinds.length];
  const alike = targets.filter((target) => target.className + target.dataset.testid === kind);
  const target = alike[(choice >> 8) % alike.length];
  if (!target) return;
  target.focus();
  if (target.matches("select")) target.selectedIndex = (choice >> 16) % target.length;
  else if (target.matches(":read-write")) target.value = text;
  else return target.click();
  target.dispatchEvent(new InputEvent("input", { bubbles: true }));
}"""


def test_a_random_walk_raises_no_error(app):
    random, stops = Random(1), [*ROUTES, *LINKS.values()]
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
