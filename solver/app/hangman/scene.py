"""The game's picture: a robot on a gallows or a bear with balloons, and the signs over it."""

from functools import cache

from solver.app.elements import Child, Node, b, div, li, p, span, svg, tag, ul
from solver.app.hangman.lesson import MOST_STARS, Lesson
from solver.hangman.board import LIVES
from solver.hangman.round import Round
from solver.messages import _

CONFETTI = 36
WORRIED_FROM = 4
_SCATTER = 0.618
"""Its multiples spread evenly, with no pattern to see."""

circle, ellipse, g, path, rect = map(tag, ("circle", "ellipse", "g", "path", "rect"))

_LANDSCAPE = (
    circle(cls="sun", cx=182, cy=58, r=13),
    path(
        cls="cloud",
        d="M-52 66a9 9 0 0 1 8-13 12 12 0 0 1 23-2 8 8 0 0 1 4 15zM2 52a7 7 0 0 1 6-10 9 9 0 0 1 18-1 "
        "6 6 0 0 1 3 11zM218 82a9 9 0 0 1 8-13 12 12 0 0 1 23-2 8 8 0 0 1 4 15z",
    ),
    path(
        cls="far-hill",
        d="M-900 150q150-40 300-14t300-8 220-2q70-26 150 0t170-12q70-8 160 14t300 0 400 22v20H-900z",
    ),
    path(cls="grass", d="M-900 150q450-10 900-4 100-8 200 0 450-8 900 4v20H-900z"),
    path(cls="trunk", d="M-28 148v-22M226 148v-16"),
    path(
        cls="leaves",
        d="M-39 130a10 10 0 0 1-1-19 12 12 0 0 1 24 0 10 10 0 0 1-1 19z"
        "M218 135a8 8 0 0 1-1-15 9 9 0 0 1 18 0 8 8 0 0 1-1 15z",
    ),
    path(cls="flowers", d="M14 153h0M30 156h0M163 154h0M178 151h0M192 156h0M-8 155h0M250 154h0M-60 153h0"),
)
_BALLOONS = (
    ("62 54", 58, 40, "#ef5b5b"),
    ("148 55", 151, 41, "#a678e8"),
    ("80 40", 77, 26, "#ff9f43"),
    ("134 39", 136, 25, "#3f9cf0"),
    ("97 34", 96, 20, "#ffd23f"),
    ("116 38", 116, 24, "#35c07c"),
)
"""The end of each one's string, its centre and its colour, in the order that they pop."""


@cache
def _gallows(misses: int) -> Node:
    robot = g(
        path(cls="limb leg", data_drawn=misses >= 5, d="m116 96-3 22h-6"),
        path(cls="limb leg", data_drawn=misses >= 6, d="m128 96 3 22h6"),
        path(cls="limb arm left", data_drawn=misses >= 3, d="m112 73-11 6-1 12"),
        path(cls="limb arm right", data_drawn=misses >= 4, d="m132 73 11 6 1 12"),
        g(
            rect(cls="casing", x=108, y=68, width=28, height=30, rx=6),
            circle(cls="lamp", cx=122, cy=81, r=5),
            cls="limb",
            data_drawn=misses >= 2,
        ),
        g(
            path(cls="aerial", d="M122 34v8M103 54h38"),
            circle(cls="lamp", cx=122, cy=33, r=3.5),
            rect(cls="casing", x=105, y=41, width=34, height=27, rx=8),
            rect(cls="face", x=109, y=45, width=26, height=20, rx=6),
            path(cls="eyes", d="M116.5 52h0M127.5 52h0"),
            path(cls="mouth glad", d="M117 58q5 5 10 0"),
            path(cls="mouth worried", d="M118 60q4-3 8 0"),
            cls="limb",
            data_drawn=misses >= 1,
        ),
        cls="robot",
    )
    beam = path(cls="beam", d="M38 147h48M60 147V14h70M60 40l26-26")
    grain, rope = path(cls="grain", d="M60 134v-22M60 92V74M98 14h16"), path(cls="rope", d="M122 17v14")
    return g(beam, grain, rope, robot, key="gallows")


