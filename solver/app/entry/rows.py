"""What the player has entered so far: each guess once, and its colours on every board.

Boards, rows and columns count from 0. A row's number in the entry is its *place*.
"""

from typing import Annotated, NamedTuple

from solver.app.entry.form import Form
from solver.app.storage.codec import AS_ARRAY
from solver.wordle.game import Game
from solver.wordle.rules import CLASSIC, GREEN, GREY, Clue, Clues, Rules

Tile = tuple[int, int]


class Colours(NamedTuple):
    """Of one row on one board."""

    marks: str = ""
    """Empty until they are given."""
    unsure: tuple[int, ...] = ()
    """The columns that a screenshot left in doubt."""
    likely: tuple[str, ...] = ()
    """For each column, the letters that the screenshot may have shown there, likeliest first."""


class Row(NamedTuple):
    letters: str
    colours: tuple[Annotated[Colours, AS_ARRAY], ...]
    """For each board."""
    coloured_as: str = ""
    """The word that the colours were given to. They stay in their places while it is corrected."""
    pasted: bool = False
    """Whether the colours came without a word, and so hold for any."""

    @property
    def begun(self) -> bool:
        return bool(self.letters) or self.pasted

    @property
    def keeps_colours(self) -> bool:
        """Whether the letters are those of the coloured word, but for one, or for two that changed places."""
        changed = [pair for pair in zip(self.coloured_as, self.letters, strict=False) if pair[0] != pair[1]]
        return self.pasted or len(changed) < 2 or (len(changed) == 2 and changed[0] == changed[1][::-1])


