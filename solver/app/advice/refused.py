"""The words that the player's game would not take as a guess. They last until its board is cleared."""

from solver.app.storage.saves import Format, expect

REFUSED = Format[frozenset[str]](
    "refused", frozenset(), lambda data: frozenset(expect(word, str) for word in expect(data, list)), sorted
)
