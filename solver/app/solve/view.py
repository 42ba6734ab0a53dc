"""The helper's screen, for one board, several boards or known letters."""

from functools import partial

from solver.app.advice import sentences
from solver.app.board import typing
from solver.app.board.keyboard import keyboard
from solver.app.board.paste import paste_box
from solver.app.board.picker import length_choice, picker, spelling_question
from solver.app.board.screenshot import Taker, picture_given, screenshot_button
from solver.app.board.tiles import board_view
from solver.app.board.typing import Board
from solver.app.board.unsure import unsure_note
from solver.app.board.words import awaiting_words
from solver.app.browser import FirstPaint, Key
from solver.app.elements import Child, Node, a, button, div, h1, h2, icon, li, link, p, rich, ul
from solver.app.entry.games import best_known, players_language
from solver.app.entry.moves import as_shown
from solver.app.entry.rows import Entry
from solver.app.history.past import PAST, PLAYED
from solver.app.page import Page, do
from solver.app.settings.state import SETTINGS, TAB_WORD_SET
from solver.app.solve import intake, moves
from solver.app.solve.arriving import elsewhere, follow, game_in_play, opened
from solver.app.solve.colourings import colourings, filled_note
from solver.app.solve.days import DAYS, new_day
from solver.app.solve.letter_form import green_typed, grey_pressed, letter_form
from solver.app.solve.moves import TAP
from solver.app.solve.overview import overview
from solver.app.solve.results import above_the_keys, below_the_keys, results_for, spoken
from solver.app.solve.state import (
    GAMES_AT,
    RULES_AT,
    Solve,
    as_drawn,
    has_form,
    is_example,
    open_entry,
    open_game,
    undo_of,
)
from solver.app.widgets.controls import message, setting, switch, tools
from solver.app.widgets.question import QUESTION, question
from solver.app.wording import listing
from solver.messages import _
from solver.wordle.adviser import Adviser
from solver.wordle.rules import GREY, Rules, game_of, rules_of
from solver.words.language import capitals
from solver.words.lexicon import Lexicon
from solver.words.word_set import ENGLISH_WORDS

__all__ = ["elsewhere", "follow", "opened", "rules_on", "view"]

_TALL_BOARD = 4
"""From this many rows, a phone puts remarks after the answer."""
_DRAWN_FROM = [form.name for form in GAMES_AT.values()]
_DRAWN_FROM += RULES_AT.name, DAYS.name, SETTINGS.name, TAB_WORD_SET.name, PAST.name, PLAYED.name


def view(page: Page) -> Node:
    solve, is_form = open_game(page), has_form(page)
    entry, adviser = as_drawn(page, solve)
    rules, found = entry.rules, results_for(page, adviser, entry) if adviser else None
    board = Board(
        entry,
        intake.typed,
        intake.pasted,
        moves.tapped,
        _entered,
        intake.foreign_typed,
        suspects=found.suspects() if found else (),
        ghosts=not page.settings.no_spoilers,
    )
    taker = Taker(rules, moves.with_word_set, intake.grids_taken)
    hard = rules.boards == 1 and switch(_("Hard mode"), rules.hard, moves.with_hard_mode, name="hard")
    letters = entry.form.read(rules.length, rules.language)[0]
    keys = keyboard(rules.language, entry.clues(entry.shown), partial(_pressed, board=board), letters)
    is_fresh = not (entry.whole_rows or entry.wordless or is_form)
    is_begun = bool(entry.whole_rows or any(entry.form))
    days = new_day(page, solve, adviser.index) if adviser else None
    said = spoken(found) if found else ""
    now = div(
        _notices(page, board, adviser), found and above_the_keys(page, solve, found), id="now", cls="now"
    )
    stage = div(
        div(
            picker(page, rules, moves.with_rules, moves.with_word_set, hard, True, is_form),
            tools(page, undo_of(page), None if entry.blank and not solve.refused else moves.cleared),
            cls="bar",
        ),
        found and rules.boards > 1 and overview(page, found.adviser.lexicon, entry, found.analysis.readings),
        div(
            is_form and letter_form(entry),
            board_view(page, board, data_about=entry.shown),
            _ways(page, taker, is_fresh),
            not is_begun and days,
            _language_offer(page, entry),
            div(keys, cls="known"),
            cls="side",
        ),
        div(now, cls="results"),
        cls="stage",
    )
    if is_form:
        other_way = a(_("Enter guesses instead"), href="#/wordle", cls="train-link")
    else:
        other_way = a(_("Known letters"), href="#/letters", cls="train-link")
    setup = div(
        _left_out(solve),
        is_begun and days,
        div(setting(page, _("No spoilers"), "no_spoilers"), not is_fresh and other_way, cls="line spread"),
        paste_box(page, intake.pasted),
        cls="setup",
    )
    return div(
        h1(_("Wordle helper"), cls="unseen"),
        stage,
        div(setup, found and below_the_keys(page, solve, found), cls="below"),
        id="wordle",
        cls="helper",
        data_fresh=is_fresh,
        data_form=is_form,
        data_played=bool(entry.whole_rows),
        data_several=rules.boards > 1,
        data_asking=entry.asking is not None,
        data_tall=entry.rows_begun >= _TALL_BOARD,
        on_page_key=partial(_key_pressed, board=board),
        on_page_paste=intake.pasted,
        on_page_file=partial(picture_given, taker=taker),
        on_page_shared=_shared,
        spoken=" ".join([_("Which colours?"), said]) if said and entry.asking is not None else said,
        first_paint=_first_paint(page, solve),
    )


def rules_on(page: Page) -> Rules:
    return open_game(page).entry.rules


