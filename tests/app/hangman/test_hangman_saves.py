"""What each release stored opens whole, and damage is left alone."""

import json

import pytest

from solver.app.hangman.player import LINKS, player_of
from solver.app.hangman.saves import SEEN
from solver.app.hangman.sharing import shared_word
from solver.app.lists.shelf import checksum
from solver.banks.link import fragment_of
from solver.work import finish
from tests.app.hangman.steps import PETS, answer, choose, kept, played, playing, text
from tests.app.storage.fixtures import opened, stored_by
from tests.app.tab import PREFIX, Phone

OWL = finish(fragment_of(finish(shared_word("owl", ""))))[1:]


def options(tab):
    return [(each["value"], each.text) for each in tab.find("bank-choice").all(tag="option")][1:]


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize("path", ["hangman", "hangman-solver", "audit"])
def test_opening_a_releases_data_changes_none_of_it(version, path):
    before = {**stored_by(version)["localStorage"], **stored_by(version)["sessionStorage"]}
    tab = opened(version, path)
    now = {**tab.phone.storage, **tab.browser.tab_storage}
    assert not tab.notice and all(
        now[key] == before[key] for key in before if "hangman" in key and "stamp" not in key
    )
    assert tab.go("hangman-solver").find(id="hangman-pattern").value == "_a__a_"


def test_version_1():
    tab = opened(1, "hangman")
    assert (answer(tab), text(tab, "misses"), tab.all("later")) == ("café au lait", "1 / 6", [])
    assert tab.page[SEEN] == {"built-in": ("silver",), "own": ("cat", "cafe au lait")}
    played(tab)
    assert (text(tab, "streak"), text(tab, "log-summary")) == ("2", "You won 2 of 2 rounds.")
    assert options(kept(tab, "owl")) == [("own", "Pasted words"), ("own-51", "Pasted words 2")]


@pytest.mark.parametrize("version", [2, 3])
def test_versions_2_and_3(version):
    tab = opened(version, "hangman")
    assert [text(tab, each) for each in ("headline", "meaning", "streak")] == [
        "Pasted words 2",
        "from leaves",
        "1",
    ]
    assert tab.go(OWL).page[LINKS]["5be1c0de"].streak == 2 and "hangman-link" not in tab.stored()


def test_version_3s_lessons_teams_links_and_draft():
    tab = opened(3, "hangman").tap("Sound").reload()
    assert (tab.texts("team"), tab.find(aria_current=True, tag="li").text) == (
        ["Blue team 4", "Orange team 2"],
        "Orange team 2",
    )
    assert (text(tab, "total-stars"), text(tab, "best-streak"), tab.find("figure")["data_picture"]) == (
        "5",
        "2",
        "balloons",
    )
    assert tab.tap("Back to your lesson: Week 1").page[LINKS]["0ddba115"].streak == 3
    tab.go("hangman")
    choose(tab, "bank-choice", "own").tap("Play Again")
    assert (answer(tab), text(tab, "word-number"), text(tab, "total-stars")) == ("dog", "Word 2 of 2", "2")
    assert tab.go("audit").control("Or paste the words").value == "cat\ndog"


def test_a_released_links_round_goes_on_with_its_hint():
    game = json.loads(stored_by(3)["localStorage"][f"{PREFIX}hangman-game"])
    stamp, choices = checksum(f"#/{OWL}"), {"bank": "shared", "category": "", "difficulty": ""}
    game["data"] |= {"answer": "owl", "tried": "o", "hinted": True, "bank": stamp, "choices": choices}
    score = {"version": 1, "data": {"stars": 1, "best_streak": 1, "hints": "w"}}
    links = {
        "version": 1,
        "data": {stamp: {"hangman-game": json.dumps(game), "hangman-score": json.dumps(score)}},
    }
    tab = Phone().open(OWL, {f"{PREFIX}hangman-links": json.dumps(links)})
    assert (text(tab, "word"), text(tab, "message")) == ("O__", "Try W. It is in the word.")


def test_a_released_edit_goes_on():
    draft = {"text": "cat\nowl", "previewed": True, "edited": "a940716e", "identity": "own"}
    stored = {f"{PREFIX}hangman-draft": json.dumps({"version": 1, "data": draft})}
    tab = Phone(stored_by(3)["localStorage"]).open("audit", stored).tap("Keep the changes")
    assert (text(tab, "bank-name"), tab.words("listed")) == ("Pasted words", ["cat", "owl"])


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("hangman_streak", "1", "-1"),
        ("hangman_streak", "1", "1.5"),
        ("hangman_streak", "1", "true"),
        ("hangman-game", '"version": 3', '"version": 4'),
        ("hangman-game", '"answer": "', '"answer": "2'),
        ("hangman-game", '"tried": "q"', '"tried": "qq"'),
        ("hangman-game", '"odds": [', '"odds": [0, '),
        ("hangman-lessons", '"order": [0', '"order": [9'),
        ("hangman-log", '"tried": "', '"tried": "Q'),
        ("hangman-log", "2027-03-", "soon"),
        ("hangman-seen", '["', '[1, "'),
        ("hangman-choices", '"difficulty": ""', '"difficulty": "cruel"'),
        ("hangman-bank", "cat", "cut"),
        ("hangman-bank-stamp", "1", "{"),
    ],
)
def test_damage_is_reported_and_left_alone(tab, name, old, new):
    played(playing(tab, PETS))
    storage, key = tab.type("q").phone.storage, name if "_" in name else PREFIX + name
    damaged = storage[key] = storage[key].replace(old, new)
    assert "is damaged" in tab.reload().notice
    played(tab)
    played(playing(tab, "hen"))
    assert (storage[key], player_of(tab.page).log[-1].answer) == (damaged, "hen")
