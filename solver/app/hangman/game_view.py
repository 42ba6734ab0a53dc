"""The game itself: its heading, picture, word and keys, or a lesson's results."""

from itertools import groupby
from unicodedata import bidirectional

from solver.app.elements import (
    Child,
    Node,
    b,
    button,
    dd,
    div,
    dl,
    dt,
    h1,
    h2,
    li,
    ol,
    p,
    section,
    span,
    svg,
)
from solver.app.hangman import commentary, moves
from solver.app.hangman.controls import TELLER
from solver.app.hangman.dealing import chosen, in_play
from solver.app.hangman.lesson import MOST_STARS, Lesson, Word, stars_left
from solver.app.hangman.list_store import level_name
from solver.app.hangman.player import Player, is_pupil
from solver.app.hangman.saves import Game
from solver.app.hangman.scene import confetti, path, scene, star_marks, team_signs
from solver.app.hangman.sharing import SECRET
from solver.app.hangman.wording import category_name, spelled
from solver.app.jobs import Job
from solver.app.page import MESSAGE, Page, do
from solver.app.widgets.controls import unfolded, working
from solver.app.widgets.fields import labelled, text_field
from solver.hangman.bank import UNCATEGORIZED
from solver.hangman.letters import BLANK, SEPARATORS, tidy, upper
from solver.hangman.round import Round
from solver.messages import _, ngettext

_SPEAKER = "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12"


def picture_of(page: Page, player: Player) -> str:
    return player.look.picture or ("balloons" if is_pupil(page) else "gallows")


def game_view(page: Page, player: Player, title: str, is_secret: bool, dealing: Job[Player] | None) -> Node:
    """`is_secret` says that a link has brought one word alone."""
    game, lesson = player.game, player.lesson(in_play(page, player))
    head = _head(player, lesson, title)
    if not game and lesson.finished:
        results = div(_results(page, player, lesson), cls="lesson-end", key="results")
        return div(head, results, id="game", cls="game", data_finished=True)
    state = game.round if game else Round("")
    topics = button(_("Topics ↓"), cls="sign choose", on_click=_to_choices)
    signs = (
        team_signs(lesson) if player.look.teams else not is_pupil(page) and topics,
        bool(game and state.won and page[moves.JUST_ENDED] == game) and confetti(),
    )
    remarks = div(
        working(dealing, _("Choosing a word…")) or working(page.started("hint"), _("Finding a hint…")),
        _ending(page, player, game, is_secret) if game and state.over else _remarks(page, player, dealing),
        cls="remarks",
    )
    return div(
        head,
        scene(state, picture_of(page, player), moves.stars_of(player, game) if game else MOST_STARS, *signs),
        div(_word(state), remarks, cls="word-side"),
        _keys(game, has_hints=not is_secret),
        id="game",
        cls="game",
    )


def _to_choices(page: Page) -> Page:
    return page.focus("bank-choice", scroll=False).reveal("choices")


def _to_tips(page: Page) -> Page:
    return unfolded(page, "tips").focus("tips", scroll=False).reveal("checklist")


def _head(player: Player, lesson: Lesson, title: str) -> Node:
    """A lesson counts its own stars, as its results do."""
    game = player.game
    is_named = game and game.category.lower() not in (UNCATEGORIZED, SECRET.lower(), title.lower())
    progress = commentary.progress_line(lesson, game.round) if game and lesson.word_of(game.round) else ""
    tallies = (
        (_("Stars"), "total-stars", lesson.stars if lesson.words else player.score.stars),
        (_("Streak"), "streak", player.streak or 0),
        (_("Best"), "best-streak", player.best_streak),
    )
    return div(
        div(
            h1(title or _("Hangman"), cls=None if title else "unseen", data_testid="headline"),
            p(
                span(category_name(game.category), data_testid="category") if game and is_named else None,
                progress and span(progress, data_testid="word-number"),
            ),
            cls="game-title",
        ),
        dl([div(dt(name), dd(str(count), data_testid=id)) for name, id, count in tallies], cls="tallies"),
        cls="game-head",
    )


