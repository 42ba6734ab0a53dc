"""The Practice screen: Wordle against a hidden word."""

from collections.abc import Callable
from functools import lru_cache, partial
from random import Random, getrandbits
from typing import NamedTuple

from solver.app.advice import sentences
from solver.app.advice.grades import on_played
from solver.app.board.hints import Taken, hint_card
from solver.app.board.picker import picker
from solver.app.board.tiles import spoken
from solver.app.board.word_check import word_check
from solver.app.board.words import awaiting_words
from solver.app.elements import Child, Node, button, div, h1, h2, p
from solver.app.entry.games import playable, playing, usual_rules
from solver.app.history.keeping import keep, keeping, link_to
from solver.app.history.records import Played, new_record, time_of
from solver.app.page import MESSAGE, Page, do
from solver.app.review.state import open_review
from solver.app.storage.slots import Format, Passing, Place, Until
from solver.app.train import guessing
from solver.app.train.challenge_share import challenge_share
from solver.app.train.practice_game import PRACTICE, Practice, drafted, new_practice, submitted
from solver.app.widgets.controls import message, setting, switch
from solver.app.widgets.question import language_offered, question
from solver.app.widgets.remember import offer_passed
from solver.messages import _, in_english, ngettext
from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.reading import read
from solver.wordle.rules import Rules
from solver.wordle.skill import rate
from solver.words.language import Language, capitals
from solver.words.word_set import ENGLISH_WORDS, WordSet


class _Order(NamedTuple):
    """A word that is dealt as soon as its list has arrived."""

    rules: Rules
    draft: str = ""


RATED = Format("practice-rated", bool, False)
"""Whether each guess is rated as it is played."""
_EARLIER_HINTS = Format("practice-hints", Taken, Taken(), Place.BOARDS)
_ORDER = Passing[_Order | None](None)
_SKIPPED = Passing[Practice | None](None, Until.RELOAD)
_IS_UNSPOKEN = Passing(False, Until.NEXT_MOVE)
"""A guess is spoken once, when its rating is known."""


def opened(page: Page) -> Page:
    """A game that is under way stays, whichever language has been chosen since."""
    if not (game := page[PRACTICE]):
        return page
    if page[_EARLIER_HINTS].hints:
        page = page.update(PRACTICE, hints=page[_EARLIER_HINTS]).discard(_EARLIER_HINTS)
    is_under_way = game.is_begun and not game.over and game.word_set.code in playable(page)
    return page if is_under_way or _is_chosen(page, game) else _next_word(page)


def _is_chosen(page: Page, game: Practice) -> bool:
    return game.word_set == page.word_set and game.gives_first >= bool(usual_rules(page).first)


def follow(page: Page) -> Page:
    if (order := _order(page)) and (adviser := guessing.hiding_adviser(page, order.rules)):
        return _dealt(page, adviser, order)
    if page[_IS_UNSPOKEN] and (game := page[PRACTICE]) and (verdict := _verdict(page, game)) is not None:
        outcome = _ending(page, game) if game.over else _count(page, game)
        said = f"{spoken(*game.clues[-1])}.", page[MESSAGE], verdict, outcome
        return page.put(_IS_UNSPOKEN, False).say(" ".join(filter(None, said)))
    return page


def elsewhere(page: Page, before: Page) -> Page:
    return page if page[PRACTICE] == before[PRACTICE] else page.put(_SKIPPED, None).put(_IS_UNSPOKEN, False)


def _rules(page: Page, game: Practice) -> Rules:
    return game.rules(page.settings.hard)


def _board(page: Page, game: Practice) -> Game:
    return Game.of(game.clues, _rules(page, game))


def _adviser(page: Page, game: Practice) -> Adviser | None:
    return guessing.hiding_adviser(page, _rules(page, game), everyday=not page.settings.any_words)


def _record(page: Page, game: Practice) -> Played | None:
    record = new_record(_board(page, game), game.answer, time_of(page.now), practice=True)
    return record if game.over else None


def _order(page: Page) -> _Order | None:
    return page[_ORDER] or (None if page[PRACTICE] else _Order(usual_rules(page)))


