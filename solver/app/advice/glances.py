"""Each of several boards in a word or two."""

from typing import NamedTuple

from solver.app.advice.names import named
from solver.messages import _, ngettext, numeral
from solver.wordle.reading import Reading
from solver.words.language import capitals
from solver.words.lexicon import Lexicon

_NO_ROOM_FOR_A_UNIT = 1000


class Glance(NamedTuple):
    state: str
    """One of solved, wrong, waiting, certain and open."""
    figure: str
    unit: str = ""


def glance(lexicon: Lexicon, reading: Reading, waiting: bool, no_spoilers: bool = False) -> Glance:
    words = reading.words
    if reading.repairs or not (words or reading.answer):
        return Glance("wrong", _("Check"))
    if reading.answer:
        return Glance("solved", capitals(reading.answer))
    if waiting:
        return Glance("waiting", _("Colours?"))
    if len(words) == 1 and not no_spoilers:
        return Glance("certain", named(lexicon, words[0]))
    count = lexicon.counted(words) or len(words)
    if count >= _NO_ROOM_FOR_A_UNIT:
        return Glance("open", numeral(count))
    return Glance("open" if words[1:] else "certain", str(count), ngettext("word", "words", count))
