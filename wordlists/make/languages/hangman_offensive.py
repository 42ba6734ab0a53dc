"""hangman-offensive-others.txt: the words that the other languages' files flag, so that a game needs no
more."""

from solver.files import read_wordlist
from solver.words.language import LANGUAGES

HEADER = "# The offensive words of words-es.txt and its fellows, under the same licences.\n"


def make() -> str:
    lines = []
    for code in list(LANGUAGES)[1:]:
        rows = (line.split("\t") for line in read_wordlist(f"words-{code}.txt").splitlines())
        words = {word for row in rows if row[2:3] == ["o"] for word in row[3].split()}
        lines.append(f"{code}\t{' '.join(sorted(words))}\n")
    return HEADER + "".join(lines)
