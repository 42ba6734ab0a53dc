"""Chooses the game: its boards, its language, its letters and its turns."""

from collections.abc import Callable
from typing import Any

from solver.app.advice.names import GAMES
from solver.app.browser import Key
from solver.app.elements import Child, Node, a, button, div, label, option, select, small, span
from solver.app.entry.languages import playable
from solver.app.page import Page, do
from solver.app.widgets.controls import fold, is_unfolded, menu, unfolded
from solver.language import ENGLISH, Language
from solver.messages import _, ngettext
from solver.wordle.rules import CLASSIC, LENGTHS, MOST_TURNS, Rules, rules_for

PICKER = "picker"
_LONGEST_NAME = 12


def picker(
    page: Page,
    rules: Rules,
    choose: Callable[[Page, int, int], Page],
    choose_language: Callable[[Page, Language], Page],
    more: Child = None,
    offers_boards: bool = False,
    known_letters: bool = False,
) -> Node:
    """`choose` gets the length and the turns."""

    def card() -> Node:
        lengths = [
            button(
                str(length),
                value=length,
                aria_label=_letters(length),
                aria_pressed=length == rules.length,
                on_click=do(choose, length, rules.turns),
            )
            for length in LENGTHS
        ]
        turns = turns_menu(
            rules.turns, rules.boards, MOST_TURNS, lambda page, turns: choose(page, rules.length, turns)
        )
        return div(
            offers_boards and _kinds("letters" if known_letters else path_for(rules.boards)),
            rules.language == ENGLISH
            and div(
                span(_("Letters"), aria_hidden=True),
                div(lengths, cls="choice"),
                cls="pick-row",
                role="group",
                aria_label=_("Word length"),
            ),
            not known_letters and label(span(_("Turns")), turns, cls="pick-row"),
            div(
                label(
                    span(_("Language")), language_menu(page, rules.language, choose_language), cls="pick-row"
                ),
                a(_("Your own list…"), href="#/lists"),
                cls="pick-language",
            ),
            more,
            cls="card stack tight",
        )

    title = [span(_("Game: "), cls="unseen"), span(_summary(rules, known_letters))]
    return fold(page, PICKER, title, card, is_light=True, cls="picker", data_testid="picker", on_key=_escaped)


def closed(page: Page) -> Page:
    return unfolded(page, PICKER, False)


def path_for(boards: int) -> str:
    return f"boards/{boards}" if boards > 1 else "wordle"


def turns_menu(chosen: int, least: int, most: int, choose: Callable[[Page, int], Page], **props: Any) -> Node:
    options = [(str(turns), str(turns)) for turns in range(least, most + 1)]
    return menu(options, str(chosen), lambda page, text: choose(page, int(text)), **props)


def language_menu(page: Page, chosen: Language, choose: Callable[[Page, Language], Page]) -> Node:
    languages = playable(page) | {chosen.code: chosen}
    return select(
        [
            option(each.native_name, value=code, lang=code if each.built_in else None)
            for code, each in languages.items()
        ],
        aria_label=_("Language"),
        value=chosen.code,
        on_input=lambda page, code: choose(page, languages[code]),
    )


def _escaped(page: Page, key: Key) -> Page | None:
    return closed(page).focus(PICKER) if key.name == "Escape" and is_unfolded(page, PICKER) else None


def _letters(length: int) -> str:
    return ngettext("{count} letter", "{count} letters", length).format(count=length)


def _summary(rules: Rules, known_letters: bool) -> str:
    is_english, name = rules.language == ENGLISH, rules.language.native_name
    has_other_turns = rules.turns != rules_for(rules.length, rules.boards).turns and not known_letters
    parts = [
        _("Known letters") if known_letters else GAMES[rules.boards],
        not is_english and (name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"),
        is_english and (not known_letters or rules.length != CLASSIC.length) and _letters(rules.length),
        has_other_turns and ngettext("{count} turn", "{count} turns", rules.turns).format(count=rules.turns),
        rules.hard and _("hard"),
    ]
    return " · ".join(part for part in parts if part)


def _kinds(chosen: str) -> Node:
    kinds = [
        (path_for(boards), name, ngettext("{count} board", "{count} boards", boards).format(count=boards))
        for boards, name in GAMES.items()
    ]
    links = [
        a(
            span(name),
            small(size),
            href=f"#/{path}",
            aria_current=path == chosen,
            on_click=closed if path == chosen else None,
        )
        for path, name, size in kinds
    ]
    return div(links, cls="kinds", role="group", aria_label=_("Game"))
