"""The screen of the game, for the device's own player or for a pupil with a link."""

from solver.app.elements import Child, Node, a, button, div, h1, h2, link, p, rich, section
from solver.app.hangman import commentary, moves
from solver.app.hangman.controls import category_menu
from solver.app.hangman.dealing import chosen, due, following_choices, in_play
from solver.app.hangman.game_view import game_view, picture_of
from solver.app.hangman.library import OpenList, open_list
from solver.app.hangman.list_store import DIFFICULTY_NAMES, built_in, find_list, list_options
from solver.app.hangman.log import round_log
from solver.app.hangman.player import (
    LAST_LINK,
    LastLink,
    Player,
    is_pupil,
    player_of,
    with_earlier_link,
    with_player,
)
from solver.app.hangman.saves import Choices, is_built_in
from solver.app.hangman.sharing import SECRET
from solver.app.hangman.tips import checklist
from solver.app.jobs import Job
from solver.app.page import Page, do
from solver.app.widgets.controls import confirm, fold, menu, switch, working
from solver.app.widgets.fields import labelled
from solver.messages import _, interface


def opened(page: Page) -> Page:
    page = with_earlier_link(page) if is_pupil(page) else page
    if player_of(page) == Player():  # someone new starts with their own language's words
        page = with_player(page, Player(Choices(built_in(interface()).identity)))
    player = player_of(page)
    return page if (now := following_choices(page, player)) == player else with_player(page, now)


def follow(page: Page) -> Page | None:
    player = player_of(page := moves.resumed(page))
    if is_pupil(page):
        if not (source := _chosen_list(page, player).value):
            return None
        page = page.put(LAST_LINK, LastLink(page.address.query_text, source.link_name))
    while (job := due(page, player)) and job.value:
        before, player = player.game, job.value
        page = with_player(page, player)
        page = page.say(commentary.dealt_line(player.game)) if player.game and not before else page
    return page


def _chosen_list(page: Page, player: Player) -> Job[OpenList]:
    return open_list(page, find_list(page, chosen(page, player).bank) or built_in())


def view(page: Page) -> Node:
    player = player_of(page)
    opening = _chosen_list(page, player)
    source, game = opening.value, player.game
    if is_pupil(page) and not source:
        waiting = _trouble(opening.error) if opening.error else working(opening, _("Opening the link…"))
        return div(waiting, cls="hangman hangman-play stack", spoken=opening.error)
    if source and is_pupil(page):
        title = _(SECRET) if source.link_name == SECRET else source.link_name
        is_secret = len(source.bank.entries) == 1
    else:
        listed = find_list(page, in_play(page, player).bank)
        title, is_secret = listed.saved.name if listed and not is_built_in(listed.identity) else "", False
    dealing = due(page, player)
    return div(
        not is_pupil(page) and _way_back(page[LAST_LINK]),
        game_view(page, player, title, is_secret, dealing),
        _for_pupil(page, player) if is_pupil(page) else _extras(page, player, source),
        cls="hangman hangman-play stack",
        data_pupil=is_pupil(page),
        data_revealing=bool(game and page[moves.JUST_ENDED] == game and game.round.lost),
        spoken=dealing and dealing.error,
        on_page_key=moves.key_pressed,
    )


def _trouble(fault: str) -> Node:
    lines = h1(_("Hangman"), cls="unseen"), p(fault), p(a(_("Play other words"), href="#/hangman"))
    return div(lines, cls="note stack tight", data_testid="link-trouble")


def _way_back(last: LastLink) -> Child:
    text = _("Back to your lesson: {name}") if last.name else _("Back to your lesson")
    text = _("Back to the secret word") if last.name == SECRET else text
    href = f"#/hangman?{last.query}"
    return last.query and a(text.format(name=last.name), href=href, cls="way-back", data_testid="way-back")


def _for_pupil(page: Page, player: Player) -> Node:
    text = _("Your game stays on this device, and nothing is sent to anyone. <a>Play other words</a>")
    return div(
        div(
            _sound(player),
            confirm(page, "next-pupil", _("Next pupil"), _("Yes, erase this game"), moves.next_pupil),
            cls="line spread",
        ),
        p(rich(text, a=link("hangman")), cls="soft", data_testid="from-link"),
        cls="stack tight",
    )


def _extras(page: Page, player: Player, source: OpenList | None) -> Node:
    title = _("How to pick a letter")
    tips = fold(page, "tips", title, checklist, cls="card", id="checklist", data_testid="checklist")
    cards = _choices(page, player, source), _style(page, player), tips, round_log(page, player.log)
    return div(cards, cls="game-extras")


def _choices(page: Page, player: Player, source: OpenList | None) -> Node:
    choices = chosen(page, player)
    lists = menu(
        list_options(page), choices.bank, moves.list_chosen, id="bank-choice", data_testid="bank-choice"
    )
    levels = menu(
        [("", _("Any")), *((level, _(name)) for level, name in DIFFICULTY_NAMES.items())],
        choices.difficulty,
        lambda page, level: moves.narrowed(page, difficulty=level),
        data_testid="difficulty",
    )
    categories = category_menu(
        page,
        source.bank.categories if source else (),
        choices.category,
        _("Any"),
        lambda page, name: moves.narrowed(page, category=name),
    )
    return section(
        h2(_("Words to play")),
        labelled(_("Topic or list"), lists),
        div(categories, labelled(_("Difficulty"), levels), cls="pair"),
        in_play(page, player) != choices and p(_(commentary.LATER), cls="note", data_testid="later"),
        p(rich(_("Have a spelling list? <a>Play your own words</a>."), a=link("audit")), cls="soft"),
        id="choices",
        cls="card stack tight",
    )


def _style(page: Page, player: Player) -> Node:
    look, picture = player.look, picture_of(page, player)
    pictures = [
        button(name, value=each, aria_pressed=each == picture, on_click=do(moves.restyled, picture=each))
        for each, name in (("gallows", _("Gallows")), ("balloons", _("Balloons")))
    ]
    fill = button(
        _("Full screen"), on_click=lambda page: page.then(lambda browser: browser.fill_screen("game"))
    )
    rules = _("The teams take turns to pick a letter. Each blank that it fills is a point.")
    return section(
        h2(_("Your way")),
        div(
            div(pictures, cls="choice", role="group", aria_label=_("Picture")),
            page.device.can_fill_screen and fill,
            cls="line spread",
        ),
        div(_sound(player), switch(_("Two teams"), look.teams, moves.teams_switched), cls="line spread"),
        look.teams and p(rules, cls="soft"),
        p(_("Each word starts with three stars. A hint costs one, and so do two wrong letters."), cls="soft"),
        cls="card stack tight",
    )


def _sound(player: Player) -> Node:
    return switch(_("Sound"), player.look.sound, lambda page, is_on: moves.restyled(page, sound=is_on))
