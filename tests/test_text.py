import pytest

from solver.errors import InputError
from solver.text import decode

TEXT = "café\njalapeño\nchef’s\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_comes_back_however_it_was_saved(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT


def test_big_endian_text_with_a_byte_order_mark():
    assert decode(f"\ufeff{TEXT}".encode("utf-16-be")) == TEXT


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(InputError, match="not text"):
        decode(bytes(range(256)))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_unmarked_utf16_that_is_mostly_emoji(encoding):
    text = "⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\n"
    assert decode(text.encode(encoding)) == text
