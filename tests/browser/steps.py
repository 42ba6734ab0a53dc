"""What the tests of the screens do again and again."""

from tests.app.errands import LINKS as LINKS
from tests.browser.harness import wait_idle

SHARE = "Wordle 1,010 3/6*\n\n⬛🟨⬛⬛🟩\n⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def tile(page, row, col):
    return page.locator(f"button[data-row='{row}'][data-col='{col}']")


def marks(page, row):
    return "".join(
        page.locator(f"button[data-row='{row}']").evaluate_all("all => all.map(t => t.dataset.mark)")
    )


def words(page, test_id):
    return page.get_by_test_id(test_id).evaluate_all("all => all.map(item => item.dataset.word)")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def paste(target, text):
    target.evaluate(
        """(element, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          const options = { clipboardData, bubbles: true, cancelable: true };
          element.dispatchEvent(new ClipboardEvent("paste", options));
        }""",
        text,
    )


def go(page, route):
    """Open a route and wait until its screen has settled."""
    page.evaluate(
        """(hash) => location.hash === hash || new Promise((resolve) => {
          addEventListener("hashchange", resolve, { once: true });
          location.hash = hash;
        })""",
        f"#/{route}",
    )
    wait_idle(page)


def hard_mode(page):
    """The helper's switch, with its Game control opened."""
    page.get_by_test_id("picker").evaluate("(picker) => { picker.open = true; }")
    return page.get_by_label("Hard mode")


def press(page, *keys):
    for key in keys:
        page.locator(f"[data-testid=keyboard] button[value={key}]").click()


def double_tap(target):
    """Two real taps, a few pixels apart. The page's timers wait, so a busy machine cannot part them."""
    page = target.page
    target.tap(trial=True)  # waits until it can be reached
    box = target.bounding_box()
    page.evaluate(
        """() => {
          const real = setTimeout, held = [];
          window.setTimeout = (...args) => held.push(args) && 0;
          window.releaseTimers = () => [(window.setTimeout = real), held.forEach((args) => real(...args))];
        }"""
    )
    for drift in 0, 3:
        page.touchscreen.tap(box["x"] + box["width"] / 2 + drift, box["y"] + box["height"] / 2 + drift)
    page.evaluate("() => { releaseTimers(); }")
    page.locator("#tap-shield").wait_for(state="hidden")
    wait_idle(page)


def out_of_view(page):
    """What a phone must show at every turn, but has off the screen or behind the keys."""
    return page.evaluate(
        """() => {
          const all = (selector) => [...document.querySelectorAll(selector)];
          const shown = (selector) => all(selector).filter((element) => element.checkVisibility());
          const keys = all(".known").find((each) => getComputedStyle(each).position === "sticky");
          const foot = Math.min(innerHeight, keys?.getBoundingClientRect().top ?? Infinity);
          const parts = {
            "newest row": all(".tile:not(:empty)").slice(-1),
            colourings: shown("[data-testid=outcome]"),
            count: shown("[data-testid=count]"),
            "best guess": all("[data-testid=suggestion]").slice(0, 1),
            "likeliest answers": all("[data-testid=likely]").slice(0, 1),
          };
          const outside = (element) => {
            const { top, bottom, height } = element.getBoundingClientRect();
            return !height || top < 0 || bottom > foot + 0.5;
          };
          return Object.keys(parts).filter((name) => parts[name].some(outside));
        }"""
    )


def violations(page, axe_source, only=None):
    """Each rule of axe that is broken, with an element that breaks it."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe_source)
    options = {"resultTypes": ["violations"], **({"runOnly": only} if only else {})}
    rules = page.evaluate("(options) => axe.run(options).then((found) => found.violations)", options)
    return [(rule["id"], node["html"]) for rule in rules for node in rule["nodes"]]
