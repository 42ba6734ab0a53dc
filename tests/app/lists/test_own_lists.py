import json
from itertools import islice, product

import pytest
from tests.app.test_saves import Memory, saves_on

from solver.app.lists import shelf
from solver.app.lists.advising import making_adviser
from solver.app.lists.reader import ListReader, check_size
from solver.app.lists.stored import MOST_LISTS, own_lists
from solver.app.preview import preview_of
from solver.app.storage.saves import StorageError
from solver.errors import InputError
from solver.loading import load_lexicon
from solver.tables.formats import open_text
from solver.wordle.game import Game
from solver.wordle.rules import Rules
from solver.work import finish

BEASTS = ["собака", "корова", "лошадь", "кролик", "медуза", "голубь"]
LATIN = ["rosam", "terra", "canis"]


class Storage(Memory):
    def remove(self, key):
        self.pop(key, None)


def preview(text, layout=None, length=None):
    return finish(preview_of(ListReader(length), finish(open_text(text)), layout))


def kept(device, name, words):
    shelf.keep(device, whole := shelf.new_list(device, name, words))
    return shelf.fetch(device, whole.own.language)


@pytest.mark.parametrize(
    "text",
    [
        "rosam\nterra\ncanis\n",
        "\ufeffROSAM\r\nTerra\r\n\r\ncanis\r\nrosam",
        "rosam terra canis",
        "rosam terra\ncanis",
        "rosam, terra, canis",
        '["rosam", "terra", "canis"]',
        "# Latin words\nWords\nrosam\nterra\ncanis\nest\nr2d2x",
        "Latin words\n1. rosam\n2. terra\n3. canis",
        "rosam - a rose\nterra - earth\ncanis - hound",
        "meaning,word\na rose,rosam\nearth,terra\nhound,canis",
        "rosam\ta rose\nterra\tearth\ncanis\tdog",
        "rosam 31\nterra 20\ncanis 4",
    ],
)
def test_a_list_is_read_as_people_save_it(text):
    assert preview(text).outcome.result == LATIN


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("СОБАКА\nЁжиков", ["собака", "ёжиков"]),
        ("e\u0301cole\nÉLÈVE", ["école", "élève"]),
        ("KIRMIZI\nİSTASYO", ["kırmızı", "istasyo"]),
        ("ΛΟΓΟΣ\nλογος\nλόγος", ["λογοσ"]),
        ("किताब\nकिसान", ["किताब", "किसान"]),
    ],
)
def test_a_list_keeps_its_own_letters(text, words):
    assert preview(text).outcome.result == words


def test_other_lengths_and_single_headings_are_on_offer():
    mixed = "rosam\nterra\npuella"
    assert preview(mixed, preview(mixed).choices[1].layout).outcome.result == ["puella"]
    assert preview(mixed, length=6).outcome.summary == "1 allowed guess of 6 letters"
    both = json.dumps({"solutions": LATIN, "valid": ["aquam", "silva"]})
    assert "“solutions” and “valid”" in preview(both).outcome.warnings[0]
    assert preview(both, preview(both).choices[1].layout).outcome.result == LATIN


def test_what_cannot_be_played_is_refused_with_its_cause():
    with pytest.raises(InputError, match="no words of 4 to 8 letters"):
        preview("cat\ndog\n12345")
    assert "up to 64" in preview("\n".join(chr(0x4E00 + n) * 4 for n in range(65))).problem
    assert "UTF-8" in preview("\n".join(BEASTS).encode("cp1251").decode("cp1252")).outcome.warnings[0]
    for joint in b"\n", b"\r\n", b",", b" ":
        check_size((b"crane" + joint) * 100_000)
        with pytest.raises(InputError, match="over 100,000 words"):
            check_size((b"crane" + joint) * 120_000)


