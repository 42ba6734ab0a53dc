from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.banks import read_text
from solver.banks.exported import export_list
from solver.errors import InputError
from solver.hangman.bank import UNCATEGORIZED, restore_bank, store_bank
from solver.tables.table import MAX_BYTES, MAX_ENTRIES
from solver.work import finish
from tests.banks.files import read_bank

CLEAN = [("animals", "cat"), ("animals", "sea lion"), ("foods", "creme"), ("foods", "pie")]
FORMS = [
    "[animals]\ncat\nsea lion\n[foods]\ncreme\npie\n",
    "My bank\n\n[ Animals ]\r\n CAT \r\n\r\n# note\r\nSea  Lion\r\n[FOODS]\rCrème\r- pie",
    '"[animals]",\n"cat",\n"sea lion",\n[foods],\ncreme,\npie,\n',
    "category,word\nanimals,cat\nanimals,sea lion\nfoods,creme\nfoods,pie",
    "Word\tCategory\ncat\tanimals\nsea lion\tanimals\ncreme\tfoods\npie\tfoods",
    'Party words;\n;\nTopic;Answer\n"animals";"cat"\nanimals;sea lion\n;\nfoods;creme\nfoods;pie',
    "sep=;\nid;word;hint;category\n1;cat;a, b;animals\n2;sea lion;;animals\n3;creme;;foods\n4;pie;;foods",
    "category,word\nanimals,cat\n,sea lion\nfoods,creme\n,pie",
    "animals,cat\nanimals,sea lion\nfoods,creme\nfoods,pie",
    "cat,animals\nsea lion,animals\ncreme,foods\npie,foods",
    "```csv\ncategory,word\nanimals,cat\nAnimals.,sea lion\nfoods,creme\nfoods,pie\n```",
    "Animals:\ncat\nsea lion\n\nFoods:\ncreme\npie",
    "My bank\nanimals:\n  - cat\n  - sea lion\nfoods:\ncreme, pie",
    "animals: cat, sea lion\nfoods: creme; pie\n",
    "animals: cat\nanimals: sea lion\nfoods: creme\nfoods: pie",
    "Bank: party\nSaved: May 1, 2026\ncategory,word\nanimals,cat\nanimals,sea lion\nfoods,creme\nfoods,pie",
    "Animals,Foods\ncat,creme\nsea lion,pie",
    "Title\n\n,animals,foods\n,cat,creme\n,sea lion,\n,,pie",
    '{"animals": ["cat", "sea lion"], "foods": ["cr\\u00e8me", "pie",]}',
    '{"title": "x", "categories": {"animals": ["cat", "sea lion"], "foods": ["creme", "pie"]}}',
    '[{"name": "animals", "words": ["cat", "sea lion"]}, {"category": "foods", "words": ["creme", "pie"]}]',
    "\n".join(f'{{"Word": "{word}", "category": "{name}", "tags": ["x"]}}' for name, word in CLEAN),
]


def clued(bank):
    return sorted((*entry, entry.clue) for entry in bank.entries)


def pairs(bank):
    return sorted((entry.category.lower(), entry.word) for entry in bank.entries)


@pytest.mark.parametrize("text", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_form_gives_the_clean_result(text, encoding):
    assert pairs(finish(read_bank(text.encode(encoding)))) == CLEAN


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nfox",
        "word\ncat\ndog\nfox",
        "My word list\ncat\ndog\nfox",
        "Our words:\ncat\ndog\nfox",
        "Saved: 3 May\ncat\ndog\nfox",
        "Class 4B\n\ncat\ndog\nfox",
        "1. cat\n2. dog\n3. fox",
        "cat, dog, fox",
        "word,hint\ncat,purrs\ndog,barks\nfox,red",
        '["cat", "dog", "fox"]',
        '{"words": ["cat", "dog", "fox"]}',
    ],
)
def test_words_without_categories(read, text):
    assert pairs(read(text)) == [(UNCATEGORIZED, word) for word in ("cat", "dog", "fox")]


@pytest.mark.parametrize("first", ["new zealand", "iso9000", "hangman", "answer", "hello, world"])
def test_an_odd_first_entry_is_no_title(read, first):
    assert read(f"{first}\ncat\ndog").entries[0].word == first


def test_a_duplicate_does_not_turn_a_column_into_categories(read):
    assert read("sports,colors\nrowing,red\nrowing,blue").categories == ("sports", "colors")


def test_phrases_may_be_a_category(read):
    assert read("animals,phrases\ncat,good luck\ndog,well done").categories == ("animals", "phrases")


def test_an_unread_column_is_reported(read):
    assert read("word,legs\ncat,four").left_out[1] == ("four", "in a column that is not read")


def test_a_skipped_title_is_reported(read):
    assert read("\nMy word list\ncat").left_out == (("My word list", "a title"),)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no words"),
        (b"[animals]\n\n", "no words"),
        (b"cat\n\n[foods\npie", "Line 3: .* no heading"),
        (b"cat\ndog\nfox\nhen\nb\x00t", "Line 5 .* not text"),
        (b"cat\n" + b"x" * 201, "Line 2: .* longer than 200"),
        (b'category,word\na,cat\na,"dog\na,fox', "Line 3: a quotation mark"),
        (b'{"a": [\n"cat",\ndog]}', "Line 3: the JSON is broken"),
        (b'{"a":\n["cat"', "Line 2: the JSON never closes"),
        (b"[" * 5000, "too deeply"),
        (b"PK\x03\x04", "workbook"),
    ],
)
def test_a_bad_file_names_the_line_and_cause(data, message):
    with pytest.raises(InputError, match=message):
        finish(read_bank(data))


@pytest.mark.slow
def test_the_limits(read):
    steps = []
    bank = finish(read_bank(b"cat\n" * MAX_ENTRIES), steps.append)
    assert len(bank.entries) == MAX_ENTRIES
    assert len(steps) > 100 and steps == sorted(steps) and 0.9 < steps[-1] <= 1
    with pytest.raises(InputError, match=r"Line 250001: .* 250,000 words"):
        read("cat\n" * (MAX_ENTRIES + 1))
    with pytest.raises(InputError, match="10 MB"):
        next(read_bank(b"\n" * (MAX_BYTES + 1)))


PIECES = [
    *'[]{}",;:\t\n\n\r\\# 1é',
    "cat",
    "word",
    "category",
    "sep=",
    *("- ", " - ", "|", "x = ", "'", "```\n", "## ", "**", "hint", "(", ")", "&a ", "*a"),
    '"a"',
    "İ",
    "´",
    "\u0301",
    "ﬁ",
    "\u2028",
]
FILES = st.binary(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=25).map("".join).map(str.encode)


@pytest.mark.slow
@settings(max_examples=1000)
@given(FILES)
def test_any_bytes_give_an_input_error_or_a_bank_that_can_be_stored_and_exported(data):
    bank = None
    with suppress(InputError):
        bank = finish(read_bank(data))
    if bank:
        assert finish(restore_bank(finish(store_bank(bank)))) == bank
        again = finish(read_text(finish(export_list(bank))))
        assert clued(again) == clued(bank)


def test_a_damaged_store_is_refused():
    with pytest.raises(InputError, match="damaged"):
        finish(restore_bank("animals\tcat"))
