"""Random games in random looks, for the tests and the benchmark, and how a reading is judged."""

import re
from functools import cache
from random import Random
from typing import NamedTuple

from solver.api.screenshot import decoded
from solver.errors import InputError
from solver.files import read_wordlist
from solver.loading import load_lexicon
from solver.screenshot.languages import likeliest, suspected
from solver.screenshot.read import find_boards, game_shown, read_grids, word_length
from solver.screenshot.shapes import parse_templates
from solver.wordle.index import Index
from solver.wordle.rules import clues_for, until_solved
from solver.words.language import ENGLISH
from solver.words.word_set import WORD_SETS
from solver.work import finish
from tests.screenshot import painter
from tests.screenshot.painter import Style

TEMPLATES = parse_templates(read_wordlist("glyphs.txt"))
DAMAGE = ("none", "shrunk", "jpeg", "shrunk jpeg", "dimmed", "confetti", "toast")


class Trial(NamedTuple):
    boards: list[str]
    style: Style
    damage: str
    file: bytes


@cache
def index_of(length, language=ENGLISH):
    return Index(load_lexicon(length, WORD_SETS[language.code]))


def read(file, language=ENGLISH):
    """As the page does."""
    boards = finish(find_boards(finish(decoded(file)), TEMPLATES))
    if not boards:
        return []
    length = word_length(boards)
    game = game_shown(boards)
    chosen = load_lexicon(length, WORD_SETS[game.word_set if game else language.code])
    shown = likeliest(boards, chosen, [load_lexicon(length, each) for each in suspected(boards, chosen)])
    return finish(read_grids(boards, index_of(length, shown.language)))


def spelled(grids):
    return [" ".join(map(str, grid.clues)) for grid in grids]


def verdict(file, boards, language=ENGLISH):
    """`right`, `right, with a doubt`, `wrong, with a doubt`, `refused` or `silently wrong`."""
    try:
        grids = read(file, language)
    except InputError:
        grids = []
    if not boards:  # a shared grid's colours are no board
        grids = [grid for grid in grids if grid.lettered]
    doubt = any(grid.unsure or grid.cut_off for grid in grids)
    if spelled(grids) == boards:
        return "right, with a doubt" if doubt else "right"
    if not grids:
        return "refused"
    return "wrong, with a doubt" if doubt else "silently wrong"


def trial(seed, damage, boards=1, length=5, language=ENGLISH):
    """In another language, the words are drawn with their accents, and half of the guesses have one."""
    chance = Random(seed)
    index = index_of(length, language)
    words, spelling = index.words, index.lexicon.spelling
    turns = 5 + boards
    guesses = chance.sample(words[:4000], chance.randint(1, turns))
    if accented := [
        word for word in words[:4000] if not spelling(word).isascii() and len(spelling(word)) == length
    ]:
        guesses[::2] = chance.choices(accented, k=len(guesses[::2]))
    answers = chance.sample(words[:1500], boards)
    if chance.random() < 0.4:
        guesses[-1] = answers[0]
    clues = [" ".join(map(str, until_solved(clues_for(guesses, answer)))) for answer in answers]
    style = Style(
        theme=chance.choice(list(painter.THEMES)),
        font=chance.choice(painter.FONTS if language == ENGLISH else painter.ACCENTED_FONTS),
        tile=chance.randint(44, 110) if boards == 1 else chance.randint(36, 56),
        wide=1 if boards == 1 else chance.choice([1, 1.2, 1.5]),
        gap=chance.uniform(0.05, 0.14),
        turns=turns,
        furniture=chance.random() < 0.7,
    )
    typed = chance.choice(words[:4000])[: chance.randint(0, length)] if guesses[-1] != answers[0] else ""
    written = {word: spelling(word) for word in guesses if len(spelling(word)) == length}
    drawn = [re.sub(r"\w+(?==)", lambda word: written.get(word[0], word[0]), board) for board in clues]
    image = painter.screen(*drawn, style=style, typed=typed)
    if "shrunk" in damage:
        image = painter.scaled(image, chance.uniform(0.5, 0.8))
    elif damage == "dimmed":
        image = painter.dimmed(image, style)
    elif damage == "confetti":
        image = painter.confetti(image, style, chance)
    elif damage == "toast":
        first = chance.choice([1, 2])
        image = painter.toast(image, style, first, length - 1 - first, cover=chance.uniform(0.1, 1))
    file = painter.saved(image, "JPEG", quality=60) if "jpeg" in damage else painter.saved(image)
    return Trial(clues, style, damage, file)
