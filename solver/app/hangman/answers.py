"""The answers that people are shown: the candidates, with names and set phrases in their places."""

from solver.hangman.candidates import Candidates
from solver.hangman.strategy import Advice

MOST_PHRASES = 10_000
"""Past this many, a count of whole phrases says nothing, and only each word's own is given."""
WORTH_NAMING = 0.05


def is_word_by_word(candidates: Candidates) -> bool:
    return len(candidates.parts) > 1 and candidates.count > MOST_PHRASES


def answer_count(advice: Advice) -> int:
    """How many `likely_answers` can give."""
    leading = _leading(advice)
    if is_word_by_word(advice.candidates):
        return len(leading)
    return advice.candidates.count + (len(advice.names) if leading else 0)


def likely_answers(advice: Advice, limit: int) -> list[tuple[str, float]]:
    """The likeliest first. Candidates past the leading answers share the chance that those leave."""
    leading = _leading(advice)
    if is_word_by_word(advice.candidates) or limit <= len(leading):
        return leading[:limit]
    candidates = advice.candidates.likeliest(limit + len(leading))
    if not leading:
        return candidates
    listed = dict(leading)
    left = max(1 - sum(listed.values()), 0)
    rest = [(word, min(chance * left, leading[-1][1])) for word, chance in candidates if word not in listed]
    return [*leading, *rest][:limit]


def _leading(advice: Advice) -> list[tuple[str, float]]:
    """Empty where the candidates' own order is right: for one word, with no name worth a mention."""
    if is_word_by_word(advice.candidates):
        return [(answer, chance) for answer, chance in advice.answers if chance >= WORTH_NAMING]
    has_name = any(chance >= WORTH_NAMING for _, chance in advice.names)
    return list(advice.answers) if has_name or len(advice.candidates.parts) > 1 else []
