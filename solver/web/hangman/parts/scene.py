"""The game's picture, with the word's stars, its misses and the teams' points."""

from solver.app.hangman import commentary
from solver.app.hangman.look import BALLOONS, GALLOWS
from solver.app.hangman.score import MOST_STARS, TEAM_NAMES, Teams
from solver.hangman.board import LIVES
from solver.hangman.round import Round
from solver.web.component import Part
from solver.web.view import Content

CONFETTI = 36
WORRIED_FROM = 4
_SCATTER = 0.618
"""Its multiples spread evenly, with no pattern to see."""


class ScenePart(Part):
    MARKUP = "hangman/parts/scene"

    def show(self, state: Round, picture: str, stars: int, teams: Teams | None, *, pupil: bool) -> None:
        """The game's screen answers the button."""
        won = bool(state.answer) and state.won
        mood = (
            "won" if won else "lost" if state.lost else "worried" if state.misses >= WORRIED_FROM else "calm"
        )
        self.patch(
            root={"data-mood": mood, "--misses": state.misses},
            figure={"aria-label": commentary.picture_line(picture, state), "data-picture": picture},
            stars={
                "items": star_marks(stars),
                "aria-label": commentary.stars_line(stars),
                "data-stars": stars,
            },
            misses=f"{state.misses} / {LIVES}",
            teams={"hidden": not teams, "items": _teams(teams) if teams else []},
            choose=not (teams or pupil),
            confetti=[],
        )
        for name in (GALLOWS, BALLOONS):
            drawn = state.misses if name == picture else 0
            parts = {f"{name}{count}": {"data-drawn": count <= drawn} for count in range(1, LIVES + 1)}
            self.patch(**{name: name == picture}, **parts)

    def celebrate(self) -> None:
        pieces = [
            {"--x": count / CONFETTI, "--wait": round(count * _SCATTER % 1, 2)} for count in range(CONFETTI)
        ]
        self.patch(confetti=[{"root": piece} for piece in pieces])


def star_marks(stars: int) -> list[dict[str, Content]]:
    return [{"root": {"data-lit": count < stars}} for count in range(MOST_STARS)]


def _teams(teams: Teams) -> list[dict[str, Content]]:
    return [
        {
            "root": {"aria-current": "true" if team == teams.turn else None},
            "name": name,
            "points": str(points),
        }
        for team, (name, points) in enumerate(zip(TEAM_NAMES, teams.points, strict=True))
    ]
