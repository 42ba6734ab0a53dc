"""Takes in text and pictures, which may be for another game than the open one."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.app.advice.names import title_of
from solver.app.board.paste import league_offered
from solver.app.board.screenshot import told_of
from solver.app.board.typing import HELD, field_id
from solver.app.entry import moves
from solver.app.entry.form import Form
from solver.app.entry.games import check_length
from solver.app.entry.keystrokes import as_pattern, foreign_letter, letters_in
from solver.app.entry.pasting import losses, pasted_in_play
from solver.app.entry.rows import Entry, blank_entry
from solver.app.entry.screenshots import rules_shown, what_was_read, with_grid
from solver.app.page import Move, Page, do
from solver.app.solve.moves import brought_up, edited, entered, moved_on, started_again, with_form
from solver.app.solve.placing import MOST_CHOICES, Placing, placing, placings, sizes_for
from solver.app.solve.state import (
    Solve,
    as_drawn,
    game_for,
    has_form,
    kind,
    last_rules,
    open_entry,
    open_game,
    undoably,
    with_entry,
    with_game,
)
from solver.app.widgets.question import Answers, asked, language_offered
from solver.messages import _, colours
from solver.wordle.grid import Grid
from solver.wordle.letters import BLANK
from solver.wordle.rules import BOARDS, CLASSIC, LENGTHS
from solver.wordle.share import has_grid, shared_rules
from solver.words.language import Language, capitals
from solver.words.word_set import WordSet


def typed(page: Page, place: int, text: str) -> Page:
    """`text` is all that a row's field holds."""
    entry = open_entry(page)
    rules, row = entry.rules, moves.row_for(entry, place)
    pattern = as_pattern(text[: rules.length], rules.length, rules.language)
    if pattern and page.address.route == "wordle":
        return _form_offered(page, place, pattern)
    had_focus = page.focused.id == field_id(place)
    page = entered(page, lambda entry: moves.typed(entry, row, text), row)
    page = page.focus(field_id(row)) if had_focus and row != place else page
    if has_form(page) and not entry.whole_rows and open_entry(page).whole_rows:
        page = page.scroll_to().reveal("now")  # on a phone the board now moves up, above the words
    word = _other_word(open_game(page).entry, text)
    return _length_offered(page, word) if word and len(word) > rules.length else page


def shorter_offered(page: Page) -> Page | None:
    """For Enter. Until then, a short word is the start of a longer one."""
    entry = open_game(page).entry
    word = _other_word(entry, entry.rows[0].letters)
    return _length_offered(page, word) if word else None


def pasted(page: Page, text: str, place: int | None = None) -> Page:
    entry = open_entry(page)
    rules = entry.rules
    pattern = as_pattern(text, rules.length, rules.language) if rules.boards == 1 else None
    if pattern and has_form(page):
        return with_form(page, entry.form._replace(green=pattern.ljust(rules.length, BLANK)))
    if pattern and len(pattern) == rules.length:
        return _form_offered(page, (entry.next_row or 0) if place is None else place, pattern)
    if not has_grid(text) and (found := foreign_letter(text, rules.language)):
        refusal, other = found
        return language_offered(page.tell(refusal), other, lambda page: pasted(carried(page, other), text))
    if word := _other_word(entry, text):
        return _length_offered(page, word)
    shared = shared_rules(text, rules) if has_grid(text) else rules
    check_length(shared._replace(length=rules.length), shared.length)
    is_open = kind(shared) == kind(rules)
    solve, place = (open_game(page), place) if is_open else (game_for(page, shared), None)
    if not is_open and solve.entry.only_first:  # it is out of sight, and may be another day's
        solve = Solve(moves.cleared(solve.entry))
    before = as_drawn(page, solve)[0]
    after, message, is_another = pasted_in_play(before, text, place)
    page = undoably(page, moved_on(with_entry(page, Solve(after) if is_another else solve, after)))
    if shared.word_set != rules.word_set:
        message = " ".join([_("This is {game}.").format(game=title_of(shared)), message])
    return league_offered(page.tell(message, is_news=not losses(before, after)), text)


def _other_word(entry: Entry, text: str) -> str | None:
    """The text, if it is a word of another length and the board holds no more than its start."""
    word, first = letters_in(text[:100], entry.rules.language), entry.rows[0]
    is_one_word = len(word) == len(text.strip()) and len(word) in LENGTHS and len(word) != entry.rules.length
    is_empty = entry.rows_begun <= 1 and not any(each.marks for each in first.colours)
    is_one_word = is_one_word and not entry.rules.word_set.is_own
    return word if is_one_word and is_empty and word.startswith(first.letters) else None


