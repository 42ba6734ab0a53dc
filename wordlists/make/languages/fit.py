"""`python -m wordlists.make.languages.fit FOLDER [CODE ...]` fits the models again, into coefficients.json.

The folder holds a random half of a game's answers as answers-es.txt and so on, and the guesses that the game
accepts, where they are known, as accepted-es.txt. Only the coefficients are kept.
"""

import json
import sys
from pathlib import Path

from solver.language import LANGUAGES
from wordlists.make.languages.features import Vocabulary
from wordlists.make.languages.word_files import COEFFICIENTS
from wordlists.make.regression import fit

_LISTS = {"set": ("answers", 0.5), "accepted": ("accepted", 1.0)}
"""Each model's file, and the share of the game's list that the file holds."""


def models(folder: Path, code: str) -> dict[str, dict[str, float]]:
    vocabulary, found = Vocabulary(LANGUAGES[code]), {}
    rows = {word: vocabulary.features(word) for word in vocabulary.words}
    for model, (name, share) in _LISTS.items():
        if (path := folder / f"{name}-{code}.txt").exists():
            fitted = fit(rows, set(path.read_text("utf-8").split()), share, steps=20, ridge=0.5)
            found[model] = {feature: round(value, 2) for feature, value in fitted.items()}
    return found


if __name__ == "__main__":
    stored = json.loads(COEFFICIENTS.read_text("utf-8"))
    stored |= {code: models(Path(sys.argv[1]), code) for code in sys.argv[2:] or stored}
    COEFFICIENTS.write_text(json.dumps(stored, indent=1) + "\n", "utf-8")
