"""Games as text, such as `crane=bybbg,bbbbb`, and games made from their answers."""

import re
from collections.abc import Sequence

from solver.errors import InputError
from solver.language import capitals
from solver.messages import _, colours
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
                where = _("Guess {turn}, {guess}, board {board}").format(
                    turn=turn, guess=capitals(guess), board=place + 1
                )
                raise InputError(_("{place}: {problem}").format(place=where, problem=fault))
            if marks not in _DASHES:
                boards[place] += (Clue(guess, marks),)
    return Game(rules, tuple(boards))


def written(game: Game) -> list[str]:
    """What `parse_boards` reads."""
    return [
        f"{guess}={','.join(clues[turn].marks if clues[turn:] else SOLVED for clues in game.boards)}"
        for turn, guess in enumerate(game.guesses)
    ]


def _parse_turn(text: str, turn: int, rules: Rules) -> tuple[str, list[str]]:
    word, _equals, rest = text.partition("=")
    try:
        guess = parse_word(word, rules.length, rules.language)
    except InputError as error:
        error.args = (_("Guess {turn}, on every board: {problem}").format(turn=turn, problem=error),)
        raise
    given = re.split(r"\s*[,;/]\s*|\s+", rest.lower()) if (rest := rest.strip(" ,;")) else []
    if len(given) == rules.boards:
        return guess, given
    if len(given) < rules.boards:
        fault = _("Guess {turn}, {guess}: board {board} has no marks.")
    else:
        fault = _("Guess {turn}, {guess}: there is no board {board}.")
    fault = fault.format(turn=turn, guess=capitals(guess), board=min(len(given), rules.boards) + 1)
    advice = _(
        "After the =, give {boards} sets of marks, not {given}, "
        "with commas between them and {dash} for a solved board."
    ).format(boards=rules.boards, given=len(given), dash=SOLVED)

    raise InputError(f"{fault} {advice}")


def _fault(marks: str, before: Clues, length: int) -> str | None:
    if before and before[-1].solved:
        if marks in _DASHES:
            return None
        return _("guess {turn}, {guess}, solved this board, so give {dash} for it.").format(
            turn=len(before), guess=capitals(before[-1].guess), dash=SOLVED
        )
    if marks in _DASHES:
        return _("this board is not solved yet, so it needs marks, not {dash}.").format(dash=SOLVED)
    if len(marks) != length or not set(marks) <= set(MARKS):
        return _("the marks, {marks}, must be {length} of b (grey), y ({yellow}) and g ({green}).").format(
            marks=quoted(marks), length=length, **colours()
        )
    return None


def game_after(guesses: Sequence[str], answers: Sequence[str], rules: Rules) -> Game:
    return Game(rules, tuple(until_solved(clues_for(guesses, answer)) for answer in answers))
