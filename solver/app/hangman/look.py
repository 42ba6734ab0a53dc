"""The game's picture and its sound."""

from typing import Any, NamedTuple

from solver.app.storage.saves import Format, expect

GALLOWS, BALLOONS = "gallows", "balloons"


class Look(NamedTuple):
    picture: str = ""
    """Empty until one is chosen."""
    sound: bool = False

    def picture_for(self, *, pupil: bool) -> str:
        return self.picture or (BALLOONS if pupil else GALLOWS)


def _look(data: Any) -> Look:
    if data["picture"] not in ("", GALLOWS, BALLOONS):
        raise ValueError("not a picture")
    return Look(data["picture"], expect(data["sound"], bool))


LOOK = Format("hangman-look", Look(), _look, Look._asdict)
