"""Plays the word in a friend's link and sets the two games side by side. With no link, it makes one."""

from collections.abc import Callable, Generator
from functools import partial
from typing import Any

from solver.app.advice.names import spelt
from solver.app.entry.languages import length_in
from solver.app.review.scorecard import mean_scores
from solver.app.train import challenges
from solver.app.train.challenge_link import Challenge, challenge_in, result_of
from solver.app.train.challenges import ATTEMPTS, Attempts, attempt_at, with_attempt
from solver.app.train.practice import Practice, drafted, submitted, unlisted_remark
from solver.errors import InputError
from solver.language import ENGLISH, ForeignLetterError, Language, capitals
from solver.lexicon import Lexicon
from solver.web.address import query_text
from solver.web.component import Screen
from solver.web.navigation import lead_back_to
from solver.web.page import Page
from solver.web.play import Play
from solver.web.view import Element, markup
from solver.web.wordle.parts.board import chips, spoken
from solver.web.wordle.parts.question import QuestionPart
from solver.web.wordle.train.challenge_share import ChallengeSharePart
from solver.web.wordle.train.guessing import GuessingBoard
from solver.web.wordle.train.result_picture import Pictured
from solver.web.wordle.words import adviser_of, is_loaded, when_loaded
from solver.wordle.review import review
from solver.wordle.rules import Rules
from solver.work import quietly

Guesses = tuple[str, ...]

_LEGEND = (
    "Skill is how well you chose, out of 100. Luck is how kind the colours were: 50 is even. "
    "Your settings and past answers play no part here, so that you both see the same figures."
)
_UNRATED = "This game used a word list of your friend’s own, so it can’t be rated here."


def build(page: Page) -> Screen:
    return ChallengeScreen(page, markup("wordle/train/challenge"))


