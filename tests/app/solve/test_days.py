import pytest

from solver.app.entry import days
from solver.app.wording import in_high_contrast
from tests.app.entry.entries import blank, entered

HOUR, NAME = 3600, "wordle 5 1"


def played_at(hour, text="crane=bybbg", day=1, before=days.DAYS.default):
    now = days.moment(f"2026-03-{day:02}T{hour:02}:00:00", hour * HOUR, midnight=24 * HOUR)
    return days.touched(before, NAME, entered(text), now)


@pytest.mark.parametrize(
    ("touched", "now", "is_old"), [(8, 23, False), (8, 24, True), (23, 28, False), (23, 29, True)]
)
def test_a_game_is_put_aside_on_a_later_day_after_six_hours(touched, now, is_old):
    put = days.put_aside(played_at(touched), NAME, entered("crane=bybbg"), now * HOUR)
    assert (put and put.aside[NAME].entry) == (entered("crane=bybbg") if is_old else None)
    assert days.put_aside(played_at(touched), NAME, blank(), now * HOUR) is None


def test_the_usual_opener_is_the_commonest_and_then_the_latest():
    noted, usual = days.DAYS.default, []
    for day, word in enumerate(["slate", "crane", "slate", "audio"], 1):
        noted = played_at(9, f"{word}=bbbbb", day, noted)
        usual.append(days.usual_opener(noted, NAME))
    assert (usual, days.usual_opener(noted, "wordle 6 1")) == (["slate", "crane", "slate", "slate"], None)


def test_high_contrast_names_colours_as_they_look_but_leaves_guesses_alone():
    said = "Make the G of GREEN yellow. A green stays, and so do the greens."
    assert in_high_contrast(said) == "Make the G of GREEN blue. An orange stays, and so do the oranges."