class Entry(NamedTuple):
    rules: Rules
    rows: tuple[Row, ...]
    """One for each turn."""
    shown: int = 0
    """The board whose tiles are on the screen."""
    form: Form = Form()
    """Letters that are known apart from the rows."""
    filled: frozenset[tuple[int, int]] = frozenset()
    """The place and board of the colours that the helper worked out, which are never stored."""
    number: int | None = None
    """The puzzle's."""

    @property
    def said(self) -> "Entry":
        """With only what the player entered."""
        entry = self
        for place, board in self.filled:
            entry = entry.with_colours(place, board, Colours())
            if not any(map(any, (row := entry.rows[place]).colours)):
                entry = entry.with_row(place, row._replace(coloured_as=""))
        return entry

    @property
    def first(self) -> str:
        """The letter that the game gives, once it has been typed."""
        return (self.form.greens.get(0) or self.rows[0].letters[:1]) if self.rules.first else ""

    @property
    def only_first(self) -> str:
        """The given letter, while nothing else has been entered."""
        return self.first if self.rows_begun == 1 and self.rows[0].letters == self.first else ""

    def is_hidden(self, board: int) -> bool:
        """Whether a sequence has yet to show it."""
        return self.rules.sequence and not all(map(self._has_winner, range(board)))

    def _has_winner(self, board: int) -> bool:
        won = GREEN * self.rules.length
        return any(self.rows[place].colours[board].marks == won for place in self.whole_rows)

    def is_whole(self, place: int) -> bool:
        return len(self.rows[place].letters) == self.rules.length

    @property
    def whole_rows(self) -> list[int]:
        return [place for place, row in enumerate(self.rows) if len(row.letters) == self.rules.length]

    @property
    def next_row(self) -> int | None:
        return next((place for place in range(len(self.rows)) if not self.is_whole(place)), None)

    @property
    def newest(self) -> int | None:
        """The last row with a whole word that counts on the shown board."""
        return max(self.counted(self.shown), default=None)

    @property
    def rows_begun(self) -> int:
        """How many rows there are down to the last that holds anything."""
        return max((number for number, row in enumerate(self.rows, 1) if row.begun), default=0)

    @property
    def blank(self) -> bool:
        return not (self.rows_begun or any(self.form))

    def given(self, place: int, board: int) -> str:
        """The marks that the player gave, if they still belong to the row's letters."""
        marks = self.rows[place].colours[board].marks
        return marks if marks and self.rows[place].keeps_colours else ""

    def greens_above(self, place: int, board: int) -> dict[int, str]:
        greens = self.form.greens | ({0: self.first} if self.first else {})
        for above in range(place):
            if self.is_whole(above):
                tiles = enumerate(zip(self.rows[above].letters, self.given(above, board), strict=False))
                greens |= {col: letter for col, (letter, mark) in tiles if mark == GREEN}
        return greens

    def marks(self, place: int, board: int) -> str:
        """A row without colours is grey, but green where its letter is known to be."""
        if given := self.given(place, board):
            return given
        letters = self.rows[place].letters
        greens = self.greens_above(place, board) if letters else {}
        known = (GREEN if greens.get(col) == letter else GREY for col, letter in enumerate(letters))
        return "".join(known).ljust(self.rules.length, GREY)

    def counted(self, board: int) -> list[int]:
        """The rows with whole words, down to the one that solves the board."""
        places, won = [] if self.is_hidden(board) else self.whole_rows, GREEN * self.rules.length
        winners = (n for n, place in enumerate(places, 1) if self.rows[place].colours[board].marks == won)
        return places[: next(winners, None)]

    def coloured(self, board: int) -> list[int]:
        """The rows that are the board's clues."""
        return [place for place in self.counted(board) if self.rows[place].colours[board].marks]

    def clues(self, board: int) -> Clues:
        rows = (self.rows[place] for place in self.coloured(board))
        return tuple(Clue(row.letters, row.colours[board].marks) for row in rows)

    def solved(self, board: int) -> bool:
        return any(clue.solved for clue in self.clues(board)[-1:])

    def uncoloured(self, board: int) -> list[int]:
        return [place for place in self.counted(board) if not self.rows[place].colours[board].marks]

    @property
    def asking(self) -> int | None:
        """The shown board's first row that waits for its colours."""
        return min(self.uncoloured(self.shown), default=None)

    @property
    def waiting(self) -> list[int]:
        """The boards that wait for colours, from the shown one on and round again."""
        return list(filter(self.uncoloured, [*range(self.shown, self.rules.boards), *range(self.shown)]))

    @property
    def wordless(self) -> list[int]:
        """The rows whose pasted colours wait for a word."""
        return [place for place, row in enumerate(self.rows) if row.pasted and not self.is_whole(place)]

    @property
    def game(self) -> Game:
        boards = tuple(map(self.clues, range(self.rules.boards)))
        letters, _faults = self.form.read(self.rules.length, self.rules.language)
        return Game(self.rules.told(self.first), boards, letters)

    def unsure(self, board: int) -> list[Tile]:
        return [(place, col) for place, row in enumerate(self.rows) for col in row.colours[board].unsure]

    def with_row(self, place: int, row: Row) -> "Entry":
        return self._replace(rows=(*self.rows[:place], row, *self.rows[place + 1 :]))

    def with_colours(self, place: int, board: int, colours: Colours) -> "Entry":
        """For the row's letters as they are now."""
        row = self.rows[place]
        row = row if row.keeps_colours else uncoloured_row(self.rules, row.letters)
        changed = (*row.colours[:board], colours, *row.colours[board + 1 :])
        word = row.letters + row.coloured_as[len(row.letters) :]
        entry = self.with_row(place, row._replace(colours=changed, coloured_as=word))
        return entry._replace(filled=self.filled - {(place, board)}) if self.filled else entry


def uncoloured_row(rules: Rules, letters: str = "") -> Row:
    return Row(letters, (Colours(),) * rules.boards)


def blank_entry(rules: Rules = CLASSIC) -> Entry:
    return Entry(rules.told(""), (uncoloured_row(rules),) * rules.turns)


def entry_of(game: Game) -> Entry:
    entry = blank_entry(game.rules)
    for place, guess in enumerate(game.guesses):
        colours = (Colours(clues[place].marks if clues[place:] else "") for clues in game.boards)
        entry = entry.with_row(place, Row(guess, tuple(colours), guess))
    return entry
