"""The game under review, as the player enters it."""

from typing import Any, NamedTuple

from solver.app.saves import Format, expect
from solver.app.wordle.board import (
    ANY_LETTER,
    NO_LETTER,
    Board,
    board_of,
    differing_tiles,
    empty_board,
    read_board,
    read_text,
    remarked,
)
from solver.app.wordle.notes import changes
from solver.errors import InputError
from solver.wordle.rules import CLASSIC, Clues, Rules, rescore, rules_for, until_solved


class EnteredGame(NamedTuple):
    """A game as it is entered for review."""

    board: Board
    typed_answer: str = ""
    hard: bool | None = None
    """None until the game says, or the player does. Till then it follows the setting."""
    practice: bool = False

    def rules(self, hard_by_default: bool) -> Rules:
        return self.board.rules._replace(hard=hard_by_default if self.hard is None else self.hard)

    @property
    def answer(self) -> str | None:
        """The typed answer, or else the word in a pasted row of greens."""
        if self.typed_answer:
            return self.typed_answer if len(self.typed_answer) == self.board.length else None
        return next((clue.guess for clue in self._pasted().clues if clue.solved), None)

    @property
    def clues(self) -> Clues:
        """The full rows, as the game would have marked them."""
        return rescore(self.board.clues, self.answer) if self.answer else self.board.clues

    def lacking(self) -> str | None:
        """What the player has still to enter."""
        started = [number for number, row in enumerate(self.board.rows, 1) if row.letters or row.pasted]
        if not started:
            return "Type the guesses of a finished game and its answer, or paste its shared result."
        if self.board.next_row is not None and self.board.next_row < started[-1]:
            return f"Type the word you played in row {self.board.next_row + 1}."
        return None if self.answer else "Now type the answer."

    def likely_answer(self) -> str | None:
        """The last guess, when only the answer is lacking and no colours say that it missed."""
        clues, rows = self.board.clues, self.board.rows
        whole = all(row.full or not row.letters for row in rows) and not any(row.pasted for row in rows)
        return clues[-1].guess if clues and whole and not self.answer else None

    def disagreement(self) -> str | None:
        """Where the pasted colours are not what the words would get."""
        if not (self.answer and self.suspects()):
            return None
        pasted = self._pasted()
        return (
            f"The words and the colours disagree. If the answer is {self.answer.upper()}, "
            f"{changes(pasted.clues, rescore(pasted.clues, self.answer), pasted.numbers)}. Check the words."
        )

    def suspects(self) -> list[tuple[int, int]]:
        pasted = self._pasted()
        return differing_tiles(pasted, rescore(pasted.clues, self.answer)) if self.answer else []

    def shown_board(self) -> Board:
        """Pasted rows keep their colours, and the others take theirs from the answer."""
        scored = remarked(self.board, self.clues)
        return Board(
            tuple(old if old.pasted else new for old, new in zip(self.board.rows, scored.rows, strict=True))
        )

    def marked_rows(self) -> list[int]:
        return [number - 1 for number in self.board.numbers] if self.answer else []

    def trusting_words(self) -> "EnteredGame":
        """Let go of the pasted colours."""
        rows = tuple(row._replace(owners=NO_LETTER * self.board.length) for row in self.board.rows)
        return self._replace(board=Board(rows), typed_answer=self.answer or "")

    def fault(self) -> str | None:
        """Why a game that lacks nothing still cannot be reviewed."""
        if self.lacking() or self.suspects():
            return self.disagreement()
        won_at = len(until_solved(self.clues))
        if won_at < len(self.clues):
            return f"Guess {won_at} is the answer, so the game ended there. Remove the guesses after it."
        return None

    @property
    def ready(self) -> bool:
        return not (self.lacking() or self.fault())

    def resized(self, length: int, turns: int) -> "EnteredGame":
        """Another length starts another game. Other turns keep the rows."""
        blank = empty_board(Rules(length=length, turns=turns))
        if length != self.board.length:
            return EnteredGame(blank)
        if any(row.letters or row.pasted for row in self.board.rows[turns:]):
            raise InputError(f"This game has more rows than {turns}. Empty the later ones first.")
        return self._replace(board=Board((*self.board.rows, *blank.rows)[:turns]))

    def _pasted(self) -> Board:
        return Board(tuple(row if row.pasted else row._replace(letters="") for row in self.board.rows))


def for_review(clues: Clues, answer: str | None, rules: Rules, practice: bool = False) -> EnteredGame:
    """The colours are kept as if pasted, so that they are checked against an answer that is typed later."""
    rows = board_of(until_solved(clues), rules).rows
    kept = tuple(
        row._replace(owners=ANY_LETTER * len(row.marks)) if row.full and not answer else row for row in rows
    )
    return EnteredGame(Board(kept), answer or "", rules.hard, practice)


def _read(data: Any) -> EnteredGame:
    rules = rules_for(length=len(data["rows"][0][1]), turns=len(data["rows"]))
    return EnteredGame(
        board=read_board(data["rows"], rules),
        typed_answer=read_text(data["answer"], "a-z", 0, rules.length),
        hard=None if data["hard"] is None else expect(data["hard"], bool),
        practice=expect(data["practice"], bool),
    )


def _write(game: EnteredGame) -> object:
    return {
        "rows": game.board.rows,
        "answer": game.typed_answer,
        "hard": game.hard,
        "practice": game.practice,
    }


def _from_version_1(data: Any) -> object:
    """It stored normal mode for a blank board, where nobody had chosen it."""
    blank = not any(letters or ANY_LETTER in owners for letters, _, owners in data["rows"])
    return {**data, "hard": None if blank and not data["hard"] else data["hard"], "practice": False}


REVIEW = Format("review", EnteredGame(empty_board(CLASSIC)), _read, _write, upgrades=(_from_version_1,))
