"""All that follows from a game: the advice, and the shown board's count, words and wrong tiles."""

from typing import NamedTuple

from solver.app.advice import overall, sentences
from solver.app.advice.names import likeliest_named, named
from solver.app.board.hints import hint_card
from solver.app.board.word_check import word_check
from solver.app.elements import Child, button, div, h2, li, p, span, ul
from solver.app.entry.rows import Entry, Tile
from solver.app.history.keeping import keeping
from solver.app.page import Page, do
from solver.app.review.state import open_review
from solver.app.settings.state import SETTINGS
from solver.app.solve import moves
from solver.app.solve.candidates import candidates, likeliest, likely_count
from solver.app.solve.moves import TAP, Look, look_at
from solver.app.solve.overview import few_words
from solver.app.solve.standing import Standing, standing
from solver.app.solve.state import Solve, has_form, is_example, noted
from solver.app.solve.suggestions import suggestions
from solver.app.train.challenge_share import challenge_share
from solver.app.wording import headed
from solver.messages import _, colours, ngettext
from solver.wordle.adviser import Adviser
from solver.wordle.analysis import Analysis, analyse, at_once
from solver.wordle.game import Game
from solver.wordle.reading import Reading, Repair, changed_tiles
from solver.wordle.rules import UNTOLD
from solver.work import Drafts


class Results(NamedTuple):
    adviser: Adviser
    now: Standing
    analysis: Analysis
    is_final: bool
    look: Look

    @property
    def reading(self) -> Reading:
        return self.analysis.readings[self.now.board]

    @property
    def has_words(self) -> bool:
        return self.now.listed and not self.reading.answer and self.now.game.rules.first != UNTOLD

    @property
    def ending(self) -> str | None:
        return overall.ending(self.analysis, self.now.rows) if self.now.settled and self.now.advised else None

    @property
    def trouble(self) -> str | None:
        return sentences.trouble(self.reading, self.now.rows) if self.now.settled else None

    @property
    def warning(self) -> str | None:
        is_due = self.now.game.rules.boards > 1 and self.now.advised
        return overall.danger(self.adviser.lexicon, self.analysis) if is_due else None

    @property
    def board_name(self) -> str:
        """To go before a sentence about one of several boards."""
        return _("Board {number}: ").format(number=self.now.board + 1) if self.analysis.readings[1:] else ""

    def suspects(self, repair: Repair | None = None) -> list[Tile]:
        """The shown board's tiles that a repair would change: by default, the first."""
        if not (self.now.settled and (repairs := self.reading.repairs)):
            return []
        changed = changed_tiles(self.reading.clues, (repair or repairs[0]).clues)
        return [(self.now.rows[clue] - 1, col) for clue, col in changed]


def results_for(page: Page, adviser: Adviser, entry: Entry) -> Results:
    """Looking at another board leaves the search running."""
    now = standing(adviser.index, entry, page[TAP])
    is_wanted, look = now.advised and not page.settings.no_spoilers, look_at(page, now.game)
    job = page.result(_analysing, adviser, now.game, now.suspect, is_wanted, eager=True)
    assert job.value
    return Results(adviser, now, job.value, job.done, look)


def _analysing(
    adviser: Adviser, game: Game, suspect: tuple[int | None, int | None], is_wanted: bool
) -> Drafts[Analysis]:
    first = at_once(work := analyse(adviser, game, *suspect))
    if first.final or not is_wanted:
        return first if is_wanted else first._replace(advice=())
    yield first
    return (yield from work)


def above_the_keys(page: Page, solve: Solve, found: Results) -> list[Child]:
    adviser, now, analysis, is_final, look = found
    index, reading, ending, is_hidden = adviser.index, found.reading, found.ending, page.settings.no_spoilers
    unlikely = sentences.unlikely(index.lexicon, reading) if now.settled else None
    is_expected = not is_final and analysis.game.in_play and any(each.words for each in analysis.readings)
    shows_words = found.has_words and not (is_hidden or analysis.game.fresh)
    shows_others = bool(analysis.readings[1:]) and now.advised and not is_hidden
    wants_hints = is_hidden and found.has_words and not (analysis.game.fresh or ending)
    record, warning = moves.ended(page, solve), found.warning
    best = range(len(analysis.advice))[:1]
    advice = (is_expected or bool(best)) and div(
        suggestions(page, index, analysis, look, best, _("Best guess"), is_final), cls="slot best-guess"
    )
    words = [
        shows_others and few_words(index.lexicon, analysis.readings, now.board),
        (found.has_words or (now.listed and not ending)) and _count(found, is_hidden, is_over=bool(ending)),
        unlikely and p(unlikely, cls="note", data_testid="refused"),
        shows_words and now.settled and likeliest(index, reading.words),
    ]
    return [
        _trouble(page, found),
        ending and _ending(found, ending, solve, record and record.puzzle),
        now.game.rules.hard
        and bool(now.game.letters.doubtful)
        and p(_("Say how many, so that hard mode will accept the advice."), cls="soft"),
        warning and p(warning, cls="note", data_testid="turns-warning"),
        [words, advice] if has_form(page) and not reading.clues else [advice, words],
        not is_example(page) and keeping(page, record, solve.kept, lambda page, link: noted(page, kept=link)),
        record and record.won and record.answer and challenge_share(page, record.game, record.answer),
        wants_hints and hint_card(index, reading, solve.hints, moves.with_hints),
    ]


