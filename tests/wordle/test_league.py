import io
import zipfile
from datetime import date

import pytest

from solver.errors import InputError
from solver.wordle import chat as chats
from solver.wordle.league import by_player, head_to_head, reading, standing, tables
from solver.work import finish
from tests.wordle.chats import FORMS, chat, result

POSTS = [
    ("Ana María", 1049, 3),
    ("Ben", 1049, "nice one, see you at 7:30"),
    ("Ben", 1049, 4),
    ("Ana María", 1050, None),
    ("Ben", 1050, 2),
    ("Ben", 1051, 5),
]


def read(text):
    return finish(reading(text))


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_every_form_gives_the_same_results(form, line_end):
    found = read(chat(POSTS, form).replace("\n", line_end))
    assert [(each.player, each.number, each.score) for each in found.results] == [
        each for each in POSTS if not isinstance(each[2], str)
    ]
    assert (found.results[0].grid, found.left_out) == (("bybbg", "bybbg", "ggggg"), [])


@pytest.mark.parametrize("form", ["iPhone, German", "iPhone, American", "Android, Swedish", "Discord"])
def test_the_order_of_day_and_month_follows_from_the_puzzles(form):
    posts = [("Ana", number, result(number, 3, "joguei term.ooo #{number} {score}/6")) for number in (62, 63)]
    assert read(chat(posts, FORMS[form], date(2022, 1, 1))).first_days == {
        "termo": date(2022, 1, 1).toordinal()
    }


def test_a_message_may_hold_several_games_and_scores_alone():
    texts = [
        result(5, 3, "Wordle 5 3/6*")
        + "\nDaily Quordle 9\n4️⃣7️⃣\n5️⃣8️⃣\nm-w.com/games/quordle/\n#SUTOM #3 1/6\n🟥🟥🟥🟥🟥🟥🟥",
        "Daily Octordle #7\n5️⃣🔟\n🕛🕚\n4️⃣7️⃣\n8️⃣9️⃣\nScore: 66",
        "Daily Duotrigordle #8\nGuesses: 35/37",
        "🥵 Daily Extreme 6\n4️⃣🟥\n5️⃣8️⃣",
        "Wordle 6 4/6",
    ]
    assert [each[1:5] for each in read(chat([("Ana", 5, text) for text in texts])).results] == [
        ("wordle", 5, 3, True),
        ("quordle", 9, 8, False),
        ("sutom", 3, 1, False),
        ("octordle", 7, 12, False),
        ("duotrigordle", 8, 35, False),
        ("quordle-extreme", 6, None, False),
        ("wordle", 6, 4, False),
    ]


def test_what_is_left_out_is_told_without_the_words_of_the_chat():
    others = [
        result(1049, 4),
        result(1049, 3),
        "Connections secret\n🟪🟪🟪🟪\n🟩🟩🟩🟩",
        result(1, 3, "Wordle 3/6"),
        result(1052, 3, "Wordle 1,052 4/6"),
    ]
    found = read(chat([POSTS[0], *(("Ana María", 1049, text) for text in others)]))
    assert len(found.results) == 1 and "secret" not in str(found)
    causes = "another result", "no heading", "no puzzle number", "heading says 4/6"
    assert all(cause in each.reason for cause, each in zip(causes, found.left_out, strict=True))


def test_the_figures():
    results = read(chat(POSTS)).results
    assert [each[:6] for each in tables(results)] == [
        ("Ben", 3, 3, 11 / 3, 3, 10),
        ("Ana María", 2, 1, 5, 0, 4),
    ]
    assert head_to_head(*by_player(results).values()) == (1, 0, 1)
    assert standing(by_player(results)["Ben"], 1057, 7).played == 1


@pytest.mark.parametrize("score", [1, 4, 6, None])
def test_a_missed_day_never_improves_a_rank(score):
    posts = [("Ana", 1, 3), ("Ben", 1, 3), ("Ben", 2, score)]
    assert [each.player for each in tables(read(chat(posts)).results)] == ["Ben", "Ana"]


def zipped(**files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name.replace("_txt", ".txt"), text)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [chat(POSTS).encode("utf-16"), zipped(_chat_txt=chat(POSTS), notes_txt="x" * 9000)],
    ids=["text", "zip"],
)
def test_the_command(cli_json, tmp_path, data):
    (path := tmp_path / "chat").write_bytes(data)
    found = cli_json("league", path)
    assert found["results"][0] == {
        "player": "Ana María",
        "game": "wordle",
        "number": 1049,
        "score": 3,
        "hard": False,
        "grid": ["bybbg", "bybbg", "ggggg"],
    }
    assert (found["players"][0]["streak"], found["left_out"]) == (3, [])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped(photo=""), "no .txt file"),
        (zipped(a_txt="x")[:40], "damaged"),
        (zipped(a_txt=" " * 50_000_001), "over 50 MB"),
        (b"hello", "No results"),
    ],
    ids=range(4),
)
def test_another_file_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        read(chats.text_of(data))
