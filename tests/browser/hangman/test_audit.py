"""The bank audit, and loading one's own bank."""

import json
from itertools import islice, product

import pytest
from playwright.sync_api import expect

from solver.tables.table import MAX_BYTES
from tests.banks.test_workbook import CLUES, workbook
from tests.browser.hangman.steps import assert_accessible, exported, keep, paste_bank, preview_bank, stored
from tests.browser.harness import open_app, wait_idle, wait_offline_ready
from tests.browser.steps import PHONE, button, go, words

FLAWED = f"[<b>sports</b>]\nrowing\nRowing\nISO9000\nshit\n<img src=x>\n[other]\nrowing\nlynx\n{'w' * 200}"
FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size > 4000; size >>= 1)
    try { for (;;) localStorage[key++] = "x".repeat(size); } catch {}
}"""
LOAD_AND_LEAVE = """(button) => {
  button.click();
  location.hash = "#/hangman";
}"""


@pytest.fixture
def audit(new_page, server):
    return open_app(new_page(**PHONE), f"{server.url}#/audit")


def open_file(page, name, data):
    page.get_by_test_id("loader").evaluate("details => details.open = true")
    page.get_by_label("Open a file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
    wait_idle(page)


def many_words(count):
    return list(islice(map("".join, product("bcdlmr", "aeiou", repeat=4)), count))


def test_the_built_in_bank_is_reported_and_exported_as_on_the_command_line(audit, cli, cli_json):
    facts = cli_json("audit")
    expect(audit.get_by_test_id("entries")).to_have_text("250")
    expect(audit.get_by_test_id("distinct")).to_have_text("248")
    assert sorted(words(audit, "across")) == ["olive", "salmon"]
    assert words(audit, "hardest") == [each["word"] for each in facts["hardest"]]
    expect(audit.get_by_test_id("lengths").locator("li")).to_have_count(len(facts["lengths"]))
    expect(audit.get_by_test_id("openings")).to_have_count(5)

    audit.get_by_test_id("category-choice").select_option("foods")
    letter, count = max(facts["categories"]["foods"]["coverage"].items(), key=lambda pair: pair[1])
    first = audit.get_by_test_id("coverage").locator("li").first
    expect(first).to_have_text(f"{letter.upper()}{count} · {2 * count}%")
    assert json.loads(exported(audit, "Export JSON")) == facts
    assert exported(audit, "Export CSV").decode() == cli("audit", "--csv")[1]


def test_an_own_bank_is_kept_through_failed_loads_and_reloads_until_removed(audit, axe_source):
    open_file(audit, "<i>mine.txt", FLAWED.encode("utf-16"))
    keep(audit)
    expect(audit.get_by_test_id("entries")).to_have_text("8")
    expect(audit.get_by_test_id("bank-name")).to_have_text("<i>mine.txt")
    expect(audit.get_by_test_id("openings").first).to_contain_text("<b>sports</b>")
    assert words(audit, "problems") == ["rowing", "iso9000", "shit", "<img src=x>"]
    assert words(audit, "within") == words(audit, "across") == ["rowing"]
    expect(audit.get_by_test_id("report")).not_to_contain_text("shit", ignore_case=True)

    open_file(audit, "huge.txt", b"a" * (MAX_BYTES + 5))
    expect(audit.get_by_test_id("message")).to_contain_text("larger than 10 MB")
    preview_bank(audit, "cat\n[oops")
    expect(audit.get_by_test_id("message")).to_contain_text("Line 2")
    expect(audit.get_by_label("Or paste the words")).to_have_value("cat\n[oops")
    assert_accessible(audit, axe_source)

    audit.reload()
    wait_idle(audit)
    expect(audit.get_by_test_id("entries")).to_have_text("8")
    button(audit, "Remove").click()
    expect(audit.get_by_test_id("entries")).to_have_text("250")
    button(audit, "Undo").click()
    expect(audit.get_by_test_id("entries")).to_have_text("8")
    expect(audit.get_by_test_id("bank-name")).to_be_focused()


def test_every_library_reads_its_form_offline_and_nothing_is_kept_unasked(audit):
    wait_offline_ready(audit)
    audit.context.set_offline(True)
    files = {
        "a.xlsx": workbook(Mine=CLUES),
        "a.yml": b"- word: cat\n  clue: It purrs\n- dog",
        "a.ts": b"export const a: W[] = [{word: 'cat', hint: 'It purrs'}, {word: 'dog'}];",
        "a.py": b"WORDS = {'cat': 'It purrs', 'dog': 'It barks'}",
        "a.csv": "word;clue\ncat;It purrs\ndog;It’s a pet in a café".encode("cp1252"),
    }
    for name, data in files.items():
        open_file(audit, name, data)
        expect(audit.get_by_test_id("preview-category")).to_contain_text("cat · dog")
        expect(audit.get_by_test_id("preview-clue").first).to_contain_text("It purrs")
        button(audit, "Cancel").click()
    open_file(audit, "numbers.csv", b"12,14\n13,18")
    expect(audit.get_by_test_id("message")).to_contain_text("No word can be played")
    assert not [key for key in audit.evaluate("Object.keys(localStorage)") if "hangman" in key]


def test_banks_are_previewed_renamed_edited_allowed_and_exported(audit, axe_source):
    audit.evaluate("() => { navigator.storage.persist = async () => (window.asked = true); }")
    preview_bank(audit, "cat, dog, owl\npig, hen, cow")
    expect(audit.get_by_test_id("preview-summary")).to_have_text("6 words")
    audit.locator("[data-layout=rows]").click()
    expect(audit.get_by_test_id("preview-summary")).to_have_text("4 words in 2 categories")
    assert_accessible(audit, axe_source)
    button(audit, "Keep this list").dblclick()
    expect(audit.get_by_test_id("entries")).to_have_text("4")
    expect(audit.get_by_test_id("bank-choice").locator("option")).to_have_count(2)
    audit.wait_for_function("() => window.asked")

    paste_bank(audit, "My word list\nMoby Dick\nemma")
    button(audit, "Rename").click()
    audit.keyboard.type("Books\n")
    button(audit, "Allow").dblclick(delay=60)
    audit.reload()
    wait_idle(audit)
    audit.get_by_test_id("bank-choice").select_option(label="Books")
    expect(audit.get_by_test_id("notes")).to_contain_text("a title")
    expect(audit.get_by_test_id("flagged")).to_contain_text("Hold back")

    button(audit, "Edit").click()
    field = audit.get_by_label("The words", exact=True)
    field.fill(field.input_value() + "Kim | By Kipling")
    button(audit, "Edit").click()
    button(audit, "Preview the changes").click()
    button(audit, "Keep the changes").click()
    expect(audit.get_by_test_id("entries")).to_have_text("3")
    assert exported(audit, "Export list").decode().endswith("moby dick\nemma\nkim | By Kipling\n")
    button(audit, "Undo").click()
    expect(audit.get_by_test_id("entries")).to_have_text("2")
    button(audit, "Remove").dblclick(delay=60)
    expect(audit.get_by_test_id("undo-offer")).to_contain_text("Removed Books")
    assert stored(audit, "hangman-bank")["data"]["name"] == "Pasted words"


def test_a_large_bank_resumes_is_paged_and_works_when_storage_is_full(audit):
    audit.evaluate(FILL_STORAGE)
    preview_bank(audit, "cat")
    button(audit, "Cancel").click()
    text = json.dumps({f"set {place}": [word] * 50 for place, word in enumerate(many_words(400))})
    audit.get_by_label("Or paste the words").fill(text)
    audit.get_by_role("button", name="Load pasted words").evaluate(LOAD_AND_LEAVE)
    expect(audit.get_by_test_id("word")).to_be_visible()
    go(audit, "audit")
    keep(audit)
    expect(audit.get_by_test_id("entries")).to_have_text("20,000")
    expect(audit.get_by_test_id("unstored")).to_be_visible()
    expect(audit.get_by_test_id("problems")).to_have_count(10)

    audit.get_by_role("button", name="Play it").click()
    audit.get_by_label("Find one by name").fill("399")
    audit.get_by_test_id("category-choice").select_option("set 399")
    expect(audit.get_by_test_id("category")).to_have_text("Set 399")


def test_the_hardest_words_are_called_estimates_only_when_they_are(page, server):
    open_app(page, f"{server.url}#/audit")
    expect(page.get_by_test_id("entries")).to_have_text("250")
    expect(page.get_by_test_id("estimated")).to_be_hidden()
    words = ["".join(letters) for letters in product("bdghjklmnprvw", repeat=3)]
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    text = "\n".join(f"{number} {word}" for number, word in enumerate(words, 1))
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.get_by_label("Or paste the words").press("ControlOrMeta+v")
    page.get_by_role("button", name="Load pasted words").click()
    keep(page)
    expect(page.get_by_test_id("entries")).to_have_text("2,197")
    expect(page.get_by_test_id("estimated")).to_contain_text("estimates")


def test_from_a_pasted_list_to_the_projector(audit, axe_source):
    preview_bank(audit, "Week 4 spellings\nknee\nsee you on Monday\nknot - in a rope\nr2d2")
    audit.reload()
    wait_idle(audit)
    audit.get_by_label("Line 3: see you").uncheck()
    expect(audit.get_by_test_id("preview-summary")).to_have_text("3 words, with 1 clue")
    name = audit.get_by_label("Name", exact=True)
    expect(name).to_have_value("Week 4 spellings")
    name.fill("Built-in list")
    name.press("Enter")
    expect(audit.get_by_test_id("preview-message")).to_contain_text("built-in")
    name.fill("Week 4")
    button(audit, "Keep and share").click()
    expect(audit.get_by_test_id("share-contents")).to_contain_text("holds 2 words")
    expect(audit.get_by_test_id("entries")).to_have_text("3")
    expect(audit.get_by_test_id("entries")).to_be_hidden()
    button(audit, "Show it full screen").click()
    expect(audit.get_by_test_id("projector")).to_contain_text("Week 4")
    assert_accessible(audit, axe_source)
    audit.keyboard.press("Escape")
    expect(audit.get_by_test_id("projector")).to_be_hidden()
    button(audit, "Show it full screen").click()
    audit.go_back()
    expect(audit.get_by_test_id("projector")).to_be_hidden()
    link = audit.get_by_test_id("link").input_value()
    go(audit, link.partition("#/")[2])
    expect(audit.get_by_test_id("headline")).to_have_text("Week 4")
    expect(audit.get_by_test_id("category-choice")).to_be_hidden()
    go(audit, "hangman")
    audit.get_by_role("link", name="Back to your lesson: Week 4").click()
    expect(audit.get_by_test_id("headline")).to_have_text("Week 4")
    expect(audit.get_by_test_id("way-back")).to_be_hidden()
