"""The solver's and the audit's sentences, for the page and the command line."""

from collections.abc import Sequence

from solver.app.hangman.answers import WORTH_NAMING, answer_count, is_word_by_word, likely_answers
from solver.app.wording import counted, listing, percent
from solver.hangman.audit import Letters
from solver.hangman.bank import UNCATEGORIZED
from solver.hangman.board import Board
from solver.hangman.candidates import Fits
from solver.hangman.letters import BLANK
from solver.hangman.near import NearMiss
from solver.hangman.strategy import Advice

NO_LETTER_LEFT = "There is no letter left to guess."

_NAMED = 20
_NAMES = 3
_CLEARLY = 0.02
_SAFE = 0.95
_SPOKEN = {BLANK: "blank", " ": "space", "-": "hyphen", "'": "apostrophe", ",": "comma", ".": "full stop"}
_ORDINALS = ("first", "second", "third")


def some(items: Sequence[str]) -> str:
    rest = f" and {len(items) - _NAMED:,} more" if len(items) > _NAMED else ""
    return (", ".join(items[:_NAMED]) or "none") + rest


def fit_line(board: Board, advice: Advice) -> str:
    if board.state != "playing":
        return board.state.capitalize()
    if is_word_by_word(advice.candidates):
        return "Many phrases fit"
    count = answer_count(advice)
    return {0: "No word fits", 1: "1 answer fits"}.get(count, f"{count:,} answers fit")


def part_line(place: int, part: Fits) -> str:
    return f"Word {place}: {part.size:,} {'fits' if part.size == 1 else 'fit'}"


def remark(board: Board, advice: Advice) -> str:
    """What the count leaves unsaid."""
    if board.state == "solved":
        return f"The answer is {board.pattern.upper().rstrip('.')}. {NO_LETTER_LEFT}"
    if board.state == "lost":
        return "You are out of lives. If your game allows more wrong letters, set more lives."
    if advice.near:
        return _near_line(advice.near)
    if advice.outside:
        what = "part of it is" if len(advice.candidates.parts) > 1 else "it is"
        likeliest = named_words(advice)[0].upper()
        return f"{likeliest} fits, but {what} a name or a newer word."
    if not advice.letters:
        return NO_LETTER_LEFT
    names = other_answers(advice)
    if names and names[0] == advice.answers[0][0]:
        return f"The likeliest answer is {names[0].upper()}. {names_line(names[1:])}".strip()
    return names_line(names)


def named_words(advice: Advice) -> list[str]:
    """The words that the remark gives away."""
    if advice.near:
        return [advice.near.word]
    if advice.outside:
        likeliest = [word for word, _ in likely_answers(advice, 1)]
        return likeliest or [advice.candidates.likeliest(1)[0][0]]
    return other_answers(advice)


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
    """For the command line."""
    if advice.win_chance is not None:
        return f"{percent(advice.win_chance)} to win, if the answer is a listed word"
    if advice.basis == "information":
        return "it tells the most for its risk"
    return "from the spelling of other words" if advice.basis == "spelling" else "the most likely letter"


def letter_line(advice: Advice, letter: str) -> str:
    """How good a letter is, and why the best is the best."""
    chances = dict(advice.letters)
    if advice.basis == "spelling":
        return "No word that I know fits, so I am going by the spelling of others."
    line = _chance_line(chances.get(letter, 0))
    if letter != advice.letters[0][0]:
        return line
    if chances[letter] < max(chances.values()) - _CLEARLY:
        line += " Others are likelier, but it tells you more."
    return f"{line} You should win from here." if (advice.win_chance or 0) >= _SAFE else line


def _chance_line(chance: float) -> str:
    tenths = round(chance * 10)
    if tenths == 10:
        return "It is in every answer that fits." if chance == 1 else "It is almost sure to be there."
    return f"It is there about {counted(tenths, 'time')} in 10." if tenths else "It is unlikely to be there."


def other_answers(advice: Advice) -> list[str]:
    """The names and set phrases that are worth a mention beside the candidates."""
    return [answer for answer, chance in advice.names[:_NAMES] if chance >= WORTH_NAMING]


def names_line(names: Sequence[str]) -> str:
    return f"It may also be {listing(map(str.upper, names), 'or')}." if names else ""


def spelled(pattern: str) -> str:
    """For a screen reader."""
    return ", ".join(_SPOKEN.get(char, char.upper()) for char in pattern)


def category_name(category: str) -> str:
    return "No category" if category == UNCATEGORIZED else category[:1].upper() + category[1:]


def opening_line(letters: Letters) -> str:
    return f"open with {' '.join(letters.opening.upper())}; all three miss {letters.all_miss:.1%}"
