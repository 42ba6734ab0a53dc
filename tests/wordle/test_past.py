import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from solver.errors import InputError
from solver.tables.formats import open_file, open_text
from solver.work import finish
from tests.banks.files import past_in
from tests.banks.test_workbook import workbook

CASES = Path(__file__).with_name("past_cases")
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))

# Made up for this test: ordinary words, some of which also name columns.
WORDS = ["otter", "maple", "title", "cello", "today", "quilt", "sheet", "badge", "nylon", "fjord"]
DAYS = [date(2025, 3, 27) + timedelta(days) for days in range(len(WORDS))]


def read_past(text, lexicon):
    return past_in(finish(open_text(text)), lexicon).words


def listed(line, words=WORDS, top="", between="\n"):
    rows = zip(words, DAYS * 2, range(1, 99), strict=False)
    return top + between.join(line.format(w=w, W=w.upper(), T=w.title(), d=d, n=n) for w, d, n in rows)


LINES = [
    "{w}",
    "{W}",
    "{T}",
    "{n}. {T}",
    "- {w}",
    "{d:%B} {d.day}, {d.year}\t{n}\t{W}",
    "{d:%B} {d.day} {w}",
    "{d.day} {d:%B} {d.year} - {T}",
    "{d.day} {d:%B}: {w}",
    "{d.day}th of {d:%B} {W}",
    "{d:%A}, {d:%B} {d.day} (#{n}): {W}",
    "Wordle #{n} ({d:%B} {d.day}): {W}",
    "Wordle {n} answer: {w}",
    "The answer to Wordle {n} on {d:%B} {d.day} was {W}.",
    "{d},{n},{w}",
    "{d:%d/%m/%Y};{W};;",
    '"{d:%B} {d.day}, {d.year}","{T}"',
    "{d.year},{d:%B},{d.day},{w}",
    "{W} {n} {d:%m/%d/%y}",
    "{W} - {d:%B} {d.day}",
    "{d:%d-%b-%y}\t{w}",
    "| {n} | {d:%B} {d.day} | **{W}** |",
    '<tr class="entry"><td>{d:%B}&nbsp;{d.day}</td><td><a href="/words/x">{W}</a></td></tr>',
    "{d:%B} {d.day}, {d.year}\n#{n}\n{W}",
    "{d:%B} {d.day}\n{w}\n",
]
TOPS = [
    "",
    "Words\n",
    "Date,Index,Guess\n\n",
    "All Past Wordle Answers\nEvery word used since 2021.\nMarch 2025\n",
]


@pytest.mark.parametrize("line", LINES)
def test_the_words_are_found_among_dates_numbers_and_headings(lexicon, line):
    for top in TOPS:
        assert read_past(listed(line, top=top), lexicon) == set(WORDS), top
    assert read_past(listed(line).upper(), lexicon) == set(WORDS)


@pytest.mark.parametrize("line", LINES)
def test_march_is_an_answer_where_it_is_not_a_date(lexicon, line):
    words = [*WORDS[:4], "march", *WORDS[4:]]
    assert read_past(listed(line, words), lexicon) == set(words)


@pytest.mark.parametrize("between", [" ", ", ", " | ", "\t", "\r", ";"])
def test_words_on_one_line(lexicon, between):
    for line in ("{w}", "{W}", "{d:%B} {d.day}, {d.year} {W}"):
        assert read_past(listed(line, between=between), lexicon) == set(WORDS)


def test_a_whole_web_page(lexicon):
    page = (
        "Games\nAbout\nLogin\nPast Wordle answers: every word so far\n"
        "Stuck today? Check these words first, since there are never many repeats.\n"
        f"MARCH\n{listed('#{n} {W}', WORDS[:5])}\nAPRIL 2025\n{listed('#{n} {W}', WORDS[5:])}\n"
        "Share this story\nTerms\n© 2025 Daily Games Media"
    )
    assert read_past(page, lexicon) == set(WORDS)


