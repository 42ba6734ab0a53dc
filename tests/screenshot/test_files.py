"""Files of each format, good and bad, through the command."""

import struct
import sys
import zlib

import pytest
from PIL import Image, features

from solver.errors import InputError
from solver.screenshot import header
from solver.screenshot.read import NO_BOARD, UNPLAYED
from tests.screenshot.painter import Style, saved, screen, toast

CLUES = ["crane=bybbg", "speed=bbybb"]
FORMATS = [
    ("PNG", {}),
    ("JPEG", {}),
    ("JPEG", {"progressive": True}),
    ("WEBP", {}),
    ("WEBP", {"lossless": True}),
    ("WEBP", {"exif": b"Exif\0\0II*\0\x08\0\0\0\0\0"}),
    ("GIF", {}),
    ("BMP", {}),
    *([("AVIF", {"speed": 10})] if "avif" in features.get_supported() else []),
]


@pytest.fixture(scope="module")
def image():
    return screen(" ".join(CLUES), style=Style(font="lato", tile=44, furniture=False))


@pytest.fixture
def file_of(tmp_path):
    def write(data):
        (path := tmp_path / "picture").write_bytes(data)
        return path

    return write


@pytest.fixture
def refusal(cli, file_of):
    def run(data):
        code, out, err = cli("screenshot", file_of(data), "--json")
        assert (code, out) == (2, "")
        return err.removeprefix("cluewise: ").strip()

    return run


def huge_png(side):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    size = struct.pack(">II5B", side, side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", size) + chunk(b"IDAT", b"") + chunk(b"IEND", b"")


@pytest.mark.parametrize(("kind", "options"), [*FORMATS, ("TIFF", {})])
def test_each_format_is_read(cli_json, file_of, image, kind, options):
    result = cli_json("screenshot", file_of(saved(image, kind, **options)))
    assert (result["clues"], result["unsure"]) == (CLUES, [])


@pytest.mark.parametrize(("kind", "options"), FORMATS)
def test_the_size_and_a_cut_are_seen_without_decoding(image, monkeypatch, kind, options):
    data = saved(image, kind, **options)
    for length in len(data) - 20, len(data) // 2, 14:
        with pytest.raises(InputError, match="cut off"):
            header.check_file(data[:length])
    monkeypatch.setattr(header, "MOST_PIXELS", image.width * image.height)
    header.check_file(data)
    monkeypatch.setattr(header, "MOST_PIXELS", image.width * image.height - 1)
    with pytest.raises(InputError, match="too large"):
        header.check_file(data)


def test_an_8k_screen_is_within_the_limit():
    header.check_size(7680, 4320)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_what_a_phone_adds_after_the_end_does_no_harm(cli_json, file_of, image, kind):
    assert cli_json("screenshot", file_of(saved(image, kind) + b"Image_UTC_Data SEFT"))["clues"] == CLUES


def test_a_thumbnail_does_not_pass_for_the_end_of_its_picture(image):
    data = saved(image, "JPEG", comment=saved(image.reduce(8), "JPEG"))
    with pytest.raises(InputError, match="cut off"):
        header.check_file(data[:-100])


@pytest.mark.parametrize(("orientation", "turn"), [(3, 180), (6, 90), (8, 270)])
def test_a_picture_is_turned_as_its_exif_says(cli_json, file_of, image, orientation, turn):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(image.rotate(turn, expand=True), "JPEG", exif=exif)
    assert cli_json("screenshot", file_of(data))["clues"] == CLUES


def test_a_transparent_page_is_white(cli_json, file_of, image):
    clear = image.convert("RGBA")
    clear.paste((0, 0, 0, 0), mask=image.convert("L").point(lambda level: 255 * (level == 255)))
    assert cli_json("screenshot", file_of(saved(clear)))["clues"] == CLUES


def test_each_bad_file_has_its_own_message(refusal, image):
    whole = saved(image)
    assert refusal(b"") == refusal(b"crane=bybbg\n") == header.NO_PICTURE
    assert refusal(whole[:-500]) == refusal(whole[:60] + bytes(500) + whole[560:]) == header.CUT_OFF
    assert refusal(huge_png(7000)) == refusal(huge_png(100_000)) == header.TOO_MANY_PIXELS
    assert refusal(bytes(header.MOST_BYTES + 1)) == header.TOO_MANY_BYTES
    assert refusal(saved(Image.new("RGB", (99, 99)))) == NO_BOARD


def test_without_pillow_the_command_says_how_to_get_it(refusal, image, monkeypatch):
    data = saved(image)
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert "pip install 'cluewise[screenshot]'" in refusal(data)


def test_doubts_are_counted_from_one(cli, cli_json, file_of):
    file = file_of(saved(toast(screen("fight=gbybb forge=ggggg"), Style(), 2, 2)))
    assert cli_json("screenshot", file)["unsure"] == [[1, 3]]
    assert cli("screenshot", file)[1] == (
        "fight=gbybb forge=ggggg\nIn doubt, so check against the picture: row 1 letter 3.\n"
    )


def test_an_unplayed_board_and_a_shared_grid_have_no_clues(cli, cli_json, file_of):
    unplayed = file_of(saved(screen("")))
    assert cli_json("screenshot", unplayed) == {"clues": [], "marks": [], "unsure": [], "boards": []}
    assert cli("screenshot", unplayed)[1] == f"{UNPLAYED}\n"
    shared = cli_json("screenshot", file_of(saved(screen("=bybbb =ggggg", style=Style(turns=2)))))
    assert (shared["clues"], shared["marks"]) == ([], ["bybbb", "ggggg"])


def test_several_boards_are_listed(cli, cli_json, file_of):
    file = file_of(saved(screen("crane=bybbg", "crane=bbbby")))
    assert [each["clues"] for each in cli_json("screenshot", file)["boards"]] == [
        ["crane=bybbg"],
        ["crane=bbbby"],
    ]
    assert cli("screenshot", file)[1] == "Board 1: crane=bybbg\nBoard 2: crane=bbbby\n"


def test_a_gif_is_read_whatever_follows_it(cli_json, file_of, image):
    gif = saved(image, "GIF")
    assert cli_json("screenshot", file_of(gif + b"\n")) == cli_json("screenshot", file_of(gif))


@pytest.mark.skipif("avif" not in features.get_supported(), reason="this Pillow has no AVIF")
def test_a_damaged_avif_gets_a_message(refusal, image):
    avif = saved(image, "AVIF")
    start = avif.index(b"mdat") + 4
    assert header.CUT_OFF in refusal(avif[:start] + bytes(len(avif) - start))
