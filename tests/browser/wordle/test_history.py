"""The history, where it needs a browser: real storage, files and focus."""

import json

from playwright.sync_api import expect

from tests.app.history.games import history_of
from tests.browser.harness import open_app, wait_idle
from tests.browser.steps import button, go, paste


def test_a_long_history_is_imported_used_and_exported_from_full_storage(page, server, lexicon, tmp_path):
    open_app(page, server.url + "#/history")
    page.get_by_test_id("history-file").set_input_files(history_of(lexicon, 2000, tmp_path))
    expect(page.get_by_test_id("message")).to_have_text(
        "Imported 2,000 games. Remembering is now on.", timeout=30_000
    )
    summary = page.get_by_test_id("history-summary")
    page.get_by_title("Delete").first.click()
    expect(summary).to_contain_text("1,999 games")
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("game").first).to_be_focused()
    page.evaluate(
        """() => { for (let size = 1 << 22; size; size >>= 1)
          try { localStorage.setItem("filler" + size, "x".repeat(size)); } catch {} }"""
    )
    go(page, "review")
    paste(page.locator("body"), "crane speed forge")
    button(page, "It was FORGE").click()
    expect(page.get_by_test_id("unsaved")).to_be_visible()
    go(page, "history")
    wait_idle(page)
    with page.expect_download() as download:
        button(page, "Export").press("Enter")
    assert len(json.loads(download.value.path().read_text())["games"]) == 2001