def _without_draft(page: Page, place: int) -> Page:
    if open_entry(page).is_whole(place):
        return page
    return edited(page, lambda entry: moves.written(entry, place, ""))


def _form_offered(page: Page, place: int, pattern: str) -> Page:
    """The pattern stays in its row meanwhile."""

    def accepted(page: Page) -> Page:
        rules = open_entry(page).rules._replace(turns=CLASSIC.turns)
        page, form = _without_draft(page, place).go("letters"), Form(pattern.ljust(rules.length, BLANK))
        return undoably(page, with_game(page, Solve(blank_entry(rules)._replace(form=form))))

    question = _("Is {pattern} a pattern of {greens}?").format(pattern=capitals(pattern), **colours())
    return asked(page.put(HELD, (place, pattern)), question, [(_("Use the letter form"), accepted)])


def _length_offered(page: Page, word: str) -> Page:
    def accepted(page: Page) -> Page:
        """A game of that length that is over makes way."""
        after = started_again(page)
        after = _in_play(with_game(after, game_for(after, open_entry(page).rules._replace(length=len(word)))))
        after = with_entry(after, open_game(after), moves.played(open_entry(after), word))
        return brought_up(undoably(page, after))

    answer = _("Switch to {length} letters").format(length=len(word))
    return asked(page, _("Playing with words like {word}?").format(word=capitals(word)), [(answer, accepted)])


def _in_play(page: Page) -> Page:
    return page if open_entry(page).game.in_play else started_again(page)


def foreign_typed(page: Page, language: Language, place: int, text: str) -> Page:
    """The text goes to its own row, or else to the next of the game that is open in that language."""

    def accepted(page: Page) -> Page:
        page = _without_draft(page, place)
        rows, page = open_entry(page).said.rows, carried(page, language)
        entry = open_entry(page)
        row = moves.row_for(entry, place) if entry.said.rows == rows else entry.next_row or 0
        page = typed(page, row, text)
        return brought_up(page, row) if open_entry(page).is_whole(row) else page.focus(field_id(row))

    return language_offered(page, language, accepted)


def carried(page: Page, language: Language) -> Page:
    return respelt(page, page.word_set_in(language))


def respelt(page: Page, word_set: WordSet) -> Page:
    """The open game turns out to be in another language. Its whole words also stay behind.

    With nothing to bring along, that language's own game goes on, unless it is over.
    """
    entry = open_entry(page)
    if entry.rows_begun and entry.game.in_play:
        rules = entry.rules._replace(word_set=word_set)
    else:
        rules = last_rules(page, entry.rules.boards, word_set)
    there, same = game_for(page, rules), moves.under(entry.said, rules)
    if entry.blank or not entry.game.in_play or not same:
        return undoably(page, _in_play(with_game(page, there)))
    after = undoably(page, with_game(page if entry.whole_rows else started_again(page), Solve(same)))
    if there.entry.whole_rows and there.entry.rows != same.rows:
        replaced = _("This replaces your last game in {language}, which Undo brings back.")
        return after.notify(replaced.format(language=word_set.shown_name))
    return after


def grids_taken(page: Page, grids: Sequence[Grid]) -> Page:
    """From any screen, for a picture of several boards."""
    if grids[1:] and page.address.route != "boards":
        page = page.go("boards")
    rules = open_game(page).entry.rules
    shown = rules_shown(rules, grids[0])

    def game_with(size: int) -> Solve:
        first, sequence = shown.first * (size == 1), shown.sequence and size == rules.boards
        return game_for(page, shown._replace(boards=size, first=first, sequence=sequence))

    if rules.boards == 1:
        return _one_board_taken(page, game_with(1), grids)
    games = {size: game_with(size) for size in BOARDS}
    entries = {size: as_drawn(page, solve)[0] for size, solve in games.items()}
    return _Picture(grids, games, entries, rules.boards).chosen(page, placings(entries, rules.boards, grids))


def _one_board_taken(page: Page, solve: Solve, grids: Sequence[Grid]) -> Page:
    before = as_drawn(page, solve)[0]
    entry = with_grid(before.said, grids[0])
    page = brought_up(undoably(page, _with_picture(page, solve, entry)))
    return told_of(page, grids, what_was_read(entry, grids[0]), losses(before, entry))


