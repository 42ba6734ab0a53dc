"""The word lists: their readers' packs, and the projector."""

import re

import pytest
from playwright.sync_api import expect

from tests.banks.test_workbook import CLUES, workbook
from tests.browser.hangman.steps import assert_accessible, preview_bank
from tests.browser.harness import open_app, wait_idle, wait_offline_ready
from tests.browser.steps import PHONE, button


@pytest.fixture
def audit(new_page, server):
    return open_app(new_page(**PHONE), f"{server.url}#/audit")


def open_file(page, name, data):
    page.get_by_test_id("loader").evaluate("details => details.open = true")
    page.get_by_label("Open a file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
    wait_idle(page)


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


def test_from_a_pasted_list_to_the_projector(audit, axe_source):
    preview_bank(audit, "Week 4 spellings\nknee\nknot - in a rope")
    button(audit, "Keep and share").click()
    expect(button(audit, "Copy")).to_be_focused()
    assert_accessible(audit, axe_source)
    for close in (lambda: audit.keyboard.press("Escape"), audit.go_back):
        button(audit, "Show it full screen").click()
        expect(audit.get_by_test_id("projector")).to_contain_text("Week 4")
        close()
        expect(audit.get_by_test_id("projector")).to_be_hidden()
        expect(audit).to_have_url(re.compile("#/audit$"))
        expect(button(audit, "Show it full screen")).to_be_in_viewport()
        expect(button(audit, "Show it full screen")).to_be_focused()
