"""A list of the player's own, from its file to its removal."""

from playwright.sync_api import expect

from tests.browser.harness import enter_clue, row_input, wait_idle
from tests.browser.steps import button, go, words

BEASTS = ["собака", "корова", "лошадь", "кролик", "медуза", "голубь", "сорока", "ворона"]


def load(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_test_id("list-file").set_input_files(file)
    wait_idle(page)


def test_a_cyrillic_list_is_kept_played_renamed_and_removed(app):
    message, card = app.get_by_test_id("message"), app.get_by_test_id("own-list")
    app.get_by_test_id("picker").locator("summary").click()
    app.get_by_role("link", name="Your own list").click()
    load(app, "huge.txt", "crane\n" * 150_000)
    expect(message).to_contain_text("over 100,000 words")
    load(app, "Звери.txt", "\r\n".join(["# Звери", *map(str.upper, BEASTS), "кот"]))
    expect(app.get_by_test_id("preview-summary")).to_have_text("8 possible answers of 6 letters")
    expect(app.get_by_test_id("preview-left-out")).to_contain_text("2 lines")
    button(app, "Keep this list").click()
    button(app, "Add allowed guesses").click()
    app.get_by_label("Allowed guesses for “Звери”").fill("ёжиков, молоко")
    button(app, "Preview").click()
    button(app, "Allow these guesses").click()
    expect(card).to_contain_text("8 possible answers of 6 letters, and 2 more to guess")

    button(app, "Play").click()
    expect(app.get_by_test_id("picker")).to_contain_text("Wordle · Звери")
    expect(app.get_by_test_id("suggestion").first).to_be_visible()
    enter_clue(app, 1, "молоко", "bgbgbb")
    app.reload()
    wait_idle(app)
    assert words(app, "candidate") == ["ворона"]
    go(app, "practice")
    row_input(app, 1).fill("молоко")
    app.keyboard.press("Enter")
    expect(row_input(app, 2)).to_be_editable()
    go(app, "review")
    row_input(app, 1).fill("молоко")
    row_input(app, 2).fill("ворона")
    app.get_by_label("Answer").fill("ворона")
    expect(app.get_by_test_id("headline")).to_have_text("Solved in 2")

    go(app, "lists")
    button(app, "Rename").click()
    app.get_by_label("New name").fill("<b>Zoo</b>")
    button(app, "Save").click()
    button(app, "Remove").click()
    expect(message).to_have_text("Removed “<b>Zoo</b>”. You are playing in English again.")
    button(app, "Undo").click()
    button(app, "Play").click()
    expect(app.get_by_test_id("candidate")).to_have_count(1)
    expect(app.get_by_test_id("picker")).to_contain_text("Wordle · <b>Zoo</b>")

    go(app, "lists")
    button(app, "Remove").click()
    app.reload()
    wait_idle(app)
    expect(card).to_have_count(0)
    go(app, "review")
    expect(app.get_by_test_id("list-loading")).to_contain_text("is not on this device")
    button(app, "Back to Solve").click()
    expect(app.get_by_test_id("picker")).to_contain_text("Wordle · 5 letters")
    expect(app.get_by_test_id("list-loading")).to_be_hidden()
