"""Chooses the game: by its name, or rule by rule."""

from collections.abc import Callable, Iterable
from typing import Any

from solver.app.advice.names import beside_title, letters_named, title_of
from solver.app.browser import Key
from solver.app.elements import Child, Node, a, button, div, label, option, select, small, span, tag
from solver.app.entry.games import as_last_played, playable, players_language
from solver.app.page import Page, do
from solver.app.settings.state import SETTINGS
from solver.app.widgets.controls import fold, is_unfolded, menu, switch, unfolded
from solver.messages import _, ngettext
from solver.wordle.rules import (
    BOARDS,
    CLASSIC,
    LENGTHS,
    UNTOLD,
    Rules,
    game_of,
    most_turns,
    rules_for,
    usual_turns,
)
from solver.words.language import LANGUAGES
from solver.words.named_games import NAMED_GAMES, NamedGame
from solver.words.word_set import WordSet

PICKER = "picker"
Choose = Callable[[Page, Rules], Page]


def picker(
    page: Page,
    rules: Rules,
    choose: Choose,
    choose_words: Callable[[Page, WordSet], Page],
    more: Child = None,
    offers_boards: bool = False,
    known_letters: bool = False,
) -> Node:
    def chosen(page: Page, **changes: Any) -> Page:
        return choose(page, rules_for(**rules.told("")._asdict() | changes))

    def boards_chosen(page: Page, text: str) -> Page:
        sequence = rules.sequence and text != "1"
        return chosen(page, boards=int(text), turns=None, hard=False, first="", sequence=sequence)

    def first_switched(page: Page, is_on: bool) -> Page:
        return chosen(page, first=UNTOLD * is_on)

    def sequence_switched(page: Page, is_on: bool) -> Page:
        return chosen(page, sequence=is_on, turns=None)

    def card() -> Node:
        turns = turns_menu(
            rules.turns, rules.boards, most_turns(rules.boards), lambda page, turns: chosen(page, turns=turns)
        )
        boards = menu([(str(count), str(count)) for count in BOARDS], str(rules.boards), boards_chosen)
        words = _word_set_menu(page, rules.word_set, choose_words)
        if rules.boards == 1:
            variant = switch(_("First letter given"), bool(rules.first), first_switched)
        else:
            variant = switch(_("One board at a time"), rules.sequence, sequence_switched)
        return div(
            _games(page, rules, choose, offers_boards),
            not rules.word_set.is_own and length_choice(rules, LENGTHS, choose),
            div(
                not known_letters and label(span(_("Turns")), turns, cls="pick-row"),
                offers_boards and not known_letters and label(span(_("Boards")), boards, cls="pick-row"),
                cls="pair-up",
            ),
            div(
                label(span(_("Language")), words, cls="pick-row"),
                a(_("Your own list…"), href="#/lists"),
                cls="pick-language",
            ),
            div(variant, more, cls="line spread"),
            cls="card stack tight",
        )

    title = [span(_("Game: "), cls="unseen"), span(_summary(rules, known_letters))]
    return fold(page, PICKER, title, card, is_light=True, cls="picker", data_testid="picker", on_key=_escaped)


def closed(page: Page) -> Page:
    return unfolded(page, PICKER, False)


def path_for(boards: int) -> str:
    return f"boards/{boards}" if boards > 1 else "wordle"


def turns_menu(chosen: int, least: int, most: int, choose: Callable[[Page, int], Page]) -> Node:
    options = [(str(turns), str(turns)) for turns in range(least, most + 1)]
    return menu(options, str(chosen), lambda page, text: choose(page, int(text)))


def length_choice(rules: Rules, lengths: Iterable[int], choose: Choose, name: str = "") -> Node:
    buttons = [
        button(
            str(length),
            value=length,
            aria_label=letters_named(length),
            aria_pressed=length == rules.length,
            on_click=do(choose, rules.told("")._replace(length=length)),
        )
        for length in lengths
    ]
    return div(
        span(_("Letters"), aria_hidden=True),
        div(buttons, cls="choice"),
        cls="pick-row",
        role="group",
        aria_label=name or _("Word length"),
    )


