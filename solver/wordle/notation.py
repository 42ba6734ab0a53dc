"""Games as text, such as `crane=bybbg,bbbbb`, and games made from their answers."""

import re
from collections.abc import Sequence

from solver.errors import InputError
from solver.language import capitals
from solver.wordle.game import Game
from solver.wordle.rules import MARKS, Clue, Clues, Rules, clues_for, parse_word, quoted, until_solved

SOLVED = "-"
_DASHES = (SOLVED, "–", "—")


def parse_boards(texts: Sequence[str], rules: Rules) -> Game:
    """From guesses such as `moist=bbbby,-`: marks for each board, and a dash for one that is solved."""
    boards: list[Clues] = [()] * rules.boards
    for turn, text in enumerate(texts, 1):
        guess, given = _parse_turn(text, turn, rules)
        for place, marks in enumerate(given):
            if fault := _fault(marks, boards[place], rules.length):
                raise InputError(f"Guess {turn}, {capitals(guess)}, board {place + 1}: {fault}")
            if marks not in _DASHES:
                boards[place] += (Clue(guess, marks),)
    return Game(rules, tuple(boards))


def written(game: Game) -> list[str]:
    """What `parse_boards` reads."""
    return [
        f"{guess}={','.join(clues[turn].marks if clues[turn:] else SOLVED for clues in game.boards)}"
        for turn, guess in enumerate(game.guesses)
    ]


def about_a_guess(turn: int, fault: str) -> str:
    """For a fault in the word itself, which is no one board's."""
    return f"Guess {turn}, on every board: {fault}"


def _parse_turn(text: str, turn: int, rules: Rules) -> tuple[str, list[str]]:
    word, _, rest = text.partition("=")
    try:
        guess = parse_word(word, rules.length, rules.language)
    except InputError as error:
        error.args = (about_a_guess(turn, str(error)),)
        raise
    given = re.split(r"\s*[,;/]\s*|\s+", rest.lower()) if (rest := rest.strip(" ,;")) else []
    if len(given) == rules.boards:
        return guess, given
    if len(given) < rules.boards:
        fault = f"board {len(given) + 1} has no marks"
    else:
        fault = f"there is no board {rules.boards + 1}"
    raise InputError(
        f"Guess {turn}, {capitals(guess)}: {fault}. After the =, give {rules.boards} sets of marks, "
        f"not {len(given)}, with commas between them and {SOLVED} for a solved board."
    )


def _fault(marks: str, before: Clues, length: int) -> str | None:
    if before and before[-1].solved:
        solver = f"guess {len(before)}, {capitals(before[-1].guess)},"
        return None if marks in _DASHES else f"{solver} solved this board, so give {SOLVED} for it."
    if marks in _DASHES:
        return f"this board is not solved yet, so it needs marks, not {SOLVED}."
    if len(marks) != length or not set(marks) <= set(MARKS):
        return f"the marks, {quoted(marks)}, must be {length} of b (grey), y (yellow) and g (green)."
    return None


def game_after(guesses: Sequence[str], answers: Sequence[str], rules: Rules) -> Game:
    return Game(rules, tuple(until_solved(clues_for(guesses, answer)) for answer in answers))