# Moves


def _setter(field: str) -> Callable[[Page, object], Page]:
    return lambda page, value: page.update(PRACTICE, **{field: value})


def _dealt(page: Page, adviser: Adviser, order: _Order) -> Page:
    last = page[PRACTICE]
    game = new_practice(adviser.lexicon, adviser.index.words, order.rules, Random(getrandbits(64)))
    page = page.put(PRACTICE, drafted(game, order.draft)).put(_ORDER, None)
    if not last:
        return page
    page = offer_passed(page) if last.over else page.put(_SKIPPED, last)
    return guessing.focus_row(page, 0).scroll_to().say(_("Here is a new word."))


def _next_word(page: Page) -> Page:
    game = page[PRACTICE]
    rules = _rules(page, game) if game and _is_chosen(page, game) else usual_rules(page)
    return page.put(_ORDER, _Order(rules))


def _with_words(page: Page, word_set: WordSet, draft: str = "") -> Page:
    rules = usual_rules(page, word_set)
    return playing(page, rules).put(_ORDER, _Order(rules, draft))


def _with_rules(page: Page, rules: Rules, game: Practice) -> Page:
    is_same = rules.plain._replace(turns=game.turns) == _rules(page, game).plain
    if is_same and (rules.turns == game.turns or (not game.over and rules.turns > len(game.guesses))):
        return page.update(PRACTICE, turns=rules.turns).put(_ORDER, None)
    return playing(page, rules).put(_ORDER, _Order(rules))


def _played(page: Page, game: Practice) -> Page:
    game = submitted(game, page.settings.hard)
    if record := _record(page, game):
        page, link = keep(page, record, None)
        game = game._replace(kept=link or link_to(record))
    page = page.put(PRACTICE, game).put(_SKIPPED, None).put(_ORDER, None).put(_IS_UNSPOKEN, True)
    return guessing.after_guess(page, _board(page, game))


def _unskipped(page: Page, game: Practice) -> Page:
    page = page.put(PRACTICE, game).put(_SKIPPED, None).put(_ORDER, None)
    if game.word_set != page.word_set and game.word_set.code in playable(page):
        page = page.with_word_set(game.word_set)
    return guessing.focus_row(page, len(game.guesses)).say(_("The last word is back."))


def _revealed(page: Page, game: Practice) -> Page:
    word = guessing.written_word(page, _rules(page, game), game.answer)
    page = guessing.focus_row(page.put(_SKIPPED, None), 0)
    return page.tell(_("That word was {word}.").format(word=word), is_news=True)


def _offered(page: Page, language: Language, _row: int, draft: str) -> Page:
    return language_offered(page, language, do(_with_words, page.word_set_in(language), draft))


# The view


def rules_on(page: Page) -> Rules | None:
    return (game := page[PRACTICE]) and _rules(page, game)


def view(page: Page) -> Node:
    game, order, heading = page[PRACTICE], _order(page), h1(_("Practice"), cls="unseen")
    waiting = awaiting_words(page, order.rules) if order else None
    if not game:
        return div(heading, waiting, cls="narrow stack")
    rules, played, skipped = _rules(page, game), _board(page, game), page[_SKIPPED]
    board = guessing.board_for(
        played,
        None if game.over else game.draft,
        lambda page, text: page.put(PRACTICE, drafted(game, text)),
        do(_played, game),
    )._replace(foreign=_offered)
    verdict = _verdict(page, game)
    return div(
        heading,
        div(
            guessing.board_and_keys(page, board, played, "whole"),
            not game.over and _playing(page, game),
            cls="side stack tight",
        ),
        div(
            message(page),
            question(page),
            waiting if order else awaiting_words(page, rules),
            skipped and _skip_note(skipped),
            verdict and p(verdict, cls="guess-rating", data_testid="guess-rating"),
            game.over and _finished(page, game),
            keeping(page, _record(page, game), game.kept, _setter("kept")),
            not game.over and _aids(page, game),
            div(
                setting(page, _("Hard mode"), "hard"),
                switch(_("Rate each guess"), page[RATED], _rating_switched),
                not game.over and button(_("Skip this word"), on_click=_next_word),
                cls="line spread",
            ),
            picker(page, rules, partial(_with_rules, game=game), _with_words),
            cls="stack under-board",
        ),
        cls="columns",
        on_page_key=partial(guessing.page_key, board=board),
    )


