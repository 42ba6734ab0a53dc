"""Plays the word in a friend's link and sets the two games side by side. With no link, it makes one."""

from functools import partial
from hashlib import sha256
from typing import NamedTuple

from solver.app.board.tiles import chips, spoken
from solver.app.board.words import awaiting_words
from solver.app.elements import Child, Node, a, button, div, form, h1, h2, h3, p, section, span, tag
from solver.app.entry.games import usual_rules
from solver.app.frame import leading_back
from solver.app.jobs import Task
from solver.app.page import Page, do
from solver.app.review.scorecard import averages
from solver.app.storage.slots import Format, Place
from solver.app.train import challenges, guessing
from solver.app.train.challenge_link import Challenge, challenge_in, result_of
from solver.app.train.challenge_share import link_offer
from solver.app.train.challenges import ATTEMPTS, attempt_at, chosen_word, with_attempt
from solver.app.train.practice_game import Practice, drafted, submitted
from solver.app.widgets.controls import message, word_field
from solver.app.widgets.fields import labelled
from solver.app.widgets.question import language_offered, question
from solver.errors import InputError
from solver.messages import _
from solver.wordle.adviser import Adviser
from solver.wordle.review import review
from solver.wordle.rules import LENGTHS, Rules
from solver.words.language import ENGLISH, ForeignLetterError, Language, capitals
from solver.work import quietly

Guesses = tuple[str, ...]


class Chosen(NamedTuple):
    """The word that the player is choosing for a friend."""

    text: str = ""
    language: str = ENGLISH.code
    has_link: bool = False


CHOSEN = Format("challenge-word", Chosen, Chosen(), Place.TAB)
_REPLIES = Format[tuple[str, ...]]("challenge-replies", tuple[str, ...], ())
"""Marks of the replies that were made here, so that one opens as its sender saw it."""
_SCREEN = "narrow stack challenge"


def follow(page: Page) -> Page:
    """The link to Train opens a challenge that is under way."""
    if not (challenge := _linked(page)[0]):
        return page
    is_under_way = _finished(page, challenge) is None and attempt_at(page[ATTEMPTS], challenge).guesses
    return leading_back(page, f"challenge?{page.address.query_text}" if is_under_way else "train")


def rules_on(page: Page) -> Rules | None:
    return (challenge := _linked(page)[0]) and challenge.rules


def view(page: Page) -> Node:
    challenge, problem = _linked(page)
    if not challenge:
        fault = problem and p(problem, cls="note", role="alert", data_testid="challenge-problem")
        return div(h1(_("Challenge a friend")), fault, _choosing(page), cls=_SCREEN)
    heading = h1(_("A friend’s challenge"))
    if (ours := _finished(page, challenge)) is not None:
        onward = div(a(_("Send a word of your own"), cls="train-link", href="#/challenge"))
        return div(heading, _result(page, challenge, ours), onward, cls=_SCREEN)
    attempt = attempt_at(page[ATTEMPTS], challenge)
    game = challenge.game(attempt.guesses)
    board = guessing.board_for(
        game,
        attempt.draft,
        lambda page, text: _attempted(page, challenge, drafted(attempt, text)),
        do(_played, challenge, attempt),
    )
    return div(
        heading,
        p(challenges.invitation(challenge), data_testid="invitation"),
        div(guessing.board_and_keys(page, board, game, "whole"), cls="stack tight position"),
        message(page),
        cls=_SCREEN,
        on_page_key=partial(guessing.page_key, board=board),
    )


# Playing a friend's word


def _linked(page: Page) -> tuple[Challenge | None, str]:
    """The challenge in the address, or what is wrong with it."""
    try:
        challenge = challenge_in(query) if (query := page.address.query_text) else None
    except InputError as error:
        return None, str(error)
    if challenge and challenge.answered is not None and _mark(challenge) in page[_REPLIES]:
        return challenge.reply(challenge.answered), ""
    return challenge, ""


def _mark(reply: Challenge) -> str:
    """Too short to give away a word."""
    return sha256(repr((reply.answer, reply.guesses, reply.answered)).encode()).hexdigest()[:4]


def _finished(page: Page, challenge: Challenge) -> Guesses | None:
    """The player's own guesses, once there is no more to play."""
    game = attempt_at(page[ATTEMPTS], challenge)
    return challenge.answered if challenge.answered is not None else game.guesses if game.over else None


def _attempted(page: Page, challenge: Challenge, game: Practice) -> Page:
    return page.put(ATTEMPTS, with_attempt(page[ATTEMPTS], challenge, game))


