"""Teachers' files, and readings that are not to be trusted."""

import io
from zipfile import ZipFile

import openpyxl
import pytest
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from solver.banks import arrange, read_text
from solver.errors import InputError
from solver.tables.formats import open_file
from solver.work import finish

ROWS = [("Word", "Meaning"), ("harvest", "the gathering of crops"), ("timid", "shy")]
ODF = 'xmlns:t="{0}:table:1.0" xmlns:x="{0}:text:1.0"'.format("urn:oasis:names:tc:opendocument:xmlns")


def zipped(name, text):
    with ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, text)
    return file.getvalue()


def table(row, cell):
    return "".join(row.format("".join(map(cell.format, cells))) for cells in ROWS)


def docx():
    rows = table("<w:tr>{}</w:tr>", "<w:tc><w:p><w:r><w:t>{}</w:t></w:r></w:p></w:tc>")
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    return zipped(
        "word/document.xml",
        f'<w:document xmlns:w="{space}"><w:body><w:tbl>{rows}</w:tbl></w:body></w:document>',
    )


def ods():
    rows = table("<t:table-row>{}</t:table-row>", "<t:table-cell><x:p>{}</x:p></t:table-cell>")
    empty = '<t:table-row t:number-rows-repeated="999999"><t:table-cell/></t:table-row>'
    return zipped("content.xml", f'<t:table {ODF} t:name="Sheet1">{rows}{empty}</t:table>')


def pdf(rows=ROWS[1:]):
    def named(**values):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in values.items()})

    page, content = (writer := PdfWriter()).add_blank_page(300, 300), DecodedStreamObject()
    font = named(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    page[NameObject("/Resources")] = named(Font=named(F=font))
    content.set_data(
        f"BT /F 9 Tf 9 250 Td {''.join(f'({a} - {b}) Tj 0 -20 Td ' for a, b in rows)}ET".encode()
    )
    page.replace_contents(content)
    writer.write(file := io.BytesIO())
    return file.getvalue()


def read(data):
    return finish(arrange(finish(open_file(data))))


@pytest.mark.parametrize("make", [docx, ods, pdf])
def test_a_document_gives_its_words_and_clues(make):
    assert [(entry.word, entry.clue) for entry in read(make()).entries] == ROWS[1:]


def test_a_pdf_with_no_text_says_so():
    with pytest.raises(InputError, match="has no text"):
        read(pdf([]))


def test_a_formula_with_no_saved_value_is_listed():
    workbook = openpyxl.Workbook()
    for cell in "cat", "dog", "=UPPER(A1)":
        workbook.active.append([cell])
    workbook.save(file := io.BytesIO())
    assert ("=UPPER(A1)", "a formula with no saved value") in read(file.getvalue()).left_out


@pytest.mark.parametrize("clues", [("glad, cheerful", "large, huge"), ("7 days", "100"), ("same", "same")])
@pytest.mark.parametrize("start", ["", "# Cluewise list [en]\n"])
def test_the_form_that_the_page_teaches_is_always_read_so(start, clues):
    bank = finish(read_text(f"{start}cats - {clues[0]}\nbig dogs - {clues[1]}"))
    assert [(entry.word, entry.clue) for entry in bank.entries] == [
        ("cats", clues[0]),
        ("big dogs", clues[1]),
    ]


def test_a_doubtful_reading_is_asked_about(cli, tmp_path):
    (path := tmp_path / "list.txt").write_text(
        "".join(f"id:1\npalabra:{word}\n" for word in ("uno", "dos", "tres"))
    )
    code, _out, error = cli("audit", path)
    assert code == 2 and "many words repeat" in error and "category-word" in error
    assert cli("audit", path, "--layout", "category-word")[0] == 0


@pytest.mark.parametrize(
    "text",
    ["Words\ncrane\nslate", "1. crane\n2. slate", "const WORDS = ['crane', 'slate']", "# mine\ncrane; slate"],
)
def test_a_pool_is_read_as_the_page_reads_it(cli_json, tmp_path, text):
    (path := tmp_path / "pool.txt").write_text(text)
    assert {each["word"] for each in cli_json("wordle", "--pool", path)["candidates"]} == {"crane", "slate"}
