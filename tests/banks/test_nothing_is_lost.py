"""Every word of a file is in the result or is listed as left out, whatever the format and the layout."""

import json
import re
from contextlib import suppress
from random import Random

import pytest

from solver.banks import arrange
from solver.banks.layouts import fitting_layouts
from solver.errors import InputError
from solver.tables.formats import open_text
from solver.work import finish
from tests.banks.files import past_in

SHAPES = [
    *(
        "{}",
        "{}",
        "{}",
        "",
        "{} {}",
        "{} - {} {} {}",
        "{}: {}",
        "{}:",
        "{}, {}, {}",
        "{},{}",
        "{};{};",
        ",{}",
    ),
    *(
        "{}\t{}",
        "{}|{}",
        "| {} | {} |",
        "[{}]",
        "[{}] # {}",
        "# {}",
        "## {} (3 {})",
        "// {}",
        "- {}",
        "  - {}",
    ),
    *(
        "1. {} 2. {}",
        "**{}**",
        "{} ({})",
        "[{}](http://{}.org)",
        "Word: {}",
        "Hint: {}",
        "Category: {}",
        "```",
    ),
    *(
        "word,clue",
        "category,words",
        "The {} is in the {} of {}.",
        "3 March 2025 {}",
        "OR {}",
        "---",
        "{}   {}",
    ),
    *('{} = ["{}", "{}"]', 'print("{}")', '{}: [{}, "{}"]', "<li>{}</li>", "How to {}:"),
]
KEYS = ["word", "hint", "category", "name", "words", "tags", "clues"]


def words_in(*texts):
    return set(re.findall("[a-z]{2,}", " ".join(texts).lower()))


def tree(random, word, depth):
    if not depth or random.random() < 0.3:
        return word()
    values = [tree(random, word, depth - 1) for _ in range(random.randint(1, 3))]
    return random.choice([values, {random.choice([*KEYS, word(), word()]): value for value in values}])


def file_of(seed, lexicon):
    random = Random(seed)
    word = iter(random.sample(lexicon.guesses, 200)).__next__
    if seed % 4 == 0:
        return json.dumps([tree(random, word, 3)], indent=random.choice([None, 1]))
    shapes = random.choices(random.sample(SHAPES, random.randint(1, 5)), k=random.randint(1, 12))
    return "\n".join(shape.format(word(), word(), word(), word()) for shape in shapes)


@pytest.mark.parametrize("start", range(0, 300, 100))
def test_every_word_is_taken_or_listed(lexicon, start):
    read = 0
    for seed in range(start, start + 100):
        text = file_of(seed, lexicon)
        with suppress(InputError):
            table = finish(open_text(text))
            for layout in (None, *fitting_layouts(table)):
                with suppress(InputError):
                    bank = finish(arrange(table, layout))
                    taken = (f"{entry.word} {entry.category} {entry.clue}" for entry in bank.entries)
                    lost = words_in(text) - words_in(*taken, *(each.text for each in bank.left_out))
                    assert not lost, (text, layout)
                    read += layout is None
            words, left_out = past_in(table, lexicon)
            assert not words_in(text) - words_in(*words, *(each.text for each in left_out)), text
    assert read > 70
