"""What the player can do to the game under review. Each move is a step for Undo."""

from collections.abc import Callable, Sequence

from solver.app.board.paste import league_offered
from solver.app.board.screenshot import told_of
from solver.app.board.typing import field_id
from solver.app.board.words import adviser_of
from solver.app.browser import Edit
from solver.app.entry import moves
from solver.app.entry.games import playing, usual_rules
from solver.app.entry.keystrokes import foreign_letter, letters_in, typing_fault
from solver.app.entry.pasting import is_more_than_a_word, losses
from solver.app.entry.rows import Entry
from solver.app.entry.screenshots import what_was_read
from solver.app.history.keeping import Link, corrected, linked, shown_record
from solver.app.page import Move, Page, do
from solver.app.review.entered import EnteredGame, blank_game
from solver.app.review.replacing import with_picture, with_text
from solver.app.review.state import REVIEW, UNDO, current, played
from solver.app.solve.intake import grids_taken
from solver.app.solve.state import Solve, undoably, with_game
from solver.app.storage.slots import Passing, Until
from solver.app.widgets.question import language_offered
from solver.app.widgets.remember import offer_passed
from solver.wordle.grid import Grid
from solver.wordle.rules import Rules
from solver.wordle.share import has_grid
from solver.words.language import Language
from solver.words.word_set import WordSet

UNFOLDED = Passing[bool | None](None)
"""Whether the form is open, once the player has said."""
HELD_ANSWER = Passing("", Until.NEXT_MOVE)
"""A word of another language, which the field shows until the offer of that language is answered."""


def is_folded(page: Page) -> bool:
    """The form makes way for the result. Tiles that a screenshot left in doubt stay in view."""
    game = current(page)
    if not (record := played(page, game)):
        return False
    if page[UNFOLDED] is not None:
        return not page[UNFOLDED]
    return bool(record.whole or shown_record(page, record, game.kept)) and not game.entry.unsure(0)


def changed(page: Page, game: EnteredGame, run: object = None) -> Page:
    """A game with other words has been entered here, so it is no practice, and may be kept by itself."""
    before = current(page)
    if (game.clues, game.answer) != (before.clues, before.answer):
        game = game._replace(practice=False, kept=game.kept if linked(page, game.kept) else None)
    if game.entry.blank:
        game = game._replace(entry=game.entry._replace(number=None), kept=None)
    if game.hard is None and game.ready:  # a whole game stops following the setting
        game = game._replace(hard=page.settings.hard)
    after = UNDO.step(page, page.put(REVIEW, game), run)
    if game.entry.blank:
        after = (offer_passed(after) if before.ready else after).put(UNFOLDED, None)
    if (focused := page.focused.id) and is_folded(after) and not is_folded(page):
        return after.focus("headline", scroll=False).focus(focused, scroll=False)  # unless folded away
    return after


def edited(page: Page, move: Callable[[Entry], Entry], run: object = None) -> Page:
    game = current(page)
    return changed(page, game._replace(entry=move(game.entry)), run)


def typed(page: Page, place: int, text: str) -> Page:
    return edited(page, lambda entry: moves.written(entry, place, text), run=place)


def cleared(page: Page) -> Page:
    game = current(page)
    if game.entry.rules.word_set == page.word_set:
        return changed(page, game.cleared())
    return started_in(page, page.word_set)


def mended(page: Page, typed: str, meant: str) -> Page:
    """A slip of the finger is put right in the history too."""
    game = before = current(page)
    for place in (place for place, row in enumerate(game.entry.rows) if row.letters == typed):
        game = game._replace(entry=moves.written(game.entry, place, meant))
    game = game._replace(typed_answer=meant) if game.typed_answer == typed else game
    record, new, after = linked(page, before.kept), played(page, game), page
    if record and new and shown_record(page, played(page, before), before.kept, minds_rules=True):
        after, kept = corrected(page, record, new)
        game = game._replace(kept=kept)
    return UNDO.step(page, after.put(REVIEW, game)).focus("headline")


def numbered(page: Page, text: str) -> Page:
    digits = "".join(filter("0123456789".__contains__, text))[:6]
    return edited(page, lambda entry: entry._replace(number=int(digits) if digits else None), "number")


def opened_in_solve(page: Page) -> Page:
    game = page[REVIEW]
    return undoably(page, with_game(page, Solve(game.entry, kept=game.kept or Link())))


def started_in(page: Page, word_set: WordSet) -> Page:
    rules = usual_rules(page, word_set)
    return changed(playing(page, rules), blank_game(rules))


def rules_chosen(page: Page, rules: Rules) -> Page:
    """The words go along, unless they make a whole game in another language."""
    game = current(page)
    words = [game.answer or "", *(clue.guess for clue in game.clues)]
    adviser = adviser_of(page, game.entry.rules)
    is_whole = game.ready and adviser and all(map(adviser.lexicon.knows, words))
    is_foreign = rules.word_set != game.entry.rules.word_set
    return changed(playing(page, rules), blank_game(rules) if is_whole and is_foreign else game.under(rules))


def word_set_chosen(page: Page, word_set: WordSet) -> Page:
    entry, rules = current(page).entry, usual_rules(page, word_set)
    is_carried = entry.rows_begun and entry.rules.boards == 1 and not word_set.is_own
    return rules_chosen(page, entry.rules._replace(word_set=word_set) if is_carried else rules)


def _offered(page: Page, language: Language, then: Move) -> Page:
    return language_offered(
        page, language, lambda page: then(word_set_chosen(page, page.word_set_in(language)))
    )


def foreign_row(page: Page, language: Language, place: int, text: str) -> Page:
    def entered(page: Page) -> Page:
        entry = current(page).entry
        row = moves.row_for(entry, min(place, len(entry.rows) - 1))
        return typed(page.focus(field_id(row)), row, text)

    return _offered(page, language, entered)


def pasted(page: Page, text: str, place: int | None = None) -> Page:
    game = current(page)
    if not has_grid(text) and (found := foreign_letter(text, game.entry.rules.language)):
        return _offered(page.tell(found[0]), found[1], do(pasted, text, place))
    game, message = with_text(game, text, place)
    return league_offered(changed(page.put(UNFOLDED, None), game).tell(message, is_news=True), text)


def picture_taken(page: Page, grids: Sequence[Grid]) -> Page:
    """Several boards are entered in Solve."""
    if grids[1:]:
        return grids_taken(page, grids)
    before = current(page)
    game = with_picture(before, grids[0])
    page = changed(page.put(UNFOLDED, None), game)
    return told_of(page, grids, what_was_read(game.entry, grids[0]), losses(before.scored(), game.entry))


def answer_edited(page: Page, edit: Edit) -> Page:
    """A phone's clipboard key types the text, and sends no paste event."""
    game, text = current(page), edit.text
    length, language = game.entry.rules.length, game.entry.rules.language
    if len(text) > len(game.typed_answer) + 1 and is_more_than_a_word(text, length):
        return pasted(page, text.removeprefix(game.typed_answer))
    if found := foreign_letter(text, language):
        return _offered(page.put(HELD_ANSWER, text).tell(found[0]), found[1], do(answer_edited, edit))
    page = changed(page, game._replace(typed_answer=letters_in(text, language)[:length]), "answer")
    return page.tell(typing_fault(text, length, language) or "")


def answer_pasted(page: Page, text: str) -> Page | None:
    game = current(page)
    length, word = game.entry.rules.length, letters_in(text, game.entry.rules.language)
    if is_more_than_a_word(text, length):
        return pasted(page, text)
    return changed(page, game._replace(typed_answer=word)) if len(word) == length else None