def _rating_switched(page: Page, is_on: bool) -> Page:
    game = page[PRACTICE]
    return page.put(RATED, is_on).put(_IS_UNSPOKEN, is_on and bool(game and game.guesses))


def _verdict(page: Page, game: Practice) -> str | None:
    """On the last guess. It is None while that is being worked out, and empty if there is to be none."""
    rules = _rules(page, game)._replace(hard=bool(game.hard))
    if not (page[RATED] and game.guesses and (adviser := _adviser(page, game))):
        return ""
    job = page.result(rate, adviser, Game.of(game.clues[:-1], rules), game.guesses[-1])
    return on_played(game.guesses[-1], job.value) if job.done and job.value else job.error


_reading = lru_cache(maxsize=1)(read)


def _count(page: Page, game: Practice) -> str:
    if not (adviser := _adviser(page, game)):
        return ""
    return sentences.count_line(adviser.lexicon, _reading(adviser.index, _board(page, game)).words)


def _ending(page: Page, game: Practice) -> str:
    is_won = game.answer in game.guesses
    text = _("Solved in {count}: {word}.") if is_won else _("Out of guesses. The word was {word}.")
    word = guessing.written_word(page, _rules(page, game), game.answer)
    return text.format(count=len(game.guesses), word=word)


def _skip_note(skipped: Practice) -> Node:
    return div(
        p(_("Here is a new word.")),
        div(
            button(_("Undo"), on_click=do(_unskipped, skipped)),
            button(_("Show the last word"), on_click=do(_revealed, skipped)),
            cls="line",
        ),
        cls="note line spread",
        data_testid="skipped",
    )


def _playing(page: Page, game: Practice) -> Child:
    count, language = _count(page, game), game.word_set
    if game.gives_first:
        kind = _("I’m thinking of a word that starts with {letter}.")
    elif language == ENGLISH_WORDS:
        kind = _("I’m thinking of an everyday word.")
    elif not language.is_own:
        kind = _("I’m thinking of an everyday {language} word.")
    else:
        kind = _("I’m thinking of a word from {language}.")
    tries = ngettext("Find it in {count} guess.", "Find it in {count} guesses.", game.turns)
    task = f"{kind} {tries}".format(
        language=language.shown_name, count=game.turns, letter=capitals(game.answer[0])
    )
    return [
        div(
            p(count, cls="count", data_testid="count"),
            button(_("Play this guess"), cls="primary", on_click=do(_played, game)),
            cls="offer",
        ),
        not game.guesses and p(task, cls="soft"),
    ]


def _aids(page: Page, game: Practice) -> Child:
    if not (adviser := _adviser(page, game)):
        return None
    reading, rows = _reading(adviser.index, _board(page, game)), range(1, len(game.guesses) + 1)
    return [
        hint_card(adviser.index, reading, game.hints, _setter("hints"), game.answer),
        word_check(page, adviser, reading, rows, game.checked, _setter("checked"), as_guess=True),
    ]


def _finished(page: Page, game: Practice) -> Child:
    adviser, played = _adviser(page, game), _board(page, game)
    meaning = adviser.lexicon.meaning(game.answer) if adviser else None
    review = do(open_review, played, game.answer, practice=True, kept=game.kept)
    card = div(
        h2(_ending(page, game), id="ending", tabindex=-1),
        meaning and p(in_english(meaning), cls="soft"),
        div(
            button(_("Review this game"), cls="primary", on_click=review),
            button(_("New word"), on_click=_next_word),
            cls="line",
        ),
        cls="card closing stack tight",
        data_testid="ending",
        data_won=played.solved,
    )
    return [card, challenge_share(page, played, game.answer)]
