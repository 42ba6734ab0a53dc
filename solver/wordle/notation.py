"""Games as text, such as `crane=bybbg,bbbbb`, and games made from their answers."""

import re
from collections.abc import Sequence

from solver.errors import InputError
from solver.messages import _, colours
from solver.wordle.game import Game
from solver.wordle.rules import (
    MARKS,
    Clue,
    Clues,
    Rules,
    clues_for,
    in_marks,
    parse_word,
    quoted,
    until_solved,
)
from solver.words.language import capitals

SOLVED, HIDDEN = "-", "?"
_DASHES = (SOLVED, "–", "—")


def parse_boards(texts: Sequence[str], rules: Rules) -> Game:
    """From guesses such as `moist=-,bbbby,?`: marks for each board that is neither solved nor hidden."""
    turns = [_parse_turn(text, turn, rules) for turn, text in enumerate(texts, 1)]
    boards: list[Clues] = [()] * rules.boards
    hidden = [
        rules.sequence and all(given[place] == HIDDEN for _guess, given in turns)
        for place in range(rules.boards)
    ]
    for turn, (guess, given) in enumerate(turns, 1):
        for place, marks in enumerate(given):
            if not hidden[place] and (fault := _fault(marks, boards[place], rules.length)):
                where = _("Guess {turn}, {guess}, board {board}").format(
                    turn=turn, guess=capitals(guess), board=place + 1
                )
                raise InputError(_("{place}: {problem}").format(place=where, problem=fault))
            if marks not in (*_DASHES, HIDDEN):
                boards[place] += (Clue(guess, marks),)
    game = Game(rules, tuple(boards))
    if turns and game.in_play and hidden[game.on_show - 1]:
        unmarked = _("Board {board} is on show now. Give its marks for every guess, in place of {hidden}.")
        raise InputError(unmarked.format(board=game.on_show, hidden=HIDDEN))
    return game


def has_hidden_board(texts: Sequence[str]) -> bool:
    return any(re.search(r"=.*[,;/ ]\?", text[:1000]) for text in texts[:1])


def written(game: Game) -> list[str]:
    """What `parse_boards` reads."""

    def marks(clues: Clues, turn: int) -> str:
        return clues[turn].marks if clues[turn:] else SOLVED if clues else HIDDEN

    return [
        f"{guess}={','.join(marks(clues, turn) for clues in game.boards)}"
        for turn, guess in enumerate(game.guesses)
    ]


def _parse_turn(text: str, turn: int, rules: Rules) -> tuple[str, list[str]]:
    word, _equals, rest = in_marks(text).partition("=")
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
    if marks == HIDDEN:
        return _("{hidden} is for a board that a sequence has yet to show. This one needs its marks.").format(
            hidden=HIDDEN
        )
    if len(marks) != length or not set(marks) <= set(MARKS):
        return _("the marks, {marks}, must be {length} of b (grey), y ({yellow}) and g ({green}).").format(
            marks=quoted(marks), length=length, **colours()
        )
    return None


def game_after(guesses: Sequence[str], answers: Sequence[str], rules: Rules) -> Game:
    """What the player knows by then."""
    boards = tuple(until_solved(clues_for(guesses, answer)) for answer in answers)
    return Game(rules.told(answers[0]), boards).after_turn(len(guesses))
