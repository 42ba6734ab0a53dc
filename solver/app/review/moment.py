"""One moment of a reviewed game: the words left, the better guess, how the helper goes on, and any other
try."""

from typing import NamedTuple

from solver.app.advice.grades import STRONG, grade
from solver.app.advice.names import named, some_named
from solver.app.board.tiles import chips
from solver.app.elements import LETTERS, Child, Node, b, button, div, h3, input_, label, li, ol, p, span, ul
from solver.app.jobs import Task
from solver.app.page import Page, putting
from solver.app.review import typos
from solver.app.review.evidence import Split
from solver.app.review.verdicts import AnyReview, TurnLine
from solver.app.storage.slots import Format, Passing, Place
from solver.errors import InputError
from solver.messages import _, ngettext
from solver.wordle.adviser import Adviser
from solver.wordle.comparison import likely_groups
from solver.wordle.explain import hard_mode_faults
from solver.wordle.groups import Group, split
from solver.wordle.index import encode
from solver.wordle.review import Review, from_here
from solver.wordle.rules import Clue, Clues, parse_word, unfinished, wrong_start
from solver.wordle.skill import rate
from solver.words.language import capitals
from solver.work import quietly

_WORDS_NAMED, _GROUPS_AT_ONCE, _WORDS_IN_A_GROUP = 8, 8, 8


class Moment(NamedTuple):
    guesses: tuple[str, ...] = ()
    """Of the game that it belongs to."""
    turn: int = 0
    text: str = ""
    """The word that is being tried."""
    is_revealed: bool = False
    """Whether "Why?" is open."""


class _Opened(NamedTuple):
    moment: Moment = Moment()
    groups: frozenset[Clue] = frozenset()
    most: int = _GROUPS_AT_ONCE


MOMENT = Format("review-retry", Moment, Moment(), Place.TAB)
_OPENED = Passing(_Opened())


class Attempt(NamedTuple):
    is_good: bool
    text: str


def attempt(adviser: Adviser, line: TurnLine, text: str) -> Task[Attempt]:
    """Raises InputError for a guess that the game would not have taken."""
    game, rules = line.known, line.known.rules
    word = parse_word(text, rules.length, rules.language)
    if rules.told(word) != rules:
        raise InputError(wrong_start(word, rules))
    if query := typos.query(adviser.lexicon, word):
        raise InputError(query)
    if rules.hard and (faults := hard_mode_faults(word, game.clues)):
        raise InputError(
            _("Hard mode would refuse {guess}. {reason}").format(guess=capitals(word), reason=faults[0])
        )
    skill, before = (yield from rate(adviser, game, word)).skill, line.scores[0] if line.scores else 0
    if word == line.clue.guess:
        return Attempt(before >= STRONG, _("That is what you played."))
    remark = (
        _("That is better than {guess}, which had {skill}.")
        if skill > before
        else _("That is no better than {guess}, which had {skill}.")
    )
    rating = _("{grade}: {word} has a skill of {skill}.").format(
        grade=grade(skill), word=capitals(word), skill=skill
    )
    remark = remark.format(guess=capitals(line.clue.guess), skill=before) if line.scores else ""
    return Attempt(skill >= STRONG, f"{rating} {remark}".strip())


