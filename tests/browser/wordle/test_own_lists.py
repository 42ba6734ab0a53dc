"""What loading a list needs of a real browser: files, pastes, focus and the tab's storage."""

from playwright.sync_api import expect

from tests.browser.harness import wait_idle
from tests.browser.steps import button, go, paste

BEASTS = ["собака", "корова", "лошадь", "кролик", "медуза", "голубь", "сорока", "ворона"]


def test_a_file_is_corrected_across_a_reload_then_kept_and_played(app):
    go(app, "lists")
    file = {"name": "Звери.txt", "mimeType": "text/plain", "buffer": "\r\n".join(BEASTS).encode("utf-16")}
    app.get_by_test_id("list-file").set_input_files(file)
    expect(app.get_by_test_id("preview-summary")).to_be_focused()
    app.get_by_label("Line 2: корова").uncheck()
    app.reload()
    wait_idle(app)
    expect(app.get_by_test_id("preview-summary")).to_have_text("7 possible answers of 6 letters")
    app.get_by_label("Name", exact=True).press("Enter")
    expect(button(app, "Play")).to_be_focused()
    app.keyboard.press("Enter")
    expect(app.get_by_test_id("picker")).to_contain_text("Wordle · Звери")
    expect(app.get_by_test_id("suggestion").first).to_be_visible()


def test_past_answers_are_pasted_and_removed(app):
    go(app, "past")
    field = app.get_by_label("Your list of past answers")
    field.fill("so far ")
    paste(field, text := "\n".join(["no 12 of it"] * 600))
    expect(app.get_by_test_id("message")).to_contain_text(
        "no list of this game’s words, which have 5 letters"
    )
    expect(field).to_have_value(f"so far {text}")
    field.fill("")
    paste(field, "otter maple")
    button(app, "Add to my list").click()
    expect(app.get_by_test_id("past-words")).to_have_text("MAPLE OTTER")
    button(app, "Remove the list").press("Enter")
    expect(button(app, "Undo")).to_be_focused()
