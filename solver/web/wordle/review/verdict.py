"""A review's result: skill, luck, the player's guesses beside the helper's, and one lesson."""

from solver.app.review.verdicts import Verdict, plain_clues
from solver.language import capitals
from solver.web.component import Part
from solver.web.page import Page
from solver.web.parts.transfer import copy_text
from solver.web.view import Content
from solver.web.wordle.parts.board import chips
from solver.wordle.game import Game
from solver.wordle.rules import Clue, Clues


class VerdictPart(Part):
    """Its buttons call the screen's `on_retry` and `on_mend_typo`."""

    MARKUP = "wordle/review/verdict"
    _summary = ""

    def begin(self, game: Game) -> None:
        self.patch(
            root={"hidden": False, "--length": game.rules.length},
            headline="Reviewing…",
            copy=False,
            summary={"hidden": True},
            scores=False,
            caveat=None,
            yours=clue_rows(self.page, plain_clues(game)),
            helper_box=False,
            lesson_box=False,
        )

    def show(self, verdict: Verdict) -> None:
        self._summary, turn, typo = verdict.summary, verdict.lesson_turn, verdict.typo
        self.patch(
            headline=verdict.headline,
            copy="Copy summary",
            scores=True,
            **score_meters(verdict.skill, verdict.luck),
            caveat=verdict.caveat and self.page.as_seen(verdict.caveat),
            helper_box=True,
            helper=clue_rows(self.page, verdict.helper),
            helper_result={
                "text": verdict.helper_result,
                "class": "unseen" if verdict.helper_won else "soft",
            },
            lesson_box={
                "hidden": False,
                "class": f"card stack tight{' good' if verdict.won and not typo else ''}",
            },
            lesson=self.page.as_seen(verdict.lesson),
            retry={"hidden": turn is None, "text": f"Try guess {(turn or 0) + 1} again", "data-turn": turn},
            mend={
                "text": f"Change it to {capitals(typo[1])}",
                "data-turn": typo[0],
                "value": typo[1],
                "hidden": False,
            }
            if typo
            else False,
        )
        self.page.say(f"{verdict.headline}. Skill {verdict.skill}, luck {verdict.luck}.")

    def on_copy(self, *_: object) -> None:
        def copied(_: object) -> None:
            self.patch(copy="Copied")
            self.page.say("Copied a summary that names no word.")

        def refused() -> None:
            self.patch(summary={"hidden": False, "value": self._summary})
            self["summary"].select()
            self.page.say("The browser would not copy. The summary is selected, to copy by hand.")

        copy_text(self.page, self._summary, copied, refused)


def clue_rows(page: Page, clues: Clues) -> list[dict[str, Content]]:
    return [{"clue": clue_chips(page, clue)} for clue in clues]


def clue_chips(page: Page, clue: Clue) -> dict[str, object]:
    """A guess on several boards has no one colouring."""
    if clue.marks:
        return chips(page, *clue)
    word = capitals(clue.guess)
    return {"aria-label": word, "items": [{"root": {"text": letter, "data-mark": None}} for letter in word]}


def score_meters(skill: int, luck: int) -> dict[str, Content]:
    return {
        "skill": str(skill),
        "skill_meter": {"--share": skill / 100},
        "luck": str(luck),
        "luck_meter": {"--share": luck / 100},
    }
