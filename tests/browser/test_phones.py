"""What an installed app on an iPhone does in its own way, and the notices."""

from playwright.sync_api import expect

from tests.browser.harness import open_app, wait_idle
from tests.browser.interpreter import python
from tests.browser.steps import PHONE, violations

INSTALLED_ON_AN_IPHONE = """
window.sheets = [];
window.hasJustTapped = true;
Object.defineProperty(navigator, "userActivation", { get: () => ({ isActive: hasJustTapped }) });
Object.assign(navigator, {
  standalone: true,
  canShare: ({ files }) => files.length === 1,
  async share({ files: [file] }) {
    sheets.push([file.name, file.type, await file.text()]);
    if (window.refusal) throw new DOMException("", refusal);
  },
});
"""
EXPORT = """
from solver.web.files import save
list(save("words.csv", "café"))
"""


def test_an_installed_app_exports_through_the_share_sheet(page, server):
    page.add_init_script(INSTALLED_ON_AN_IPHONE)
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    open_app(page, server.url)
    assert python(page, "from solver.web.files import saves_by_sheet; saves_by_sheet()")
    python(page, EXPORT)
    page.wait_for_function("() => sheets.length === 1")
    assert page.evaluate("sheets") == [["words.csv", "text/csv", "café"]]

    page.evaluate("hasJustTapped = false; window.refusal = 'AbortError'")
    python(page, EXPORT)
    assert page.evaluate("sheets.length") == 1
    page.mouse.click(1, 1)
    page.wait_for_function("() => sheets.length === 2")

    page.evaluate("hasJustTapped = true; refusal = 'NotAllowedError'")
    with page.expect_download():
        python(page, EXPORT)
    assert len(downloads) == 1


def test_help_leads_to_the_notices_and_back(new_page, server, axe_source):
    page = open_app(new_page(**PHONE), f"{server.url}#/help")
    page.locator("a[href='notices.html']").evaluate("link => link.click()")
    expect(page.get_by_role("heading", level=1)).to_have_text("Third-party notices")
    assert violations(page, axe_source) == []
    page.get_by_role("link", name="Back to Cluewise").click()
    wait_idle(page)
    expect(page).to_have_title("Help · Cluewise")