def _with_picture(page: Page, solve: Solve, entry: Entry) -> Page:
    """A picture that does not go on from the game's words is of a new game."""
    pairs = zip(solve.entry.rows, entry.rows, strict=False)
    changed = sum(not new.letters.startswith(old.letters) for old, new in pairs)
    return with_entry(page, Solve(entry) if 2 * changed > solve.entry.rows_begun else solve, entry)


class _Picture(NamedTuple):
    """Some of a game's boards, with the games as they were before it, by their number of boards."""

    grids: Sequence[Grid]
    games: dict[int, Solve]
    entries: dict[int, Entry]
    open_size: int
    placed: Solve | None = None
    """The game that an earlier choice changed, which another choice puts back."""

    def title(self, size: int) -> str:
        return title_of(self.entries[size].rules)

    def chosen(self, page: Page, choices: list[Placing]) -> Page:
        if len(choices) == 1:
            return self.place(page, choices[0])
        size, count = max(each.entry.rules.boards for each in choices), len(self.grids)
        answers: list[tuple[str, Move]] = [(each.label, do(self.place, each)) for each in choices]
        if 2 * size in BOARDS:
            larger = _("No, it is {game}").format(game=self.title(2 * size))
            answers.append((larger, do(self.in_game, 2 * size)))
        answers += self.as_wordle()
        question = _("Which board is it?") if count == 1 else _("Which boards are they?")
        shows = _("The picture shows {count} of the {size} boards of {game}.")
        page = page.tell(shows.format(count=count, size=size, game=self.title(size)))
        return _asked_for(page, question, [*answers, (_("None of these"), self.ask_game)])

    def as_wordle(self) -> list[tuple[str, Move]]:
        def taken(page: Page) -> Page:
            page = with_game(page, self.placed) if self.placed else page
            return _one_board_taken(page, self.games[1], self.grids)

        return [] if self.grids[1:] else [(_("It is {game}").format(game=self.title(1)), taken)]

    def in_game(self, page: Page, size: int) -> Page:
        ways = placings(self.entries, size, self.grids)
        return self.chosen(page, [way for way in ways if way.entry.rules.boards == size])

    def ask_game(self, page: Page) -> Page:
        answers = [(self.title(size), do(self.ask_board, size, ())) for size in sizes_for(self.grids)]
        return _asked_for(page, _("Which game is the picture of?"), [*self.as_wordle(), *answers])

    def ask_board(self, page: Page, size: int, chosen: tuple[int, ...]) -> Page:
        """One board at a time, so that every placing can be reached."""
        if chosen and size > MOST_CHOICES:  # so many boards are pictured in order
            chosen = tuple(range(chosen[0], chosen[0] + len(self.grids)))
        if len(self.grids) in (size, len(chosen)):
            return self.place(page, placing(self.entries[size], chosen or range(size), self.grids))
        answers = [
            (_("Board {number}").format(number=board + 1), do(self.ask_board, size, (*chosen, board)))
            for board in range(size - (len(self.grids) - 1) * (size > MOST_CHOICES))
            if board not in chosen
        ]
        if len(self.grids) == 1:
            question = _("Which of the {size} boards is the one in the picture?")
        else:
            question = _("Which of the {size} boards is number {number} in the picture?")
        return _asked_for(page, question.format(size=size, number=len(chosen) + 1), answers)

    def place(self, page: Page, way: Placing) -> Page:
        size, count = way.entry.rules.boards, len(self.grids)
        after = with_game(page, self.placed) if self.placed else page
        after = _with_picture(after, self.games[size], way.entry)
        after = after if way.entry.unsure(way.entry.shown) else moved_on(after)
        rest = _("Colour the other boards, or add a picture of them.") if open_entry(after).waiting else ""
        page = told_of(brought_up(undoably(page, after)), self.grids, way.read, way.lost, rest, is_shown=True)
        if count >= max(size, self.open_size):
            return page
        again = self._replace(placed=self.games[size])
        return asked(page, _("Wrong boards?"), [(_("Choose others"), again.ask_game)], "other-placing")


def _asked_for(page: Page, question: str, answers: Answers) -> Page:
    page = asked(page, question, [*answers, (_("Cancel"), lambda page: page)], "placing")
    return page.focus("question-text").reveal("question")