def moment_view(page: Page, adviser: Adviser, found: AnyReview | None, line: TurnLine) -> Child:
    """`found` is the whole review, once it has ended."""
    moment, lexicon, rules = page[MOMENT], adviser.lexicon, line.known.rules
    tried = (
        None
        if unfinished(moment.text, rules.length, rules.language)
        else page.result(attempt, adviser, line, moment.text)
    )
    rating = (tried.error or (tried.value.text if tried.value else "")) if tried else ""
    count = lexicon.counted(line.words) or len(line.words)
    fitted = ngettext("{count:,} word fitted: {words}.", "{count:,} words fitted: {words}.", count)
    onward = page.result(from_here, adviser, found, moment.turn).value if isinstance(found, Review) else None
    guesses = [
        line.clue.guess,
        line.better,
        tried and tried.value and rules.language.fold(moment.text).strip(),
    ]
    field = input_(
        id="retry-word",
        cls="field word",
        placeholder=_("Type any word"),
        maxlength=100,
        value=moment.text,
        on_input=lambda page, text: page.update(MOMENT, text=text).reveal("retry-rating"),
        **LETTERS,
    )
    return [
        bool(line.words and not line.known.fresh)
        and p(fitted.format(count=count, words=_likeliest(adviser, line.words)), cls="soft"),
        onward
        and div(
            h3(_("The helper, from here"), cls="eyebrow"),
            clue_rows(named_clues(adviser, onward)),
            data_testid="from-here",
        ),
        label(_("Your new guess"), field, cls="labelled"),
        div(
            rating
            and p(
                rating,
                cls="card good" if tried and tried.value and tried.value.is_good else "note",
                data_testid="retry-rating",
            ),
            id="retry-rating",
            role="status",
        ),
        bool(line.words[1:])
        and button(
            _("Why?"),
            cls="opens quiet",
            aria_expanded=moment.is_revealed,
            on_click=putting(MOMENT, moment._replace(is_revealed=not moment.is_revealed)),
        ),
        moment.is_revealed
        and bool(line.words[1:])
        and [
            p(
                _(
                    "The colours that each guess could get, and the likely words left. Tap one for its "
                    "next guess."
                ),
                cls="soft",
            ),
            [_groups(page, adviser, line, word) for word in dict.fromkeys(guesses) if isinstance(word, str)],
        ],
    ]


def _likeliest(adviser: Adviser, words: list[str]) -> str:
    counted = [word for word in words if word not in adviser.lexicon.newer]
    return some_named(adviser.lexicon, counted or words, _WORDS_NAMED)


def _splitting(adviser: Adviser, words: list[str], guess: str) -> Task[Split]:
    groups = split(adviser.lexicon, guess, (yield from encode(words)))
    largest = sorted(likely_groups(adviser.lexicon, words, groups), key=lambda group: -len(group.words))
    return Split(named(adviser.lexicon, guess), largest)


def _following(adviser: Adviser, line: TurnLine, clue: Clue) -> Task[str]:
    advice = yield from quietly(adviser.advise(line.known.then(clue), most=1))
    return (
        _("Then {word}").format(word=named(adviser.lexicon, advice[0].word))
        if advice
        else _("No turn is left")
    )


def _groups(page: Page, adviser: Adviser, line: TurnLine, guess: str) -> Child:
    if not (found := page.result(_splitting, adviser, line.words, guess, eager=True).value):
        return None
    moment = page[MOMENT]._replace(text="")
    opened = page[_OPENED] if page[_OPENED].moment == moment else _Opened(moment)

    def item(group: Group) -> Node:
        clue = Clue(guess, group.marks)
        is_open = clue in opened.groups
        then = is_open and (
            _("You win") if clue.solved else page.result(_following, adviser, line, clue).value
        )
        return li(
            button(
                chips("", group.marks, cls="chips small"),
                span(some_named(adviser.lexicon, group.words, _WORDS_IN_A_GROUP)),
                then and b(then),
                aria_expanded=is_open,
                on_click=putting(_OPENED, opened._replace(groups=opened.groups ^ {clue})),
            ),
            data_testid="group",
        )

    hidden = len(found.groups) - opened.most
    more = putting(_OPENED, opened._replace(most=opened.most + 2 * _GROUPS_AT_ONCE))
    return div(
        p(b(found.name, cls="word"), " ", span(found.caption, cls="soft")),
        ul(list(map(item, found.groups[: opened.most])), cls="moment-groups"),
        hidden > 0
        and button(_("Show more ({count:,} left)").format(count=hidden), cls="link", on_click=more),
        data_testid="split",
    )


def named_clues(adviser: Adviser, clues: Clues) -> Clues:
    return tuple(Clue(named(adviser.lexicon, guess), marks) for guess, marks in clues)


def clue_rows(clues: Clues) -> Node:
    return ol([li(clue_chips(clue)) for clue in clues], cls="clue-rows")


def clue_chips(clue: Clue) -> Node:
    """A guess on several boards has no one colouring."""
    if clue.marks:
        return chips(*clue)
    word = capitals(clue.guess)
    return span([span(letter, cls="chip") for letter in word], cls="chips", role="img", aria_label=word)