def _word_set_menu(page: Page, chosen: WordSet, choose: Callable[[Page, WordSet], Page]) -> Node:
    word_sets = playable(page) | {chosen.code: chosen}
    return select(
        [option(each.name, value=code, lang=each.language.code) for code, each in word_sets.items()],
        aria_label=_("Language"),
        value=chosen.code,
        on_input=lambda page, code: choose(page, word_sets[code]),
    )


def spelling_question(page: Page, rules: Rules, choose: Callable[[Page, WordSet], Page]) -> Child:
    """Asked once: the two German games would each refuse the other's words."""
    if rules.word_set.code != "de" or page.settings.german:
        return None

    def answered(page: Page, code: str) -> Page:
        page = page.update(SETTINGS, german=code)
        return page if code == rules.word_set.code else choose(page, playable(page)[code])

    return div(
        span(_("How does your game write Ü?")),
        div(
            button(_("Ü, as Wördle does"), on_click=do(answered, "de")),
            button(_("UE, as Wördl does"), on_click=do(answered, "de-ae")),
            cls="replies",
        ),
        cls="note stack tight question",
        data_testid="spelling",
    )


def _games(page: Page, rules: Rules, choose: Choose, offers_boards: bool) -> Child:
    """Those of the player's languages are in view, and the others in a menu."""
    games = {name: game for name, game in NAMED_GAMES.items() if offers_boards or game.boards == 1}
    own = [each.code for each in (players_language(page), rules.language) if each and each.code in LANGUAGES]
    near = [
        game for code in dict.fromkeys(own or ["en"]) for game in games.values() if game.word_set[:2] == code
    ]
    current = game_of(rules)

    def named(page: Page, game: NamedGame) -> Page:
        page = page.update(SETTINGS, german=game.word_set) if game.word_set.startswith("de") else page
        wanted = as_last_played(page, game)._replace(hard=rules.hard and game.boards == 1)
        is_same = current is not None and current.lengths == game.lengths
        return closed(choose(page, wanted._replace(length=rules.length) if is_same else wanted))

    def linked(page: Page, game: NamedGame) -> Page:
        """From known letters, a link leads back to the board."""
        return named(page.go("wordle") if page.address.route == "letters" else page, game)

    def tile(game: NamedGame) -> Node:
        content = span(game.title), small(_about(game))
        if offers_boards:
            href = f"#/{path_for(game.boards)}"
            return a(content, href=href, aria_current=game == current, on_click=do(linked, game))
        return button(content, aria_pressed=game == current, on_click=do(named, game))

    far = [game for game in games.values() if game not in near]
    groups = {
        language.native_name: [game for game in far if game.word_set[:2] == code]
        for code, language in LANGUAGES.items()
    }
    others = select(
        option(_("Other games…"), value=""),
        [
            tag("optgroup")([option(game.title, value=game.name) for game in group], label=name)
            for name, group in groups.items()
            if group
        ],
        aria_label=_("Other games"),
        value="",
        on_input=lambda page, name: named(page, games[name]) if name else None,
    )
    return div(list(map(tile, near)), others, cls="kinds", role="group", aria_label=_("Game"))


def _about(game: NamedGame) -> str:
    if game.gives_first:
        return _("first letter given")
    if game.lengths[0] != CLASSIC.length:
        return letters_named(game.lengths[0])
    if game.word_set.startswith("de"):
        return "Ä Ö Ü" if game.word_set == "de" else "AE OE UE"
    if game.turns != usual_turns(game.boards):
        return _turns(game.turns)
    return ngettext("{count} board", "{count} boards", game.boards).format(count=game.boards)


def _escaped(page: Page, key: Key) -> Page | None:
    return closed(page).focus(PICKER) if key.name == "Escape" and is_unfolded(page, PICKER) else None


def _turns(turns: int) -> str:
    return ngettext("{count} turn", "{count} turns", turns).format(count=turns)


def _summary(rules: Rules, known_letters: bool) -> str:
    game = game_of(rules)
    usual = game.turns if game else usual_turns(rules.boards, rules.sequence)
    if known_letters:
        parts = [_("Known letters")]
        parts += [title_of(rules)] * (game is not None and game.word_set != "en")
        parts += beside_title(rules) * (rules.plain._replace(turns=CLASSIC.turns) != CLASSIC)
    else:
        parts = [title_of(rules), *beside_title(rules), *[_turns(rules.turns)] * (rules.turns != usual)]
    return " · ".join([*parts, *[_("hard")] * rules.hard])
