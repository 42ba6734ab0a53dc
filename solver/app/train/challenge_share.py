"""Offers a finished game, or a chosen word, as a link for a friend, and the result as a picture."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.app.browser import Shape
from solver.app.elements import Child, Node, button, div, input_, label, p
from solver.app.page import Page, do
from solver.app.storage.slots import Format, Passing, Place, Until
from solver.app.train.challenge_link import MOST_NAME, Challenge, challenge_from, dare, path_of, result_of
from solver.app.widgets.files import copied
from solver.messages import _
from solver.wordle.game import Game
from solver.wordle.rules import GREEN, GREY, YELLOW

PICTURE = "cluewise-result.png"
_TILE, _PITCH, _MARGIN, _LINE = 72, 80, 56, 64
_PAINTS = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}

NAME = Format("challenge-name", str, "", Place.TAB)
_TOGGLED = Passing[Challenge | None](None)
"""The challenge whose panel the player has opened, or closed if it starts open."""
_STATUS = Passing("", Until.NEXT_MOVE)


class Pictured(NamedTuple):
    game: Game
    scores: str = ""


def challenge_share(page: Page, game: Game | None, answer: str | None, scores: str = "") -> Child:
    """Nothing for several boards, or while the answer is unknown. `scores` goes under the picture."""
    if not (challenge := game and challenge_from(game, answer)):
        return None
    own = [Pictured(challenge.game(challenge.guesses), scores)] if challenge.guesses else []
    return link_offer(page, challenge, own)


def link_offer(
    page: Page, challenge: Challenge, pictured: Sequence[Pictured] = (), starts_open: bool = False
) -> Node:
    is_toggled = page[_TOGGLED] == challenge
    is_open = is_toggled != starts_open
    address = f"{page.device.site}#/{path_of(challenge._replace(name=page[NAME]))}"
    if challenge.answered is not None:
        name = _("Send yours back")
    elif challenge.answer in challenge.guesses:
        name = _("Challenge a friend: “{dare}”").format(dare=dare(challenge))
    else:
        name = _("Challenge a friend")
    opener = button(
        name,
        type="button",
        data_testid="challenge",
        data_link=address,
        aria_expanded=is_open,
        on_click=lambda page: page.put(_TOGGLED, None if is_toggled else challenge).reveal("challenge-share"),
    )
    panel = is_open and _panel(page, challenge, address, pictured)
    return div(opener, panel, id="challenge-share", cls="challenge-share stack tight")


def _panel(page: Page, challenge: Challenge, address: str, pictured: Sequence[Pictured]) -> Node:
    if is_reply := challenge.answered is not None:
        about = _("This link shows your friend how you did.")
    elif challenge.guesses:
        about = _("Your friend plays the same word, then sees how you both did.")
    else:
        about = _("Your friend tries to find this word, and can send their game back.")
    name = input_(
        id="challenge-name",
        cls="field",
        maxlength=MOST_NAME,
        autocomplete="nickname",
        value=page[NAME],
        on_input=lambda page, text: page.put(NAME, text),
    )

    def sent(page: Page) -> Page:
        return page.then(lambda browser: browser.share_link(dare(challenge), address))

    return div(
        p(about),
        label(_("Your name, if you like"), name, cls="labelled"),
        label(
            _("Link"), input_(id="challenge-link", cls="field", readonly=True, value=address), cls="labelled"
        ),
        div(
            page.device.can_share and button(_("Send"), cls="primary", on_click=sent),
            button(_("Copy link"), on_click=do(_copied, address)),
            bool(pictured)
            and button(
                _("Picture, no letters"), data_testid="result-picture", on_click=do(_pictured, pictured)
            ),
            cls="line",
        ),
        page[_STATUS] and p(page[_STATUS], cls="soft", data_testid="challenge-status"),
        not is_reply
        and p(_("A link to today’s Wordle gives its answer away to whoever plays it."), cls="soft"),
        cls="card stack tight",
    )


def _told(page: Page, text: str) -> Page:
    return page.put(_STATUS, text).say(text)


def _copied(page: Page, address: str) -> Page:
    def refused(page: Page) -> Page:
        text = _("This browser would not copy the link. It is selected, so you can copy it yourself.")
        return _told(page, text).focus("challenge-link", select=True)

    return copied(page, address, do(_told, _("The link is copied.")), refused)


def _pictured(page: Page, games: Sequence[Pictured]) -> Page:
    """Colours only, so that it spoils nothing."""
    wide, top = games[0].game.rules.length * _PITCH - (_PITCH - _TILE), _MARGIN + _LINE
    bottom = top + max(len(each.game.clues) for each in games) * _PITCH
    width = len(games) * (wide + _MARGIN) + _MARGIN
    height = bottom + _LINE * (1 + any(each.scores for each in games)) + _MARGIN // 2
    shapes = [Shape("page", 0, 0, width, height)]
    for number, (game, scores) in enumerate(games):
        left = _MARGIN + number * (wide + _MARGIN)
        shapes.append(Shape("ink", left + wide / 2, top - 28, wide, 52, result_of(game)))
        shapes += (
            Shape(_PAINTS[mark], left + col * _PITCH, top + row * _PITCH, _TILE, _TILE)
            for row, clue in enumerate(game.clues)
            for col, mark in enumerate(clue.marks)
        )
        shapes.append(Shape("ink", left + wide / 2, bottom + 44, wide, 32, scores))
    shapes.append(Shape("soft", width / 2, height - _MARGIN / 2 - 8, wide, 28, "Cluewise"))
    status = _("Choose where to send the picture.") if page.browser.shares_pictures() else _("Saved {file}.")
    page = page.then(lambda browser: browser.share_picture(PICTURE, width, height, shapes))
    return _told(page, status.format(file=PICTURE))
