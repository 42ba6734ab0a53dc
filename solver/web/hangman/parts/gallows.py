"""What the game's word and keys are filled with."""

from collections.abc import Sequence
from itertools import groupby

from solver.app.hangman import wording
from solver.hangman.letters import ALPHABET, BLANK, SEPARATORS, plain, tidy
from solver.hangman.round import Round
from solver.web.view import Content

HINT, CLUE = "hint", "clue"
"""The keys after Z."""


def spoken(state: Round) -> str:
    if not state.answer:
        return "No word yet"
    return f"The word: {state.answer if state.over else wording.spelled(state.shown)}"


def across(state: Round) -> int:
    """The letters to fit on a line, so that a word needs one line and a phrase about two."""
    return max([len(state.answer) * 3 // 5 + 1, *map(len, state.answer.split())])


def words(state: Round) -> list[dict[str, Content]]:
    """Once the round is lost, each missed letter has its turn, from 0 to 1, in the reveal."""
    shown, answer = state.shown, tidy(state.answer)
    missed = [place for place, char in enumerate(shown) if char == BLANK] if state.lost else []
    turns = {place: round(count / len(missed), 3) for count, place in enumerate(missed, 1)}

    def slot(place: int) -> dict[str, Content]:
        char = answer[place] if place in turns else shown[place]
        kind = "blank" if char == BLANK else "mark" if char in SEPARATORS else "found"
        turn = turns.get(place, 0)
        return {"root": {"text": char.upper(), "data-slot": "missed" if turn else kind, "--turn": turn}}

    runs = groupby(range(len(shown)), lambda place: shown[place] == " ")
    return [{"root": [slot(place) for place in places]} for is_gap, places in runs if not is_gap]


def keys(state: Round, aids: Sequence[str], hinted: str, *, can_hint: bool) -> list[dict[str, Content]]:
    """Used keys are not `disabled`, which would throw the focus away."""
    over, word = state.over, plain(state.answer)

    def key(name: str, label: str) -> dict[str, Content]:
        used = ("right" if name in word else "wrong") if name in set(state.tried) else None
        return {
            "root": {
                "text": label,
                "data-key": name,
                "data-used": used,
                "data-hinted": name == hinted,
                "aria-label": used and f"{label}, {used}",
                "aria-disabled": "true" if used or over or (name == HINT and not can_hint) else None,
                "title": "A hint costs a star" if name == HINT else None,
            }
        }

    return [
        *(key(letter, letter.upper()) for letter in ALPHABET),
        *(key(name, name.capitalize()) for name in aids),
    ]