def _first_paint(page: Page, solve: Solve) -> FirstPaint | None:
    if page.address.route != "wordle" or is_example(page):
        return None
    stale_at = solve.touched.stale if solve.touched else None
    return FirstPaint(_DRAWN_FROM, page.settings.remember, stale_at, is_home=game_in_play(page) is None)


def _ways(page: Page, taker: Taker, is_fresh: bool) -> Node:
    return div(
        p(_("Type the guesses you have played, or:"), cls="soft"),
        is_fresh and a(icon("letters"), _("Known letters"), href="#/letters", cls="way"),
        screenshot_button(page, taker),
        button(
            icon("bulb"),
            _("Just a nudge"),
            cls="way nudge",
            aria_pressed=page.settings.no_spoilers,
            on_click=moves.nudged,
        ),
        cls="ways",
    )


def _notices(page: Page, board: Board, adviser: Adviser | None) -> Node:
    entry = board.entry
    example = is_example(page) and div(
        p(rich(_("An example from the <a>guide</a>. Your own board is kept."), a=link("guide"))),
        a(_("Back to my board"), href="#/wordle", cls="way"),
        cls="note offer",
        data_testid="example",
    )
    remarks = _remarks(adviser.lexicon, entry) if adviser else []
    return div(
        example,
        message(page),
        awaiting_words(page, entry.rules),
        filled_note(entry),
        question(page) or spelling_question(page, entry.rules, intake.respelt),
        _first_letter_asked(page, entry),
        colourings(page, adviser.index, entry) if adviser else None,
        remarks and ul(list(map(li, remarks)), cls="reasons soft", data_testid="remarks"),
        unsure_note(page, board, moves.edited),
        cls="slot",
    )


def _first_letter_asked(page: Page, entry: Entry) -> Child:
    """Until it is known there is nothing to advise, and such a game's length changes daily."""
    game = game_of(entry.rules)
    if not entry.rules.first or entry.first or entry.rows_begun:
        return None
    return div(
        h2(_("Type the first letter that the game gives you.")),
        game and length_choice(entry.rules, sorted(game.lengths), moves.with_rules, _("Today’s length")),
        cls="card stack tight",
        data_testid="first-letter",
    )


def _remarks(lexicon: Lexicon, entry: Entry) -> list[str]:
    entry = as_shown(entry)
    rows = [place + 1 for place in entry.coloured(entry.shown)]
    return sentences.row_notes(lexicon, entry.game.alone(entry.shown), rows)


def _left_out(solve: Solve) -> Child:
    if not solve.refused:
        return None
    words = listing(map(capitals, sorted(solve.refused)))
    return div(
        p(_("Not advising {words}, which the game refused.").format(words=words)),
        button(_("Allow again"), on_click=moves.allowed_again),
        cls="note offer",
        data_testid="left-out",
    )


def _language_offer(page: Page, entry: Entry) -> Child:
    """The game of the browser's language, above a new board's advice, until it is answered."""
    language = players_language(page)
    if not language or page.settings.language_offered or is_example(page) or page[QUESTION]:
        return None
    if entry.rules.word_set != ENGLISH_WORDS or not entry.game.fresh:
        return None
    game = best_known(language)
    text = _("Playing {game}? Switch to {native}").format(game=game.title, native=language.native_name)
    is_usual = entry.rows_begun or entry.rules.boards > 1 or not game.gives_first
    accepted = do(intake.carried, language) if is_usual else do(moves.with_rules, rules_of(game))
    return div(
        button(text, cls="way", on_click=accepted),
        button(
            _("No thanks"), cls="quiet", on_click=lambda page: page.update(SETTINGS, language_offered=True)
        ),
        cls="browser-language",
        data_testid="language-offer",
    )


def _entered(page: Page) -> Page | None:
    """On several boards, Enter accepts the tiles as they stand, unless it only ends the typing of a word."""
    entry = open_entry(page)
    if entry.rules.boards == 1 or entry.rows_begun > len(entry.whole_rows):
        return intake.shorter_offered(page)
    if page[TAP]:
        return moves.done(page)
    if entry.asking is None or typing.is_typing(page):
        return None
    marks = entry.marks(entry.asking, entry.shown)
    return moves.coloured(page, entry.asking, marks) if GREY in marks else None


def _pressed(page: Page, key: str, board: Board) -> Page:
    """Until a word is begun on the board, the keys fill the form's grey box."""
    is_for_board = board.entry.rows_begun or page.focused.id == typing.field_id(0) or key == "Enter"
    if has_form(page) and board.entry.rules.first and not board.entry.first and len(key) == 1:
        return green_typed(page, key, 0)
    if has_form(page) and not is_for_board:
        return grey_pressed(page, key)
    return typing.pressed(page, key, board)


def _key_pressed(page: Page, key: Key, board: Board) -> Page | None:
    entry, tap, focused = board.entry, page[TAP], page.focused
    rows = list(map(typing.field_id, range(len(entry.rows))))
    if focused.is_field and focused.id not in rows:
        return None
    if after := undo_of(page).key_pressed(page, key):
        return after
    asked = tap.tile[0] if tap else entry.asking
    place = entry.newest if entry.rules.boards == 1 or asked is None else asked
    col = typing.tile_key(key, entry)
    is_in_a_word = focused.is_field and entry.rows[rows.index(focused.id)].letters
    if col is not None and place is not None and not is_in_a_word:
        return moves.tapped(page, place, col)
    if key.name == "Enter" and (key.tag in ("body", "h2") or focused.id.startswith("tile-")):
        return _entered(page)
    return typing.caught(page, key, board)


def _shared(page: Page, text: str) -> Page:
    """From another app's share sheet."""
    if text:
        return intake.pasted(page, text)
    return page.tell(_("Tap Screenshot and choose the picture: your phone did not pass it on."))