def test_lists_are_kept_renamed_and_removed():
    device, _ = saves_on(storage := Storage())
    latin, beasts = kept(device, "Latin", LATIN), kept(device, "Звери", BEASTS)
    shelf.keep(device, shelf.renamed(device, latin, "  Year  7 "))
    later, _ = saves_on(storage)
    assert [(language.name, length) for language, length in own_lists(later)] == [("Year 7", 5), ("Звери", 6)]
    for name, cause in ("звери", "already"), ("Spanish", "already"), (" ", "a name"), ("x" * 41, "up to 40"):
        with pytest.raises(InputError, match=cause):
            shelf.renamed(device, latin, name)
    with pytest.raises(InputError, match="already, as “Звери”"):
        shelf.new_list(device, "Again", BEASTS[::-1])
    shelf.remove(device, beasts.own.language.code)
    assert set(storage) == {"here:lists", "here:list-0"}
    with pytest.raises(InputError, match="“Звери” is not on this device"):
        shelf.fetch(later, beasts.own.language)
    assert kept(device, "Звери", BEASTS[::-1]) == beasts


def test_the_number_of_lists_is_limited():
    device, _ = saves_on(Storage())
    *fitting, extra = map("".join, islice(product("abc", repeat=4), MOST_LISTS + 1))
    for word in fitting:
        kept(device, word, [word])
    with pytest.raises(InputError, match="20 lists"):
        kept(device, extra, [extra])


@pytest.mark.parametrize("refused", ["here:lists", "here:list-0"])
def test_a_full_storage_is_told_and_changes_nothing(refused):
    class Small(Storage):
        is_full = False

        def put(self, key, text):
            if self.is_full and key == refused and text != before[key]:
                raise StorageError
            self[key] = text

    device, _ = saves_on(storage := Small())
    latin = kept(device, "Latin", LATIN)
    before, storage.is_full = dict(storage), True
    with pytest.raises(InputError, match="storage is full"):
        shelf.keep(device, shelf.allowing(latin, ["silva"]))
    assert (storage, shelf.fetch(device, latin.own.language)) == (before, latin)


def test_damaged_words_are_told():
    device, _ = saves_on(storage := Storage())
    language = kept(device, "Latin", LATIN).own.language
    storage["here:list-0"] = storage["here:list-0"].replace("terra", "ter")
    with pytest.raises(InputError, match="damaged"):
        shelf.fetch(device, language)


def test_openers_are_searched_once_and_again_when_the_guesses_change():
    def opened(whole):
        progress = []
        adviser = finish(making_adviser(saves_on(storage)[0], whole, None), progress.append)
        return adviser, any(progress)

    device, _ = saves_on(storage := Storage())
    beasts = kept(device, "Звери", BEASTS)
    (first, searched), (second, searched_again) = opened(beasts), opened(beasts)
    assert (searched, searched_again) == (True, False)
    for hard in False, True:
        start = Game(rules=Rules(6, hard=hard, language=beasts.own.language))
        assert second.at_hand(start) == first.at_hand(start)
        assert second.at_hand(start)[0].word in BEASTS
    wider, searched = opened(shelf.allowing(beasts, ["ёжиков", "собака"]))
    assert (searched, len(wider.lexicon.weights), len(wider.lexicon.guesses)) == (True, 6, 7)
    assert "ё" in wider.lexicon.language.alphabet


def test_a_long_list_is_searched_only_for_the_mode_in_play():
    device, _ = saves_on(Storage())
    beasts = kept(device, "Звери", BEASTS)
    long = beasts._replace(own=beasts.own._replace(answers=50_000))
    for in_hard_mode, searched in (True, [False, True]), (False, [True, True]):
        adviser = finish(making_adviser(device, long, None, in_hard_mode))
        assert [bool(adviser.book(Rules(6, hard=hard)).openers) for hard in (False, True)] == searched


def test_a_list_in_a_to_z_may_take_english_guesses():
    device, _ = saves_on(Storage())
    one = kept(device, "Latin", ["rosam"])
    lexicon = finish(making_adviser(device, one, load_lexicon())).lexicon
    assert (one.own.takes_english, lexicon.knows("crane"), list(lexicon.weights)) == (True, True, ["rosam"])
