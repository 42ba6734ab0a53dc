"""Word files are read in pieces, and whole lists are counted by a short cut."""

import pytest

from solver.words import lexicon as module
from solver.words.lexicon import parse_lexicon, parsing

TEXT = """# a comment
crane\t2\t50\te\ta bird
email\t1\t7\ten\t
qajaq\t\t0\tn\ta boat
wench\t3\t4\tx\t
zesty\t\t9\t\t
"""


@pytest.mark.parametrize("ending", ["", "\n"])
def test_the_size_of_the_pieces_changes_nothing(monkeypatch, ending):
    whole, pauses = parse_lexicon(TEXT), len(list(parsing(TEXT, 5, module.ENGLISH_WORDS)))
    assert whole.weights == {"crane": 50, "email": 7, "wench": 0, "zesty": 9}
    assert whole.ranks == {"crane": 2, "email": 1, "wench": 3}
    assert whole.meanings == {"crane": "a bird", "qajaq": "a boat"}
    for size in range(len(TEXT), 0, -1):
        monkeypatch.setattr(module, "_CHARACTERS_PER_STEP", size)
        found = parse_lexicon(TEXT.removesuffix("\n") + ending)
        assert (found, found.digest) == (whole, whole.digest)
    assert len(list(parsing(TEXT, 5, module.ENGLISH_WORDS))) == pauses + 4


@pytest.mark.parametrize(
    ("words", "count", "weight"),
    [("crane email wench zesty", 3, 66), ("crane email", 1, 57), ("zesty", 1, 9), ("", 0, 0)],
)
def test_counts_and_weights(words, count, weight):
    lexicon = parse_lexicon(TEXT)
    assert (lexicon.counted(words.split()), lexicon.weight_of(words.split())) == (count, weight)
