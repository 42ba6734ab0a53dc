"""`python -m wordlists.make.languages.fit FOLDER [NAME ...]` fits the models again, into coefficients.json.

The folder holds a random half of a game's answers as answers-es.txt and so on, and the guesses that the game
accepts, where they are known, as accepted-es.txt. Only the coefficients are kept.
"""

import json
import sys
from pathlib import Path

from solver.words.named_games import NAMED_GAMES
from solver.words.word_set import WORD_SETS
from wordlists.make.languages.features import Vocabulary
from wordlists.make.languages.word_files import COEFFICIENTS
from wordlists.make.regression import fit

_LISTS = {"set": ("answers", 0.5), "accepted": ("accepted", 1.0)}
"""Each model's file, and the share of the game's list that the file holds."""


def models(folder: Path, name: str) -> dict[str, dict[str, float]]:
    """`name` is a language's code or a named game's."""
    word_set, found = WORD_SETS[NAMED_GAMES[name].word_set if name in NAMED_GAMES else name], {}
    lengths = set(map(len, (folder / f"answers-{name}.txt").read_text("utf-8").split()))
    vocabularies = (Vocabulary(word_set, length) for length in sorted(lengths))
    rows = {word: each.features(word) for each in vocabularies for word in each.words}
    for model, (kind, share) in _LISTS.items():
        if (path := folder / f"{kind}-{name}.txt").exists():
            fitted = fit(rows, set(path.read_text("utf-8").split()), share, steps=20, ridge=0.5)
            found[model] = {feature: round(value, 2) for feature, value in fitted.items()}
    return found


if __name__ == "__main__":
    stored = json.loads(COEFFICIENTS.read_text("utf-8"))
    stored |= {name: models(Path(sys.argv[1]), name) for name in sys.argv[2:] or stored}
    COEFFICIENTS.write_text(json.dumps(stored, indent=1) + "\n", "utf-8")
