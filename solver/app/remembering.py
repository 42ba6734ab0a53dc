"""Remember on this device: what the switch moves, and what it offers to erase."""

from typing import Any, NamedTuple

from solver.app.storage.saves import Format, Saves, expect

OPEN_BOARDS = (
    "history-waiting",
    "days",
    "refused",
    "board",
    "hints",
    "letters",
    "letters-hints",
    "boards",
    "review",
    "practice",
    "practice-hints",
    "challenges",
)
"""The names of the values that are on the device while remembering, and in the tab otherwise."""

HISTORY_PARTS = tuple(f"history-{number}" for number in range(32))
"""The games are spread over these, so that no one of them takes long to read or to write."""
HISTORY_ANSWERS = "history-answers"


class Offered(NamedTuple):
    """The occasions on which the switch has been offered. Each comes once."""

    finished: bool = False
    installed: bool = False


def _read(data: Any) -> Offered:
    return Offered(expect(data["finished"], bool), expect(data["installed"], bool))


OFFERED = Format("remember-offered", Offered(), _read, Offered._asdict)


def move_open_boards(source: Saves, target: Saves) -> None:
    for name in OPEN_BOARDS:
        source.hand_over(name, target)


def erase_history(device: Saves) -> None:
    for name in (*HISTORY_PARTS, HISTORY_ANSWERS):
        device.forget(name)
