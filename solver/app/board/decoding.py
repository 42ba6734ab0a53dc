"""From a file to its grids: the browser decodes and shrinks the picture, and Python reads the pixels."""

from functools import cache

from solver.app.board.words import loading
from solver.app.browser import File, Refusal
from solver.app.jobs import Task, awaited
from solver.app.page import Page
from solver.errors import InputError
from solver.messages import _
from solver.screenshot import header
from solver.screenshot.languages import likeliest, suspected
from solver.screenshot.picture import picture_of, strip_height, working_size
from solver.screenshot.read import (
    OTHER_SCRIPT,
    UNPLAYED,
    find_boards,
    game_shown,
    is_other_script,
    read_grids,
    word_length,
)
from solver.screenshot.shapes import parse_templates
from solver.screenshot.tile_grids import Board
from solver.wordle.grid import Grid
from solver.wordle.rules import Rules, game_of
from solver.words.language import Language
from solver.words.word_set import ENGLISH_WORDS, WORD_SETS

_parsed = cache(parse_templates)


def grids_in(page: Page, file: File, rules: Rules) -> Task[tuple[list[Grid], str]]:
    """With what there is to remark."""
    if not (boards := (yield from _boards_in(page, file, rules.language))):
        raise InputError(_(UNPLAYED))
    length, chosen, word_set = word_length(boards), game_of(rules), rules.word_set
    if word_set.is_own:
        game, word_set = None, word_set if length == rules.length else ENGLISH_WORDS
    elif game := game_shown(boards, chosen):
        word_set = WORD_SETS[game.word_set]
    advisers = [(yield from loading(page, length, word_set))]
    for other in [] if game else suspected(boards, advisers[0].lexicon):
        try:
            advisers.append((yield from loading(page, length, other)))
        except InputError as error:  # the picture is still read, in the player's own language
            yield lambda page, text=str(error): page.notify(text)
            break
    lexicon = likeliest(boards, advisers[0].lexicon, [each.lexicon for each in advisers[1:]])
    index = next(each.index for each in advisers if each.lexicon is lexicon)
    grids = yield from read_grids(boards, index, chosen)
    return grids, _(OTHER_SCRIPT) if is_other_script(boards, rules.language) else ""


def _boards_in(page: Page, file: File, language: Language) -> Task[list[Board]]:
    if file.size > header.MOST_BYTES:
        raise InputError(_(header.TOO_MANY_BYTES))
    data = yield from awaited(file.read(), _("That file could not be read. Choose it again."))
    undecodable = header.check_file(data)
    bitmap = yield from awaited(file.bitmap(), undecodable)
    try:
        header.check_size(bitmap.width, bitmap.height)
        width, height = working_size(bitmap.width, bitmap.height)
        picture = yield from picture_of(width, bitmap.strips(width, height, strip_height(width)))
    except Refusal:
        raise InputError(
            _(
                "This browser blocks reading pictures, to resist fingerprinting. Allow canvas data for this "
                "site, or type your guesses."
            )
        ) from None
    finally:
        bitmap.close()
    return (yield from find_boards(picture, _parsed(page.browser.packed_wordlist("glyphs.txt")), language))
