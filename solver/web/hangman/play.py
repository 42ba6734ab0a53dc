"""The hangman game."""

from random import Random
from typing import Any

import js

from solver.app.hangman import commentary, wording
from solver.app.hangman.dealer import Dealer
from solver.app.hangman.lesson import Lesson
from solver.app.hangman.library import OpenBank
from solver.app.hangman.look import BALLOONS, GALLOWS, LOOK
from solver.app.hangman.saves import BUILT_IN, LAST_LINK, Game
from solver.app.hangman.score import MOST_STARS, SCORE
from solver.app.hangman.sharing import pupils_table, way_back
from solver.app.hangman.topics import TOPICS
from solver.banks.link import is_shared
from solver.hangman.round import Round
from solver.web.component import Screen, plain_key
from solver.web.hangman.parts.category import CategoryPart
from solver.web.hangman.parts.gallows import CLUE, HINT, across, keys, spoken, words
from solver.web.hangman.parts.library import bank_options, library_of
from solver.web.hangman.parts.results import ResultsPart
from solver.web.hangman.parts.round_log import RoundLogPart
from solver.web.hangman.parts.scene import ScenePart
from solver.web.hangman.parts.sounds import Reader, play_tune
from solver.web.hangman.parts.topics import topic_options, topics
from solver.web.page import Page
from solver.web.parts.working import WorkingPart
from solver.web.view import Element, markup

LATER = "Your choice starts with the next word."
ROUND_AGAIN = "You have played all of these words, so here they come again."


def build(page: Page) -> Screen:
    return HangmanScreen(page, markup("hangman/play"))


