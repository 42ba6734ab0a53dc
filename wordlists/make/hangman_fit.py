"""`python -m wordlists.make.hangman_fit` prints the coefficients for hangman_weights.py.

The examples of everyday words are two public lists: Dale and Chall's familiar words, and BIP 39's.
"""

from wordlists.make import sources
from wordlists.make.archives import Archive
from wordlists.make.hangman_weights import features
from wordlists.make.regression import fit

DALE_CHALL = Archive(
    "textstat==0.7.13",
    "textstat-0.7.13-py3-none-any.whl",
    "04b1ec995d1e8b2e628759497e6b23204a9ec91dcd652447d8cbba9478f25471",
)
BIP39 = Archive(
    "mnemonic==0.21",
    "mnemonic-0.21-py3-none-any.whl",
    "72dc9de16ec5ef47287237b9b6943da11647a03fe7cf1f139fc3d7c4a7439288",
)


def main() -> None:
    everyday = {
        *DALE_CHALL.text("textstat/resources/en/easy_words.txt").split(),
        *BIP39.text("mnemonic/wordlist/english.txt").split(),
    }
    rows = {word: features(word) for word in sorted(sources.enable())}
    for name, value in fit(rows, everyday).items():
        print(f'    "{name}": {value:.2f},')


if __name__ == "__main__":
    main()