def test_months_as_headings_over_plain_words(lexicon):
    text = f"March\n{listed('{W}', WORDS[:5])}\nApril\n{listed('{W}', WORDS[5:])}"
    assert read_past(text, lexicon) == set(WORDS)
    assert read_past(text.upper(), lexicon) == set(WORDS)


def test_a_spreadsheet_with_notes_and_a_total(lexicon):
    text = listed("{d},{n},{w},", top="date,number,word,note\n").replace("maple,", "maple,tough")
    assert read_past(text + "\nTotal,55,,", lexicon) == set(WORDS)
    assert "total" in read_past(listed("{w},{n}", [*WORDS, "total"]), lexicon)


def test_a_header_says_which_column_holds_the_answers(lexicon):
    assert read_past(listed("{d};crane;{w};tough", top="Date;First guess;Answer;Note\n"), lexicon) == set(
        WORDS
    )


def test_a_remark_after_a_word_is_no_answer(lexicon):
    assert read_past(listed("{W}").replace("MAPLE", "MAPLE (repeat)"), lexicon) == set(WORDS)
    assert read_past(listed("{w} - often found there"), lexicon) == set(WORDS)


def test_a_saved_page_s_code_is_passed_over(lexicon):
    code = "<style>\na {color: white}\n</style><script>\nconst first = await fetch(x)\n</script>"
    assert read_past(code + listed("<li>{w}</li>"), lexicon) == set(WORDS)


def test_a_row_for_today_with_its_answer_hidden(lexicon):
    words = [word for word in WORDS if word != "today"]
    assert read_past(listed("{d:%b} {d.day}\t{n}\t{W}", words, "Today\t11\tReveal\n"), lexicon) == set(words)


def test_json(lexicon):
    assert read_past(json.dumps(WORDS), lexicon) == set(WORDS)
    assert read_past(json.dumps([{"index": 1, "guess": word} for word in WORDS]), lexicon) == set(WORDS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no list"),
        ("March 3, 2025\n4 April 2025", "no list"),
        ("There was nothing about those words in this short story.", "no list"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_what_is_no_list_is_refused(lexicon, text, cause):
    with pytest.raises(InputError, match=cause):
        read_past(text, lexicon)


@pytest.mark.parametrize("name", EXPECTED)
def test_the_cases(lexicon, name):
    table = finish(open_file((CASES / name).read_bytes(), name))
    assert past_in(table, lexicon).words == set(EXPECTED[name]["past"])


def test_a_word_that_names_a_column_is_an_answer(lexicon):
    for word in ("table", "guess", "march", "title", "count", "index", "today", "total", "value", "entry"):
        assert read_past(word, lexicon) == {word}
        assert word in read_past(listed("{W}", [*WORDS[:4], word]), lexicon)


def test_a_typo_costs_only_itself_and_is_listed(lexicon):
    words = list(lexicon.weights)[:1302]
    found = past_in(finish(open_text(" ".join([*words[:600], "hump", *words[600:]]))), lexicon)
    assert found == (set(words), (("hump", "not in the word list"),))


def test_each_sheet_has_its_own_header(lexicon):
    data = workbook(
        A=[["Opener", "Answer"], ["crane", "otter"]], B=[["Answer", "Opener"], ["maple", "slate"]]
    )
    assert past_in(finish(open_file(data)), lexicon).words == {"otter", "maple"}


def test_our_own_history_gives_its_answers(lexicon):
    games = [
        {
            "time": "2026-01-02",
            "answer": answer,
            "clues": ["crane=bbbbb", "slate=bbbbb"],
            "practice": practice,
        }
        for answer, practice in (("moist", False), ("quilt", False), ("fjord", True), (None, False))
    ]
    text = json.dumps(
        {"kind": "cluewise history", "version": 1, "games": games, "train": [{"word": "cello"}]}
    )
    assert read_past(text, lexicon) == {"moist", "quilt"}
