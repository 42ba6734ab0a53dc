"""What the tests of the screens do again and again."""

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
