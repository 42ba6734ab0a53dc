import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from solver.errors import InputError
from solver.tables.table import MAX_BYTES
from solver.work import finish
from tests.banks.files import read_bank
from tests.banks.test_forms import BOTH, CLUED, GROUPED, PLAIN, described

CLUES = [["Word", "Clue"], ["cat", "It purrs"], ["dog", "It barks"]]


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def with_part(data, name, content):
    file = io.BytesIO(data)
    with ZipFile(file, "a", ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("expected", "sheets"),
    [
        (PLAIN, {"Sheet1": [["Words"], ["cat"], [], ["dog"], ["owl"]], "Sheet2": []}),
        (PLAIN, {"Mine": [[1, "cat"], [2, "dog"], [3, "owl"]], "Notes": [["Written in May"]]}),
        (CLUED, {"Mine": [["Class 4B"], [], *([None, *row] for row in CLUES)]}),
        (GROUPED, {"Mine": [["Animals", "Foods"], ["cat", "pie"], ["dog", "jam"]]}),
        (GROUPED, {"Animals": [["Animals"], ["cat"], ["dog"]], "Foods": [[None, "pie"], [None, "jam"]]}),
        (BOTH, {"Animals": CLUES, "Foods": [["Clue", "Word"], ["It is baked", "pie"]]}),
        (
            "a: cat, dog / b: pie (It is baked)",
            {"A": [["cat"], ["dog"]], "B": [CLUES[0], ["pie", "It is baked"]]},
        ),
        ("true, cat", {"Mine": [[True], ["cat"]]}),
    ],
)
def test_what_a_workbook_gives(expected, sheets):
    assert described(finish(read_bank(workbook(**sheets)))) == expected


def test_what_it_unpacks_to_is_limited():
    data = with_part(workbook(Mine=CLUES), "xl/more.xml", b" " * MAX_BYTES)
    with pytest.raises(InputError, match="unpacks to more than 10 MB"):
        finish(read_bank(data))


@pytest.mark.parametrize(
    "data", [workbook(Mine=CLUES)[:2000], with_part(b"", "word/document.xml", "")], ids=len
)
def test_another_archive_or_a_damaged_one_is_refused(data):
    with pytest.raises(InputError, match="damaged"):
        finish(read_bank(data))
