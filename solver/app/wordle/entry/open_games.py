"""The games that are open at one address: one for each word length and number of boards."""

from collections.abc import Callable
from typing import Concatenate, NamedTuple, ParamSpec

from solver.app.wordle.entry import moves
from solver.app.wordle.entry.form import Form
from solver.app.wordle.entry.keystrokes import letters_in
from solver.app.wordle.entry.rows import Entry, blank_entry, entry_of
from solver.wordle.game import Game
from solver.wordle.letters import BLANK
from solver.wordle.rules import CLASSIC, LENGTHS, Rules, parse_clue, rules_for

Arguments = ParamSpec("Arguments")


class OpenGames(NamedTuple):
    entry: Entry = blank_entry()
    """The one on the screen."""
    others: tuple[Entry, ...] = ()

    def after(
        self,
        move: Callable[Concatenate[Entry, Arguments], Entry],
        *args: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> "OpenGames":
        return self._replace(entry=move(self.entry, *args, **keywords))


def switched(games: OpenGames, length: int, boards: int | None = None) -> OpenGames:
    """Hard mode is a setting, so it goes along."""
    rules, wanted = games.entry.rules, rules_for(length, boards or games.entry.rules.boards)
    entries = {(each.rules.length, each.rules.boards): each for each in (*games.others, games.entry)}
    chosen = entries.pop((length, wanted.boards), blank_entry(wanted))
    others = (moves.with_hard_mode(entries[size], hard=False) for size in sorted(entries))
    kept = (each for each in others if each != blank_entry(rules_for(each.rules.length, each.rules.boards)))
    return OpenGames(moves.with_hard_mode(chosen, rules.hard), tuple(kept))


def opened(games: OpenGames, entry: Entry) -> OpenGames:
    """In place of the open game of its size."""
    return switched(games, entry.rules.length, entry.rules.boards)._replace(entry=entry)


def example(text: str, hard: bool) -> OpenGames:
    """From `crane:bybbg,speed:bybbb`."""
    written = text.replace(":", "=").split(",")[: CLASSIC.turns]
    clues = tuple(parse_clue(each, CLASSIC.length) for each in written)
    return OpenGames(entry_of(Game.of(clues, Rules(hard=hard))))


def other_word(entry: Entry, text: str) -> str | None:
    """The text, if it is a word of another length and the board holds no more than its start."""
    word, first = letters_in(text[:100]), entry.rows[0]
    is_one_word = len(word) == len(text.strip()) and len(word) in LENGTHS and len(word) != entry.rules.length
    is_empty = entry.rows_begun <= 1 and not any(colours.marks for colours in first.colours)
    return word if is_one_word and is_empty and word.startswith(first.letters) else None


def switched_for(games: OpenGames, word: str) -> OpenGames:
    """Take a word to the game of its own length. A game there that is over makes way."""
    games = switched(games.after(moves.cleared), len(word))
    return (games if games.entry.game.in_play else games.after(moves.cleared)).after(moves.played, word)


def fresh_form(games: OpenGames, length: int, greens: str = "") -> OpenGames:
    """The turns left belong to one puzzle, so they start again too."""
    blank = blank_entry(Rules(length, hard=games.entry.rules.hard))
    return opened(games, moves.with_form(blank, Form(greens and greens.ljust(length, BLANK))))
