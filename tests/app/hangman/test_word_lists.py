"""Loading, keeping, changing and auditing lists."""

import json
from itertools import product

from solver.app.lists.changes import added
from solver.app.lists.shelf import MOST_LISTS, SavedList, checksum, kept_lists
from solver.tables.table import MAX_BYTES
from tests.app.hangman.steps import PETS, choose, edited, kept, played, playing, previewed, text
from tests.app.tab import PREFIX

FLAWED = f"[<b>sports</b>]\nrowing\nRowing\nISO9000\nshit\n<img src=x>\n[other]\nrowing\nlynx\n{'w' * 200}"


def names(tab):
    return {identity: saved and saved.name for identity, saved in kept_lists(tab.page).items()}


def renamed(tab, name):
    return tab.tap("Rename").fill("New name", name).tap("Save")


def test_the_built_in_list_is_reported_and_exported_as_on_the_command_line(tab, cli, cli_json):
    facts = cli_json("audit")
    assert (text(tab.go("audit"), "entries"), text(tab, "distinct"), tab.find("report")["open"]) == (
        "250",
        "248",
        False,
    )
    assert (sorted(tab.words("across")), len(tab.all("openings"))) == (["olive", "salmon"], 5)
    assert tab.words("hardest") == [each["word"] for each in facts["hardest"]] and not tab.all("estimated")
    assert len(tab.find("lengths").all(tag="li")) == len(facts["lengths"])
    letter, count = max(facts["categories"]["foods"]["coverage"].items(), key=lambda pair: pair[1])
    chart = choose(tab, "charted-category", "foods").find("coverage")
    assert chart.find(tag="li").text == f"{letter.upper()} {count} · {2 * count}%"
    saved = tab.tap("Export JSON").tap("Export CSV").browser.saved
    assert (json.loads(saved["hangman-audit.json"]), saved["hangman-audit.csv"]) == (
        facts,
        cli("audit", "--csv")[1],
    )
    assert not [key for key in tab.stored() if "hangman" in key]


def test_a_list_is_kept_through_failed_loads_and_reloads_until_removed(tab):
    tab.go("audit").choose(FLAWED.encode("utf-16"), "<i>mine.txt").tap("Keep this list")
    assert (text(tab, "entries"), text(tab, "bank-name"), tab.find("report")["open"]) == (
        "8",
        "<i>mine.txt",
        False,
    )
    assert tab.words("problems") == ["rowing", "iso9000", "shit", "<img src=x>"]
    assert tab.words("within") == tab.words("across") == ["rowing"] and "shit" not in tab.text.lower()
    assert "larger than 10 MB" in tab.choose(b"a" * (MAX_BYTES + 5), "huge.txt").message
    assert "Line 2" in previewed(tab, "cat\n[oops").message
    assert tab.reload().control("Or paste the words").value == "cat\n[oops"
    assert (text(tab.tap("Remove"), "entries"), tab.browser.focused) == ("250", "undo-list")
    assert (text(tab.tap("Undo"), "entries"), tab.browser.focused) == ("8", "bank-name")


def test_lists_are_renamed_edited_allowed_and_exported(tab):
    kept(kept(tab, "cat"), "My word list\nMoby Dick\nemma")
    assert ("ask_to_persist",) in tab.browser.effects and text(tab, "bank-name") == "My word list"
    tab.tap("Rename").fill("New name", "Books").reload().tap("Save").tap("Allow").reload()
    assert "a title" in text(tab, "notes") and text(tab, "flagged") == "moby dick Hold back"
    field = tab.tap("Edit").control("The words")
    tab.fill(field, f"{field.value}Kim | By Kipling").tap("Edit").reload()
    tab.tap("Preview the changes").tap("Keep the changes").tap("Export list")
    assert tab.browser.saved["Books.txt"].endswith("moby dick\nemma\nkim | By Kipling\n")
    assert text(tab.tap("Undo"), "entries") == "2"
    assert "Removed Books" in text(tab.tap("Remove"), "undo-offer") and names(tab) == {"own": "Pasted words"}