def _word(state: Round) -> Node:
    """A word gets one line and a phrase about two. Missed letters are revealed by turns, from 0 to 1."""
    shown, answer = state.shown, tidy(state.answer, state.letters)
    missed = [place for place, char in enumerate(shown) if char == BLANK] if state.lost else []
    turns = {place: f"{count / len(missed):.3}" for count, place in enumerate(missed, 1)}

    def slot(place: int) -> Node:
        char = answer[place] if place in turns else shown[place]
        if place in turns:
            return span(upper(char, state.letters), data_slot="missed", style={"--turn": turns[place]})
        kind = "blank" if char == BLANK else "mark" if char in SEPARATORS else "found"
        return span(upper(char, state.letters), data_slot=kind)

    runs = groupby(range(len(shown)), lambda place: shown[place] == " ")
    name = _("The word: {word}").format(word=state.answer if state.over else spelled(shown))
    return p(
        [span([slot(place) for place in places]) for is_gap, places in runs if not is_gap],
        id="word",
        cls="secret",
        dir="rtl" if bidirectional(state.letters[0]) in ("R", "AL") else None,
        role="img",
        tabindex=-1,
        aria_label=name if answer else _("No word yet"),
        data_testid="word",
        style={"--across": str(max([len(answer) * 3 // 5 + 1, *map(len, answer.split())]))},
    )


def _remarks(page: Page, player: Player, dealing: Job[Player] | None) -> Child:
    game, text = player.game, "" if page[TELLER] else page[MESSAGE]
    text = text or (dealing.error if dealing else "") or ""
    if game and not text:
        text = commentary.status_line(player, game)
        if game.choices != chosen(page, player):
            text = f"{text} {_('Finish this word first.')} {_(commentary.LATER)}"
    tips = button(_("More tips"), cls="quiet", data_testid="more-tips", on_click=_to_tips)
    clue = commentary.clue_line(game) if game and game.clue_shown else ""
    has_tip = bool(game and commentary.has_tip(game))
    return [
        clue and p(clue, cls="clue", tabindex=0, data_testid="clue"),
        div(text and p(text, data_testid="message"), has_tip and tips, cls="remark"),
    ]


def _ending(page: Page, player: Player, game: Game, is_secret: bool) -> Node:
    lesson, meaning, aloud = player.lesson(game.choices), moves.meaning_of(page, game), _("Read it aloud")
    reader = page.browser.has_voice(game.language) and button(
        svg(path(d=_SPEAKER), viewBox="0 0 24 24", aria_hidden=True),
        cls="icon",
        aria_label=aloud,
        title=aloud,
        data_testid="read-aloud",
        on_click=lambda page: page.then(
            lambda browser: browser.read_aloud(f"{game.answer}. {meaning}", game.language)
        ),
    )
    if is_secret:
        onward = button(_("Play more"), id="onward", cls="primary", on_click=moves.left_link)
    else:
        in_lesson = _("See results") if lesson.finished else _("Next word")
        text = in_lesson if lesson.word_of(game.round) else _("Play Again")
        onward = button(text, id="onward", cls="primary", data_testid="again", on_click=moves.went_on)
    return div(
        h2(commentary.result_line(game.round, moves.stars_of(player, game))),
        meaning and p(meaning, lang=game.language, tabindex=0, data_testid="meaning"),
        reader,
        onward,
        cls="card ending",
        key="ending",
        data_testid="ending",
        data_won=game.round.won,
        on_animation_end=lambda page: page.focus("onward"),
    )


def _keys(game: Game | None, has_hints: bool) -> Node:
    """Used keys are not `disabled`, which would throw the focus away."""
    state = game.round if game else Round("")
    word, is_over, hinted = state.word, state.over, game.open_hint if game else ""
    uses = {"right": _("{letter}, right"), "wrong": _("{letter}, wrong")}

    def key(letter: str) -> Node:
        used = ("right" if letter in word else "wrong") if letter in state.tried else None
        return button(
            upper(letter, state.letters),
            data_key=letter,
            data_used=used,
            data_hinted=letter == hinted,
            aria_label=used and uses[used].format(letter=upper(letter, state.letters)),
            aria_disabled=bool(used or is_over) or None,
            on_click=do(moves.guessed, letter),
        )

    can_hint = game and not is_over and (hinted or stars_left(state, game.hints))
    hint = button(
        _("Hint"),
        data_key="hint",
        title=_("A hint costs a star"),
        aria_disabled=not can_hint or None,
        on_click=moves.hint_asked,
    )
    clue = button(_("Clue"), data_key="clue", aria_disabled=is_over or None, on_click=moves.clue_asked)
    aids = has_hints and hint, bool(game and game.clue) and clue
    letters = [key(letter) for letter in _in_order(state.letters)]
    return div(letters, aids, cls="keys", role="group", aria_label=_("Letters"))


def _in_order(letters: str) -> list[str]:
    """Spanish has Ñ after N."""
    return sorted(letters, key=lambda each: letters.index("n") + 0.5 if each == "ñ" else letters.index(each))


def _results(page: Page, player: Player, lesson: Lesson) -> Node:
    """A teacher should see if the list was narrowed."""
    _identity, category, difficulty = chosen(page, player)
    narrowed = ", ".join(filter(None, [category_name(category), difficulty and level_name(difficulty)]))
    about = [
        narrowed and _("Only some of the list: {choices}.").format(choices=narrowed),
        _("Show this card to your teacher. It is not sent anywhere.") if is_pupil(page) else "",
    ]
    total = _("{stars} of {most} stars").format(stars=lesson.stars, most=MOST_STARS * len(lesson.words))
    missed, pupil = len(lesson.missed), player.look.pupil
    slips = [upper(word.answer) for word in lesson.words if not word.won or word.tries > 1]
    name = text_field("pupil", pupil, lambda page, text: moves.restyled(page, pupil=text[:40]), maxlength=40)
    again = ngettext("Try the missed word again", "Try the missed words again", missed)
    return section(
        div(
            pupil.strip() and p(b(pupil), dir="auto", data_testid="pupil"),
            p(f"★ {total}", cls="report-card-stars", data_testid="results-stars"),
            h2(commentary.lesson_line(lesson), id="results", tabindex=-1),
            bool(slips) and p(_("Missed: {words}").format(words=", ".join(slips)), data_testid="missed"),
            player.look.teams and p(commentary.match_line(lesson), cls="match", data_testid="match"),
            any(about) and p(" ".join(about).strip(), cls="soft"),
        ),
        is_pupil(page) and labelled(_("Your name, if you like"), name),
        div(
            missed > 0 and button(again, cls="primary", data_testid="retry", on_click=moves.tried_again),
            button(_("Play Again"), cls=None if missed else "primary", on_click=moves.restarted),
            cls="line",
        ),
        ol([_result(word) for word in lesson.words], cls="result-words"),
        cls="card report-card stack",
        data_testid="results",
    )


def _result(word: Word) -> Node:
    later = _("Got it on try {count}").format(count=word.tries) if word.tries > 1 else ""
    note = later if word.won else _("Missed")
    parts = b(upper(word.answer)), note and span(note, cls="soft"), star_marks(word.stars, cls="stars")
    return li(parts, data_testid="result", data_won=word.won)