def below_the_keys(page: Page, solve: Solve, found: Results) -> Child:
    adviser, now, analysis, is_final, look = found
    is_hidden, is_one, words = page.settings.no_spoilers, now.game.rules.boards == 1, found.reading.words
    others = range(1, len(analysis.advice) if is_final else 0)
    has_list = found.has_words and not (is_hidden or now.game.fresh)
    return div(
        bool(others)
        and suggestions(page, adviser.index, analysis, look, others, _("Other guesses"), is_final),
        word_check(
            page, adviser, found.reading, now.rows, solve.checked, _checked, is_hidden and is_one, is_one
        ),
        has_list and words and candidates(page, adviser.index, words, look),
        cls="later",
    )


def spoken(found: Results) -> str:
    """Nothing until the advice is final."""
    if not found.is_final:
        return ""
    lexicon, analysis, proviso = found.adviser.lexicon, found.analysis, found.now.proviso
    proviso = proviso and _(proviso).format(**colours())
    count = f"{found.board_name}{sentences.count_line(lexicon, found.reading.words)} {proviso}"
    parts = [
        found.ending or (f"{count.strip()}." if found.has_words else None),
        found.trouble,
        *(_("Play {word}.").format(word=named(lexicon, each.word)) for each in analysis.advice[:1]),
        overall.plan_sentence(lexicon, analysis),
        found.warning,
    ]
    return " ".join(filter(None, parts))


def _checked(page: Page, text: str) -> Page:
    return noted(page, checked=text)


def _count(found: Results, is_hidden: bool, is_over: bool) -> Child:
    lexicon, words, proviso = found.adviser.lexicon, found.reading.words, found.now.proviso
    has_list = bool(words) and not (is_hidden or found.analysis.game.fresh)
    likely = likely_count(lexicon, words) if has_list and not proviso else 0
    has_room = bool(lexicon.meanings) and not (found.board_name or proviso) and len(words) < 100
    of_them = ngettext(", {count:,} likely", ", {count:,} likely", likely).format(count=likely)
    headline = button(
        found.board_name and span(found.board_name, cls="count"),
        span(sentences.count_line(lexicon, words), cls="count", data_testid="count"),
        0 < likely < lexicon.counted(words) and span(of_them, cls="soft", data_testid="likely-count"),
        proviso and [" ", span(_(proviso).format(**colours()), cls="soft", data_testid="proviso")],
        has_list and [" ", span(_("All, with meanings") if has_room else _("See all"), cls="see-all")],
        cls="headline",
        title=_("All the words, with their meanings"),
        disabled=not has_list,
        on_click=lambda page: page.scroll_to("candidates"),  # on a phone it is below the keys
    )
    if is_hidden:
        way = button(
            _("Show advice"), cls="link nudge", on_click=lambda page: page.update(SETTINGS, no_spoilers=False)
        )
    else:
        way = button(_("Nudge"), cls="link nudge", data_testid="nudge", on_click=moves.nudged)
    has_way = not is_over and (is_hidden or not found.analysis.game.fresh)
    return div(found.has_words and headline, has_way and way, cls="count-line", data_hidden_words=is_hidden)


def _ending(found: Results, ending: str, solve: Solve, number: int | None) -> Child:
    game, answer = found.analysis.game, found.analysis.reading.answer
    meaning = answer and game.rules.boards == 1 and sentences.meaning(found.adviser.lexicon, answer)
    review = do(open_review, game, answer, kept=solve.kept, number=number)
    return div(
        h2(ending),
        meaning and p(meaning, cls="soft"),
        div(
            game.letters.empty and button(_("Review this game"), cls="primary", on_click=review),
            button(_("New game"), on_click=moves.cleared),
            cls="pair-up",
        ),
        cls="card stack tight finish",
        data_testid="ending",
        data_won=game.solved,
    )


def _trouble(page: Page, found: Results) -> Child:
    """Says which marks look wrong, and offers the repairs."""
    if not (trouble := found.trouble):
        return None
    lexicon, reading, rows = found.adviser.lexicon, found.reading, found.now.rows
    has_one_fix = bool(reading.words) and len(reading.repairs) == 1

    def fix(repair: Repair) -> Child:
        offer = sentences.repair_offer(reading.clues, repair, rows)
        effect = sentences.count_line(lexicon, repair.words)
        if not page.settings.no_spoilers:
            effect = headed(effect, likeliest_named(lexicon, repair.words, 3))
        return button(
            span(_("Fix it")) if has_one_fix else [span(offer), " ", span(effect, cls="soft")],
            title=offer if has_one_fix else None,
            data_testid="repair",
            on_click=do(moves.repaired, rows, repair.clues, *found.suspects(repair)[0]),
        )

    return div(
        p(found.board_name, trouble),
        reading.repairs and ul([li(fix(repair)) for repair in reading.repairs], cls="fixes"),
        cls="note one" if has_one_fix else "note",
        data_testid="trouble",
    )