def _played(page: Page, challenge: Challenge, game: Practice) -> Page:
    game = submitted(game, challenge.rules.hard)
    if game.over:
        reply = challenge.reply(game.guesses)
        page = page.put(_REPLIES, (_mark(reply), *page[_REPLIES])[: challenges.MOST_KEPT])
    page = _attempted(page, challenge, game).say(spoken(*game.clues[-1]))
    return guessing.after_guess(page, challenge.game(game.guesses))


def _scoring(adviser: Adviser, challenge: Challenge, guesses: Guesses) -> Task[str]:
    return averages((yield from quietly(review(adviser, challenge.answer, guesses, challenge.rules))))


def _scores(page: Page, challenge: Challenge, guesses: Guesses) -> str:
    """Whatever the settings, so that both friends see the same figures."""
    if challenge.rules.word_set.is_own or not (adviser := guessing.hiding_adviser(page, challenge.rules)):
        return ""
    return page.result(_scoring, adviser, challenge, guesses).value or ""


def _result(page: Page, challenge: Challenge, ours: Guesses) -> Child:
    is_rated = not challenge.rules.word_set.is_own
    sides = [
        (name, challenge.game(guesses), _scores(page, challenge, guesses))
        for name, guesses in ((_("You"), ours), (challenges.sender(challenge), challenge.guesses))
        if guesses
    ]
    columns = [
        section(
            h3(tag("bdi")(name), " ", span(result_of(game), cls="soft")),
            div([chips(*clue) for clue in game.clues], cls="rows"),
            is_rated and p(scores or _("Rating…")),
            data_testid="side",
        )
        for name, game, scores in sides
    ]
    if is_rated:
        legend = _(
            "Skill is how well you chose, out of 100. Luck is how kind the colours were: 50 is even. "
            "Your settings and past answers play no part here, so that you both see the same figures."
        )
    else:
        legend = _("This game used a word list of your friend’s own, so it can’t be rated here.")
    standing, is_good = challenges.standing(challenge, ours)
    word = guessing.written_word(page, challenge.rules, challenge.answer)
    return [
        div(
            div(h2(standing, id="ending", tabindex=-1), p(_("The word was {word}.").format(word=word))),
            div(columns, cls="sides"),
            p(legend, cls="soft"),
            cls="card closing stack",
            data_testid="challenge-result",
            data_won=is_good,
        ),
        is_rated and awaiting_words(page, challenge.rules),
        challenge.answered is None and link_offer(page, challenge.reply(ours)),
    ]


# Choosing a word


def _typed(page: Page, text: str) -> Page:
    """A link never stays beside a word that it does not hold."""
    return page.put(CHOSEN, Chosen(text, page.word_set.code))


def _made(page: Page, text: str) -> Page:
    try:
        chosen_word(text, usual_rules(page))
    except ForeignLetterError as error:
        return language_offered(page.tell(str(error)), error.language, do(_made_in, error.language, text))
    page = _typed(page, text).update(CHOSEN, has_link=True)
    return page.say(_("The link is ready.")).reveal("challenge-share")


def _made_in(page: Page, language: Language, text: str) -> Page:
    page = _typed(page.with_word_set(page.word_set_in(language)), text)
    try:
        return _made(page, text)
    except InputError as error:
        return page.tell(str(error))


def _choosing(page: Page) -> Child:
    rules = usual_rules(page)
    text, _code, has_link = page[CHOSEN] if page[CHOSEN].language == rules.word_set.code else Chosen()
    if rules.word_set.is_own:
        size = _("{language}, {length} letters")
    elif rules.language == ENGLISH:
        size = _("{least} to {most} letters")
    else:
        size = _("{language}, {least} to {most} letters")
    size = size.format(
        least=LENGTHS[0], most=LENGTHS[-1], language=rules.word_set.shown_name, length=rules.length
    )
    field = word_field("challenge-word", text, placeholder=size, on_input=_typed)
    other_way = _("To dare them to beat your own score, finish a game and tap “Challenge a friend”.")
    return [
        form(
            labelled(_("Choose a word for a friend to find"), field),
            div(button(_("Make the link"), type="submit", cls="primary")),
            p(other_way, cls="soft"),
            cls="stack tight",
            on_submit=do(_made, text),
        ),
        message(page),
        question(page),
        has_link and _link(page, text, rules),
    ]


def _link(page: Page, text: str, rules: Rules) -> Child:
    try:
        challenge = chosen_word(text, rules)
    except InputError:
        return None
    doubt = _("{word} is not in the word list. Check its spelling.")
    return [
        awaiting_words(page, challenge.rules),
        guessing.is_unlisted(page, challenge.rules, challenge.answer)
        and p(doubt.format(word=capitals(challenge.answer)), cls="note", role="alert", data_testid="message"),
        link_offer(page, challenge, starts_open=True),
    ]
