"""Notices a picture in another language than the player's, and tells which.

It takes two steps, so that no other word list is loaded unless the picture calls for it.
"""

from collections.abc import Sequence
from math import log
from operator import itemgetter
from typing import NamedTuple

from solver.screenshot.alphabets import letter_distances, stray_letter
from solver.screenshot.glyphs import Accent
from solver.screenshot.settle import CLOSE_CALL, Evidence
from solver.screenshot.tile_grids import Board, likeliest_letters
from solver.screenshot.tiles import Tile
from solver.words.language import ENGLISH, LANGUAGES, Language
from solver.words.lexicon import Lexicon
from solver.words.word_set import WORD_SETS, WordSet

_ACCENTS = Accent.NARROW, Accent.WIDE, Accent.DOTS


def stray_letters(boards: list[Board], language: Language) -> list[str]:
    return [letter for row in _rows(boards) for tile in row if (letter := stray_letter(tile, language))]


def suspected(boards: list[Board], chosen: Lexicon) -> list[WordSet]:
    """The languages worth a look. A player's own list is never second-guessed."""
    language, rows = chosen.language, _rows(boards)
    if chosen.word_set.is_own:
        return []
    others = [WORD_SETS[code] for code in LANGUAGES if code != language.code]
    if stray_letters(boards, language):
        return [each for each in others if not stray_letters(boards, each.language)]
    strange = [row for row in rows if not _word(row, chosen) and _is_clear(row, language)]
    is_accented = any(map(_accented, rows if language == ENGLISH else strange))
    return others if is_accented or len(strange) > 1 or len(strange) == len(rows) == 1 else []


def likeliest(boards: list[Board], chosen: Lexicon, others: Sequence[Lexicon]) -> Lexicon:
    """The chosen words, unless the picture plainly shows those of a suspected language."""
    if not others:
        return chosen
    rows = _rows(boards)
    theirs, best = max(((_fit(rows, other), other) for other in others), key=itemgetter(0))
    ours = _fit(rows, chosen)
    gain = theirs.signs - ours.signs
    if stray_letters(boards, chosen.language):
        return best if gain >= 0 else chosen
    # One rare word proves nothing: the game accepts some that our list lacks.
    is_plain = gain > 1 or (gain == 1 and any(map(_accented, rows)))
    is_plain = is_plain or (gain == 1 and not best.everyday.isdisjoint(set(theirs.words) - set(ours.words)))
    return best if is_plain and 2 * len(theirs.words) > len(rows) else chosen


class _Fit(NamedTuple):
    signs: int
    """One for each row that is a listed word, and another if it has that word's accents."""
    likelihood: float
    words: list[str]


def _fit(rows: list[list[Tile]], lexicon: Lexicon) -> _Fit:
    words, signs = [], 0
    for row in rows:
        if word := _word(row, lexicon):
            words.append(word)
            written = {col for col, letter in enumerate(lexicon.spelling(word)) if not letter.isascii()}
            signs += 1 + bool(written & _accented(row))
    total = sum(lexicon.weights.values())
    return _Fit(signs, sum(log((lexicon.weights.get(word, 0) + 1) / total) for word in words), words)


def _accented(row: list[Tile]) -> set[int]:
    """The columns with an accent. Over other letters than these, it is a speck."""
    marked = [(col, tile) for col, tile in enumerate(row) if tile.accent in _ACCENTS]
    return {col for col, tile in marked if likeliest_letters([tile]) in "aeioun"}


def _rows(boards: list[Board]) -> list[list[Tile]]:
    """Every board has the same guesses, so the longest has them all."""
    return max((board.rows for board in boards if board.lettered), key=len, default=[])


def _word(row: list[Tile], lexicon: Lexicon) -> str | None:
    """The listed word that the row spells, taking each tile as it looks."""
    language, word = lexicon.language, ""
    for tile in row:
        distances = letter_distances(tile, language)
        if not distances or stray_letter(tile, language):
            return None
        word += language.alphabet[distances.index(min(distances))]
    return word if lexicon.knows(word) else None


def _is_clear(row: list[Tile], language: Language) -> bool:
    seen = (Evidence(letter_distances(tile, language), None) for tile in row)
    is_whole = not any(tile.covered for tile in row)
    return is_whole and all(sorted(tile.costs(language.alphabet).values())[1] >= CLOSE_CALL for tile in seen)