class HangmanScreen(Screen):
    EVENTS = ("click", "input", "animationend")

    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root)
        self._library = library_of(page)
        self._own_table = self._dealer = Dealer(page.device, self._library, Random(), topics=topics)
        self._joining = WorkingPart(page, self["joining"], self._refuse_link)
        self._opening = WorkingPart(page, self["working"], self.tell)
        self._working = WorkingPart(page, self["working"], self.tell)
        self._categories = CategoryPart(page, self["categories"], "Any", self._lock)
        self._log = RoundLogPart(page, self["log"])
        self._scene = ScenePart(page, self["scene"])
        self._results = ResultsPart(page, self["results"])
        self._reader = Reader(self._offer_reading)
        self["checklist"].appendChild(markup("hangman/parts/checklist"))
        self.patch(full_screen=bool(getattr(js.document, "fullscreenEnabled", False)))
        self._game: Game | None = None
        self._is_secret = False
        """Whether a link has brought one word alone."""

    @property
    def _is_pupil(self) -> bool:
        return self._dealer is not self._own_table

    def show(self) -> None:
        self._dealer, self._is_secret = self._own_table, False
        self.patch(trouble=False, game=True, extras=True)
        back = None if is_shared(js.location.hash) else way_back(self.page.tab)
        self.patch(way_back={"text": back[0], "href": back[1], "hidden": False} if back else False)
        if is_shared(fragment := js.location.hash):
            self._game = None
            self.patch(game=False, extras=False)
            work = pupils_table(fragment, self.page.tab, self._library, Random())
            self._joining.run("Opening the link…", work, self._joined)
        else:
            self._start()

    def _joined(self, table: Dealer) -> None:
        self._dealer, shared = table, self._library.shared
        self._is_secret = bool(shared and len(shared.bank.entries) == 1)
        self.patch(game=True, extras=True, link_name=shared.name if shared else None)
        self._start()

    def _refuse_link(self, fault: str) -> None:
        self.patch(trouble=True, fault=fault, game=False)
        self.page.say(fault)

    def _start(self) -> None:
        self._dealer.follow_choices()
        self._take_up()

    def refresh(self) -> None:
        if not is_shared(js.location.hash):
            self._take_up()

    def _take_up(self) -> None:
        """Takes the stored round as it is, or two tabs with different banks would deal over each other."""
        table, names = self._dealer, self._library.kept.names
        self._draw(table.game)
        self._log.show(table.saves)
        is_own, place = not self._is_pupil, table.choices.bank
        waiting = self._game and not table.as_chosen(self._game)
        options = [*bank_options(names), *topic_options()]
        self.patch(
            banks=is_own,
            bank={"items": options, "value": place if place in names or place in TOPICS else BUILT_IN},
            from_link=not is_own,
            narrowing=not self._is_secret,
            about=is_own,
            difficulty={"value": table.choices.difficulty},
            later=LATER if waiting else None,
        )
        if waiting and self._game and not self._game.round.over:
            self.patch(message=f"Finish this word first. {LATER}")
        self._opening.run("Opening the list…", table.open(place), self._bank_opened)

    def _bank_opened(self, source: OpenBank) -> None:
        self.patch(categories=len(source.bank.categories) > 1)
        self._categories.show(source.bank.categories, source.category(self._dealer.choices.category))
        if not self._game and not self._finished_lesson():
            self._deal()

    def _finished_lesson(self) -> Lesson | None:
        lesson = None if self._game else self._dealer.lesson(None)
        return lesson if lesson and lesson.finished else None

    def _deal(self) -> None:
        self._working.run("Choosing a word…", self._dealer.deal(), self._dealt)

    def _dealt(self, restarted: bool) -> None:
        had_results = not self["results"].hidden
        self._take_up()
        if self._game:
            start = commentary.round_line(self._game.round)
            self.page.say(f"{ROUND_AGAIN} {start}" if restarted else start)
            if restarted:
                self.patch(message=ROUND_AGAIN)
            if had_results:
                self["word"].focus()

    def _draw(self, game: Game | None, *, gradually: bool = False) -> None:
        self._game = game
        self._working.stop()
        table, finished = self._dealer, self._finished_lesson()
        self.patch(root={"data-revealing": gradually}, game={"data-finished": bool(finished)})
        self.patch(results=bool(finished), word_side=not finished, keys=not finished, scene=not finished)
        if finished:
            self._results.show(finished, table.choices, table.teams, pupil=self._is_pupil)
        self._draw_heading(game)
        self._draw_word(game)
        self._draw_look()

    def _draw_heading(self, game: Game | None) -> None:
        table = self._dealer
        title, lesson = table.title(game), table.lesson(game)
        self.patch(
            headline={"text": title or "Hangman", "class": None if title else "unseen"},
            category=commentary.category_line(game.round, title) if game else None,
            progress=commentary.progress_line(lesson, game.round) if lesson and game else None,
            total=str(table.saves.load(SCORE).stars),
            streak=str(table.streak),
            best=str(table.best_streak),
            again={"text": commentary.onward_label(lesson), "hidden": self._is_secret},
            leave=self._is_secret,
        )

    def _draw_word(self, game: Game | None) -> None:
        state, table = game.round if game else Round(""), self._dealer
        playing = game if game and not state.over else None
        stars, hinted = (table.stars(game), table.open_hint(game)) if game else (0, "")
        self.patch(
            word={"items": words(state), "aria-label": spoken(state), "--across": across(state)},
            message=commentary.status_line(playing, hinted, table.teams) if playing else None,
            more_tips=bool(playing and commentary.has_tip(playing)),
            ending={"hidden": not (game and state.over), "data-won": state.won},
            result=commentary.result_line(state, stars),
            meaning=self._meaning(game) if game and state.over else None,
            clue=f"Clue: {playing.clue}" if playing and playing.clue_shown else None,
            keys=keys(state, self._aids(), hinted, can_hint=bool(stars or hinted)),
        )
        self._offer_reading()

    def _draw_look(self) -> None:
        table, game = self._dealer, self._game
        look = table.saves.load(LOOK)
        picture = look.picture_for(pupil=self._is_pupil)
        stars = table.stars(game) if game else MOST_STARS
        self._scene.show(game.round if game else Round(""), picture, stars, table.teams, pupil=self._is_pupil)
        self.patch(
            **{name: {"aria-pressed": str(name == picture).lower()} for name in (GALLOWS, BALLOONS)},
            sound={"checked": look.sound},
            teams={"checked": bool(table.teams)},
            team_rules=bool(table.teams),
        )

    def _offer_reading(self) -> None:
        self.patch(read=bool(self._game and self._game.round.over and self._reader.voice))

    def _aids(self) -> list[str]:
        """Whoever sets one secret word gives the hints."""
        hint = [] if self._is_secret else [HINT]
        return [*hint, CLUE] if self._game and self._game.clue else hint

    def _meaning(self, game: Game) -> str:
        return game.clue or self._library.meaning(game.round, self.page.lexicon.meaning)

    def key_pressed(self, event: Any) -> None:
        key = plain_key(event)
        if (
            self._game
            and len(key) == 1
            and key.isalpha()
            and not js.document.activeElement.matches("input:not([type=checkbox])")
        ):
            event.preventDefault()  # a focused menu would jump to the choice that starts with it
            self._guess(key)

    def on_key(self, button: Element, _event: object) -> None:
        key, game = button.getAttribute("data-key"), self._game
        if key not in (HINT, CLUE):
            self._guess(key)
        elif not game or game.round.over:
            return
        elif key == HINT:
            self._working.run("Finding a hint…", self._dealer.hint(game), self._hinted)
        else:
            self._dealer.show_clue(game)
            self._draw(self._dealer.game)
            self.page.say(f"Clue: {game.clue}")

    def _hinted(self, letter: str) -> None:
        self._draw(self._dealer.game)
        self.tell(commentary.hint_line(letter) if letter else commentary.NO_STAR_LEFT)

    def _guess(self, key: str) -> None:
        if not self._game:
            return
        game = self._dealer.guess(self._game, key, js.Date.new().toISOString())
        if game and self._dealer.saves.load(LOOK).sound:
            play_tune(game.round)
        if game and game.round.over:
            self._end(game)
        elif game:
            self._draw(game)
            self.page.say(f"{self['message'].textContent} {wording.spelled(game.round.shown)}.")
        elif (
            not (stored := self._dealer.game) or stored.round != self._game.round
        ):  # another tab has moved on
            self._take_up()

    def _end(self, game: Game) -> None:
        gradually = game.round.lost and not js.matchMedia("(prefers-reduced-motion: reduce)").matches
        self._draw(game, gradually=gradually)
        self._log.show(self._dealer.saves)
        self.page.say(f"{commentary.ending_line(game.round, self._dealer.stars(game))} {self._meaning(game)}")
        if game.round.won:
            self._scene.celebrate()
        if not gradually:
            self.on_revealed()

    def on_revealed(self, *_: object) -> None:
        self["leave" if self._is_secret else "again"].focus()

    def on_read(self, *_: object) -> None:
        if self._game:
            self._reader.read(f"{self._game.round.answer}. {self._meaning(self._game)}")

    def on_tips(self, *_: object) -> None:
        self["checklist"].open = True
        _go_to(self["checklist"], self["checklist"].firstElementChild)

    def on_choices(self, *_: object) -> None:
        _go_to(self["extras"].firstElementChild, self["bank"])

    def on_leave(self, *_: object) -> None:
        self.page.tab.forget(LAST_LINK.name)
        js.location.hash = "#/hangman"

    def on_again(self, *_: object) -> None:
        self._dealer.clear()
        self._start()
        (self._results["title"] if self._finished_lesson() else self["word"]).focus()

    def on_retry(self, *_: object) -> None:
        self._dealer.try_missed_again()
        self._start()
        self["word"].focus()

    def on_restart(self, *_: object) -> None:
        self._deal()

    def on_picture(self, button: Element, _event: object) -> None:
        self._dealer.saves.update(LOOK, lambda look: look._replace(picture=button.value))
        self._draw_look()

    def on_sound(self, switch: Element, _event: object) -> None:
        self._dealer.saves.update(LOOK, lambda look: look._replace(sound=switch.checked))

    def on_teams(self, switch: Element, _event: object) -> None:
        self._dealer.play_in_teams(on=switch.checked)
        self._take_up()

    def on_full_screen(self, *_: object) -> None:
        self["game"].requestFullscreen()

    def _choose(self, **changes: Any) -> None:
        self._dealer.choose(self._dealer.choices._replace(**changes))
        self._start()
        if self._game and not self._dealer.as_chosen(self._game):
            self.page.say(LATER)

    def _lock(self, category: str) -> None:
        self._choose(category=category)

    def on_difficulty(self, select: Element, _event: object) -> None:
        self._choose(difficulty=select.value)

    def on_bank(self, select: Element, _event: object) -> None:
        self._choose(bank=select.value, category="")


def _go_to(card: Element, control: Element) -> None:
    """One of the cards under the game."""
    control.focus()
    card.scrollIntoView(False)
