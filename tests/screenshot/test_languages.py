"""The reader, on drawn boards in other languages and alphabets."""

import json

import pytest

from solver.api.screenshot import decoded
from solver.cli.main import main
from solver.loading import load_lexicon
from solver.screenshot.languages import suspected
from solver.screenshot.read import find_boards, read_grids
from solver.wordle.index import Index
from solver.wordle.rules import clues_for
from solver.words.language import ENGLISH, LANGUAGES, unnamed
from solver.words.lexicon import plain_lexicon
from solver.words.word_set import WordSet
from solver.work import finish
from tests.screenshot.painter import ACCENTED_FONTS, Style, saved, screen, toast
from tests.screenshot.trials import DAMAGE, TEMPLATES, read, spelled, trial, verdict

LATO = Style(font="lato", furniture=False)
SPANISH, GERMAN = LANGUAGES["es"], LANGUAGES["de"]
GAMES = {
    "es": "campo árbol señor niñez sueño",
    "pt": "então força vocês avião maçãs",
    "fr": "école forêt leçon naïve après",
    "it": "città gioco caffè",
    "nl": "fiets ruïne vrouw",
    "de": "größe bäume müßig schon schön",
}


def game(words, language):
    """As drawn and as played. The last word is the answer."""
    played = language.fold(words).split()
    clues = clues_for(played, played[-1])
    drawn = (f"{word}={clue.marks}" for word, clue in zip(words.split(), clues, strict=True))
    return " ".join(drawn), " ".join(map(str, clues))


def picture(words, language, style=LATO):
    return saved(screen(game(words, language)[0], style=style))


def boards_of(file, language=ENGLISH):
    return finish(find_boards(finish(decoded(file)), TEMPLATES, language))


@pytest.mark.parametrize("font", ACCENTED_FONTS)
@pytest.mark.parametrize("code", GAMES)
def test_accented_tiles_are_read_as_the_language_plays_them(code, font):
    language = LANGUAGES[code]
    grids = read(picture(GAMES[code], language, LATO._replace(font=font)), language)
    assert spelled(grids) == [game(GAMES[code], language)[1]]
    assert grids[0].word_set.language == language


@pytest.mark.parametrize("font", ["libre-franklin", "source-sans-3"])
def test_a_capital_sharp_s_is_read(font):
    file = picture(GAMES["de"], GERMAN, LATO._replace(font=font, sharp_s="ẞ"))
    assert spelled(read(file, GERMAN)) == [game(GAMES["de"], GERMAN)[1]]


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("language", [SPANISH, GERMAN], ids=["es", "de"])
def test_a_damaged_picture_is_never_silently_wrong(language, damage):
    trials = [trial(seed, damage, language=language) for seed in range(2)]
    assert {verdict(each.file, each.boards, language) for each in trials}.isdisjoint(
        {"silently wrong", "refused"}
    )


def test_an_accent_under_a_toast_is_in_doubt():
    image = toast(screen(game("schön bäume", GERMAN)[0], style=LATO), LATO, 3, 3, cover=0.3)
    assert (0, 3) in read(saved(image), GERMAN)[0].unsure


@pytest.mark.parametrize(
    ("words", "code"),
    [
        *((words, code) for code, words in GAMES.items()),
        ("señor", "es"),
        ("perro mujer", "es"),
        ("menüs", "de"),
    ],
)
def test_a_picture_in_another_language_is_read_in_that_one(words, code):
    language = LANGUAGES[code]
    grids = read(picture(words, language))
    assert (grids[0].word_set.language, spelled(grids)) == (language, [game(words, language)[1]])


def test_an_english_picture_is_noticed_from_another_language():
    assert read(picture("crane speed fight", ENGLISH), SPANISH)[0].word_set.language == ENGLISH


@pytest.mark.parametrize("words", ["crane speed fight", "crane mujer fight", "audio"])
def test_an_english_picture_calls_for_no_other_list(words):
    assert suspected(boards_of(picture(words, ENGLISH)), load_lexicon()) == []


def test_another_language_is_noticed_at_any_length():
    assert read(picture("planta señora", SPANISH))[0].word_set.language == SPANISH


def own_grid(words, alphabet, font):
    own = unnamed(alphabet, (alphabet,))
    boards = boards_of(picture(words, own, LATO._replace(font=font)), own)
    lexicon = plain_lexicon(words.split(), word_set=WordSet("own", "Mine", own))
    assert suspected(boards, lexicon) == []
    return finish(read_grids(boards, Index(lexicon)))[0], game(words, own)[1]


def test_the_latin_letters_of_an_own_list_are_read():
    grid, played = own_grid("många hälsa sjöar", ENGLISH.alphabet + "åäö", "lato")
    assert spelled([grid]) == [played]


def test_another_script_gives_its_colours_alone():
    words = "жизнь фильм дождь"
    grid, played = own_grid(words, "".join(sorted(set(words) - {" "})), "source-sans-3")
    assert not grid.lettered
    assert [clue.marks for clue in grid.clues] == [clue[-5:] for clue in played.split()]


@pytest.fixture
def command(tmp_path, capsys):
    def run(words, *options):
        (file := tmp_path / "game.png").write_bytes(picture(words, SPANISH))
        return main(["screenshot", str(file), "--json", *options]), *capsys.readouterr()

    return run


def test_the_command_reads_the_language_that_it_is_given(command):
    status, out, err = command("árbol señor", "--language", "es")
    assert (status, json.loads(out)["clues"], err) == (0, ["arbol=bybgb", "señor=ggggg"], "")


def test_the_command_refuses_a_foreign_letter_and_names_the_flag(command):
    status, _, err = command("árbol señor")
    assert status == 2
    assert "Ñ" in err
    assert "--language es" in err


def test_the_command_warns_of_foreign_words(command):
    status, _, err = command("perro mujer")
    assert status == 0
    assert "--language es" in err


def test_the_command_takes_a_game_for_its_language(command):
    status, out, err = command("planta señora", "--game", "palabra")
    assert (status, json.loads(out)["clues"], err) == (0, ["planta=bbbbbg", "señora=gggggg"], "")
