import base64
import zlib
from random import Random

import pytest

from solver.app.hangman.saves import LINK, LINK_STREAK, checksum
from solver.app.hangman.sharing import (
    contents_line,
    pupils_table,
    qr_code,
    shared_bank,
    shared_word,
    way_back,
)
from solver.app.storage.saves import Saves
from solver.banks.link import MAX_CODE, fragment_of, open_fragment
from solver.errors import InputError
from solver.work import finish


def link_to(tab, text, category=None):
    source = finish(tab.library.open(tab.load(text, "Week 1")))
    return "#" + finish(fragment_of(finish(shared_bank(source, category))))


def test_a_link_holds_the_playable_words_and_their_clues_out_of_sight(tab):
    link = link_to(tab, "word,category,clue\ncafé,a,Hot\nr2d2,a,\nshit,a,\nowl,b,", "a")
    name, bank = finish(open_fragment(link))
    assert (name, [tuple(entry) for entry in bank.entries]) == ("Week 1", [("cafe", "a", "café")])
    assert bank.entries[0].clue == "Hot" and "caf" not in link


def test_a_pupils_game_overwrites_nothing_and_outlasts_a_reload(tab, visit, storage):
    tab.deal()
    tab.press("q")
    before, session = dict(storage), type(storage)()

    def join(word):
        link = finish(fragment_of(finish(shared_word(word, ""))))
        table = finish(pupils_table(link, Saves(session, "", print), visit().library, Random(1)))
        finish(table.deal())
        return table

    table = join("Blue tit")
    for key in "bluet":
        table.guess(table.game, key, "2030-01-02T03:04:05Z")
    table = join("Blue tit")
    assert table.guess(table.game, "i", "2030-01-02T03:04:05Z").round.won
    assert (table.streak, storage) == (1, before)
    assert join("owl").game.round == ("owl", "secret word", "")
    assert (join("owl").streak, join("Blue tit").streak) == (0, 1)


def test_a_released_tab_keeps_its_links_progress_whichever_link_opens_first(tab, storage):
    session = Saves(type(storage)(), "", pytest.fail)
    old, new = (finish(fragment_of(finish(shared_word(word, "")))) for word in ("cat", "owl"))
    session.save(LINK, checksum(old))
    session.save(LINK_STREAK, 4)
    streaks = [finish(pupils_table(link, session, tab.library, Random(1))).streak for link in (new, old)]
    assert streaks == [0, 4]


def test_sharing_says_what_the_link_holds(tab):
    source = finish(tab.library.open(tab.load("[a]\ncat\nr2d2\nshit\n[b]\nowl")))
    assert [finish(contents_line(source, category)) for category in (None, "b")] == [
        "The link holds 2 words. Left out as offensive: S•••. Left out as not playable with A to Z: R2D2.",
        "The link holds 1 word. None was left out.",
    ]


def test_a_word_that_is_listed_twice_counts_once_as_in_the_lesson(tab):
    source = finish(tab.library.open(tab.load("[a]\ncat\nowl\n[b]\nowl")))
    assert finish(contents_line(source, None)) == "The link holds 2 words, and 1 repeat. None was left out."


def test_every_cut_off_link_says_so(tab):
    link = link_to(tab, "cat\ndog\nowl")
    for end in range(link.index("?") + 1, len(link)):
        with pytest.raises(InputError, match="cut off"):
            finish(open_fragment(link[:end]))


@pytest.mark.parametrize(
    "code",
    ["a" * (MAX_CODE + 1), base64.urlsafe_b64encode(zlib.compress(b"cat\t" * 500_000)).decode()],
    ids=len,
)
def test_an_oversized_link_says_so(code):
    with pytest.raises(InputError, match="more words than a link may"):
        finish(open_fragment(f"#/hangman?w={code}"))


def test_a_bank_too_large_for_a_link_is_refused(tab):
    random = Random(1)
    with pytest.raises(InputError, match="too many for a link"):
        link_to(tab, "\n".join("".join(random.choices("bcdfgh", k=12)) for _ in range(2000)))


@pytest.mark.parametrize(("word", "cause"), [(" ", "Type the"), ("r2d2", "digits"), ("a" * 201, "200")])
def test_a_secret_word_must_be_playable(word, cause):
    with pytest.raises(InputError, match=cause):
        finish(shared_word(word, ""))


def test_a_qr_code_has_its_quiet_zone_and_corner_marks():
    size, path = qr_code("cat")
    assert size == 21 + 8 and path.startswith("M4 4.5h7") and "M18 4.5h7" in path


def test_sharing_does_not_deny_what_the_preview_left_out(tab):
    source = finish(tab.library.open(tab.load("Week 3 spellings\n1. cat\n2. owl")))
    line = finish(contents_line(source, None))
    assert line == "The link holds 2 words. What the preview left out is not in it."


def test_a_pupil_who_wanders_off_has_a_way_back(tab, storage):
    session, link = type(storage)(), link_to(tab, "cat\nowl")
    assert way_back(Saves(session, "", pytest.fail)) is None
    finish(pupils_table(link, Saves(session, "", pytest.fail), tab.library, Random(1)))
    assert way_back(Saves(session, "", pytest.fail)) == ("Back to your lesson: Week 1", link)
