"""The Wordle games that a tab remembers: the helper's board, the game under review, and a practice game."""

import re
from random import Random
from typing import Any, NamedTuple

from solver.app.board import (
    ANY_LETTER,
    NO_LETTER,
    Board,
    Row,
    board_of,
    differing_tiles,
    empty_board,
    remarked,
)
from solver.app.notes import changes
from solver.app.saves import Format, expect
from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.wordle.explain import hard_mode_faults
from solver.wordle.rules import TURNS, Clues, clues_for, rescore, until_solved

EVERYDAY = 2000
"""A practice word is one of this many likeliest."""


class Finished(NamedTuple):
    """A game as it is entered for review."""

    board: Board
    typed_answer: str = ""
    hard: bool = False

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

    def trusting_words(self) -> "Finished":
        """Let go of the pasted colours."""
        rows = tuple(row._replace(owners=NO_LETTER * self.board.length) for row in self.board.rows)
        return Finished(Board(rows), self.answer or "", self.hard)

    def _pasted(self) -> Board:
        return Board(tuple(row if row.pasted else row._replace(letters="") for row in self.board.rows))


class Practice(NamedTuple):
    answer: str
    guesses: tuple[str, ...] = ()
    draft: str = ""

    @property
    def clues(self) -> Clues:
        return clues_for(self.guesses, self.answer)

    @property
    def over(self) -> bool:
        return self.answer in self.guesses or len(self.guesses) >= TURNS


def new_practice(lexicon: Lexicon, likeliest_first: list[str], random: Random) -> Practice:
    words = [word for word in likeliest_first[:EVERYDAY] if word not in lexicon.offensive]
    return Practice(random.choices(words, [lexicon.weights[word] for word in words])[0])


def submitted(game: Practice, hard: bool) -> Practice:
    if game.over:
        return game
    if len(game.draft) < len(game.answer):
        raise InputError(f"A guess needs {len(game.answer)} letters.")
    if hard and (faults := hard_mode_faults(game.draft, game.clues)):
        raise InputError(f"Hard mode refuses {game.draft.upper()}. {' '.join(faults)}")
    return Practice(game.answer, (*game.guesses, game.draft))


def for_review(clues: Clues, answer: str | None, hard: bool) -> Finished:
    """The colours are kept as if pasted, so that they are checked against an answer that is typed later."""
    rows = board_of(until_solved(clues), len(clues[0].guess)).rows
    kept = tuple(
        row._replace(owners=ANY_LETTER * len(row.marks)) if row.full and not answer else row for row in rows
    )
    return Finished(Board(kept), answer or "", hard)


class Formats:
    """How the games are stored, for words of one length."""

    def __init__(self, length: int) -> None:
        self._length = length
        self.board = Format("board", empty_board(length), self._board, lambda board: board.rows)
        self.review = Format("review", Finished(empty_board(length)), self._finished, _write_finished)
        self.practice = Format[Practice | None](
            "practice", None, self._practice, lambda game: game and game._asdict()
        )

    def _text(self, value: object, alphabet: str, least: int) -> str:
        if not re.fullmatch(f"[{alphabet}]{{{least},{self._length}}}", text := expect(value, str)):
            raise ValueError(text)
        return text

    def _board(self, data: Any) -> Board:
        full = self._length
        rows = tuple(
            Row(
                self._text(letters, "a-z", 0),
                self._text(marks, "byg", full),
                self._text(owners, "a-z*.", full),
            )
            for letters, marks, owners in data
        )
        if len(rows) != TURNS:
            raise ValueError("not a whole board")
        return Board(rows)

    def _finished(self, data: Any) -> Finished:
        return Finished(
            self._board(data["rows"]), self._text(data["answer"], "a-z", 0), expect(data["hard"], bool)
        )

    def _practice(self, data: Any) -> Practice:
        answer, *guesses = (
            self._text(word, "a-z", self._length) for word in [data["answer"], *data["guesses"]]
        )
        if len(guesses) > TURNS:
            raise ValueError("too many guesses")
        return Practice(answer, tuple(guesses), self._text(data["draft"], "a-z", 0))


def _write_finished(game: Finished) -> object:
    return {"rows": game.board.rows, "answer": game.typed_answer, "hard": game.hard}
