"""The pictures of a player's progress."""

from solver.app.history.progress import Progress
from solver.app.wording import percent
from solver.language import capitals
from solver.web.component import Part
from solver.web.parts.bars import bar_items

_LEFT, _RIGHT, _ZERO = 30, 292, 108
"""The chart's edges in its own units, of which a point of skill is one."""


class ProgressPart(Part):
    MARKUP = "wordle/history/charts"

    def show(self, progress: Progress) -> None:
        reviewed = bool(progress.trend)
        self.patch(
            distribution=bar_items(progress.distribution),
            trend_box=reviewed,
            skill={"points": _line([skill for skill, _ in progress.trend])},
            luck={"points": _line([luck for _, luck in progress.trend])},
            first_day=progress.period[0],
            last_day=progress.period[1],
            trend_note=progress.trend_note,
            versus_box=bool(progress.versus),
            versus=bar_items(progress.versus),
            versus_note=progress.versus_note,
            openers=[
                {
                    "word": capitals(opener.word),
                    "games": f"{opener.games:,}",
                    "guesses": f"{opener.guesses:.2f}",
                    "won": percent(opener.won),
                }
                for opener in progress.openers
            ],
            habit_box=reviewed,
            habit=self.page.as_seen(progress.habit),
            habit_note=self.page.as_seen(progress.habit_note),
            puzzles={"hidden": not progress.habit_value, "href": f"#/puzzles?habit={progress.habit_value}"},
        )


def _line(values: list[float]) -> str:
    """One value is drawn as a level line."""
    values = values * 2 if len(values) == 1 else values
    step = (_RIGHT - _LEFT) / max(1, len(values) - 1)
    return " ".join(f"{_LEFT + place * step:.1f},{_ZERO - value:.1f}" for place, value in enumerate(values))
