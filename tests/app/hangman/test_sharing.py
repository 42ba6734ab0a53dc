"""A teacher's link, and a pupil's game."""

import base64
import zlib
from random import Random

import pytest

from solver.app.hangman.sharing import qr_code, shared_word
from solver.banks.link import MAX_CODE, open_fragment
from solver.errors import InputError
from solver.work import finish
from tests.app.hangman.steps import choose, kept, link_of, played, previewed, text


def test_a_link_holds_the_playable_words_and_their_clues_out_of_sight(tab):
    kept(tab, "word,category,clue\ncafé,a,Hot\nr2d2,a,\nshit,a,\nowl,b,", "Week 1")
    name, bank = finish(open_fragment(link := link_of(choose(tab, "share-category", "a"))))
    assert (name, [tuple(entry) for entry in bank.entries]) == ("Week 1", [("cafe", "a", "café")])
    assert bank.entries[0].clue == "Hot" and "caf" not in link
    assert tab.tap("Copy").browser.clipboard.endswith(link) and tab.control("Copied")
    assert not choose(tab, "share-category", "b").all("shared")


def test_a_link_starts_its_game_and_overwrites_nothing(tab):
    birds = link_of(kept(tab, "[birds]\nwren\nwren"))
    tab.tap("One secret word").fill("Secret word", "Look, owl!").fill("Clue, if", "Hoots")
    secret = link_of(tab.reload())
    before = dict(tab.go("hangman").type("q").phone.storage)

    assert text(tab.go(secret), "word") == "____,___!" and not tab.all(data_key="hint")
    assert "Hoots" in text(tab.tap("Clue").type("lo").reload(), "clue")
    assert tab.type("kw").control("Play more")["id"] == tab.browser.focused
    assert (text(tab.go(birds), "category"), text(tab, "streak")) == ("Birds", "0")
    assert tab.find("figure")["data_picture"] == "balloons" and not tab.all("bank-choice")
    played(tab)
    assert "cut off" in text(tab.go(birds[:-5]), "link-trouble")
    assert tab.tap("Play other words").find(data_key="q")["aria_disabled"]
    assert text(tab.tap("Back to your lesson"), "streak") == "1" and not tab.all("way-back")
    assert not tab.go(secret).tap("Play more").all("way-back")
    assert {key: text for key, text in tab.phone.storage.items() if "pupils" not in key} == before


def test_from_a_pasted_list_to_the_projector(tab):
    previewed(tab, "Week 4\nknee\nknot - in a rope").fill("Name", "Week 4").tap("Keep and share")
    assert tab.find("share")["open"] and tab.all("qr") and tab.browser.focused == "copy"
    assert "Week 4" in text(tab.tap("Show it full screen"), "projector")
    assert not tab.tap("Close").find("projector")["modal"] and tab.path == "audit"
    assert not tab.tap("Show it full screen").back().find("projector")["modal"]
    assert tab.tap("Show it full screen").reload().path == "audit"


@pytest.mark.parametrize(
    ("words", "contents"),
    [
        (
            "[a]\ncat\nr2d2\nshit\n[b]\nowl",
            "The link holds 2 words. Left out as offensive: S•••. "
            "Left out as not playable with this list’s keys: R2D2.",
        ),
        ("[a]\ncat\nowl\n[b]\nowl", "The link holds 2 words, and 1 repeat. None was left out."),
        ("Week 3 spellings\n1. cat", "The link holds 1 word. What the preview left out is not in it."),
    ],
)
def test_sharing_says_what_the_link_holds(tab, words, contents):
    assert text(kept(tab, words).tap("Make the link"), "share-contents") == contents


def test_every_cut_off_link_says_so(tab):
    link = link_of(kept(tab, "cat\ndog\nowl"))
    for end in range(link.index("?") + 1, len(link)):
        with pytest.raises(InputError, match="cut off"):
            finish(open_fragment(link[:end]))


@pytest.mark.parametrize(
    "code",
    ["a" * (MAX_CODE + 1), base64.urlsafe_b64encode(zlib.compress(b"cat\t" * 500_000)).decode()],
    ids=len,
)
def test_an_oversized_link_says_so(tab, code):
    assert "more words than a link may" in text(tab.go(f"hangman?w={code}"), "link-trouble")


def test_a_list_too_large_for_a_link_is_refused(tab):
    random = Random(1)
    kept(tab, "\n".join("".join(random.choices("bcdfgh", k=12)) for _ in range(2000)))
    assert "too many for a link" in text(tab.tap("Make the link"), "share-message")


@pytest.mark.parametrize(("word", "cause"), [(" ", "Type the"), ("r2d2", "digits"), ("a" * 201, "200")])
def test_a_secret_word_must_be_playable(word, cause):
    with pytest.raises(InputError, match=cause):
        finish(shared_word(word, ""))


def test_a_qr_code_has_its_quiet_zone_and_corner_marks():
    size, path = qr_code("cat")
    assert size == 21 + 8 and path.startswith("M4 4.5h7") and "M18 4.5h7" in path
