"""The pictures of a player's progress."""

from solver.app.elements import (
    Child,
    Node,
    a,
    b,
    div,
    h2,
    li,
    ol,
    p,
    section,
    span,
    svg,
    table,
    tag,
    tbody,
    td,
    th,
    thead,
    tr,
)
from solver.app.history.progress import Opener, Progress
from solver.app.widgets.controls import Bar, meter
from solver.app.wording import percent
from solver.language import capitals
from solver.messages import _

_LEFT, _RIGHT, _ZERO = 30, 292, 108
"""The trend's edges in its own units, of which a point of skill is one."""


def charts(found: Progress) -> Node:
    puzzles = a(
        _("Try puzzles of this kind"), cls="link-button primary", href=f"#/puzzles?habit={found.habit_value}"
    )
    habit = p(b(found.habit)), p(found.habit_note), found.habit_value and p(puzzles)
    versus = _tally(found.versus), p(found.versus_note, cls="soft")
    return div(
        bool(found.trend) and _card("habit", h2(_("Your costliest habit")), habit),
        _card("distribution", h2(_("Guesses taken")), _tally(found.distribution)),
        bool(found.trend) and _trend(found),
        bool(found.versus) and _card("versus", h2(_("You against the helper")), versus),
        _card("openers", h2(_("Your openers")), _openers(found.openers)),
        cls="progress-cards",
    )


def _card(test_id: str, *content: Child) -> Node:
    return section(content, cls="card stack tight", data_testid=test_id)


def _tally(bars: list[Bar]) -> Node:
    return ol([li(span(name), meter(share), span(figure)) for name, share, figure in bars], cls="tally")


def _trend(found: Progress) -> Node:
    legend = p(
        span(_("Skill"), cls="skill"), " ", span(_("Luck"), cls="luck"), cls="soft legend", aria_hidden=True
    )
    chart = svg(
        tag("path")(cls="rule", d="M26 8H296M26 58H296M26 108H296"),
        [tag("text")(str(points), x=21, y=_ZERO + 4 - points) for points in (100, 50, 0)],
        tag("polyline")(cls="luck", points=_line([luck for _skill, luck in found.trend])),
        tag("polyline")(cls="skill", points=_line([skill for skill, _luck in found.trend])),
        cls="trend",
        viewBox="0 0 300 116",
        role="img",
        aria_label=_("Skill and luck over time, from 0 to 100"),
        aria_describedby="trend-note",
    )
    return _card(
        "trend",
        div(h2(_("Skill and luck")), legend, cls="line spread"),
        chart,
        p(list(map(span, found.period)), cls="soft line spread"),
        p(found.trend_note, id="trend-note", cls="soft"),
    )


def _line(values: list[float]) -> str:
    """One value is drawn as a level line."""
    values = values * 2 if len(values) == 1 else values
    step = (_RIGHT - _LEFT) / max(1, len(values) - 1)
    return " ".join(f"{_LEFT + place * step:.1f},{_ZERO - value:.1f}" for place, value in enumerate(values))


def _openers(openers: list[Opener]) -> Node:
    heads = [th(name, scope="col") for name in (_("Word"), _("Games"), _("Guesses"), _("Won"))]
    rows = [
        tr(
            th(capitals(word), scope="row", cls="word"),
            td(f"{games:,}"),
            td(f"{guesses:.2f}"),
            td(percent(won)),
        )
        for word, games, guesses, won in openers
    ]
    return table(thead(tr(heads)), tbody(rows))
