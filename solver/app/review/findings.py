"""Runs a game's review, and shows it as it comes: the result, and the board with a grade on each row."""

from typing import NamedTuple

from solver.app.board.words import loading, preferred
from solver.app.elements import (
    Child,
    Node,
    b,
    button,
    details,
    div,
    h2,
    h3,
    li,
    ol,
    p,
    section,
    span,
    summary,
    textarea,
)
from solver.app.frame import is_high_contrast
from solver.app.history import log
from solver.app.history.past import used_words
from solver.app.history.records import Played, Scores
from solver.app.history.scoring import scores_of
from solver.app.jobs import Job, Task
from solver.app.page import Move, Page, do
from solver.app.review.moment import MOMENT, Moment, clue_chips, clue_rows, moment_view
from solver.app.review.verdicts import (
    AnyReview,
    TurnLine,
    Verdict,
    reviewing,
    summary_of,
    turn_line,
    verdict_of,
    with_figures,
)
from solver.app.storage.slots import Passing, Until
from solver.app.widgets.controls import meter
from solver.app.widgets.files import copied
from solver.messages import _
from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.words.language import capitals
from solver.work import relayed

_COPIED = Passing[bool | None](None, Until.NEXT_MOVE)
"""False if the browser refused."""


class Findings(NamedTuple):
    adviser: Adviser
    lines: tuple[TurnLine, ...]
    review: AnyReview | None = None
    verdict: Verdict | None = None
    scores: Scores | None = None


def findings_of(page: Page, game: Played, record: Played | None) -> tuple[Job[Findings] | None, bool]:
    """Once the game's words are at hand. A kept game is judged as of its own time, and any other as the last.

    The flag is False while the past answers that it is judged with may yet turn out otherwise.
    """
    judged = record._replace(scores=None) if record else game._replace(id="", time="9999")
    past = page.result(log.past_before, log.cells(page), used_words(page), judged, eager=True)
    if (words := past.value if past.done else past.earlier) is None:
        return None, False
    scores = record.scores if record else None
    everyday = not (scores.any_words if scores else page.settings.any_words)
    choices = page, game.game, game.answer, everyday, words, is_high_contrast(page)
    job = page.result(_finding, *choices, None)
    if scores and job.value and job.value.scores not in (None, scores):
        job = page.result(_finding, *choices, scores)
    return job, past.done


def _finding(
    page: Page,
    game: Game,
    answer: str | None,
    everyday: bool,
    past: frozenset[str],
    _contrast: bool,
    kept: Scores | None,
) -> Task[Findings]:
    """Its sentences name colours, so another contrast is another job. The figures that were `kept` stand."""
    adviser = preferred((yield from loading(page, game.rules.length, game.rules.word_set)), everyday, past)
    lexicon, lines, figures = adviser.lexicon, list[TurnLine](), kept.turns if kept else ()

    def drafted(draft: AnyReview | None) -> Findings | None:
        if draft:
            draft = with_figures(draft, figures)
            lines.extend(turn_line(lexicon, draft, place) for place in range(len(lines), len(draft.turns)))
        return draft and Findings(adviser, tuple(lines))

    done = with_figures((yield from relayed(reviewing(adviser, game, answer), drafted)), figures)
    drafted(done)
    verdict = verdict_of(lexicon, done)
    verdict = verdict._replace(skill=kept.skill, luck=kept.luck) if kept else verdict
    yield do(Page.say, _("{headline}. Skill {skill}, luck {luck}.").format(**verdict._asdict()))
    return Findings(adviser, tuple(lines), done, verdict, scores_of(done, everyday))