def test_a_preview_keeps_its_corrections_and_refuses_a_built_in_name(tab):
    previewed(tab, "Week 4 spellings\nknee\nsee you on Monday\nknot - in a rope").tap("Line 3").reload()
    assert (text(tab, "preview-summary"), tab.control("Name").value) == (
        "2 words, with 1 clue",
        "Week 4 spellings",
    )
    assert "built-in" in text(tab.fill("Name", "Built-in list").tap("Keep this list"), "preview-message")
    assert "built-in" in text(
        renamed(tab.fill("Name", "A").tap("Keep this list"), " SPACE"), "rename-message"
    )


def test_renaming_with_the_storage_full_or_blocked_changes_nothing_and_says_so(tab):
    kept(tab, PETS, "Pets")
    for refuse in tab.fill_storage, tab.block_storage:
        before = dict(tab.phone.storage)
        refuse()
        assert "nothing was changed" in text(renamed(tab, "All of our pets"), "rename-message")
        assert (text(tab, "bank-name"), dict(tab.phone.storage)) == ("Pets", before)
        assert refuse(False).reload().words("listed") == ["cat", "dog", "emu"]


def test_a_list_that_cannot_be_stored_lasts_for_the_visit(tab):
    other = kept(tab, "cat").second_tab("hangman")
    assert kept(tab.fill_storage(), "dog").all("unstored") and played(tab.tap("Play it"))[0] == "dog"
    assert names(other) == names(tab.reload()) == {"own": "Pasted words"}


def test_undo_brings_a_list_back_with_its_lesson_under_its_own_identity(tab):
    played(playing(tab, PETS, "Pets"))
    tab.go("audit").tap("Remove")
    kept(tab.second_tab(), "pie", "Foods")
    assert names(tab.tap("Undo")) == {"own": "Pets", "own-2": "Foods"}
    assert text(tab.tap("Play it"), "word-number") == "Word 2 of 3"


def test_an_edit_left_open_never_overwrites_what_another_tab_kept(tab):
    kept(tab, "cat", "Pets").tap("Edit").fill("The words", "dog")
    other = edited(tab.second_tab(), "cat", "owl")
    assert "kept as a new list" in tab.tap("Preview the changes").tap("Keep the changes").notice
    assert (tab.words("listed"), other.words("listed"), names(tab)["own-2"]) == (["dog"], ["owl"], "Pets 2")


def test_a_damaged_list_spares_the_others_and_can_be_removed(tab):
    kept(kept(tab, "cat"), "dog").phone.storage[f"{PREFIX}hangman-bank"] = "{"
    assert choose(tab.reload(), "bank-choice", "own").all("damaged")
    assert names(tab.tap("Remove").tap("Yes, remove")) == {"own-2": "Pasted words 2"}


def test_there_is_a_limit_to_the_lists(tab):
    def filled(page):
        for _ in range(MOST_LISTS):
            page, _identity = added(page, SavedList("Pets", words, checksum(words)))
        return page

    words = "cluewise bank 1\npets\tcat"
    tab.loop.act(filled)
    assert "up to 50 lists" in text(kept(tab, "dog"), "preview-message")


def test_a_large_list_is_paged_and_its_categories_are_found_by_name(tab):
    words = map("".join, product("bcdl", "aeiou", "mnrs"))
    kept(tab, json.dumps({f"set {place}": [word] * 2 for place, word in enumerate(words)}))
    assert len(tab.all("problems")) == 10 and tab.tap("Next").spoken == "11–20 of 160"
    tab.tap("Play it").fill("Too many to list", "79")
    assert text(choose(tab, "category-choice", "set 79"), "category") == "Set 79"


def test_a_paste_anywhere_goes_into_the_form(tab):
    assert kept(tab, "cat").paste("dog").paste("owl").control("Or paste the words").value == "dog\nowl"
    assert tab.find("loader")["open"]


def test_the_hardest_words_of_a_large_list_are_called_estimates(tab):
    kept(tab, "\n".join(map("".join, product("bdghjklmnprvw", repeat=3))))
    assert text(tab, "entries") == "2,197" and "estimates" in text(tab, "estimated")