class ChallengeScreen(Screen):
    EVENTS = ("click", "input", "submit")

    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._board = GuessingBoard(self, self._type, self._submit)
        self._question = QuestionPart(page, self["question"])
        self._share = ChallengeSharePart(page, self["share"])
        self._play = Play[Attempts](page, ATTEMPTS, {}, self._draw, self.tell)
        self._challenge: Challenge | None = None
        self._scores: dict[Guesses, str] = {}
        self._language = page.settings.language
        """Of the word that the player is choosing."""

    @property
    def _own_rules(self) -> Rules:
        """For a word that the player chooses."""
        language = self.page.settings.language
        return Rules(length_in(language, self.page.device), language=language)

    def show(self) -> None:
        self._play.catch_up()
        before, problem = self._challenge, None
        try:
            self._challenge = challenge_in(query_text()) if query_text() else None
        except InputError as error:
            self._challenge, problem = None, str(error)
        if self._challenge != before:
            self._scores = {}
        rules = self._own_rules
        kind = (
            "4 to 8 letters"
            if rules.language == ENGLISH
            else f"{rules.language.name}, {rules.length} letters"
        )
        if rules.language != self._language:
            self._language, self["word"].value = rules.language, ""
            self._share.offer(None)
        self._question.hide()
        self.patch(problem=problem, word={"placeholder": kind})
        if self._challenge or before or problem:
            self._share.offer(None)
        self._draw()
        self._rate()

    def _finished(self, challenge: Challenge) -> Guesses | None:
        """The player's own guesses, once there is no more to play."""
        game = attempt_at(self._play.now, challenge)
        return challenge.answered if challenge.answered is not None else game.guesses if game.over else None

    def _draw(self) -> None:
        challenge = self._challenge
        ours = challenge and self._finished(challenge)
        is_playing = bool(challenge) and ours is None
        self.patch(
            heading="A friend’s challenge" if challenge else "Challenge a friend",
            form=not challenge,
            invitation=challenges.invitation(challenge) if challenge and is_playing else None,
            position=is_playing,
            result={"hidden": ours is None},
            onward=ours is not None,
            message=None,
        )
        if not challenge or challenge.answered is not None:
            self._board.close()
        else:
            game = attempt_at(self._play.now, challenge)
            self._board.show(challenge.game(game.guesses), game.draft if is_playing else None)
        if challenge and is_playing and attempt_at(self._play.now, challenge).guesses:
            lead_back_to("challenge", query_text())
        elif challenge:
            lead_back_to("train")
        if challenge and ours is not None:
            self._draw_result(challenge, ours)

    def _draw_result(self, challenge: Challenge, ours: Guesses) -> None:
        is_rated = challenge.rules.language.built_in
        sides = [
            (name, Pictured(challenge.game(guesses), self._scores.get(guesses, "")))
            for name, guesses in (("You", ours), (challenges.sender(challenge), challenge.guesses))
            if guesses
        ]
        standing, is_good = challenges.standing(challenge, ours)
        self.patch(
            result={"data-won": is_good},
            standing=standing,
            answer=f"The word was {self._spelt_answer(challenge)}.",
            sides=[
                {
                    "name": name,
                    "result": result_of(game),
                    "rows": [{"root": chips(self.page, *clue)} for clue in game.clues],
                    "scores": scores or ("Rating…" if is_rated else None),
                }
                for name, (game, scores) in sides
            ],
            legend=_LEGEND if is_rated else _UNRATED,
        )
        if challenge.answered is None:
            reply = Challenge(challenge.rules, challenge.answer, ours, answered=challenge.guesses)
            self._share.offer(reply, [pictured for _, pictured in sides])

    def _spelt_answer(self, challenge: Challenge) -> str:
        lexicon = self._lexicon(challenge)
        return spelt(lexicon, challenge.answer) if lexicon else capitals(challenge.answer)

    def _lexicon(self, challenge: Challenge) -> Lexicon | None:
        """None until its words have arrived."""
        length, language = challenge.rules.length, challenge.rules.language
        return (
            adviser_of(self.page, length, frozenset(), language).lexicon
            if is_loaded(length, language)
            else None
        )

    def _rate(self) -> None:
        challenge = self._challenge
        ours = challenge and self._finished(challenge)
        if not challenge or ours is None or not challenge.rules.language.built_in:
            return
        length, language = challenge.rules.length, challenge.rules.language

        def rating() -> Generator[None, None, None]:
            """Whatever the settings, so that both friends see the same figures."""
            adviser = adviser_of(self.page, length, frozenset(), language).preferring(everyday=True)
            for guesses in ours, challenge.guesses:
                if guesses and guesses not in self._scores and challenge == self._challenge:
                    done = yield from quietly(review(adviser, challenge.answer, guesses, challenge.rules))
                    self._scores[guesses] = "Skill {} · Luck {}".format(*mean_scores(done))
                    self._draw()

        when_loaded(
            self.page, length, lambda: self.page.tasks.run("sides", rating(), bool), language=language
        )

    def _change(self, move: Callable[[Practice], Practice]) -> bool:
        challenge = self._challenge
        assert challenge, "only a link has a board"
        return self._play.apply(lambda all: with_attempt(all, challenge, move(attempt_at(all, challenge))))

    def _type(self, text: str) -> None:
        self._change(lambda game: drafted(game, text))

    def key_pressed(self, event: Any) -> None:
        self._board.key_pressed(event)

    def _submit(self) -> None:
        challenge = self._challenge
        if not (challenge and self._change(lambda game: submitted(game, challenge.rules.hard))):
            return
        game = attempt_at(self._play.now, challenge)
        self.page.say(spoken(self.page, *game.clues[-1]))
        if game.over:
            self["standing"].focus()
            self._rate()
        elif self._is_unlisted(challenge, game.guesses[-1]):
            self.patch(message=unlisted_remark(game))

    def _is_unlisted(self, challenge: Challenge, word: str) -> bool:
        lexicon = self._lexicon(challenge)
        return lexicon is not None and not lexicon.knows(word)

    def on_word(self, *_: object) -> None:
        """A link never stays beside a word that it does not hold."""
        self._share.offer(None)
        self._question.hide()
        self.patch(message=None, problem=None)

    def on_make(self, _form: Element, event: Any) -> None:
        event.preventDefault()
        self._make()

    def _make_in(self, language: Language) -> None:
        self._language = language
        self.page.choose_language(language)
        self.show()
        self._make()

    def _make(self) -> None:
        try:
            challenge = challenges.chosen_word(self["word"].value, self._own_rules)
        except InputError as error:
            self.tell(str(error))
            if isinstance(error, ForeignLetterError):
                self._question.offer_language(error.language, partial(self._make_in, error.language))
            return

        def check() -> None:
            if self._is_unlisted(challenge, challenge.answer):
                self.tell(f"{capitals(challenge.answer)} is not in the word list. Check its spelling.")

        self._share.offer(challenge, opened=True)
        self._share.root.scrollIntoView(block="nearest")
        self.page.say("The link is ready.")
        when_loaded(self.page, challenge.rules.length, check, language=challenge.rules.language)
