"""Offers a finished game, or a chosen word, as a link for a friend."""

from solver.app.elements import Child, Node, button, div, input_, label, p
from solver.app.page import Page, do
from solver.app.storage.slots import Format, Passing, Place, Until
from solver.app.train.challenge_link import MOST_NAME, Challenge, challenge_from, dare, path_of
from solver.app.widgets.fields import labelled
from solver.app.widgets.files import copied
from solver.messages import _
from solver.wordle.game import Game

NAME = Format("challenge-name", str, "", Place.TAB)
_TOGGLED = Passing[Challenge | None](None)
"""The challenge whose panel the player has opened, or closed if it starts open."""
_STATUS = Passing("", Until.NEXT_MOVE)


def challenge_share(page: Page, game: Game, answer: str | None) -> Child:
    """Nothing for several boards, or while the answer is unknown."""
    challenge = challenge_from(game, answer)
    return challenge and link_offer(page, challenge)


def link_offer(page: Page, challenge: Challenge, starts_open: bool = False) -> Node:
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
    panel = is_open and _panel(page, challenge, address)
    return div(opener, panel, id="challenge-share", cls="challenge-share stack tight")


def _panel(page: Page, challenge: Challenge, address: str) -> Node:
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
        labelled(_("Your name, if you like"), name),
        label(
            _("Link"), input_(id="challenge-link", cls="field", readonly=True, value=address), cls="labelled"
        ),
        div(
            page.device.can_share and button(_("Send"), cls="primary", on_click=sent),
            button(_("Copy link"), on_click=do(_copied, address)),
            cls="line",
        ),
        page[_STATUS] and p(page[_STATUS], cls="soft", data_testid="challenge-status"),
        not is_reply
        and p(_("A link to today’s puzzle gives its answer away to whoever plays it."), cls="soft"),
        cls="card stack tight",
    )


def _told(page: Page, text: str) -> Page:
    return page.put(_STATUS, text).say(text)


def _copied(page: Page, address: str) -> Page:
    def refused(page: Page) -> Page:
        text = _("This browser would not copy the link. It is selected, so you can copy it yourself.")
        return _told(page, text).focus("challenge-link", select=True)

    return copied(page, address, do(_told, _("The link is copied.")), refused)
