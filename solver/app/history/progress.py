"""What the remembered games add up to, as a headline and charts."""

from collections import Counter
from collections.abc import Generator, Sequence

from solver.app.elements import Child, Node, a, b, div, h2, p, span, svg, tag, td, th, tr
from solver.app.history.records import Played, Scores
from solver.app.review.habits import TEACHINGS
from solver.app.widgets.controls import Bar, bars, card
from solver.app.wording import percent, written_date
from solver.messages import _, ngettext, numeral
from solver.wordle.rules import CLASSIC
from solver.words.language import capitals

_POINTS, _OPENERS = 24, 5
"""The most points on the chart of skill and luck, and the most openers listed."""
_RECENT, _HABITUAL = 30, 3
"""A habit is named from so many games among the last."""
_LEFT, _RIGHT, _ZERO = 30, 292, 108
"""That chart's edges in its own units, of which a point of skill is one."""
_BY_VALUE = {habit.value: teaching for habit, teaching in TEACHINGS.items()}


def progress(games: Sequence[Played]) -> Generator[None, None, tuple[str, Child]]:
    """Of at least one game, newest first. One that was finished elsewhere is neither won nor lost."""
    results = Counter[int]()
    by_opener: dict[str, list[tuple[int, bool]]] = {}
    reviewed: list[tuple[Played, Scores]] = []
    pairs = Counter[tuple[int, int]]()
    for count, game in enumerate(reversed(games)):
        if count % 250 == 0:
            yield
        if game.scores:
            reviewed.append((game, game.scores))
        if not game.whole:
            continue
        won, lost_as = game.won, game.rules.turns + 1
        taken = len(game.clues) if won else lost_as
        results[taken if won else 0] += 1
        if game.has_words:
            by_opener.setdefault(game.clues[0].guess, []).append((taken, won))
        if game.scores and (game.won or game.answer):
            pairs[taken, game.scores.helper or lost_as] += 1
    yield
    recent = [scores for _game, scores in reviewed[-_RECENT:]]
    cards = (
        _distribution(results),
        _habit(recent),
        _trend(reviewed),
        _versus(pairs),
        bool(by_opener) and _openers(by_opener),
    )
    are_alike = len({game.rules.boards for game in games}) == 1
    return _headline(results, len(games), are_alike), cards


def _headline(results: Counter[int], played: int, are_alike: bool) -> str:
    """An average of Wordles and Quordles would mean nothing."""
    total, wins = results.total(), results.total() - results[0]
    parts = [ngettext("{count:,} game", "{count:,} games", played).format(count=played)]
    if total:
        won = _("{share} won") if total == played else _("won {wins:,} of {total:,}")
        parts.append(won.format(share=percent(wins / total), wins=wins, total=total))
    if wins and are_alike:
        mean = sum(turns * games for turns, games in results.items()) / wins
        parts.append(_("{mean:.2f} guesses a win").format(mean=mean))
    if total < played:
        parts.append(_("{count:,} finished elsewhere").format(count=played - total))
    return " · ".join(parts)


def _tally(counts: Sequence[tuple[str, int]], whole: int) -> Node:
    return bars(Bar(name, count / whole, numeral(count)) for name, count in counts)


def _distribution(results: Counter[int]) -> Node:
    counts = [
        (str(row or _("Lost")), results[row]) for row in [*range(1, max([CLASSIC.turns, *results]) + 1), 0]
    ]
    tally = _tally(counts, max(results.values(), default=1))
    return card(h2(_("Guesses taken")), tally, data_testid="distribution")


