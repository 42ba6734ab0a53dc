"""Runs a game's review, and shows it as it comes: the result, then a line for each turn."""

from typing import NamedTuple

from solver.app.advice.names import named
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
    tag,
    textarea,
)
from solver.app.frame import is_high_contrast
from solver.app.history import log
from solver.app.history.past import used_words
from solver.app.history.progress import scores_of
from solver.app.history.records import Played, Scores
from solver.app.jobs import Job, Task
from solver.app.page import Move, Page, do
from solver.app.review.evidence import Split
from solver.app.review.retrying import clue_chips, clue_rows, retry_button
from solver.app.review.verdicts import (
    AnyReview,
    TurnLine,
    Verdict,
    plain_clues,
    reviewing,
    turn_line,
    verdict_of,
)
from solver.app.storage.slots import Passing, Until
from solver.app.widgets.controls import meter
from solver.app.widgets.files import copied
from solver.messages import _
from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.rules import GREEN
from solver.words.language import capitals
from solver.words.lexicon import Lexicon
from solver.work import relayed

_NAMED_WORDS, _MOST_BLOCKS = 16, 40
"""Up to so many words, a split names them. Beyond that it is a bar, with at most so many blocks."""
_LABELLED = 0.07
"""A block with less of the words is too narrow for its number."""
_COPIED = Passing[bool | None](None, Until.NEXT_MOVE)
"""False if the browser refused."""


class Findings(NamedTuple):
    adviser: Adviser
    lines: tuple[TurnLine, ...]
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
    choices = not page.settings.any_words, words, is_high_contrast(page)
    return page.result(_finding, page, game.game, game.answer, *choices), past.done


def _finding(
    page: Page, game: Game, answer: str | None, everyday: bool, past: frozenset[str], _contrast: bool
) -> Task[Findings]:
    """Its sentences name colours, so another contrast is another job."""
    adviser = preferred((yield from loading(page, game.rules.length, game.rules.word_set)), everyday, past)
    lines: list[TurnLine] = []

    def drafted(draft: AnyReview | None) -> Findings | None:
        if draft:
            lines.extend(
                turn_line(adviser.lexicon, draft, place) for place in range(len(lines), len(draft.turns))
            )
        return draft and Findings(adviser, tuple(lines))

    done = yield from relayed(reviewing(adviser, game, answer), drafted)
    yield drafted(done)
    verdict = verdict_of(adviser.lexicon, done)
    result = _("{headline}. Skill {skill}, luck {luck}.").format(**verdict._asdict())
    yield do(Page.say, result)
    return Findings(adviser, tuple(lines), verdict, scores_of(done))


def verdict_view(page: Page, game: Game, verdict: Verdict | None, mended: Move) -> Node:
    """`mended` corrects the verdict's typo."""
    headline = verdict.headline if verdict else _("Reviewing…")
    copy = _("Copied") if page[_COPIED] else _("Copy summary")
    helper = verdict and div(
        h3(_("The helper"), cls="eyebrow"),
        clue_rows(verdict.helper),
        p(verdict.helper_result, cls="unseen" if verdict.helper_won else "soft"),
        data_testid="helper",
    )
    return section(
        div(
            h2(headline, id="headline", cls="count", tabindex=-1, data_testid="headline"),
            verdict and button(copy, cls="quiet", on_click=do(_copied, verdict.summary)),
            cls="line spread",
        ),
        verdict
        and page[_COPIED] is False
        and textarea(
            id="summary",
            cls="field",
            rows=9,
            readonly=True,
            aria_label=_("Summary to copy"),
            value=verdict.summary,
        ),
        verdict and [_scores(verdict.skill, verdict.luck), verdict.caveat and p(verdict.caveat, cls="soft")],
        div(div(h3(_("You"), cls="eyebrow"), clue_rows(plain_clues(game))), helper, cls="side-by-side"),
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


def _lesson(game: Game, verdict: Verdict, mended: Move) -> Node:
    turn, typo, again = verdict.lesson_turn, verdict.typo, _("Try guess {number} again")
    return section(
        h3(_("The lesson of this game"), cls="unseen"),
        p(verdict.lesson),
        turn is not None
        and retry_button(again.format(number=turn + 1), game.guesses, turn, "retry-lesson", "primary"),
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


def turns_view(game: Game, found: Findings) -> Child:
    legend = _(
        "Skill is how good a guess was on what you knew then, out of 100. "
        "Luck is how kind its colours were: 50 is even."
    )
    cards = [_card(game, found.adviser.lexicon, place, line) for place, line in enumerate(found.lines)]
    return cards and section(
        h2(_("Turn by turn")), ol(cards, cls="stack tight"), p(legend, cls="soft"), cls="stack tight"
    )


def _card(game: Game, lexicon: Lexicon, place: int, line: TurnLine) -> Node:
    legend = _(
        "Each box holds words that get the same colours, so you would still have to choose among them."
    )
    splits = [_split(lexicon, split) for split in line.splits]
    why = div(
        line.scores and _scores(*line.scores),
        p(line.reason),
        " ",
        splits and [div(splits, cls="splits"), p(legend, cls="soft")],
        line.narrowing and p(line.narrowing, cls="soft"),
        cls="stack tight",
    )
    grade = span(span(line.grade), " ", span(line.outcome, cls="soft"), cls="grade")
    return li(
        details(summary(clue_chips(line.clue), " ", grade), " ", why),
        line.better
        and retry_button(_("Try this turn again"), game.guesses, place, f"retry-{place + 1}", "quiet"),
        key=f"{place} {line.clue.guess}",
        cls="card turn",
        data_testid="turn",
        data_slip=bool(line.better),
    )


def _split(lexicon: Lexicon, split: Split) -> Node:
    groups = sorted(split.groups, key=lambda group: -len(group.words))
    sizes = [len(group.words) for group in groups]
    if (total := sum(sizes)) <= _NAMED_WORDS:
        texts = [" ".join(named(lexicon, word) for word in group.words) for group in groups]
        kind, spoken = "named-groups", "; ".join(texts)
    else:
        texts = [str(size) if size >= _LABELLED * total else "" for size in sizes[:_MOST_BLOCKS]]
        largest = _("The largest groups have {sizes} words")
        kind, spoken = "group-bar", largest.format(sizes=", ".join(map(str, sizes[:5])))
    blocks = [
        span(text, style={"--size": len(group.words)}, data_wins=set(group.marks) == {GREEN})
        for text, group in zip(texts, groups, strict=False)
    ]
    if rest := sum(sizes[_MOST_BLOCKS:]):
        blocks.append(span(style={"--size": rest}, data_rest=True))
    return tag("figure")(
        tag("figcaption")(b(split.name, cls="word"), " ", span(split.caption, cls="soft")),
        div(blocks, cls=kind, role="img", aria_label=spoken),
        data_testid="split",
    )
