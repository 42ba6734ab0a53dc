"""The game under review, as the player enters it. Only pasted colours count: the answer gives the rest.

A game of several boards comes whole from another screen, and is not edited here.
"""

from typing import NamedTuple

from solver.app.advice.sentences import changes
from solver.app.entry import moves
from solver.app.entry.rows import Colours, Entry, Row, Tile, blank_entry, entry_of
from solver.app.entry.stored import StoredEntry
from solver.app.history.keeping import Link
from solver.messages import _
from solver.wordle.game import Game
from solver.wordle.reading import changed_tiles
from solver.wordle.rules import Clue, Clues, Rules, rescore, score, until_solved, wrong_start
from solver.words.language import capitals


class EnteredGame(NamedTuple):
    entry: StoredEntry = blank_entry()
    typed_answer: str = ""
    hard: bool | None = None
    """None until the game says, or the player does. Till then it follows the setting."""
    practice: bool = False
    kept: Link | None = None

    def rules(self, hard_by_default: bool) -> Rules:
        hard = hard_by_default if self.hard is None else self.hard
        return self.entry.rules.told(self.entry.first)._replace(hard=hard)

    @property
    def is_several(self) -> bool:
        return self.entry.rules.boards > 1

    def game(self, hard_by_default: bool) -> Game:
        return self.entry.game if self.is_several else Game.of(self.clues, self.rules(hard_by_default))

    @property
    def is_blank(self) -> bool:
        return self.entry.blank and not self.typed_answer

    @property
    def answer(self) -> str | None:
        """The typed answer, or else the word in a pasted row of greens."""
        if self.typed_answer:
            word, rules = self.typed_answer, self.entry.rules
            return word if len(word) == rules.length and not rules.language.stray(word) else None
        return next((clue.guess for clue in self._as_entered(self._pasted) if clue.solved), None)

    @property
    def clues(self) -> Clues:
        """The whole rows, as the game would have marked them."""
        entered = () if self.is_several else self._as_entered(self.entry.whole_rows)
        return rescore(entered, self.answer) if self.answer else entered

    def lacking(self) -> str | None:
        """What the player has still to enter."""
        entry = self.entry
        if self.is_several and all(entry.game.boards[: entry.game.on_show]):
            return None
        if not entry.rows_begun:
            return _("Type the guesses of a finished game and its answer, or paste its shared result.")
        if entry.next_row is not None and entry.next_row < entry.rows_begun:
            return _("Type the word you played in row {row}.").format(row=entry.next_row + 1)
        return None if self.answer else _("Now type the answer.")

    def likely_answer(self) -> str | None:
        """The last guess, when only the answer is lacking and no colours say that it missed."""
        is_whole = len(self.clues) == sum(row.begun for row in self.entry.rows)
        return self.clues[-1].guess if self.clues and is_whole and not (self.answer or self._pasted) else None

    def disagreement(self) -> str | None:
        """Where the pasted colours are not what the words would get."""
        if not (self.answer and self.suspects()):
            return None
        pasted, numbers = self._as_entered(self._pasted), [place + 1 for place in self._pasted]
        text = _("The words and the colours disagree. If the answer is {answer}, {changes}. Check the words.")
        return text.format(
            answer=capitals(self.answer), changes=changes(pasted, rescore(pasted, self.answer), numbers)
        )

    def suspects(self) -> list[Tile]:
        pasted = self._as_entered(self._pasted)
        tiles = changed_tiles(pasted, rescore(pasted, self.answer)) if self.answer else []
        return [(self._pasted[clue], col) for clue, col in tiles]

    def scored(self) -> Entry:
        """Pasted rows keep their colours, and the others take theirs from the answer."""
        entry, answer = self.entry, self.answer
        for place, row in enumerate(entry.rows):
            if not row.pasted:
                marks = score(row.letters, answer) if answer and entry.is_whole(place) else ""
                entry = entry.with_row(place, Row(row.letters, (row.colours[0]._replace(marks=marks),)))
        return entry

    def trusting_words(self) -> "EnteredGame":
        """Let go of the pasted colours."""
        rows = tuple(Row(row.letters, (Colours(),)) for row in self.entry.rows)
        return self._replace(entry=self.entry._replace(rows=rows), typed_answer=self.answer or "")

    def fault(self) -> str | None:
        """Why a game that lacks nothing still cannot be reviewed."""
        if self.lacking() or self.suspects():
            return self.disagreement()
        rules = self.rules(False)
        words = (*(clue.guess for clue in self.clues), self.answer or "")
        if strays := [word for word in words if rules.told(word) != rules]:
            return wrong_start(strays[0], rules)
        won_at = len(until_solved(self.clues))
        if won_at < len(self.clues):
            text = _("Guess {number} is the answer, so the game ended there. Remove the guesses after it.")
            return text.format(number=won_at)
        return None

    @property
    def ready(self) -> bool:
        return not (self.lacking() or self.fault())

    def under(self, rules: Rules) -> "EnteredGame":
        """With the same words if they can be played by these rules, and otherwise blank."""
        entry = moves.under(self.entry, rules)
        if entry and not rules.language.stray(self.typed_answer):
            return self._replace(entry=moves.with_turns(entry, rules.turns))
        return blank_game(rules)

    def cleared(self) -> "EnteredGame":
        rules = self.entry.rules
        return blank_game(Rules(rules.length, word_set=rules.word_set) if self.is_several else rules)

    @property
    def _pasted(self) -> list[int]:
        return [place for place in self.entry.whole_rows if self.entry.rows[place].pasted]

    def _as_entered(self, places: list[int]) -> Clues:
        return tuple(Clue(self.entry.rows[place].letters, self.entry.marks(place, 0)) for place in places)


def blank_game(rules: Rules) -> EnteredGame:
    return EnteredGame(blank_entry(rules.plain))


def review_of(game: Game, answer: str | None) -> EnteredGame:
    """With no answer the colours are kept as if pasted, so that they are checked against one typed later."""
    if game.rules.boards > 1:
        return EnteredGame(entry_of(game), hard=False)
    entry = blank_entry(game.rules._replace(hard=False))
    for place, (guess, marks) in enumerate(until_solved(game.clues)):
        entry = entry.with_row(place, Row(guess, (Colours(marks),), guess, pasted=not answer))
    return EnteredGame(entry, answer or "", game.rules.hard)
