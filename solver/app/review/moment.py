"""One moment of a reviewed game: the words left, how the helper goes on, and any other guess to try."""

from typing import NamedTuple

from solver.app.advice.grades import STRONG, grade
from solver.app.advice.names import count_of, likeliest_named, named, some_named
from solver.app.board.tiles import chips
from solver.app.elements import Child, Node, b, button, div, h3, li, ol, p, span, ul
from solver.app.jobs import Task
from solver.app.page import Page, putting
from solver.app.review import typos
from solver.app.review.evidence import Split
from solver.app.review.verdicts import AnyReview, TurnLine
from solver.app.storage.slots import Format, Passing, Place
from solver.app.widgets.controls import show_more, word_field
from solver.app.widgets.fields import labelled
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
from solver.words.lexicon import Lexicon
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
        refusal = _("Hard mode would refuse {guess}. {reason}")
        raise InputError(refusal.format(guess=capitals(word), reason=faults[0]))
    skill, before = (yield from rate(adviser, game, word)).skill, line.scores[0] if line.scores else 0
    if word == line.clue.guess:
        return Attempt(before >= STRONG, _("That is what you played."))
    if skill > before:
        remark = _("That is better than {guess}, which had {skill}.")
    else:
        remark = _("That is no better than {guess}, which had {skill}.")
    remark = remark.format(guess=capitals(line.clue.guess), skill=before) if line.scores else ""
    rating = _("{grade}: {word} has a skill of {skill}.")
    rating = rating.format(grade=grade(skill), word=capitals(word), skill=skill)
    return Attempt(skill >= STRONG, f"{rating} {remark}".strip())


def moment_view(page: Page, adviser: Adviser, found: AnyReview | None, line: TurnLine) -> Child:
    """`found` is the whole review, once it has ended."""
    moment, lexicon, rules = page[MOMENT], adviser.lexicon, line.known.rules
    is_typed = not unfinished(moment.text, rules.length, rules.language)
    job = page.result(attempt, adviser, line, moment.text) if is_typed else None
    tried = job.value if job else None
    rating = (job and job.error) or (tried and tried.text)
    count = count_of(lexicon, line.words)
    fitted = ngettext("{count:,} word fitted: {words}.", "{count:,} words fitted: {words}.", count)
    onward = page.result(from_here, adviser, found, moment.turn).value if isinstance(found, Review) else None
    guesses = line.clue.guess, line.better, tried and rules.language.fold(moment.text).strip()
    field = word_field(
        "retry-word", moment.text, placeholder=_("Type any word"), maxlength=100, on_input=_typed
    )
    legend = _(
        "The colours that each guess could get, and the likely words left. Tap one for its next guess."
    )
    return [
        bool(line.words and not line.known.fresh)
        and p(
            fitted.format(count=count, words=likeliest_named(lexicon, line.words, _WORDS_NAMED)), cls="soft"
        ),
        onward
        and div(
            h3(_("The helper, from here"), cls="eyebrow"), clue_rows(lexicon, onward), data_testid="from-here"
        ),
        labelled(_("Your new guess"), field),
        div(
            rating
            and p(rating, cls="card good" if tried and tried.is_good else "note", data_testid="retry-rating"),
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
            p(legend, cls="soft"),
            [_groups(page, adviser, line, word) for word in dict.fromkeys(guesses) if isinstance(word, str)],
        ],
    ]


def _typed(page: Page, text: str) -> Page:
    return page.update(MOMENT, text=text).reveal("retry-rating")


def _splitting(adviser: Adviser, words: list[str], guess: str) -> Task[Split]:
    groups = split(adviser.lexicon, guess, (yield from encode(words)))
    largest = sorted(likely_groups(adviser.lexicon, words, groups), key=lambda group: -len(group.words))
    return Split(named(adviser.lexicon, guess), largest)


def _following(adviser: Adviser, line: TurnLine, clue: Clue) -> Task[str]:
    advice = yield from quietly(adviser.advise(line.known.then(clue), most=1))
    if not advice:
        return _("No turn is left")
    return _("Then {word}").format(word=named(adviser.lexicon, advice[0].word))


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

    more = putting(_OPENED, opened._replace(most=opened.most + 2 * _GROUPS_AT_ONCE))
    return div(
        p(b(found.name, cls="word"), " ", span(found.caption, cls="soft")),
        ul(list(map(item, found.groups[: opened.most])), cls="moment-groups"),
        show_more(len(found.groups) - opened.most, more, "link"),
        data_testid="split",
    )


def clue_rows(lexicon: Lexicon, clues: Clues) -> Node:
    """For the helper's own guesses."""
    return ol([li(clue_chips(Clue(named(lexicon, guess), marks))) for guess, marks in clues], cls="clue-rows")


def clue_chips(clue: Clue) -> Node:
    """A guess on several boards has no one colouring."""
    if clue.marks:
        return chips(*clue)
    word = capitals(clue.guess)
    return span([span(letter, cls="chip") for letter in word], cls="chips", role="img", aria_label=word)
