"""A review as plain values and sentences, for the page, `review --json` and the library alike."""

from typing import NamedTuple

from solver.app.advice.names import count_of, some_named, title_of
from solver.app.review.evidence import Split, is_finer, likely_splits
from solver.app.review.habits import first_mistake, lesson
from solver.app.review.turn_comments import is_slip, label, verdict
from solver.messages import _, ngettext, numeral
from solver.wordle.adviser import Adviser
from solver.wordle.comparison import likely_groups
from solver.wordle.explain import ignored_clues
from solver.wordle.groups import split
from solver.wordle.index import encode
from solver.wordle.review import Review, Turn, from_here
from solver.wordle.review_boards import BoardsReview
from solver.wordle.rules import GREEN, GREY, YELLOW
from solver.words.lexicon import Lexicon
from solver.work import finish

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
    """How many likely words are in each of those groups."""
    better: str
    """The guess that the reason names: the best, or an everyday word that is nearly as good."""
    ignored: tuple[str, ...]
    from_here: tuple[str, ...]


class ReviewReport(NamedTuple):
    turns: tuple[TurnReport, ...]
    helper: tuple[str, ...]
    summary: str
    lesson: str
    lesson_turn: int | None


def report(adviser: Adviser, review: Review) -> ReviewReport:
    lexicon, mistake = adviser.lexicon, first_mistake(adviser.lexicon, review)
    return ReviewReport(
        turns=tuple(_turn_report(adviser, review, turn) for turn in review.turns),
        helper=tuple(clue.guess for clue in review.helper),
        summary=summary(lexicon, review),
        lesson=lesson(lexicon, review),
        lesson_turn=mistake and len(mistake.known) + 1,
    )


def _turn_report(adviser: Adviser, review: Review, turn: Turn) -> TurnReport:
    lexicon, comparison = adviser.lexicon, turn.comparison
    best = turn.rating.best.word if turn.rating.best else turn.clue.guess
    codes = finish(encode(turn.before)) if comparison else {}
    groups = [split(lexicon, word, codes) for word in (turn.clue.guess, best)]
    sizes, likely = (
        [tuple(len(group.words) for group in each) for each in pair]
        for pair in (groups, [likely_groups(lexicon, turn.before, each) for each in groups])
    )
    return TurnReport(
        guess=turn.clue.guess,
        marks=turn.clue.marks,
        left=lexicon.counted(turn.after),
        skill=None if turn.illegal else turn.rating.skill,
        luck=None if turn.illegal else turn.luck,
        best=best,
        reason=verdict(lexicon, review, turn),
        grade=label(turn, lexicon),
        illegal=turn.illegal,
        habit=comparison.habit.value if comparison and is_slip(turn) else None,
        groups=sizes[0],
        best_groups=sizes[1],
        likely_groups=likely[0],
        best_likely_groups=likely[1],
        better=turn.better.word if turn.better else best,
        ignored=tuple(ignored_clues(turn.clue.guess, turn.known)),
        from_here=tuple(clue.guess for clue in finish(from_here(adviser, review, len(turn.known)))),
    )


def splits(lexicon: Lexicon, turn: Turn) -> list[Split]:
    """The played guess's and the best one's, where the difference between them is the point."""
    pair = likely_splits(lexicon, turn) if is_slip(turn) else []
    return pair if pair and is_finer(pair[1], pair[0]) else []


def narrowing(lexicon: Lexicon, turn: Turn) -> str:
    count, after = (count_of(lexicon, words) for words in (turn.before, turn.after))
    before = ngettext("{count:,} word", "{count:,} words", count).format(count=count)
    if turn.clue.solved:
        return _("{before} → solved").format(before=before)
    if not turn.after:
        return _("{before} → none in the list").format(before=before)
    text = _("{before} → {after:,} left. Likeliest: {words}")
    return text.format(before=before, after=after, words=some_named(lexicon, turn.after[:3], 3))


def headline(review: Review) -> str:
    turns = len(review.turns)
    if review.over:
        return _("Solved in {count}").format(count=turns) if review.won else _("Lost")
    return ngettext("The first guess", "The first {count} guesses", turns).format(count=turns)


def helpers_result(review: Review) -> str:
    turns, has_won = len(review.helper), bool(review.helper) and review.helper[-1].solved
    if has_won and review.won and len(review.turns) < turns:
        return _("You beat the helper, which needs {count}.").format(count=turns)
    if has_won and review.won and len(review.turns) == turns:
        return _("You matched the helper, which also needs {count}.").format(count=turns)
    if has_won:
        return _("The helper would have solved it in {count}.").format(count=turns)
    if turns != review.rules.turns:
        return _("The answer is outside the word list, so the helper would have run out of words.")
    if review.won:
        return _("You beat the helper, which would have lost.")
    return _("The helper would have lost too.")


def words_left(lexicon: Lexicon, turn: Turn) -> str:
    count = count_of(lexicon, turn.after)
    left = ngettext("{count:,} left", "{count:,} left", count).format(count=count)
    return _("solved") if turn.clue.solved else left


def summary(lexicon: Lexicon, review: Review, number: int | None = None) -> str:
    """For sharing: squares and scores, and no letter of any word."""
    played, turns = len(review.turns), f"{review.rules.turns}{'*' * review.rules.hard}"
    if review.over:
        title = _("Cluewise review {score}").format(score=f"{played if review.won else 'X'}/{turns}")
    else:
        title = _("Cluewise review unfinished after {count} of {turns}").format(count=played, turns=turns)
    lines = [
        f"{turn.clue.marks.translate(_SQUARES)} {words_left(lexicon, turn)} · {scores(turn)}"
        for turn in review.turns
    ]
    puzzle = [] if number is None else [f"{title_of(review.rules)} {numeral(number)}"]
    return "\n".join([*puzzle, title, averages(review), "", *lines])


def scores(turn: Turn) -> str:
    if turn.judged:
        return _("skill {skill}, luck {luck}").format(skill=turn.rating.skill, luck=turn.luck)
    return _("illegal, not scored") if turn.illegal else _("not judged")


def mean_scores(review: Review | BoardsReview) -> tuple[int, int]:
    """Skill and luck, over the turns that could be judged. The first always can."""
    turns = [turn for turn in review.turns if turn.judged]
    points, luck = sum(turn.rating.skill for turn in turns), sum(turn.luck for turn in turns)
    return round(points / len(turns)), round(luck / len(turns))


def averages(review: Review | BoardsReview) -> str:
    points, luck = mean_scores(review)
    return _("Skill {skill} · Luck {luck}").format(skill=points, luck=luck)
