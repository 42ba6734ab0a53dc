"""The review of a finished game: the form that takes it, and beside that what was found."""

from solver.app.board import typing
from solver.app.board.paste import paste_box
from solver.app.board.picker import picker
from solver.app.board.screenshot import Taker, picture_given, screenshot_button
from solver.app.board.tiles import board_view
from solver.app.board.unsure import unsure_note
from solver.app.board.words import adviser_of, awaiting_words
from solver.app.browser import Key
from solver.app.elements import Child, Node, button, div, h1, input_, p
from solver.app.entry.upgrades import with_old_doubts
from solver.app.history import log
from solver.app.history.keeping import keep, keeping, shown_record
from solver.app.history.records import Played
from solver.app.page import Page, do, putting
from solver.app.review import moves
from solver.app.review.entered import EnteredGame
from solver.app.review.findings import findings_of, turns_view, verdict_view
from solver.app.review.state import REVIEW, UNDO, current, played, with_kept_mode
from solver.app.train.challenge_share import challenge_share
from solver.app.widgets.controls import failure, message, switch, tools, word_field
from solver.app.widgets.fields import labelled
from solver.app.widgets.question import question
from solver.messages import _
from solver.wordle.rules import Rules
from solver.words.language import capitals


def opened(page: Page) -> Page:
    page, entry = with_old_doubts(page, page[REVIEW].entry, "review")
    game = page[REVIEW]._replace(entry=entry)
    page = page.put(REVIEW, with_kept_mode(page, game) if game.hard is None else game)
    return page.focus("headline", scroll=False)


def follow(page: Page) -> Page:
    """Keep a finished game, and give its record the scores."""
    game = page[REVIEW]
    finished = played(page, game)
    page, kept = keep(page, finished, None if game.entry.blank else game.kept, is_reused=True)
    page = page.update(REVIEW, kept=kept)
    record = shown_record(page, finished, kept, minds_rules=True)
    if finished and record and not record.scores and adviser_of(page, record.rules):
        job, is_final = findings_of(page, finished, record)
        if is_final and job and job.value and job.value.scores:
            return log.with_scores(page, record, job.value.scores)
    return page


def elsewhere(page: Page, before: Page) -> Page:
    """Undo brings back a game that another tab has replaced."""
    old = before[REVIEW]
    is_same = old._replace(kept=None) == page[REVIEW]._replace(kept=None)
    return page if is_same else UNDO.step(page.put(REVIEW, old), page)


def rules_on(page: Page) -> Rules:
    return current(page).entry.rules


def view(page: Page) -> Node:
    game = current(page)
    finished, trouble, is_folded = played(page, game), game.fault(), moves.is_folded(page)
    board = typing.Board(
        game.scored(), moves.typed, moves.pasted, foreign=moves.foreign_row, suspects=game.suspects()
    )
    taker = Taker(game.entry.rules, moves.started_in, moves.picture_taken)
    results, turns = _results(page, game, finished) if finished else (_keeping(page, game, None), None)

    def key_pressed(page: Page, key: Key) -> Page | None:
        is_over = game.is_several or any(clue.solved for clue in game.clues)
        return UNDO.key_pressed(page, key) or (None if is_over else typing.caught(page, key, board))

    unfold = button(
        _("Edit, or enter another"),
        cls="opens unfold",
        aria_expanded=not is_folded,
        on_click=putting(moves.UNFOLDED, is_folded),
    )
    if game.is_several:
        form: Child = _ways_out(page)
    else:
        form = [
            finished and unfold,
            board_view(page, board, "trimmed folds"),
            _under_board(page, game, board, taker),
        ]
    trust = button(
        _("The words are right: use their colours"), on_click=do(moves.changed, game.trusting_words())
    )
    note = div(p(trouble), bool(board.suspects) and trust, cls="note stack tight", data_testid="trouble")
    return div(
        h1(_("Review a game"), cls="unseen"),
        div(form, cls="game-entry"),
        div(trouble and note, results, cls="stack results"),
        turns,
        finished and finished.whole and challenge_share(page, finished.game, finished.answer),
        cls="columns review",
        data_folded=is_folded,
        spoken=trouble or "",
        on_page_key=key_pressed,
        on_page_paste=moves.pasted,
        on_page_file=lambda page, file: picture_given(page, file, taker),
    )


def _under_board(page: Page, game: EnteredGame, board: typing.Board, taker: Taker) -> Node:
    rules, lacking, word = game.rules(page.settings.hard), game.lacking(), game.likely_answer()

    def won(page: Page) -> Page:
        page = moves.changed(page, game._replace(typed_answer=word or ""))
        return page.focus("headline" if page[REVIEW].ready else "answer")

    answer = word_field(
        "answer",
        page[moves.HELD_ANSWER] or game.typed_answer,
        placeholder=capitals(game.answer or "") or _("The hidden word"),
        on_edit=moves.answer_edited,
        on_paste=moves.answer_pasted,
    )
    number = input_(
        id="puzzle-number",
        cls="field",
        inputmode="numeric",
        placeholder=_("Optional"),
        value="" if game.entry.number is None else str(game.entry.number),
        on_input=moves.numbered,
    )
    return div(
        unsure_note(page, board, moves.edited),
        lacking and p(lacking, cls="soft"),
        message(page),
        question(page),
        div(
            labelled(_("Answer"), answer),
            labelled(_("Puzzle number"), number),
            cls="pair-up folds",
        ),
        word and button(_("It was {word}").format(word=capitals(word)), on_click=won),
        div(
            switch(_("Hard mode"), rules.hard, lambda page, on: moves.changed(page, game._replace(hard=on))),
            screenshot_button(page, taker),
            cls="line spread folds",
        ),
        tools(page, UNDO, None if game.is_blank else moves.cleared),
        div(paste_box(page, moves.pasted), cls="other-ways folds"),
        div(picker(page, rules, moves.rules_chosen, moves.word_set_chosen), cls="other-ways folds"),
        cls="stack tight under-board",
    )


def _ways_out(page: Page) -> Node:
    """A game of several boards is not edited here."""
    ways = div(
        button(_("Open these boards in Solve"), on_click=moves.opened_in_solve),
        button(_("Enter another game"), on_click=moves.cleared),
        cls="line to-solve",
    )
    return div(
        message(page), question(page), ways, tools(page, UNDO, moves.cleared), cls="stack tight under-board"
    )


def _results(page: Page, game: EnteredGame, finished: Played) -> tuple[Child, Child]:
    """The verdict, and the graded board."""
    record = shown_record(page, finished, game.kept, minds_rules=True)
    job = findings_of(page, finished, record)[0] if adviser_of(page, finished.rules) else None
    found = job.value if job else None
    typo = found and found.verdict and found.verdict.typo
    return [
        awaiting_words(page, finished.rules) or (failure(job) if job else None),
        verdict_view(page, finished, found, do(moves.mended, *(typo or ("", "")))),
        _keeping(page, game, finished),
    ], found and turns_view(page, finished, found)


def _keeping(page: Page, game: EnteredGame, finished: Played | None) -> Child:
    state = keeping(
        page, finished, game.kept, lambda page, link: page.update(REVIEW, kept=link), minds_rules=True
    )
    return state and div(state, cls="keeping")
