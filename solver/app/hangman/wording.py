"""The solver's and the audit's sentences, for the page and the command line."""

from collections.abc import Sequence

from solver.app.hangman.answers import WORTH_NAMING, answer_count, is_word_by_word, likely_answers
from solver.app.hangman.list_store import TOPICS
from solver.app.wording import listing, percent
from solver.hangman.audit import Letters
from solver.hangman.bank import UNCATEGORIZED
from solver.hangman.board import Board
from solver.hangman.candidates import Fits, NearMiss
from solver.hangman.letters import BLANK, upper
from solver.hangman.strategy import Advice
from solver.messages import N_, _, ngettext

ESTIMATED = N_("The misses are estimates: to save time, the solver did not look ahead on every word.")

_NAMED = 20
_NAMES = 3
_CLEARLY = 0.02
_SAFE = 0.95
_SPOKEN = {
    BLANK: N_("blank"),
    " ": N_("space"),
    "-": N_("hyphen"),
    "'": N_("apostrophe"),
    ",": N_("comma"),
    ".": N_("full stop"),
}
_ONE_COPY_SHOWS = (
    N_("{word} would fit if its first {letter} were not showing."),
    N_("{word} would fit if its second {letter} were not showing."),
    N_("{word} would fit if its third {letter} were not showing."),
)


def some(items: Sequence[str]) -> str:
    named, more = ", ".join(items[:_NAMED]), len(items) - _NAMED
    if more <= 0:
        return named or _("none")
    text = ngettext("{items} and {count:,} more", "{items} and {count:,} more", more)
    return text.format(items=named, count=more)


def word_count(count: int) -> str:
    return ngettext("{count:,} word", "{count:,} words", count).format(count=count)


def fit_line(board: Board, advice: Advice) -> str:
    if board.state != "playing":
        return _("Solved") if board.state == "solved" else _("Lost")
    if is_word_by_word(advice.candidates):
        return _("Many phrases fit")
    if not (count := answer_count(advice)):
        return _("No word fits")
    return ngettext("{count:,} answer fits", "{count:,} answers fit", count).format(count=count)


def part_line(place: int, part: Fits) -> str:
    text = ngettext("Word {place}: {count:,} fits", "Word {place}: {count:,} fit", part.size)
    return text.format(place=place, count=part.size)


def remark(board: Board, advice: Advice) -> str:
    """What the count leaves unsaid."""
    if board.state == "solved":
        text = _("The answer is {word}. There is no letter left to guess.")
        return text.format(word=upper(board.pattern).rstrip("."))
    if board.state == "lost":
        return _("You are out of lives. If your game allows more wrong letters, set more lives.")
    if advice.near:
        return _near_line(advice.near)
    if advice.outside:
        if len(advice.candidates.parts) > 1:
            text = _("{word} fits, but part of it is a name or a newer word.")
        else:
            text = _("{word} fits, but it is a name or a newer word.")
        return text.format(word=upper(named_words(advice)[0]))
    if not advice.letters:
        return _("There is no letter left to guess.")
    names = _other_answers(advice)
    if names and names[0] == advice.answers[0][0]:
        likeliest = _("The likeliest answer is {word}.").format(word=upper(names[0]))
        return f"{likeliest} {_names_line(names[1:])}".strip()
    return _names_line(names)


def named_words(advice: Advice) -> list[str]:
    """The words that the remark gives away."""
    if advice.near:
        return [advice.near.word]
    if advice.outside:
        return [word for word, _ in likely_answers(advice, 1) or advice.candidates.likeliest(1)]
    return _other_answers(advice)


def _near_line(near: NearMiss) -> str:
    copies = [seen for char, seen in zip(near.word, near.pattern, strict=True) if char == near.letter]
    showing = [place for place, seen in enumerate(copies) if seen != BLANK]
    if len(showing) == 1 and showing[0] < len(_ONE_COPY_SHOWS):
        text = _(_ONE_COPY_SHOWS[showing[0]])
    else:
        text = _("{word} would fit if {letter} were not showing.")
    why = _("A guess shows every {letter} at once, so check the pattern.")
    return f"{text} {why}".format(word=upper(near.word), letter=upper(near.letter))


def lives_line(board: Board) -> str:
    text = ngettext("{left} of {lives} life left", "{left} of {lives} lives left", board.lives)
    return text.format(left=board.lives_left, lives=board.lives)


def why_best(advice: Advice) -> str:
    """For the command line."""
    if advice.win_chance is not None:
        return _("{chance} to win, if the answer is a listed word").format(chance=percent(advice.win_chance))
    if advice.basis == "information":
        return _("it tells the most for its risk")
    return (
        _("from the spelling of other words") if advice.basis == "spelling" else _("the most likely letter")
    )


def letter_line(advice: Advice, letter: str) -> str:
    """How good a letter is, and why the best is the best."""
    chances = dict(advice.letters)
    if advice.basis == "spelling":
        return _("No word that I know fits, so I am going by the spelling of others.")
    lines = [_chance_line(chances.get(letter, 0))]
    if letter == advice.letters[0][0]:
        if chances[letter] < max(chances.values()) - _CLEARLY:
            lines.append(_("Others are likelier, but it tells you more."))
        if (advice.win_chance or 0) >= _SAFE:
            lines.append(_("You should win from here."))
    return " ".join(lines)


def _chance_line(chance: float) -> str:
    if not (tenths := round(chance * 10)):
        return _("It is unlikely to be there.")
    if tenths == 10:
        return _("It is in every answer that fits.") if chance == 1 else _("It is almost sure to be there.")
    text = ngettext("It is there about {count} time in 10.", "It is there about {count} times in 10.", tenths)
    return text.format(count=tenths)


def _other_answers(advice: Advice) -> list[str]:
    """The names and set phrases that are worth a mention beside the candidates."""
    return [answer for answer, chance in advice.names[:_NAMES] if chance >= WORTH_NAMING]


def _names_line(names: Sequence[str]) -> str:
    return _("It may also be {words}.").format(words=listing(map(upper, names), "or")) if names else ""


def spelled(pattern: str) -> str:
    """For a screen reader."""
    return ", ".join(_(_SPOKEN[char]) if char in _SPOKEN else upper(char) for char in pattern)


def category_name(category: str) -> str:
    name = category[:1].upper() + category[1:]
    if any(name == topic for topic, _level in TOPICS.values()):
        return _(name)
    return _("No category") if category == UNCATEGORIZED else name


def opening_line(letters: Letters) -> str:
    text = _("open with {letters}; all three miss {share:.1%}")
    return text.format(letters=" ".join(upper(letters.opening)), share=letters.all_miss)
