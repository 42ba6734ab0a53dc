"""The card at the end of a lesson. The game's screen answers its buttons."""

from solver.app.hangman import commentary
from solver.app.hangman.lesson import Lesson, Word
from solver.app.hangman.saves import Choices
from solver.app.hangman.score import MOST_STARS, Teams
from solver.web.component import Part
from solver.web.hangman.parts.scene import star_marks
from solver.web.view import Content


class ResultsPart(Part):
    MARKUP = "hangman/parts/results"

    def show(self, lesson: Lesson, choices: Choices, teams: Teams | None, *, pupil: bool) -> None:
        stars, missed = sum(word.stars for word in lesson.words), len(lesson.missed)
        again = "Try the missed word again" if missed == 1 else "Try the missed words again"
        self.patch(
            total=f"★ {stars} of {MOST_STARS * len(lesson.words)} stars",
            title=commentary.lesson_line(lesson),
            match=commentary.match_line(teams) if teams else None,
            about=commentary.card_line(choices, pupil=pupil),
            retry=again if missed else None,
            restart={"class": None if missed else "primary"},
            words=[_item(word) for word in lesson.words],
        )


def _item(word: Word) -> dict[str, Content]:
    return {
        "root": {"data-won": word.won},
        "word": word.answer.upper(),
        "note": commentary.word_line(word),
        "stars": {"items": star_marks(word.stars), "aria-label": commentary.stars_line(word.stars)},
    }
