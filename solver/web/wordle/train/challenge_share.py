"""Offers a finished game, or a chosen word, as a link for a friend, and the result as a picture."""

from collections.abc import Sequence

import js

from solver.app.train.challenge_link import Challenge, challenge_from, dare, path_of
from solver.web.component import Part
from solver.web.page import Page
from solver.web.parts.transfer import copy_text
from solver.web.view import Element
from solver.web.wordle.train.result_picture import Pictured, share_picture
from solver.wordle.game import Game

_ABOUT = "Your friend plays the same word, then sees how you both did."
_ABOUT_A_WORD = "Your friend tries to find this word, and can send their game back."
_ABOUT_A_REPLY = "This link shows your friend how you did."


class ChallengeSharePart(Part):
    MARKUP = "wordle/train/challenge_share"

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        self._challenge: Challenge | None = None
        self._pictured: Sequence[Pictured] = ()
        self._is_open = False

    def show(self, game: Game | None, answer: str | None) -> None:
        """With no game it is hidden."""
        self.offer(game and challenge_from(game, answer))

    def offer(
        self, challenge: Challenge | None, pictured: Sequence[Pictured] = (), opened: bool = False
    ) -> None:
        """The picture shows the challenge's own game, unless others are given."""
        own = [Pictured(challenge.game(challenge.guesses))] if challenge and challenge.guesses else []
        self._pictured = pictured or own
        if challenge != self._challenge:
            self._challenge, self._is_open = challenge, opened
            self._draw()

    def _draw(self) -> None:
        challenge = self._challenge
        self.patch(root=bool(challenge), panel=self._is_open, status=None)
        if not challenge:
            return
        path = path_of(challenge._replace(name=self["name"].value))
        link = f"{js.location.origin}{js.location.pathname}#/{path}"
        label, about = "Challenge a friend", _ABOUT if challenge.guesses else _ABOUT_A_WORD
        if challenge.answered is not None:
            label, about = "Send yours back", _ABOUT_A_REPLY
        elif challenge.answer in challenge.guesses:
            label += f": “{dare(challenge)}”"
        self.patch(
            open={"text": label, "data-link": link, "aria-expanded": str(self._is_open).lower()},
            about=about,
            link={"value": link},
            send=hasattr(js.navigator, "share"),
            picture=bool(self._pictured),
            warning=challenge.answered is None,
        )

    def on_open_challenge(self, *_: object) -> None:
        self._is_open = not self._is_open
        self._draw()
        self.root.scrollIntoView(block="nearest")

    def on_challenge_name(self, *_: object) -> None:
        self._draw()

    def on_send_challenge(self, *_: object) -> None:
        """Closing the share sheet counts as a failure, and needs no message."""
        if self._challenge:
            sheet = js.navigator.share(text=dare(self._challenge), url=self["link"].value)
            sheet.catch(js.Boolean)

    def on_copy_challenge(self, *_: object) -> None:
        def refused() -> None:
            self["link"].select()
            self._tell("This browser would not copy the link. It is selected, so you can copy it yourself.")

        copy_text(self.page, self["link"].value, lambda _: self._tell("The link is copied."), refused)

    def on_picture_challenge(self, *_: object) -> None:
        self._tell(share_picture(self._pictured))

    def _tell(self, text: str) -> None:
        self.patch(status=text)
        self.page.say(text)