@cache
def _bear(misses: int) -> Node:
    balloons = [
        g(
            path(d=f"M116 86 {end}"),
            ellipse(cx=x, cy=y, rx=13, ry=15, fill=colour),
            path(cls="shine", d=f"M{x - 8} {y - 2}q1-6 6-8"),
            cls="balloon",
            data_drawn=place < misses,
        )
        for place, (end, x, y, colour) in enumerate(_BALLOONS)
    ]
    return g(
        balloons,
        path(cls="paws", d="m106 100 10-13M89 100l-9 8M93 114l-2 9M103 114l2 9"),
        ellipse(cls="fur", cx=98, cy=106, rx=12, ry=14),
        ellipse(cls="muzzle", cx=98, cy=109, rx=7, ry=8),
        [circle(cls="fur", cx=x, cy=y, r=r) for x, y, r in ((86, 71, 5.5), (107, 70, 5.5), (97, 82, 14))],
        ellipse(cls="muzzle", cx=97, cy=87.5, rx=7.5, ry=6),
        path(cls="eyes", d="M91 79h0M103 79h0M96.5 84.5h1"),
        path(cls="mouth glad", d="M93.5 88.5q3.5 3.5 7 0"),
        path(cls="mouth worried", d="M94 90.5q3-2.5 6 0"),
        cls="flier",
        key="bear",
    )


def _drawing(figure: Child, **props: object) -> Node:
    return svg(_LANDSCAPE, figure, viewBox="0 0 200 160", preserveAspectRatio="xMidYMax meet", **props)


def loading_scene() -> Node:
    """The landscape alone, for while Python starts."""
    return div(div(_drawing(None), cls="picture"), cls="scene", aria_hidden=True)


def scene(state: Round, picture: str, stars: int | None, *signs: Child) -> Node:
    """`stars` is None for a word that can earn none."""
    misses, won = state.misses, bool(state.answer) and state.won
    mood = "won" if won else "lost" if state.lost else "worried" if misses >= WORRIED_FROM else "calm"
    if picture == "balloons":
        figure, name = _bear(misses), _("A bear with {left} of its {lives} balloons left")
    else:
        figure, name = _gallows(misses), _("Gallows, with {misses} of {lives} parts of the figure drawn")
    name = name.format(left=LIVES - misses, misses=misses, lives=LIVES)
    whole = div(
        _drawing(figure, role="img", aria_label=name, data_testid="figure", data_picture=picture),
        stars is not None and star_marks(stars, cls="sign stars", data_testid="stars", data_stars=stars),
        p(_("Wrong"), " ", b(f"{misses} / {LIVES}", data_testid="misses"), cls="sign wrongs"),
        *signs,
        cls="picture",
        data_mood=mood,
        style={"--misses": str(misses)},
    )
    return div(whole, cls="scene")


def star_marks(stars: int, **props: object) -> Node:
    name = _("{stars} of {most} stars").format(stars=stars, most=MOST_STARS)
    marks = [span("★", data_lit=place < stars) for place in range(MOST_STARS)]
    return span(marks, role="img", aria_label=name, **props)


def team_signs(lesson: Lesson) -> Node:
    def sign(team: int, name: str) -> Node:
        points, has_turn = b(str(lesson.points[team])), team == lesson.turn
        return li(span(name), " ", points, cls="sign", data_testid="team", aria_current=has_turn or None)

    return ul(sign(0, _("Blue team")), sign(1, _("Orange team")), cls="teams", aria_label=_("Teams"))


@cache
def confetti() -> Node:
    places = [
        {"--x": f"{each / CONFETTI:.3}", "--wait": f"{each * _SCATTER % 1:.2}"} for each in range(CONFETTI)
    ]
    return div([tag("i")(style=place) for place in places], cls="confetti", aria_hidden=True)
