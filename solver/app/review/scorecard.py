"""A review as plain values and sentences, for the page, `review --json` and the library alike."""

from typing import NamedTuple

from solver.app.advice.names import some_named
from solver.app.advice.sentences import newer_aside
from solver.app.review.evidence import Split, is_finer, likely_splits
from solver.app.review.habits import lesson
from solver.app.review.turn_comments import is_slip, label, verdict
from solver.app.wording import counted
from solver.lexicon import Lexicon
from solver.wordle.review import Review, Turn
from solver.wordle.review_boards import BoardsReview
from solver.wordle.rules import GREEN, GREY, YELLOW

_SQUARES = str.maketrans({GREY: "⬛", YELLOW: "🟨", GREEN: "🟩"})


class TurnReport(NamedTuple):
    guess: str
    marks: str
    left: int
    skill: int | None
    luck: int | None
    """Both are None for an illegal guess."""
    best: str
    reason: str
    grade: str
    illegal: bool
    habit: str | None
    """The kind of slip, if the guess was one."""
    groups: tuple[int, ...]
    best_groups: tuple[int, ...]
    """How many words are in each group that the two guesses make, likeliest first. Empty for an opener."""
    likely_groups: tuple[int, ...]
    best_likely_groups: tuple[int, ...]
    """The same, counting only the likely words."""


class ReviewReport(NamedTuple):
    turns: tuple[TurnReport, ...]
    helper: tuple[str, ...]
    summary: str
    lesson: str


def report(lexicon: Lexicon, review: Review) -> ReviewReport:
    return ReviewReport(
        turns=tuple(_turn_report(lexicon, review, turn) for turn in review.turns),
        helper=tuple(clue.guess for clue in review.helper),
        summary=summary(review),
        lesson=lesson(lexicon, review),
    )


def _turn_report(lexicon: Lexicon, review: Review, turn: Turn) -> TurnReport:
    comparison = turn.comparison
    likely = [tuple(len(group.words) for group in each.groups) for each in likely_splits(lexicon, turn)]
    return TurnReport(
        guess=turn.clue.guess,
        marks=turn.clue.marks,
        left=lexicon.counted(turn.after),
        skill=None if turn.illegal else turn.rating.skill,
        luck=None if turn.illegal else turn.luck,
        best=turn.rating.best.word if turn.rating.best else turn.clue.guess,
        reason=verdict(lexicon, review, turn),
        grade=label(turn, lexicon),
        illegal=turn.illegal,
        habit=comparison.habit.value if comparison and is_slip(turn) else None,
        groups=tuple(len(group.words) for group in comparison.played) if comparison else (),
        best_groups=tuple(len(group.words) for group in comparison.best) if comparison else (),
        likely_groups=likely[0] if likely else (),
        best_likely_groups=likely[1] if likely else (),
    )


def splits(lexicon: Lexicon, turn: Turn) -> list[Split]:
    """The played guess's and the best one's, where the difference between them is the point."""
    pair = likely_splits(lexicon, turn) if is_slip(turn) else []
    return pair if pair and is_finer(pair[1], pair[0]) else []


def narrowing(lexicon: Lexicon, turn: Turn) -> str:
    before = counted(lexicon.counted(turn.before), "word") + newer_aside(lexicon, turn.before)
    if turn.clue.solved:
        return f"{before} → solved"
    if not turn.after:
        return f"{before} → none in the list"
    likeliest = some_named(lexicon, turn.after[:3], 3)
    after = f"{lexicon.counted(turn.after):,}{newer_aside(lexicon, turn.after)}"
    return f"{before} → {after} left. Likeliest: {likeliest}"


def headline(review: Review) -> str:
    if review.won:
        return f"Solved in {len(review.turns)}"
    return (
        "Lost"
        if review.over
        else f"The first {counted(len(review.turns), 'guess', 'guesses').removeprefix('1 ')}"
    )


def helpers_result(review: Review) -> str:
    turns = len(review.helper)
    if review.helper and review.helper[-1].solved:
        return f"The helper would have solved it in {turns}."
    if turns == review.rules.turns:
        return "The helper would have lost this one."
    return "The answer is outside the word list, so the helper would have run out of words."


def summary(review: Review) -> str:
    """For sharing: squares and scores, and no letter of any word."""
    played, rules = len(review.turns), review.rules
    star = "*" if rules.hard else ""
    if review.over:
        result = f"{played if review.won else 'X'}/{rules.turns}{star}"
    else:
        result = f"unfinished after {played} of {rules.turns}{star}"
    lines = [f"{turn.clue.marks.translate(_SQUARES)} {scores(turn)}" for turn in review.turns]
    return "\n".join([f"Cluewise review {result}", averages(review), "", *lines])


def scores(turn: Turn) -> str:
    if turn.judged:
        return f"skill {turn.rating.skill}, luck {turn.luck}"
    return "illegal, not scored" if turn.illegal else "not judged"


def mean_scores(review: Review | BoardsReview) -> tuple[int, int]:
    """Skill and luck, over the turns that could be judged. The first always can."""
    turns = [turn for turn in review.turns if turn.judged]
    points, luck = sum(turn.rating.skill for turn in turns), sum(turn.luck for turn in turns)
    return round(points / len(turns)), round(luck / len(turns))


def averages(review: Review | BoardsReview) -> str:
    points, luck = mean_scores(review)
    return f"Skill {points} · Luck {luck}"
