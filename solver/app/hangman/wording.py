"""Hangman's sentences, for the page and the command line."""

from collections.abc import Sequence

from solver.app.hangman.saves import Game, Logged
from solver.app.wording import counted, percent
from solver.hangman.audit import Letters
from solver.hangman.bank import UNCATEGORIZED
from solver.hangman.board import LIVES, Board
from solver.hangman.candidates import Candidates, Fits
from solver.hangman.letters import BLANK
from solver.hangman.near import NearMiss
from solver.hangman.round import Round
from solver.hangman.strategy import Advice

NO_LETTER_LEFT = "There is no letter left to guess."
MOST_PHRASES = 10_000
"""Past this many, a count of whole phrases says nothing, and only each word's own is given."""

_NAMED = 20
_SPOKEN = {BLANK: "blank", " ": "space", "-": "hyphen", "'": "apostrophe", ",": "comma", ".": "full stop"}
_ORDINALS = ("first", "second", "third")


def some(items: Sequence[str]) -> str:
    rest = f" and {len(items) - _NAMED:,} more" if len(items) > _NAMED else ""
    return (", ".join(items[:_NAMED]) or "none") + rest


def fit_line(board: Board, candidates: Candidates) -> str:
    if board.state != "playing":
        return board.state.capitalize()
    if is_word_by_word(candidates):
        return "Many phrases fit"
    count = candidates.count
    return {0: "No word fits", 1: "1 answer fits"}.get(count, f"{count:,} answers fit")


def is_word_by_word(candidates: Candidates) -> bool:
    return len(candidates.parts) > 1 and candidates.count > MOST_PHRASES


def part_line(place: int, part: Fits) -> str:
    return f"Word {place}: {part.size:,} {'fits' if part.size == 1 else 'fit'}"


def remark(board: Board, advice: Advice) -> str:
    """What the count leaves unsaid."""
    if board.state == "solved":
        return f"The answer is {board.pattern.upper().rstrip('.')}. {NO_LETTER_LEFT}"
    if board.state == "lost":
        return "No lives are left. If your game allows more wrong letters, set more lives."
    if advice.near:
        return _near_line(advice.near)
    if advice.outside:
        what = "part of it is" if len(advice.candidates.parts) > 1 else "it is"
        likeliest = named_word(advice).upper()
        return f"{likeliest} fits, but {what} a name or a newer word, outside ENABLE, the main word list."
    return "" if advice.letters else NO_LETTER_LEFT


def named_word(advice: Advice) -> str:
    """The word that the remark gives away, if any."""
    if advice.near:
        return advice.near.word
    return advice.candidates.likeliest(1)[0][0] if advice.outside else ""


def _near_line(near: NearMiss) -> str:
    letter = near.letter.upper()
    copies = [seen for char, seen in zip(near.word, near.pattern, strict=True) if char == near.letter]
    showing = [place for place, seen in enumerate(copies) if seen != BLANK]
    if len(showing) == 1 and showing[0] < len(_ORDINALS):
        which = f"its {_ORDINALS[showing[0]]} {letter}"
    else:
        which = letter
    return (
        f"{near.word.upper()} would fit if {which} were not showing. "
        f"A guess shows every {letter} at once, so check the pattern."
    )


def lives_line(board: Board) -> str:
    return f"{board.lives_left} of {counted(board.lives, 'life', 'lives')} left"


def why_best(advice: Advice) -> str:
    if advice.win_chance is not None:
        return f"{percent(advice.win_chance)} to win, if the answer is a listed word"
    return "from the spelling of other words" if advice.basis == "spelling" else "the most likely letter"


def hint_line(advice: Advice) -> str:
    letter, chance = advice.letters[0]
    basis = f", judging {why_best(advice)}" if advice.basis == "spelling" else ""
    return f"Try {letter.upper()}. Its chance to hit is {percent(chance)}{basis}."


def spelled(pattern: str) -> str:
    """For a screen reader."""
    return ", ".join(_SPOKEN.get(char, char.upper()) for char in pattern)


def category_name(category: str) -> str:
    return "No category" if category == UNCATEGORIZED else category[:1].upper() + category[1:]


def round_line(state: Round) -> str:
    return f"{category_name(state.category)}: {spelled(state.shown)}."


def guess_line(state: Round) -> str:
    """What the last guess did."""
    letter = state.tried[-1]
    if letter in state.board.wrong:
        return f"No {letter.upper()}. {state.misses} of {LIVES} wrong."
    return f"{letter.upper()} is in the word: {spelled(state.shown)}."


def ending_line(state: Round) -> str:
    return f"You {'won' if state.won else 'lost'}. The word was {state.answer.upper()}."


def start_line(game: Game) -> str:
    if game.difficulty == game.choices.difficulty:
        return "Pick a letter. Six wrong ones lose."
    return f"No word here is {game.choices.difficulty}, so this one is {game.difficulty}."


def logged_line(logged: Logged) -> str:
    state = logged.round
    result = f"won, {state.misses} wrong" if state.won else "lost"
    return f"{result}{', with a hint' if logged.hinted else ''} · opened with {state.tried[0].upper()}"


def opening_line(letters: Letters) -> str:
    return f"open with {' '.join(letters.opening.upper())}; all three miss {letters.all_miss:.1%}"
