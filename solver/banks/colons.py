"""Banks whose categories end in a colon: `animals: cat, dog`, or `Animals:` above its words."""

import re
from collections.abc import Iterator

from solver.banks.lines import HEADING, numbered_lines, skipped_title, unbulleted
from solver.hangman.bank import Cell

_NAMED = re.compile(r"([^:,;\t]{1,60}):(.*)")
_ITEM = re.compile(r"[^,;\t]+")
_SAMPLE_CHARACTERS = 20_000


def uses_colons(text: str) -> bool:
    """A lone line with a colon is more often a title, and `word: hint` lines name no category."""
    lines = [cell.text for cell in numbered_lines(text.lstrip()[:_SAMPLE_CHARACTERS]) if cell.text]
    named = [_NAMED.fullmatch(line) for line in lines]
    if not any(named[:2]) or any(map(HEADING.fullmatch, lines)):
        return False
    found = [each for each in named if each]
    if all(named[1:]) and all(each[2] for each in named[1:] if each):
        lists = sum(bool(re.search("[,;]", each[2])) for each in found)
        return 2 * lists > len(found) or 2 * len({each[1] for each in found}) <= len(found)
    bare = [bool(each and not each[2]) for each in named]
    over_words = sum(is_bare and not after for is_bare, after in zip(bare, named[1:], strict=False))
    return any(bare[:2]) and (over_words > 1 or text.count(":\n") > sum(bare))


def colon_cells(text: str, notes: list[str]) -> Iterator[Cell]:
    notes.append("The text before each colon was read as a category.")
    category = ""
    for line, words, _ in numbered_lines(text):
        yield Cell(line)
        if named := _NAMED.fullmatch(words):
            category, words = named.groups()
        elif words and not category:
            notes.append(skipped_title(line, words))
            continue
        for item in _ITEM.finditer(unbulleted(words)):
            yield Cell(line, item[0].strip(' "[]'), category)