def _trend(reviewed: list[tuple[Played, Scores]]) -> Child:
    """Mean skill and luck over equal runs of the games, oldest first."""
    if not (scores := [each for _game, each in reviewed]):
        return None
    points = min(_POINTS, len(scores))
    runs = [scores[len(scores) * n // points : len(scores) * (n + 1) // points] for n in range(points)]
    skill, luck = _means(scores)
    note = _("Skill {skill:.0f} and luck {luck:.0f} on average.").format(skill=skill, luck=luck)
    if (half := len(scores) // 2) >= 5:
        change = _("Skill was {early:.0f} in the first half of these games, and {late:.0f} in the second.")
        note += " " + change.format(early=_means(scores[:half])[0], late=_means(scores[half:])[0])
    means = list(map(_means, runs))
    legend = p(
        span(_("Skill"), cls="skill"), " ", span(_("Luck"), cls="luck"), cls="soft legend", aria_hidden=True
    )
    chart = svg(
        tag("path")(cls="rule", d="M26 8H296M26 58H296M26 108H296"),
        [tag("text")(str(points), x=21, y=_ZERO + 4 - points) for points in (100, 50, 0)],
        tag("polyline")(cls="luck", points=_line([luck for _skill, luck in means])),
        tag("polyline")(cls="skill", points=_line([skill for skill, _luck in means])),
        cls="trend",
        viewBox="0 0 300 116",
        role="img",
        aria_label=_("Skill and luck over time, from 0 to 100"),
        aria_describedby="trend-note",
    )
    period = p([span(written_date(reviewed[end][0].played_on)) for end in (0, -1)], cls="soft line spread")
    title = div(h2(_("Skill and luck")), legend, cls="line spread")
    return card(title, chart, period, p(note, id="trend-note", cls="soft"), data_testid="trend")


def _line(values: list[float]) -> str:
    """One value is drawn as a level line."""
    values = values * 2 if len(values) == 1 else values
    step = (_RIGHT - _LEFT) / max(1, len(values) - 1)
    return " ".join(f"{_LEFT + place * step:.1f},{_ZERO - value:.1f}" for place, value in enumerate(values))


def _means(scores: list[Scores]) -> tuple[float, float]:
    return sum(each.skill for each in scores) / len(scores), sum(each.luck for each in scores) / len(scores)


def _versus(pairs: Counter[tuple[int, int]]) -> Child:
    if not (total := pairs.total()):
        return None
    ours, theirs = (sum(pair[side] * games for pair, games in pairs.items()) / total for side in (0, 1))
    ahead = sum(games for (player, helper), games in pairs.items() if player < helper)
    level = sum(games for (player, helper), games in pairs.items() if player == helper)
    outcomes = (_("Ahead"), ahead), (_("Level"), level), (_("Behind"), total - ahead - level)
    if total > 1:
        taken = _("On the same {count:,} answers you took {ours:.2f} guesses, and the helper {theirs:.2f}.")
    else:
        taken = ngettext(
            "On the same answer you took {ours:.0f} guess, and the helper {theirs:.0f}.",
            "On the same answer you took {ours:.0f} guesses, and the helper {theirs:.0f}.",
            int(ours),
        )
    loss = _("A loss counts as one more than the turns allowed.")
    note = p(taken.format(count=total, ours=ours, theirs=theirs), " ", loss, cls="soft")
    return card(h2(_("You against the helper")), _tally(outcomes, total), note, data_testid="versus")


def _openers(by_opener: dict[str, list[tuple[int, bool]]]) -> Node:
    heads, rows = [th(name, scope="col") for name in (_("Word"), _("Games"), _("Guesses"), _("Won"))], []
    for word, games in sorted(by_opener.items(), key=lambda item: -len(item[1]))[:_OPENERS]:
        guesses, won = (sum(column) / len(games) for column in zip(*games, strict=True))
        figures = numeral(len(games)), numeral(guesses, ".2f"), percent(won)
        rows.append(tr(th(capitals(word), scope="row", cls="word"), list(map(td, figures))))
    return card(
        h2(_("Your openers")),
        tag("table")(tag("thead")(tr(heads)), tag("tbody")(rows)),
        data_testid="openers",
    )


def _habit(recent: list[Scores]) -> Child:
    """Of the last few games, so that a habit that has been mended drops out."""
    lost, seen, title = Counter[str](), Counter[str](), h2(_("Your costliest habit"))
    for each in recent:
        seen.update({slip.habit for slip in each.slips})
        for slip in each.slips:
            lost[slip.habit] += slip.points
    habits = [
        habit for habit, _points in lost.most_common() if seen[habit] >= _HABITUAL and habit in _BY_VALUE
    ]
    if not habits:
        praise = p(b(_("None to speak of"))), p(_("No kind of slip keeps coming back."))
        return len(recent) > _HABITUAL and card(title, praise, data_testid="habit")
    habit, teaching = habits[0], _BY_VALUE[habits[0]]
    deed = _(teaching.in_games).format(games=seen[habit], count=len(recent))
    puzzles = a(_("Try puzzles of this kind"), cls="link-button primary", href=f"#/puzzles?habit={habit}")
    return card(title, p(b(_(teaching.name))), p(teaching.advised(deed)), p(puzzles), data_testid="habit")
