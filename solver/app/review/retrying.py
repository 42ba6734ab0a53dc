"""Another try at a turn that was a slip."""

from collections.abc import Generator
from typing import NamedTuple

from solver.app.advice.grades import STRONG, grade
from solver.app.review import typos
from solver.app.review.verdicts import TurnLine
from solver.errors import InputError
from solver.language import capitals
from solver.wordle.adviser import Adviser
from solver.wordle.explain import hard_mode_faults
from solver.wordle.rules import parse_word
from solver.wordle.skill import rate


class Attempt(NamedTuple):
    is_good: bool
    text: str


def attempt(adviser: Adviser, line: TurnLine, text: str) -> Generator[None, None, Attempt]:
    """Raises InputError for a guess that the game would not have taken."""
    game, rules = line.known, line.known.rules
    word = parse_word(text, rules.length, rules.language)
    if query := typos.query(adviser.lexicon, word):
        raise InputError(query)
    if rules.hard and (faults := hard_mode_faults(word, game.clues)):
        raise InputError(f"Hard mode would refuse {capitals(word)}. {faults[0]}")
    assert line.scores, "a slip has been judged"
    skill, before, played = (
        (yield from rate(adviser, game, word)).skill,
        line.scores[0],
        capitals(line.clue.guess),
    )
    if word == line.clue.guess:
        remark = "That is what you played."
    elif skill >= STRONG:
        remark = f"That's it! {played} had {before}."
    else:
        remark = f"{'Better' if skill > before else 'No better'} than {played}, which had {before}."
    return Attempt(skill >= STRONG, f"{grade(skill)}: {capitals(word)} has a skill of {skill}. {remark}")
