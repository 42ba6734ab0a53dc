"""Notices a guess that is no word, and finds the word that was probably meant."""

from collections.abc import Collection

from solver.app.advice.names import named
from solver.messages import _
from solver.words.language import capitals
from solver.words.lexicon import Lexicon


def meant(lexicon: Lexicon, guess: str, but: Collection[str] = ()) -> str | None:
    """For an unlisted guess: the likeliest word with two neighbours swapped, or else one letter changed."""
    if lexicon.knows(guess):
        return None
    cols = range(len(guess))
    swapped = [guess[:col] + guess[col + 1] + guess[col] + guess[col + 2 :] for col in cols[:-1]]
    changed = [
        guess[:col] + letter + guess[col + 1 :] for col in cols for letter in lexicon.language.alphabet
    ]
    for near in swapped, changed:
        listed = (word for word in near if lexicon.weights.get(word))
        if words := [word for word in listed if word not in lexicon.offensive and word not in but]:
            return max(words, key=lambda word: (word in lexicon.everyday, lexicon.weights[word]))
    return None


def query(lexicon: Lexicon, guess: str) -> str | None:
    if lexicon.knows(guess):
        return None
    unlisted = _("{guess} is not in the word list.").format(guess=capitals(guess))
    word = meant(lexicon, guess)
    ending = _("Did you mean {word}?").format(word=named(lexicon, word)) if word else _("Check its spelling.")
    return f"{unlisted} {ending}"
