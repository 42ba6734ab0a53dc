"""The games that are open at one address: one for each language, word length and number of boards."""

from collections.abc import Callable
from typing import Concatenate, NamedTuple, ParamSpec

from solver.app.entry import moves
from solver.app.entry.form import Form
from solver.app.entry.keystrokes import letters_in
from solver.app.entry.languages import check_length
from solver.app.entry.rows import Entry, blank_entry, entry_of
from solver.language import ENGLISH, Language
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


def switched(
    games: OpenGames, length: int, boards: int | None = None, language: Language | None = None
) -> OpenGames:
    """Hard mode is a setting, so it goes along."""
    rules = games.entry.rules
    if language is None:
        check_length(rules, length)
    wanted = rules_for(length, boards or rules.boards, language=language or rules.language)
    entries = {_kind(each.rules): each for each in (*games.others, games.entry)}
    chosen = entries.pop(_kind(wanted), blank_entry(wanted))
    chosen = chosen._replace(rules=chosen.rules._replace(language=wanted.language))  # a list can be renamed
    others = (moves.with_hard_mode(entries[size], hard=False) for size in sorted(entries))
    kept = (each for each in others if each != blank_entry(_usual(each.rules)))
    return OpenGames(moves.with_hard_mode(chosen, rules.hard), tuple(kept))


def _kind(rules: Rules) -> tuple[int, int, str]:
    return rules.length, rules.boards, rules.language.code


def _usual(rules: Rules) -> Rules:
    return rules_for(rules.length, rules.boards, language=rules.language)


def carried(games: OpenGames, language: Language, length: int) -> OpenGames:
    """The game on the screen turns out to be in another language. Its whole words also stay behind.

    With nothing to bring along, that language's own game goes on, unless it is over.
    """
    entry = games.entry
    left = games if entry.whole_rows else games.after(moves.cleared)
    if not entry.blank and entry.game.in_play and (same := moves.in_language(entry, language, length)):
        return opened(left, same)
    games = switched(games, length, language=language)
    return games if games.entry.game.in_play else games.after(moves.cleared)


def opened(games: OpenGames, entry: Entry) -> OpenGames:
    """In place of the open game of its size and language."""
    return switched(games, entry.rules.length, entry.rules.boards, entry.rules.language)._replace(entry=entry)


def example(text: str, hard: bool) -> OpenGames:
    """From `crane:bybbg,speed:bybbb`."""
    written = text.replace(":", "=").split(",")[: CLASSIC.turns]
    clues = tuple(parse_clue(each, CLASSIC.length) for each in written)
    return OpenGames(entry_of(Game.of(clues, Rules(hard=hard))))


def other_word(entry: Entry, text: str) -> str | None:
    """The text, if it is a word of another length and the board holds no more than its start."""
    if entry.rules.language != ENGLISH:
        return None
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
    blank = blank_entry(games.entry.rules._replace(length=length, turns=CLASSIC.turns))
    return opened(games, moves.with_form(blank, Form(greens and greens.ljust(length, BLANK))))