def verdict_view(page: Page, game: Played, found: Findings | None, mended: Move) -> Node:
    """`mended` corrects the verdict's typo."""
    verdict = found and found.verdict
    text = summary_of(found.adviser.lexicon, found.review, game.number) if found and found.review else ""
    title = verdict.headline if verdict else _("Reviewing…")
    copy = button(
        _("Copied") if page[_COPIED] else _("Copy summary"), cls="quiet", on_click=do(_copied, text)
    )
    return section(
        div(
            h2(title, id="headline", cls="count", tabindex=-1, data_testid="headline"),
            verdict and copy,
            cls="line spread",
        ),
        page[_COPIED] is False
        and textarea(
            id="summary", cls="field", rows=9, readonly=True, aria_label=_("Summary to copy"), value=text
        ),
        verdict and [_scores(verdict.skill, verdict.luck), verdict.caveat and p(verdict.caveat, cls="soft")],
        verdict and _lesson(game, verdict, mended),
        cls="stack tight verdict",
        data_testid="verdict",
        aria_label=_("Result"),
    )


def _copied(page: Page, text: str) -> Page:
    def done(page: Page) -> Page:
        return page.put(_COPIED, True).say(_("Copied a summary that names no word."))

    def refused(page: Page) -> Page:
        page = page.say(_("The browser would not copy. The summary is selected, to copy by hand."))
        return page.put(_COPIED, False).focus("summary", select=True)

    return copied(page, text, done, refused)


def _shown(page: Page, game: Played, turn: int | None) -> Page:
    if turn is None:
        return page.put(MOMENT, Moment())
    row = f"turn-{turn + 1}"
    return page.put(MOMENT, Moment(tuple(game.guesses), turn)).focus(row).scroll_to(row)


def _lesson(game: Played, verdict: Verdict, mended: Move) -> Node:
    turn, typo = verdict.lesson_turn, verdict.typo
    return section(
        h3(_("The lesson of this game"), cls="unseen"),
        p(verdict.lesson),
        turn is not None
        and button(
            _("Try guess {number} again").format(number=turn + 1), cls="link", on_click=do(_shown, game, turn)
        ),
        typo
        and button(_("Change it to {word}").format(word=capitals(typo[1])), cls="primary", on_click=mended),
        cls="card stack tight good" if verdict.won and not typo else "card stack tight",
        data_testid="lesson",
    )


def _scores(skill: int, luck: int) -> Node:
    return div(
        p(_("Skill"), " ", b(str(skill)), meter(skill / 100)),
        " ",
        p(_("Luck"), " ", b(str(luck)), meter(luck / 100), cls="luck"),
        " ",
        cls="scores",
    )


def turns_view(page: Page, game: Played, found: Findings) -> Child:
    legend = _(
        "Tap a row to see that moment. Skill is how good a guess was on what you knew then, out of 100. "
        "Luck is how kind its colours were: 50 is even."
    )
    rows = [_row(page, game, found, place, line) for place, line in enumerate(found.lines)]
    helper = found.verdict and div(
        p(found.verdict.helper_result),
        clue_rows(found.adviser.lexicon, found.verdict.helper),
        data_testid="helper",
    )
    return rows and section(
        h2(_("Turn by turn"), cls="unseen"),
        ol(rows, cls="turns"),
        p(legend, cls="soft"),
        helper,
        cls="stack tight reviewed",
    )


def _row(page: Page, game: Played, found: Findings, place: int, line: TurnLine) -> Node:
    is_open = page[MOMENT][:2] == (tuple(game.guesses), place)
    why = div(
        line.scores and _scores(*line.scores),
        p(line.reason),
        " ",
        not line.words and line.narrowing and p(line.narrowing, cls="soft"),
        is_open and moment_view(page, found.adviser, found.review, line),
        cls="stack tight",
    )
    grade = span(span(line.grade), " ", span(line.outcome, cls="soft"), cls="grade")
    shown = do(_shown, game, None if is_open else place)
    heading = summary(clue_chips(line.clue), " ", grade, id=f"turn-{place + 1}", on_click=shown)
    return li(
        details(heading, " ", why, open=is_open),
        key=f"{place} {line.clue.guess}",
        cls="turn",
        data_testid="turn",
        data_slip=bool(line.better),
    )
