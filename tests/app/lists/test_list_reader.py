import json

import pytest

from solver.app.lists.reader import MOST_BYTES, TOO_LARGE, ListReader, check_size
from solver.app.preview import preview_of
from solver.errors import InputError
from solver.tables.formats import open_text
from solver.work import finish

BEASTS = ["собака", "корова", "лошадь", "кролик", "медуза", "голубь"]
LATIN = ["rosam", "terra", "canis"]


def preview(text, layout=None, length=None):
    return finish(preview_of(ListReader(length), finish(open_text(text)), layout))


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
    with pytest.raises(InputError, match="no words of 4 to 9 letters"):
        preview("cat\ndog\n12345")
    assert "up to 64" in preview("\n".join(chr(0x4E00 + n) * 4 for n in range(65))).problem
    for joint in b"\n", b"\r\n", b",", b" ":
        check_size((b"crane" + joint) * 100_000)
        with pytest.raises(InputError, match="over 100,000 words"):
            check_size((b"crane" + joint) * 120_000)


def test_the_refusal_spells_out_the_limit():
    assert f" {MOST_BYTES >> 20} MB" in TOO_LARGE
