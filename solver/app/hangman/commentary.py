"""What the game says to its player."""

from solver.app.hangman.lesson import Lesson
from solver.app.hangman.list_store import level_name
from solver.app.hangman.player import Player
from solver.app.hangman.saves import Game, is_built_in
from solver.app.hangman.wording import category_name, spelled
from solver.app.wording import headed
from solver.hangman.bank import UNCATEGORIZED
from solver.hangman.letters import upper
from solver.hangman.round import Round
from solver.messages import N_, _, ngettext
from solver.words.language import capitals

LATER = N_("Your choice starts with the next word.")
_COMES_AGAIN = N_("You have played all of these words, so here they come again.")
_TURNS = N_("Blue team’s turn."), N_("Orange team’s turn.")
_WINS = N_("You won!"), N_("You won! Phew!"), N_("You won! Well done!"), N_("You won! Brilliant!")


def dealt_line(game: Game) -> str:
    """For a screen reader."""
    heading = "" if game.category == UNCATEGORIZED else headed(category_name(game.category), "")
    line = f"{heading}{spelled(game.round.shown)}."
    return f"{_(_COMES_AGAIN)} {line}" if game.comes_again else line


def status_line(player: Player, game: Game) -> str:
    """Under a word that is in play."""
    if game.open_hint:
        line = _("Try {letter}. It is in the word.").format(letter=upper(game.open_hint, game.letters))
    else:
        line = _guess_line(game.round) if game.tried else _start_line(game)
    return f"{line} {_(_TURNS[player.lesson(game.choices).turn])}" if player.look.teams else line


def has_tip(game: Game) -> bool:
    return is_built_in(game.choices.bank) and not game.tried


def _start_line(game: Game) -> str:
    if game.comes_again:
        return _(_COMES_AGAIN)
    if game.difficulty and game.choices.difficulty not in ("", game.difficulty):
        wanted, dealt = level_name(game.choices.difficulty), level_name(game.difficulty)
        return _("No word here is {wanted}, so this one is {dealt}.").format(wanted=wanted, dealt=dealt)
    if not has_tip(game):
        return _("Pick a letter. You have six lives.")
    count, letter = round(max(game.odds) * 10), capitals(game.letters[game.odds.index(max(game.odds))])
    return ngettext(
        "In {category}, start with {letter}: it is in about {count} word out of 10.",
        "In {category}, start with {letter}: it is in about {count} words out of 10.",
        count,
    ).format(category=category_name(game.category), letter=letter, count=count)


def _guess_line(state: Round) -> str:
    if count := state.word.count(state.tried[-1]):
        text = ngettext("Yes! There is one {letter}.", "Yes! {letter} is there {count} times.", count)
    else:
        count = state.board.lives_left
        text = ngettext("No {letter}. Last life!", "No {letter}. {count} lives left.", count)
    return text.format(letter=upper(state.tried[-1], state.letters), count=count)


def clue_line(game: Game) -> str:
    return _("Clue: {clue}").format(clue=game.clue)


def result_line(state: Round, stars: int | None) -> str:
    return _(_WINS[stars or 0]) if state.won else _("You lost this one")


def ending_line(state: Round, stars: int | None) -> str:
    """For a screen reader. `stars` is None for a word that could earn none."""
    if state.lost:
        text = _("You lost. The word was {word}.")
    elif stars is None:
        text = _("You won. The word was {word}.")
    else:
        text = ngettext(
            "You won, with {stars} star. The word was {word}.",
            "You won, with {stars} stars. The word was {word}.",
            stars,
        )
    return text.format(stars=stars, word=capitals(state.answer))


def progress_line(lesson: Lesson, state: Round) -> str:
    is_again = lesson.is_another_try(state)
    text = _("Another try: word {place} of {count}") if is_again else _("Word {place} of {count}")
    return text.format(place=lesson.done + (not state.over), count=len(lesson.order))


def match_line(lesson: Lesson) -> str:
    (blue, orange), most = lesson.points, max(lesson.points)
    if blue == orange:
        text = ngettext("A draw, with {most} point each.", "A draw, with {most} points each.", most)
    elif blue > orange:
        text = _("Blue team wins, by {most} to {least}.")
    else:
        text = _("Orange team wins, by {most} to {least}.")
    return text.format(most=most, least=min(lesson.points))


def lesson_line(lesson: Lesson) -> str:
    first, count = sum(word.won and word.tries == 1 for word in lesson.words), len(lesson.words)
    if later := sum(word.won for word in lesson.words) - first:
        text = ngettext(
            "You got {first} of {count} word the first time, and {later} more on another try.",
            "You got {first} of {count} words the first time, and {later} more on another try.",
            count,
        )
    else:
        text = ngettext("You got {first} of {count} word.", "You got {first} of {count} words.", count)
    return text.format(first=first, count=count, later=later)
